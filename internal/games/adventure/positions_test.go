package adventure

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/roaches"
)

func setPositions(t *testing.T) []*Level {
	return slices.DeleteFunc(levels(t), func(l *Level) bool { return l.par == 0 })
}

// A search looks for a win in a set position, without the moves of the player's that it shuns.
type search struct {
	*Level
	shuns func(roaches.Action, roaches.Reply) bool
}

func (p search) wins(t *testing.T, moves int) bool {
	match, _ := begin(t, p.Level, rand.New(rand.NewPCG(1, 1)))
	v, err := roaches.ReadView(match.View())
	if err != nil {
		t.Fatal(err)
	}
	return p.forces(v.State, 0, moves)
}

// forces reports whether the player can win within so many moves, whatever the rival does.
func (p search) forces(s roaches.State, turn, moves int) bool {
	seat, rolls := p.Seat(), p.recipe.Rolls
	mine := s.Turn() == seat
	if s.Result() != game.Open || moves == 0 {
		return s.Result() == game.Win(seat)
	}
	roll := rolls[turn%len(rolls)]
	for _, a := range s.Legal(nil, roll) {
		next := s
		if reply, _ := next.Apply(a, roll); mine && p.shuns != nil && p.shuns(a, reply) {
			continue
		}
		if p.forces(next, turn+1, moves-oneIf(mine)) == mine {
			return mine
		}
	}
	return !mine
}

func TestParOfASetPositionIsTheShortestSureWin(t *testing.T) {
	for _, l := range setPositions(t) {
		if !(search{Level: l}).wins(t, l.par) {
			t.Errorf("%s: the rival can prevent a win in %d", l.ID, l.par)
		}
		if (search{Level: l}).wins(t, l.par-1) {
			t.Errorf("%s: there is a sure win in %d", l.ID, l.par-1)
		}
	}
}

func TestParTakesTheIdeaOfTheLevel(t *testing.T) {
	for id, idea := range map[string]func(roaches.Action, roaches.Reply) bool{
		"slipper": func(_ roaches.Action, r roaches.Reply) bool { return r.Crushes > 0 },
		"faint":   func(a roaches.Action, _ roaches.Reply) bool { return a.Piece == roaches.Nobody },
		"remedy":  func(a roaches.Action, _ roaches.Reply) bool { return a.Spray },
		"fear":    func(a roaches.Action, r roaches.Reply) bool { return a.Piece == roaches.MotherInLaw && !r.Flees },
		"hide":    func(_ roaches.Action, r roaches.Reply) bool { return r.At.String() == "a3" },
	} {
		if l := level(t, id); (search{l, idea}).wins(t, l.par) {
			t.Errorf("%s can be won without its idea", id)
		}
	}
}

// The bot is not told the rolls to come, so neither par nor the hints need a lucky guess.
func TestTheStrongBotMakesParInEverySetPosition(t *testing.T) {
	for _, l := range setPositions(t) {
		for seed := range uint64(3) {
			record := play(t, l, reasoner, seed, 0)
			if v := judge(t, l, record); v.Stars != MaxStars {
				t.Errorf("%s: %d stars for %v", l.ID, v.Stars, record.Lines)
				break
			}
		}
	}
}

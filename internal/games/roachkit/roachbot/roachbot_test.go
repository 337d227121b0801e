package roachbot

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/roaches"
)

const quick = 300 * time.Microsecond

// refereed plays a whole game through views, as a table does.
func refereed(t *testing.T, h game.Header, level bot.Level, seed uint64) *game.Match {
	t.Helper()
	match, err := game.NewMatch(roaches.Rules(), h.With("limit", "120"))
	if err != nil {
		t.Fatal(err)
	}
	o := bot.Options{Level: level, Seed: seed, Think: quick}
	players := []bot.Player{New(roaches.Tenants, o), New(roaches.Roaches, o)}
	forfeits, err := selfplay.Play(t.Context(), roaches.Rules(), match, players, rand.New(rand.NewPCG(seed, 0)))
	if err != nil || len(forfeits) > 0 {
		t.Fatalf("%s: error %v, forfeits %v in\n%v", level, err, forfeits, match.Record())
	}
	return match
}

// blankFlat returns an empty flat with a table of one cell on b2.
func blankFlat(cols, rows int, change func(grid.Drawing)) string {
	d := grid.NewDrawing(grid.Size{Cols: cols, Rows: rows})
	d.SetMark(grid.Cell{Col: 1, Row: 1}, roaches.MarkTable)
	change(d)
	return d.String()
}

func TestEveryLevelPlaysAnyVersion(t *testing.T) {
	cell := grid.Cell{Col: 11, Row: 7}
	shutIn := blankFlat(12, 8, func(d grid.Drawing) {
		d.Set(cell, grid.Up, true)
		d.Set(cell, grid.Left, true)
	})
	for name, h := range map[string]game.Header{
		"fair":           header(fairKeys),
		"classic":        header("rules: classic"),
		"won at once":    header("swarm: 1"),
		"no dinner":      header("rules: master; dinner: 0; treated: a3 d3 b2 c5"),
		"every roach":    header("rules: master; dinner: 30; roaches: a1 a1 a1 a1 a1 b1 b1 b1 b1 b1 c1 c1 c1 c1 c1 d1 d2 d3 d4 d5 d6 e1 e2 e3 e4 e5 e6 a2 a3 a4"),
		"smallest":       header("rules: master; kitchen: a1-c2; husband: a1; wife: c1; mother-in-law: b2; roaches: a2").With("flat", blankFlat(3, 2, func(grid.Drawing) {})),
		"largest":        header("rules: master; swarm: 30; kitchen: a1-p16; husband: p16; roaches: p1 a16 p16").With("flat", blankFlat(16, 16, func(grid.Drawing) {})),
		"shut-in tenant": header(fairKeys).With("flat", shutIn),
	} {
		t.Run(name, func(t *testing.T) {
			for _, level := range bot.Levels() {
				for seed := range uint64(2) {
					refereed(t, h, level, seed)
				}
			}
		})
	}
}

func TestAMoveDependsOnTheViewAlone(t *testing.T) {
	for _, level := range bot.Levels() {
		view := refereed(t, header(fairKeys), level, 3).View()
		for i := 1; i < len(view.Lines); i += 6 {
			l := view.Lines[i]
			newcomer := New(l.Seat, bot.Options{Level: level, Seed: 3, Think: quick})
			got, err := newcomer.Move(t.Context(), game.View{Header: view.Header, Lines: view.Lines[:i]})
			if err != nil || got != l.Action {
				t.Errorf("%s, joining at line %d, plays %q (%v), where it had played %q", level, i, got, err, l.Action)
			}
		}
	}
}

func TestRefusesAViewWithNoMoveToMake(t *testing.T) {
	for code, lines := range map[string][]game.Line{
		"match.no-roll":   nil,
		"match.turn":      {{Dice: 1}, {Seat: 1, Action: "pass"}, {Dice: 2}},
		"match.over":      {{Seat: 2, Action: "resign"}},
		"roaches.opening": {{Dice: 1}, {Seat: 1, Action: "wife left"}},
	} {
		_, err := New(roaches.Tenants, bot.Options{Level: bot.Strong}).Move(t.Context(), game.View{Header: header(fairKeys), Lines: lines})
		if fault.Code(err) != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestTakesAWin(t *testing.T) {
	setup := setupOf(t, "rules: master; husband: a3; wife: a4; mother-in-law: g3")
	for name, player := range map[string]chooser{"normal": onePlyWith(setup, normalTaste), "strong": strong(setup, time.Second)} {
		s := roaches.NewState(setup)
		if got := player.choose(t.Context(), &s, 3, 0).String(); got != "mother-in-law left" {
			t.Errorf("%s plays %q, where the mother-in-law could sit down and win", name, got)
		}
	}
}

func TestLevelsAreInOrder(t *testing.T) {
	const pairs = 40
	setup := setupOf(t, fairKeys)
	easy, normal := onePlyWith(setup, easyTaste), onePlyWith(setup, normalTaste)
	easy.overlooks = easyOverlooks
	for name, players := range map[string][2]chooser{"normal over easy": {normal, easy}, "strong over normal": {strong(setup, 0), normal}} {
		wins := 0
		for number := range pairs {
			wins += winsOfTwo(setup, number, players[0], players[1])
		}
		if wins < 2*pairs*6/10 {
			t.Errorf("%s: only %d wins in %d games", name, wins, 2*pairs)
		}
	}
}

func TestSearchKeepsToItsWorkAndItsContext(t *testing.T) {
	setup := setupOf(t, fairKeys)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	player, hurried, most := strong(setup, time.Millisecond), strong(setup, time.Minute), 0
	playOut(setup, 1, player, player, func(s *roaches.State) {
		most = max(most, player.work)
		if hurried.choose(ended, s, 2, 0); hurried.work > 0 {
			t.Fatalf("%d positions were searched after the context had ended", hurried.work)
		}
	})
	// The work is checked before each roll's moves.
	if most < player.budget || most > player.budget+100 {
		t.Errorf("the longest search valued %d positions, with a budget of %d", most, player.budget)
	}
}

func TestExpectedRolls(t *testing.T) {
	b := boardOf(standardSetup().Flat)
	// From a1 of this corridor only a 1 reaches the goal, but a 2 does with a faint of 1, and so on.
	var corridor runs
	corridor[0][grid.Right] = []grid.Cell{{Col: 1}}
	// With passes on 4 to 6, x = 1 + (0+1+2+3x)/6, which gives 3.
	if got := corridor.expectedRolls([]grid.Cell{{}}, func(at spot) bool { return at == 1 })[0]; math.Abs(float64(got)-3*oneRoll) > 2 {
		t.Errorf("one step to a wall takes %d hundredths of a roll, want 300", got)
	}
	for name, want := range map[string]rolls{"a3": face(1) | face(2), "b1": face(2) | face(3), "g3": face(4) | face(5), "b3": face(1), "f4": 0} {
		if c, _ := grid.ParseCell(name); b.breeds[spotOf(c)] != want {
			t.Errorf("a roach on %s breeds with %06b, want %06b", name, b.breeds[spotOf(c)], want)
		}
	}
}

func TestGlance(t *testing.T) {
	setup := setupOf(t, "rules: master; husband: e2; roaches: b1 e3 e3 c6; treated: b2")
	s := roaches.NewState(setup)
	var g glance
	g.take(boardOf(setup.Flat), &s)
	if want := face(2) | face(3); g.breed != want || g.breedTwice != want || g.breedSafely != want {
		t.Errorf("breeding rolls are %06b, %06b and %06b, want %06b", g.breed, g.breedTwice, g.breedSafely, want)
	}
	if g.crushes() != 2 {
		t.Errorf("the six rolls crush %d roaches, want the 2 on e3", g.crushes())
	}
	setup = setupOf(t, "roaches: b1; treated: b2")
	s = roaches.NewState(setup)
	if g.take(boardOf(setup.Flat), &s); g.breed != 0 {
		t.Errorf("a roach breeds through the remedy with %06b", g.breed)
	}
}

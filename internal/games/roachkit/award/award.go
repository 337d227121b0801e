// Package award says which wins at Roaches count, and what the Order gives for
// them. It keeps nothing: the terminal and the site each store their own wins.
package award

import (
	"reflect"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/roaches"
)

// Award is an honour of the Order. Its title is the message "award.NAME", its
// terms are "award.NAME.terms", and the words said on giving it "award.NAME.ceremony".
type Award string

// The awards.
const (
	SecondFlower Award = "second-flower"
	// ThirdFlower comes with the dirty-whitish ribbon.
	ThirdFlower Award = "third-flower"
)

// All lists the awards from the lowest.
func All() []Award { return []Award{SecondFlower, ThirdFlower} }

// Wins counts the wins that count, by the side played.
type Wins struct{ Tenants, Roaches int }

// With adds a win in a seat.
func (w Wins) With(seat game.Seat) Wins {
	if seat == roaches.Tenants {
		w.Tenants++
	} else {
		w.Roaches++
	}
	return w
}

// Progress returns how many of the wins that an award takes are there, and how many it takes.
func (w Wins) Progress(a Award) (have, need int) {
	if a == SecondFlower {
		return min(w.Tenants, 1), 1
	}
	return min(w.Roaches, 3), 3
}

// Holds reports whether the wins are enough for an award.
func (w Wins) Holds(a Award) bool {
	have, need := w.Progress(a)
	return have == need
}

// Held lists the awards that the wins have earned.
func (w Wins) Held() []Award {
	return slices.DeleteFunc(All(), func(a Award) bool { return !w.Holds(a) })
}

// Earns lists the awards that one more win in a seat would bring.
func (w Wins) Earns(seat game.Seat) []Award {
	return slices.DeleteFunc(w.With(seat).Held(), w.Holds)
}

// EarlyMoves is the number of moves, of both sides together, before which a
// resignation is early. Rolls and draw offers are not moves here.
const EarlyMoves = 20

// Facts is a finished game, as it concerns one seat.
type Facts struct {
	Record game.Record
	Seat   game.Seat
	// Preset is the name of the preset that was played, or "" for none.
	Preset string
	// Changed says that any setting differed from the preset's.
	Changed bool
	// Practice says that the game was played to count for nothing.
	Practice bool
	// Opponent is the level of the bot in the other seat, or "" for a person.
	Opponent bot.Level
	// Unopposed says that the same person held the other seat, or that it was mostly passed for.
	Unopposed bool
	// Hinted says that the seat took a hint that the record may not show.
	Hinted bool
	// StandIn says that a bot made a move for the seat.
	StandIn bool
}

// Verdict is [Counts], or the reason why a game does not. Its words are the
// message "award.verdict.VERDICT".
type Verdict string

// The verdicts.
const (
	Counts           Verdict = "counts"
	OtherGame        Verdict = "other-game"
	NotWon           Verdict = "not-won"
	Practice         Verdict = "practice"
	OwnSetup         Verdict = "own-setup"
	WeakOpponent     Verdict = "weak-opponent"
	Unopposed        Verdict = "unopposed"
	Hinted           Verdict = "hinted"
	StandIn          Verdict = "stand-in"
	EarlyResignation Verdict = "early-resignation"
)

// Judge says whether a game counts toward the seat's awards.
func Judge(f Facts) Verdict {
	hinted := func(l game.Line) bool { return l.Hinted && l.Seat == f.Seat }
	switch {
	case f.Record.Game != roaches.Rules().Name:
		return OtherGame
	case f.Seat == 0 || f.Record.Result.Winner() != f.Seat:
		return NotWon
	case f.Practice:
		return Practice
	case f.Preset == "" || f.Changed || !onStandardFlat(f.Record.Header):
		return OwnSetup
	case f.Opponent != "" && f.Opponent != bot.Normal && f.Opponent != bot.Strong:
		return WeakOpponent
	case f.Unopposed:
		return Unopposed
	case f.Hinted || slices.ContainsFunc(f.Record.Lines, hinted):
		return Hinted
	case f.StandIn:
		return StandIn
	case resignedEarly(f.Record.Lines):
		return EarlyResignation
	}
	return Counts
}

func onStandardFlat(h game.Header) bool {
	played, err := roaches.ReadSetup(h)
	if err != nil {
		return false
	}
	standard, err := roaches.ReadSetup(game.Header{})
	return err == nil && reflect.DeepEqual(boardOf(played), boardOf(standard))
}

// boardOf keeps what lies on the table, and leaves out the version of the rules.
func boardOf(s roaches.Setup) []any {
	from, to := s.Flat.Kitchen()
	start := roaches.NewState(s)
	var stacks []any
	for c, count := range start.Stacks() {
		stacks = append(stacks, c, count)
	}
	return []any{s.Flat.Drawing().String(), from, to, s.Tenants, stacks, len(s.Treated)}
}

func resignedEarly(lines []game.Line) bool {
	moves := 0
	for _, l := range lines {
		switch {
		case l.Action == game.Resign:
			return moves < EarlyMoves
		case l.Counts():
			moves++
		}
	}
	return false
}

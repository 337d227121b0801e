package roachbot

import (
	"context"
	"math"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/roaches"
)

// Odds tells the chances in the positions of one game. It is not safe for concurrent use.
//
// A chance is always the tenants', from 0 to 1, with strong play on both sides.
// A game that nobody would win counts as half a win.
type Odds struct {
	searcher *searcher
	curve    curve
}

// NewOdds prepares for the games that begin with a set-up.
func NewOdds(setup roaches.Setup) *Odds {
	s := newSearcher(boardOf(setup.Flat), setup, 0)
	s.budget = math.MaxInt
	return &Odds{s, fitted()[terrainOf(setup, s.board)]}
}

// Chance returns the tenants' chance before the next roll.
func (o *Odds) Chance(s *roaches.State) float64 {
	chance, _ := o.searcher.expect(context.Background(), s, 1) // with no limit it cannot fail
	return o.curve.at(chance)
}

// Best returns the best move with a roll in an open game, and the tenants' chance after it.
func (o *Odds) Best(s *roaches.State, roll int) (roaches.Action, float64) {
	options := rootBeams[0].keep(o.searcher.allOptions(nil, s, roll))
	for i := range options {
		options[i].chance, _ = o.searcher.after(context.Background(), s, options[i].action, roll, 1)
	}
	best := bestOf(options)
	return best.action, o.curve.at(chanceOf(s.Turn(), best.chance))
}

// Turn is one roll and the move that followed it.
type Turn struct {
	// Line is the move's index in the view's lines.
	Line int
	Seat game.Seat
	Roll int
	// Best is the move that was played, unless another was better.
	Played, Best roaches.Action
	// The tenants' chance before the roll, after the roll with the best move to
	// come, and after the move played. After is the next turn's Before.
	Before, Rolled, After float64
}

// Luck is what the roll gave the mover; bad luck is negative.
func (t Turn) Luck() float64 { return chanceOf(t.Seat, t.Rolled) - chanceOf(t.Seat, t.Before) }

// Loss is what the mover gave away by not making the best move. It is never negative.
func (t Turn) Loss() float64 { return chanceOf(t.Seat, t.Rolled) - chanceOf(t.Seat, t.After) }

// Review weighs every turn of a game, finished or not. Resigning and draw offers are no turns.
func Review(ctx context.Context, view game.View) ([]Turn, error) {
	v, err := roaches.ReadView(game.View{Header: view.Header})
	if err != nil {
		return nil, err
	}
	odds := NewOdds(v.Setup())
	chance := odds.Chance(&v.State)
	var turns []Turn
	for i, l := range view.Lines {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		before := *v
		if _, err := v.Follow(l); err != nil {
			return nil, fault.AtLine(err, l.Number)
		}
		if !l.Counts() || l.Action == game.Resign {
			continue
		}
		t := Turn{Line: i, Seat: l.Seat, Roll: before.Roll, Before: chance, After: odds.Chance(&v.State)}
		if t.Played, err = roaches.ParseAction(l.Action); err != nil {
			return nil, err
		}
		if t.Best, t.Rolled = odds.Best(&before.State, t.Roll); t.Loss() <= 0 {
			t.Best, t.Rolled = t.Played, t.After
		}
		turns, chance = append(turns, t), t.After
	}
	return turns, nil
}

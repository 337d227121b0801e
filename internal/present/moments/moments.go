// Package moments looks back on a game, for the few moves that mattered.
//
// The secrets only suggest where to look. Whatever a moment says could be known
// is proved from the view as it was then.
package moments

import (
	"cmp"
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
)

// A review has so many moments at most, and so many of one kind.
const (
	maxMoments = 6
	MaxOfAKind = 2
)

// Review is what there is to say of a game.
type Review struct {
	// Moments come with the weightiest first.
	Moments []Moment
	// Chances has each turn, in a game whose chances can be told, and ends on the result.
	Chances []Chance
}

// Chance is one roll and move on the graph of seat 1's chance to win.
type Chance struct {
	// Line is the move's index in the record's lines.
	Line int
	Seat game.Seat
	// Before is seat 1's chance before the roll, Rolled after it, and After after the move.
	Before, Rolled, After float64
	// Luck is what the roll gave the mover, and Loss what the move gave away.
	Luck, Loss float64
}

// Finder lists all the moments of a game, in any order. The view is the record's own.
type Finder func(context.Context, game.Record, game.View) (Review, error)

// Review keeps the weightiest that the finder has to say of a game, finished or
// not; a nil finder has nothing. It reads the secrets, so it is not for the
// players of a game that goes on. The same game gives the same review.
func (find Finder) Review(ctx context.Context, record game.Record, view game.View) (Review, error) {
	if find == nil {
		return Review{}, nil
	}
	r, err := find(ctx, record, view)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Review{}, err
	}
	r.Moments = weightiest(r.Moments)
	for i := range r.Moments {
		r.Moments[i].Move = moveNumber(view.Lines, r.Moments[i].Line)
	}
	return r, nil
}

// ByWeight sorts the weightiest first.
func ByWeight(a, b Moment) int { return cmp.Compare(b.Weight, a.Weight) }

// InOrder sorts as the game went. Only a mistake names a better move, and it comes after the luck of the same turn.
func InOrder(a, b Moment) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Better, b.Better)) }

func weightiest(all []Moment) (chosen []Moment) {
	slices.SortStableFunc(all, ByWeight)
	counts := map[Kind]int{}
	for _, m := range all {
		if counts[m.Kind]++; counts[m.Kind] <= MaxOfAKind && len(chosen) < maxMoments {
			chosen = append(chosen, m)
		}
	}
	return chosen
}

func moveNumber(lines []game.Line, index int) (n int) {
	for _, l := range lines[:index+1] {
		if l.Counts() {
			n++
		}
	}
	return n
}

// Package review looks back on a game, for the few moves that mattered.
//
// The secrets only suggest where to look. Whatever a moment says could be known
// is proved from the view as it was then.
package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// A review has so many moments at most, and so many of one kind.
const (
	maxMoments = 6
	maxOfAKind = 2
)

// Review is what there is to say of a game.
type Review struct {
	// Moments come with the weightiest first.
	Moments []Moment
	// Chances has each turn of a game of Roaches, and is nil for the others.
	Chances []Chance
}

// Of reviews a game, finished or not. It reads the secrets, so it is not for
// the players of a game that goes on. The same game gives the same review.
func Of(ctx context.Context, match *game.Match) (r Review, err error) {
	record, view := match.Record(), match.View()
	switch record.Game {
	case labyrinth.Rules().Name:
		r.Moments, err = labyrinthMoments(ctx, record, view)
	case duel.Rules().Name:
		r.Moments, err = duelMoments(record, view)
	case roaches.Rules().Name:
		r, err = roachesReview(ctx, view)
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Review{}, err
	}
	r.Moments = weightiest(r.Moments)
	for i := range r.Moments {
		r.Moments[i].Move = moveNumber(view.Lines, r.Moments[i].Line)
	}
	return r, nil
}

func byWeight(a, b Moment) int { return cmp.Compare(b.weight, a.weight) }

func weightiest(all []Moment) (chosen []Moment) {
	slices.SortStableFunc(all, byWeight)
	counts := map[Kind]int{}
	for _, m := range all {
		if counts[m.Kind]++; counts[m.Kind] <= maxOfAKind && len(chosen) < maxMoments {
			chosen = append(chosen, m)
		}
	}
	return chosen
}

func isMove(l game.Line) bool { return !l.IsRoll() && l.Action != game.OfferDraw }

func moveNumber(lines []game.Line, index int) (n int) {
	for _, l := range lines[:index+1] {
		if isMove(l) {
			n++
		}
	}
	return n
}

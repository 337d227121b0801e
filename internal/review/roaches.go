package review

import (
	"context"
	"math"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot/roachbot"
)

// Swings of fewer points than these are the common run of a game.
const (
	minMistake = 5
	minLuck    = 10
)

// Chance is one turn of Roaches on the graph of the tenants' chance to win.
// Its Luck and Loss tell what the roll did from what the move did.
type Chance = roachbot.Turn

func roachesReview(ctx context.Context, view game.View) (r Review, err error) {
	if r.Chances, err = roachbot.Review(ctx, view); err != nil {
		return Review{}, err
	}
	for _, t := range r.Chances {
		note := func(kind Kind, swing float64, least int, better string) {
			if points := int(math.Round(100 * swing)); points >= least {
				// A swing weighs by how far it exceeds its threshold, so mistakes come before like luck.
				r.Moments = append(r.Moments, Moment{Kind: kind, Line: t.Line, Seat: t.Seat, Count: points, Better: better, weight: points - least})
			}
		}
		note(Mistake, t.Loss(), minMistake, t.Best.String())
		note(GoodLuck, t.Luck(), minLuck, "")
		note(BadLuck, -t.Luck(), minLuck, "")
	}
	return r, nil
}

package roachkit

import (
	"context"
	"math"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/roachkit/roachbot"
	"github.com/igroteka/igroteka/internal/present/moments"
	"github.com/igroteka/igroteka/roaches"
)

// Swings of fewer points than these are the common run of a game.
const (
	minMistake = 5
	minLuck    = 10
)

func review(ctx context.Context, _ game.Record, view game.View) (r moments.Review, err error) {
	turns, err := roachbot.Review(ctx, view)
	if err != nil {
		return r, err
	}
	for _, t := range turns {
		r.Chances = append(r.Chances, moments.Chance{
			Line: t.Line, Seat: t.Seat, Before: t.Before, Rolled: t.Rolled, After: t.After, Luck: t.Luck(), Loss: t.Loss(),
		})
		note := func(kind moments.Kind, swing float64, least int, better string) {
			if points := int(math.Round(100 * swing)); points >= least {
				// A swing weighs by how far it exceeds its threshold, so mistakes come before like luck.
				r.Moments = append(r.Moments, moments.Moment{Kind: kind, Line: t.Line, Seat: t.Seat, Count: points, Better: better, Weight: points - least})
			}
		}
		note(moments.Mistake, t.Loss(), minMistake, t.Best.String())
		note(moments.GoodLuck, t.Luck(), minLuck, "")
		note(moments.BadLuck, -t.Luck(), minLuck, "")
	}
	r.Chances = closed(r.Chances, view)
	return r, nil
}

// closed ends the chances with the result, where that did not come from the board: as after a resignation.
func closed(chances []moments.Chance, view game.View) []moments.Chance {
	final, over := map[game.Result]float64{game.Win(roaches.Tenants): 1, game.Draw: 0.5, game.Win(roaches.Roaches): 0}[view.Result]
	if !over || len(chances) == 0 || chances[len(chances)-1].After == final {
		return chances
	}
	last, before := len(view.Lines)-1, chances[len(chances)-1].After
	return append(chances, moments.Chance{Line: last, Seat: view.Lines[last].Seat, Before: before, Rolled: before, After: final})
}

package adventure

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/roaches"
)

// measuringSeeds begin far from those on which the levels were tuned.
const measuringSeeds = 200_000

const benchThought = 10 * time.Millisecond

// careless makes every other move without looking at the board.
func careless(l *Level, o bot.Options) bot.Player {
	own, rng := reasoner(l, o), rand.New(rand.NewPCG(o.Seed, 1))
	return playerFunc(func(ctx context.Context, view game.View) (string, error) {
		if rng.IntN(2) > 0 {
			return own.Move(ctx, view)
		}
		if l.Game == "roaches" {
			v, err := roaches.ReadView(view)
			if err != nil {
				return "", err
			}
			legal := v.Legal(nil, v.Roll)
			return legal[rng.IntN(len(legal))].String(), nil
		}
		return []string{"go up", "go right", "go down", "go left"}[rng.IntN(4)], nil
	})
}

// tries plays one for each iteration, and returns the verdicts from the fewest moves up.
func tries(b *testing.B, l *Level, m model) (all, won []Verdict) {
	for seed := uint64(measuringSeeds); b.Loop(); seed++ {
		all = append(all, judge(b, l, play(b, l, m, seed, benchThought)))
	}
	slices.SortStableFunc(all, func(a, b Verdict) int { return a.Moves - b.Moves })
	return all, slices.DeleteFunc(slices.Clone(all), func(v Verdict) bool { return v.State != Passed })
}

func shareOfThreeStars(won []Verdict) float64 {
	three := 0
	for _, v := range won {
		three += oneIf(v.Stars == MaxStars)
	}
	return 100 * float64(three) / float64(max(len(won), 1))
}

// BenchmarkLevels reports the share of wins, the median of the player's moves, and
// the share of three stars among all wins and among the quickest quarter of them.
func BenchmarkLevels(b *testing.B) {
	for _, m := range []struct {
		name string
		model
	}{{"beginner", coached(beginner)}, {"practised", coached(practised)}, {"reasoner", coached(reasoner)}, {"careless", careless}} {
		for _, l := range levels(b) {
			b.Run(m.name+"/"+l.ID, func(b *testing.B) {
				all, won := tries(b, l, m.model)
				b.ReportMetric(100*float64(len(won))/float64(len(all)), "%won")
				b.ReportMetric(float64(all[len(all)/2].Moves), "moves")
				b.ReportMetric(shareOfThreeStars(won), "%3stars")
				b.ReportMetric(shareOfThreeStars(won[:len(won)/4]), "%3stars-lucky")
			})
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	for _, l := range levels(b) {
		b.Run(l.ID, func(b *testing.B) {
			record := win(b, l)
			for b.Loop() {
				judge(b, l, record)
			}
		})
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, l := range levels(b) {
		b.Run(l.ID, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(measuringSeeds, 0))
			for b.Loop() {
				begin(b, l, rng)
			}
		})
	}
}

package deduce

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/mazebot"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

// botsGame is a game among 1 to 4 bots, cut at a random
// move. Bots hunt, build and reach the treasure far more than random players do.
func botsGame(tb testing.TB, brief func(*rand.Rand) labyrinth.Brief, seed int) *played {
	must := func(errs ...error) {
		if err := errors.Join(errs...); err != nil {
			tb.Fatal(err)
		}
	}
	rng := seeded(seed)
	seats := 1 + rng.IntN(4)
	header := houses.Deal(tb, brief(rng), seats, rng).With("limit", strconv.Itoa(400*seats))
	match, err := game.NewMatch(labyrinth.Rules(), header)
	must(err)
	bots := make([]bot.Player, seats)
	for i := range bots {
		bots[i] = mazebot.New(game.Seat(i+1), bot.Options{Level: []bot.Level{bot.Normal, bot.Strong}[rng.IntN(2)], Seed: rng.Uint64(), Think: time.Millisecond})
	}
	_, err = selfplay.Play(tb.Context(), labyrinth.Rules(), match, bots, rng)
	must(err)

	view := match.View()
	setup, setupErr := labyrinth.ReadSetup(match.Record().Header)
	heard, viewErr := labyrinth.ReadView(game.View{Header: view.Header, Lines: view.Lines[:1+rng.IntN(len(view.Lines))]})
	must(setupErr, viewErr)
	cut := &played{view: heard, setup: setup, state: labyrinth.NewState(setup)}
	for _, e := range heard.Events {
		_, err := cut.state.Apply(e.Action)
		must(err)
	}
	return cut
}

// locateTruly demands that every seat's true cell is listed.
func locateTruly(tb testing.TB, g *played, seed int) Places {
	places, err := Locate(tb.Context(), g.view, Thorough)
	if err != nil {
		tb.Fatalf("game %d: %v", seed, err)
	}
	for _, s := range places.Seats {
		if !slices.Contains(s.Cells, g.state.At(s.Seat)) {
			tb.Errorf("game %d: seat %d is on %v, not among %v", seed, s.Seat, g.state.At(s.Seat), s.Cells)
		}
	}
	return places
}

func TestTrueCellIsKeptInBotsGames(t *testing.T) {
	for seed := range 10 {
		locateTruly(t, botsGame(t, riverBrief, seed), seed)
		locateTruly(t, botsGame(t, houses.Brief, seed), seed)
	}
}

// BenchmarkBotsGames times Locate alone, and then asks afresh for a maze for each seat's first and last cell.
func BenchmarkBotsGames(b *testing.B) { underEitherRules(b, inBotsGames) }

func inBotsGames(b *testing.B, brief func(*rand.Rand) labyrinth.Brief) {
	var times []time.Duration
	var exact, asked, found int
	for seed := benchSeed; b.Loop(); seed++ {
		g := botsGame(b, brief, seed)
		began := time.Now()
		places := locateTruly(b, g, seed)
		times = append(times, time.Since(began))
		if places.Exact {
			exact++
		}
		for _, s := range places.Seats {
			for _, i := range slices.Compact([]int{0, len(s.Cells) - 1}) {
				asked++
				if _, err := Witness(b.Context(), g.view, s.Seat, s.Cells[i], Thorough); err == nil {
					found++
				}
			}
		}
	}
	reportSpread(b, times)
	reportShare(b, exact, b.N, "%exact")
	b.ReportMetric(float64(asked), "cells")
	reportShare(b, found, asked, "%witnessed")
}

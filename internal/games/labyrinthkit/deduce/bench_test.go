package deduce

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

// benchSeed is the first of the games that are measured. No test uses them.
const benchSeed = 1_000_000

// overTableGames times a job on a different game each turn, and reports the spread.
func overTableGames(b *testing.B, job func(g *played, seed int)) {
	var times []time.Duration
	for seed := benchSeed; b.Loop(); seed++ {
		b.StopTimer()
		g, began := tableGame(seed), time.Now()
		b.StartTimer()
		job(g, seed)
		times = append(times, time.Since(began))
	}
	reportSpread(b, times)
}

func reportSpread(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	for unit, percent := range map[string]int{"p50-ms": 50, "p95-ms": 95, "max-ms": 100} {
		b.ReportMetric(times[(len(times)-1)*percent/100].Seconds()*1000, unit)
	}
}

func reportShare(b *testing.B, part, whole int, unit string) {
	b.ReportMetric(100*float64(part)/float64(max(1, whole)), unit)
}

func BenchmarkLocate(b *testing.B) {
	exact := 0
	overTableGames(b, func(g *played, _ int) {
		if places, _ := Locate(b.Context(), g.view, Thorough); places.Exact {
			exact++
		}
	})
	reportShare(b, exact, b.N, "%exact")
}

func BenchmarkChart(b *testing.B) {
	exact := 0
	overTableGames(b, func(g *played, _ int) {
		if m, _ := Chart(b.Context(), g.view, Quick); m.Exact {
			exact++
		}
	})
	reportShare(b, exact, b.N, "%exact")
}

// BenchmarkWitness asks afresh for a maze for every cell that is listed.
func BenchmarkWitness(b *testing.B) {
	listed, found := 0, 0
	overTableGames(b, func(g *played, _ int) {
		places, _ := Locate(b.Context(), g.view, Thorough)
		for _, s := range places.Seats {
			for _, cell := range s.Cells {
				listed++
				if _, err := Witness(b.Context(), g.view, s.Seat, cell, Thorough); err == nil {
					found++
				}
			}
		}
	})
	b.ReportMetric(float64(listed), "cells")
	reportShare(b, found, listed, "%witnessed")
}

// BenchmarkFindSlip times the check of a log that has just gone wrong.
func BenchmarkFindSlip(b *testing.B) { underEitherRules(b, findSlips) }

func findSlips(b *testing.B, brief func(*rand.Rand) labyrinth.Brief) {
	var times []time.Duration
	var clashes []int
	irreducible := 0
	for seed := benchSeed; b.Loop(); {
		var v *labyrinth.View
		for ; v == nil; seed++ {
			v = upToSlip(b, dealtGame(brief, seed, 100), seed)
		}
		began := time.Now()
		slip := FindSlip(b.Context(), v, Thorough)
		times, clashes = append(times, time.Since(began)), append(clashes, len(slip.Clashes))
		if needsEveryClash(b, v, slip) {
			irreducible++
		}
	}
	slices.Sort(clashes)
	reportSpread(b, times)
	b.ReportMetric(float64(clashes[len(clashes)/2]), "p50-clashes")
	b.ReportMetric(float64(clashes[len(clashes)*9/10]), "p90-clashes")
	reportShare(b, irreducible, b.N, "%irreducible")
}

// largestGame has 8 players on a 12×12 board.
func largestGame(seed, moves int) *played {
	rng := seeded(seed)
	brief := labyrinth.Brief{Size: grid.Size{Cols: 12, Rows: 12}, Arsenals: 4, Robbers: 3, Pits: 9, River: 8, Lives: 99, Traps: true}
	setup, _ := labyrinth.Generate(brief, labyrinth.MaxSeats, rng)
	return play(setup, moves, wandering, rng)
}

func BenchmarkLargest(b *testing.B) {
	for name, moves := range map[string]int{"100": 100, "1000": 1000, "10000": 10_000} {
		b.Run(name, func(b *testing.B) {
			g := largestGame(benchSeed, moves)
			b.ReportAllocs()
			var places Places
			for b.Loop() {
				places, _ = Locate(b.Context(), g.view, Thorough)
			}
			cells := 0
			for _, s := range places.Seats {
				cells += len(s.Cells)
			}
			b.ReportMetric(float64(cells)/labyrinth.MaxSeats, "cells/seat")
			b.ReportMetric(float64(len(g.view.Events)), "moves")
		})
	}
}

// underEitherRules runs a benchmark under no house rules, and under random ones.
func underEitherRules(b *testing.B, run func(*testing.B, func(*rand.Rand) labyrinth.Brief)) {
	b.Run("traditional", func(b *testing.B) { run(b, riverBrief) })
	b.Run("house", func(b *testing.B) { run(b, houses.Brief) })
}

// BenchmarkHundredMoves locates the players in games that have lasted so long.
func BenchmarkHundredMoves(b *testing.B) { underEitherRules(b, afterHundredMoves) }

func afterHundredMoves(b *testing.B, brief func(*rand.Rand) labyrinth.Brief) {
	var times []time.Duration
	var exact, open, cells int
	for seed := benchSeed; b.Loop(); {
		var g *played
		for ; g == nil || len(g.view.Events) < 100; seed++ {
			g = dealtGame(brief, seed, 100)
		}
		began := time.Now()
		places := locateTruly(b, g, seed-1)
		times = append(times, time.Since(began))
		if places.Exact {
			exact++
		}
		for _, s := range places.Seats {
			open, cells = open+len(s.Cells), cells+g.view.Size.Area()
		}
	}
	reportSpread(b, times)
	reportShare(b, exact, b.N, "%exact")
	reportShare(b, open, cells, "%open")
}

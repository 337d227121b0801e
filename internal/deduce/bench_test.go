package deduce

import (
	"slices"
	"testing"
	"time"

	"github.com/igroteka/igroteka/grid"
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

func BenchmarkFindSlip(b *testing.B) {
	var clashes []int
	first := 0
	overTableGames(b, func(g *played, seed int) {
		misheard(g, seed)
		if slip := FindSlip(b.Context(), g.view, Thorough); slip != nil {
			clashes = append(clashes, len(slip.Clashes))
			if slip.First {
				first++
			}
		}
	})
	if slices.Sort(clashes); len(clashes) > 0 {
		b.ReportMetric(float64(clashes[len(clashes)/2]), "p50-clashes")
	}
	reportShare(b, len(clashes), b.N, "%found")
	reportShare(b, first, len(clashes), "%first")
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

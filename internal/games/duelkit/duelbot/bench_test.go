package duelbot

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/stats"
	"github.com/igroteka/igroteka/internal/textfile"
)

// BenchmarkBumps measures the walkers against flood fill. Run it with -benchtime 1x.
func BenchmarkBumps(b *testing.B) {
	for _, set := range []struct {
		name  string
		kind  generator
		mazes int
	}{
		{"depth-first", depthFirst(sixBySix, false), 3000},
		{"corners", depthFirst(sixBySix, true), 1000},
		{"dealt", designed(sixBySix, bot.Normal), 1000},
		{"designed", designed(sixBySix, bot.Strong), 100},
	} {
		b.Run(set.name, func(b *testing.B) {
			mazes := sample(set.kind, set.mazes)
			measure(b, mazes, stats.Mean(floodMeans(mazes)).Value)
		})
	}
	b.Run("contest", func(b *testing.B) {
		mazes, flood := contestMazes(b)
		measure(b, slices.Repeat(mazes, 5), flood)
	})
}

// measure plays each maze with a seed of its own.
func measure(b *testing.B, mazes []*draft, flood float64) {
	for _, level := range []bot.Level{bot.Gentle, bot.Easy, bot.Normal} {
		b.Run(string(level), func(b *testing.B) {
			var bumps, moves []int
			for b.Loop() {
				for seed, d := range mazes {
					match := practice(d, game.MaxMoves)
					bumps = append(bumps, finish(b, match, bot.Options{Level: level, Seed: uint64(seed)}))
					moves = append(moves, match.Seq())
				}
			}
			b.ReportMetric(flood, "flood-bumps")
			b.ReportMetric(stats.Mean(bumps).Value, "bumps")
			b.ReportMetric(stats.Mean(bumps).Value/flood, "of-flood")
			b.ReportMetric(stats.Mean(moves).Value, "moves")
		})
	}
}

// contestMazes reads the micromouse mazes, with the mean of the bumps that are listed for flood fill.
func contestMazes(tb testing.TB) (mazes []*draft, flood float64) {
	list := gametest.Shared(tb, "mazes/contest/baselines.tsv")[0]
	var listed []int
	for row := range strings.Lines(string(must(os.ReadFile(list)))) {
		cells := strings.Fields(row)
		if bumps, err := strconv.Atoi(cells[len(cells)-1]); err == nil {
			file := must(os.Open(filepath.Join(filepath.Dir(list), cells[0])))
			drawing := must(grid.ParseDrawing(must(textfile.Read(file)), 1))
			file.Close()
			mazes, listed = append(mazes, newDraft(must(duel.NewMaze(drawing)), nil)), append(listed, bumps)
		}
	}
	return mazes, stats.Mean(listed).Value
}

// BenchmarkLadder gives each level's wins against the one below, in per cent
// with their interval. An iteration is one game.
func BenchmarkLadder(b *testing.B) {
	for _, side := range []int{4, 6, 10} {
		size := grid.Size{Cols: side, Rows: side}
		for _, levels := range ladder {
			b.Run(fmt.Sprintf("%v/%s-%s", size, levels[0], levels[1]), func(b *testing.B) {
				wins, games := 0, 0
				for ; b.Loop(); games++ {
					if race(b, size, levels, games) {
						wins++
					}
				}
				rate := stats.Wilson(wins, games)
				b.ReportMetric(100*rate.Value, "%wins")
				b.ReportMetric(100*rate.Low, "%low")
				b.ReportMetric(100*rate.High, "%high")
			})
		}
	}
}

// BenchmarkDesign times the designer, and gives flood fill's mean bumps with its luckiest way of breaking ties.
func BenchmarkDesign(b *testing.B) {
	for _, side := range []int{6, 16, 32} {
		size := grid.Size{Cols: side, Rows: side}
		b.Run(size.String(), func(b *testing.B) {
			var mazes []*draft
			for rng := rand.New(rand.NewPCG(1, 2)); b.Loop(); {
				mazes = append(mazes, designed(size, bot.Strong)(rng))
			}
			b.ReportMetric(slices.Min(floodMeans(mazes)), "flood-bumps")
		})
	}
}

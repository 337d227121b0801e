package duelbot

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
)

// everyTieBreak lists all 48 ways in which flood fill may break ties.
func everyTieBreak() (all []tieBreak) {
	for code := range 256 {
		rank := [4]int{code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6}
		if len(slices.Compact(slices.Sorted(slices.Values(rank[:])))) == 4 {
			all = append(all, tieBreak{rank: rank}, tieBreak{rank: rank, straight: true})
		}
	}
	return all
}

// floodMeans returns flood fill's mean bumps for each way of breaking ties.
func floodMeans(mazes []*draft) (means []float64) {
	for _, ties := range everyTieBreak() {
		total := 0
		for _, d := range mazes {
			total += d.bumps(d.walled, ties)
		}
		means = append(means, float64(total)/float64(len(mazes)))
	}
	return means
}

func TestDesignedMazesCostWhatTheirLevelSays(t *testing.T) {
	for level, bounds := range map[bot.Level][2]float64{bot.Gentle: {1, 4}, bot.Easy: {2, 7}, bot.Normal: {8, 15}, bot.Strong: {16, 25}} {
		mazes := sample(designed(sixBySix, level), 15)
		if means := floodMeans(mazes); slices.Min(means) < bounds[0] || slices.Max(means) > bounds[1] {
			t.Errorf("%s mazes cost from %.1f to %.1f bumps", level, slices.Min(means), slices.Max(means))
		}
		seen := map[string]bool{}
		for _, d := range mazes {
			seen[fmt.Sprint(d.walled)] = true
		}
		if again := sample(designed(sixBySix, level), 1)[0]; len(seen) != len(mazes) || !seen[fmt.Sprint(again.walled)] {
			t.Errorf("%s: each seed must have a maze of its own", level)
		}
	}
}

func TestDesignTakesAnySize(t *testing.T) {
	for _, size := range []grid.Size{{Cols: 2, Rows: 2}, {Cols: 2, Rows: 3}, {Cols: 3, Rows: 3}, {Cols: 32, Rows: 2}, {Cols: 32, Rows: 32}} {
		for _, level := range bot.Levels() {
			if d := sample(designed(size, level), 1)[0]; d.size != size || slices.Contains(d.fill(d.walled), -1) {
				t.Errorf("%s at %v:\n%s", level, size, must(d.maze()).Drawing())
			}
		}
	}
	if _, err := Design(grid.Size{Cols: 1, Rows: 6}, bot.Strong, nil); fault.Code(err) != "duel.size" {
		t.Errorf("got %v", err)
	}
}

// The sums are of the drawings that release 0.1 prints for
// "maze new --game duel --seats 1" with this level, size and seed.
func TestAReleasedSeedKeepsItsMaze(t *testing.T) {
	for _, c := range []struct {
		level bot.Level
		size  string
		seed  uint64
		sum   string
	}{
		{bot.Easy, "6x6", 1, "f5e228cea59f5c60"},
		{bot.Easy, "16x16", 2, "a37e9b6d7733d6cb"},
		{bot.Normal, "4x4", 3, "475f5666415584ed"},
		{bot.Normal, "6x6", 4, "bc68d27b7c804635"},
		{bot.Strong, "6x6", 5, "d5cb26e85e7cebf1"},
		{bot.Strong, "12x9", 6, "b16a0b08605f1a90"},
		{bot.Strong, "32x32", 7, "ae9382bfc821606b"},
	} {
		drawing := must(Design(must(grid.ParseSize(c.size)), c.level, rand.New(rand.NewPCG(c.seed, 0)))).Drawing().String()
		if sum := sha256.Sum256([]byte(strings.TrimSpace(drawing))); hex.EncodeToString(sum[:8]) != c.sum {
			t.Errorf("%s, %s, seed %d has a new maze:\n%s", c.level, c.size, c.seed, drawing)
		}
	}
}

package duelbot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/mazegen"
)

// These are the kinds of maze that the walkers are tested and measured on.

var sixBySix = grid.Size{Cols: 6, Rows: 6}

type generator func(*rand.Rand) *draft

// sample draws n mazes, the same each time.
func sample(kind generator, n int) (mazes []*draft) {
	for seed := range uint64(n) {
		mazes = append(mazes, kind(rand.New(rand.NewPCG(seed, 2))))
	}
	return mazes
}

// designed makes the mazes that the computer draws.
func designed(size grid.Size, level bot.Level) generator {
	return func(rng *rand.Rand) *draft { return newDraft(must(Design(size, level, rng)), rng) }
}

func draftOf(w grid.Walls, start grid.Cell, treasure ...grid.Cell) *draft {
	b := newBoard(w.Size(), duel.Errand{Start: start, Treasure: treasure})
	return &draft{flood: newFlood(b), walled: b.flatten(w)}
}

// branching makes mazes with more forks and loops, and a treasure of two cells.
func branching(size grid.Size) generator {
	return func(rng *rand.Rand) *draft {
		w := grid.NewWalls(size)
		mazegen.Tree(w, nil, rng.Float64(), rng)
		knock(w, rng.IntN(2+size.Area()/8), rng)
		cells := rng.Perm(size.Area())
		return draftOf(w, size.Cell(cells[0]), size.Cell(cells[1]), size.Cell(cells[2]))
	}
}

// depthFirst makes the textbook maze with a loop or two, dug from the start, a corner or anywhere.
func depthFirst(size grid.Size, cornerToCorner bool) generator {
	return func(rng *rand.Rand) *draft {
		anyCell := func() grid.Cell { return size.Cell(rng.IntN(size.Area())) }
		var start, treasure grid.Cell
		if cornerToCorner {
			start = grid.Cell{Col: rng.IntN(2) * (size.Cols - 1), Row: rng.IntN(2) * (size.Rows - 1)}
			treasure = grid.Cell{Col: size.Cols - 1 - start.Col, Row: size.Rows - 1 - start.Row}
		} else {
			start = anyCell()
			treasure = start
		}
		w := grid.NewWalls(size)
		dig(w, []grid.Cell{start, {}, {}, anyCell(), anyCell(), anyCell()}[rng.IntN(6)], rng)
		knock(w, 1+rng.IntN(2), rng)
		for treasure == start {
			treasure = anyCell()
		}
		return draftOf(w, start, treasure)
	}
}

// dig opens a depth-first tree from a root. It does not use mazegen, so that the
// walkers are also measured on mazes that the product's own generator did not make.
func dig(w grid.Walls, root grid.Cell, rng *rand.Rand) {
	size := w.Size()
	for s := range size.InnerSides() {
		w.Set(s.Cell, s.Dir, true)
	}
	seen := make([]bool, size.Area())
	var visit func(c grid.Cell)
	visit = func(c grid.Cell) {
		seen[size.Index(c)] = true
		dirs, wait := grid.Dirs(), [4]float64{}
		for _, d := range dirs {
			wait[d] = rng.ExpFloat64()
		}
		slices.SortFunc(dirs[:], func(a, b grid.Dir) int { return cmp.Compare(wait[a], wait[b]) })
		for _, d := range dirs {
			if next := c.Next(d); size.Contains(next) && !seen[size.Index(next)] {
				w.Set(c, d, false)
				visit(next)
			}
		}
	}
	visit(root)
}

// knock takes down n walls, wherever they are.
func knock(w grid.Walls, n int, rng *rand.Rand) {
	walls := slices.DeleteFunc(slices.Collect(w.Size().InnerSides()), func(s grid.Side) bool { return !w.Has(s.Cell, s.Dir) })
	for _, i := range rng.Perm(len(walls))[:min(n, len(walls))] {
		w.Set(walls[i].Cell, walls[i].Dir, false)
	}
}

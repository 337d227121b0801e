// Package mazegen lays out the walls of random mazes.
package mazegen

import (
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/grid"
)

// Tree walls up every inner side, then opens one way between any two cells.
// The path, a line of neighbouring cells, is opened first. Winding is the
// chance to carry on from the newest cell: 1 is a depth-first maze of long
// corridors, and less gives more forks and dead ends.
func Tree(w grid.Walls, path []grid.Cell, winding float64, rng *rand.Rand) {
	size := w.Size()
	for side := range size.InnerSides() {
		w.Set(side.Cell, side.Dir, true)
	}
	active := slices.Clone(path)
	if len(active) == 0 {
		active = append(active, size.Cell(rng.IntN(size.Area())))
	}
	joined := make([]bool, size.Area())
	for i, c := range active {
		joined[size.Index(c)] = true
		if i > 0 {
			w.Set(c, Toward(c, active[i-1]), false)
		}
	}
	for len(active) > 0 {
		i := len(active) - 1
		if rng.Float64() >= winding {
			i = rng.IntN(len(active))
		}
		c := active[i]
		d, ok := Wander(size, c, rng, func(next grid.Cell) bool { return !joined[size.Index(next)] })
		if !ok {
			active = slices.Delete(active, i, i+1)
			continue
		}
		w.Set(c, d, false)
		joined[size.Index(c.Next(d))] = true
		active = append(active, c.Next(d))
	}
}

// Loops takes down up to n inner walls. It leaves a wall at every post, so no
// four cells merge into a room.
func Loops(w grid.Walls, n int, rng *rand.Rand) {
	sides := slices.Collect(w.Size().InnerSides())
	rng.Shuffle(len(sides), func(i, j int) { sides[i], sides[j] = sides[j], sides[i] })
	for _, side := range sides {
		if n > 0 && w.Has(side.Cell, side.Dir) && !holdsPost(w, side) {
			w.Set(side.Cell, side.Dir, false)
			n--
		}
	}
}

// holdsPost reports whether a wall is the only one at either of its ends.
func holdsPost(w grid.Walls, s grid.Side) bool {
	for _, along := range [2]grid.Dir{(s.Dir + 1) % 4, (s.Dir + 3) % 4} {
		beside := s.Cell.Next(along)
		if w.Size().Contains(beside) && !w.Has(s.Cell, along) && !w.Has(beside, s.Dir) && !w.Has(s.Cell.Next(s.Dir), along) {
			return true
		}
	}
	return false
}

// Wander picks a random direction to a neighbour that is free, if there is one.
func Wander(size grid.Size, from grid.Cell, rng *rand.Rand, free func(grid.Cell) bool) (grid.Dir, bool) {
	choices := make([]grid.Dir, 0, 4)
	for _, d := range grid.Dirs() {
		if next := from.Next(d); size.Contains(next) && free(next) {
			choices = append(choices, d)
		}
	}
	if len(choices) == 0 {
		return 0, false
	}
	return choices[rng.IntN(len(choices))], true
}

// Toward returns the direction from a cell to its neighbour.
func Toward(from, neighbour grid.Cell) grid.Dir {
	dirs := grid.Dirs()
	return grid.Dir(slices.IndexFunc(dirs[:], func(d grid.Dir) bool { return from.Next(d) == neighbour }))
}

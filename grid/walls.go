package grid

import (
	"iter"
	"slices"
)

// Side is one side of one cell.
type Side struct {
	Cell Cell
	Dir  Dir
}

// Walls says which sides of a grid's cells are walled. Copies share their
// storage; [Walls.Clone] makes one that does not.
type Walls struct {
	size  Size
	sides []uint8 // a bit for each Dir, by cell index
}

// NewWalls returns an empty room: the outer wall and nothing else.
func NewWalls(size Size) Walls {
	w := Walls{size: size, sides: make([]uint8, size.Area())}
	for side := range size.OuterSides() {
		w.Set(side.Cell, side.Dir, true)
	}
	return w
}

// Size returns the extent of the grid.
func (w Walls) Size() Size { return w.size }

// Has reports whether that side of a cell of the grid is walled.
func (w Walls) Has(c Cell, d Dir) bool { return w.sides[w.size.Index(c)]&(1<<d) != 0 }

// Set puts up or takes down a wall, for the cells on both sides of it.
func (w Walls) Set(c Cell, d Dir, walled bool) {
	w.setHalf(c, d, walled)
	if next := c.Next(d); w.size.Contains(next) {
		w.setHalf(next, d.Opposite(), walled)
	}
}

func (w Walls) setHalf(c Cell, d Dir, walled bool) {
	if walled {
		w.sides[w.size.Index(c)] |= 1 << d
	} else {
		w.sides[w.size.Index(c)] &^= 1 << d
	}
}

// Clone returns an independent copy.
func (w Walls) Clone() Walls { return Walls{size: w.size, sides: slices.Clone(w.sides)} }

// Gaps lists the open sides of the outer wall, from the top down.
func (w Walls) Gaps() []Side {
	var gaps []Side
	for side := range w.size.OuterSides() {
		if !w.Has(side.Cell, side.Dir) {
			gaps = append(gaps, side)
		}
	}
	return gaps
}

// Distances returns, by cell index, the fewest steps from any of the given
// cells, or -1 where walls bar the way.
func (w Walls) Distances(from ...Cell) []int {
	steps := slices.Repeat([]int{-1}, w.size.Area())
	queue := append(make([]Cell, 0, len(steps)), from...)
	for _, c := range from {
		steps[w.size.Index(c)] = 0
	}
	for i := 0; i < len(queue); i++ {
		c := queue[i]
		for _, d := range Dirs() {
			next := c.Next(d)
			if !w.Has(c, d) && w.size.Contains(next) && steps[w.size.Index(next)] < 0 {
				steps[w.size.Index(next)] = steps[w.size.Index(c)] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// OuterSides yields the sides that make up the outer wall, row by row.
func (s Size) OuterSides() iter.Seq[Side] {
	return s.sides(func(c Cell, d Dir) bool { return !s.Contains(c.Next(d)) })
}

// InnerSides yields each side between two cells once, as a right or a lower side.
func (s Size) InnerSides() iter.Seq[Side] {
	return s.sides(func(c Cell, d Dir) bool { return (d == Right || d == Down) && s.Contains(c.Next(d)) })
}

func (s Size) sides(wanted func(Cell, Dir) bool) iter.Seq[Side] {
	return func(yield func(Side) bool) {
		for c := range s.Cells() {
			for _, d := range [...]Dir{Up, Left, Right, Down} {
				if wanted(c, d) && !yield(Side{Cell: c, Dir: d}) {
					return
				}
			}
		}
	}
}

package duelbot

import (
	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/grid"
)

// A door leads from a cell through one of its inner sides.
type door struct {
	side, to int
	dir      grid.Dir
}

// board numbers the cells and the inner sides of a maze, so that what is known
// or guessed about them fits in flat slices.
type board struct {
	size     grid.Size
	doors    [][]door    // by cell, clockwise from the upper side
	sides    []grid.Side // each a right or a lower side
	ends     [][2]int    // the two cells of each side
	start    int
	treasure []int
	isGoal   []bool
}

func newBoard(size grid.Size, errand duel.Errand) *board {
	b := &board{size: size, doors: make([][]door, size.Area()), start: size.Index(errand.Start), isGoal: make([]bool, size.Area())}
	numbers := make([][4]int, size.Area())
	for s := range size.InnerSides() {
		from, to := size.Index(s.Cell), size.Index(s.Cell.Next(s.Dir))
		numbers[from][s.Dir], numbers[to][s.Dir.Opposite()] = len(b.sides), len(b.sides)
		b.sides, b.ends = append(b.sides, s), append(b.ends, [2]int{from, to})
	}
	for i := range b.doors {
		b.doors[i] = make([]door, 0, 4)
		for _, d := range grid.Dirs() {
			if next := size.Cell(i).Next(d); size.Contains(next) {
				b.doors[i] = append(b.doors[i], door{side: numbers[i][d], to: size.Index(next), dir: d})
			}
		}
	}
	for _, c := range errand.Treasure {
		b.treasure = append(b.treasure, size.Index(c))
		b.isGoal[size.Index(c)] = true
	}
	return b
}

// door returns the way out of a cell in a direction, unless the outer wall is there.
func (b *board) door(cell int, d grid.Dir) (door, bool) {
	for _, way := range b.doors[cell] {
		if way.dir == d {
			return way, true
		}
	}
	return door{}, false
}

// flatten lists the walls by side.
func (b *board) flatten(w grid.Walls) []bool {
	walled := make([]bool, len(b.sides))
	for i, s := range b.sides {
		walled[i] = w.Has(s.Cell, s.Dir)
	}
	return walled
}

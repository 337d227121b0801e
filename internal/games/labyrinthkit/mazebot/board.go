package mazebot

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// maxSpots is the length of the largest board.
const maxSpots = (labyrinth.MaxSide + 1) * (labyrinth.MaxSide + 2)

// A board numbers the cells of a maze row by row, with a margin all round, so
// that every cell has four neighbours and 0 is no cell. Such a number is a spot.
type board struct {
	labyrinth.Brief
	spots  int
	stride [4]int
	inside []int
	inner  [maxSpots]cell // the sides that lead to another cell
	places [maxSpots]grid.Cell
	// current is how far the river carries, and weaponMoves what a shot or a blast spends.
	current     int
	weaponMoves float64
}

func newBoard(brief labyrinth.Brief) *board {
	width := brief.Size.Cols + 1
	b := &board{
		Brief: brief, spots: width * (brief.Size.Rows + 2),
		stride:  [4]int{grid.Up: -width, grid.Right: 1, grid.Down: width, grid.Left: -1},
		current: brief.House.Of(labyrinth.Current), weaponMoves: float64(1 - brief.House.Of(labyrinth.Quick)),
	}
	for c := range brief.Size.Cells() {
		i := b.spot(c)
		b.inside, b.places[i] = append(b.inside, i), c
		for _, d := range grid.Dirs() {
			if brief.Size.Contains(c.Next(d)) {
				b.inner[i] |= wallBit(d)
			}
		}
	}
	return b
}

func (b *board) offset(c grid.Cell) int { return c.Row*b.stride[grid.Down] + c.Col }

func (b *board) spot(c grid.Cell) int { return b.offset(c.Next(grid.Down)) }

func (b *board) isInner(spot int, d grid.Dir) bool { return b.inner[spot]&wallBit(d) != 0 }

func (b *board) distance(from, to int) int { return b.places[from].Distance(b.places[to]) }

// toward returns the direction from a spot to another, if that is its neighbour.
func (b *board) toward(from, to int) (grid.Dir, bool) {
	d := slices.Index(b.stride[:], to-from)
	return grid.Dir(d), d >= 0
}

package duel

import (
	"math/rand/v2"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/mazegen"
)

// Generate draws a depth-first maze with a few loops. Its shortest path is as
// near as it can be to a length that depends on the size alone, so that two
// generated mazes make a fair game.
func Generate(size grid.Size, rng *rand.Rand) (*Maze, error) {
	if !size.Within(MinSide, grid.MaxSide) {
		return nil, errSize(size)
	}
	d := grid.NewDrawing(size)
	mazegen.Tree(d.Walls, nil, 1, rng)
	mazegen.Loops(d.Walls, 1+rng.IntN(2)+size.Area()/64, rng)

	wanted := size.Cols + size.Rows + size.Area()/16
	var start, treasure grid.Cell
	// A miss in length weighs more than the two marks lying close on the paper.
	best := 4 * size.Area() * wanted
	for _, from := range rng.Perm(size.Area())[:min(size.Area(), 12)] {
		for to, steps := range d.Distances(size.Cell(from)) {
			apart := min(size.Cell(from).Distance(size.Cell(to)), wanted/3)
			if cost := wanted*max(steps-wanted, wanted-steps) - apart; steps > 0 && cost < best {
				start, treasure, best = size.Cell(from), size.Cell(to), cost
			}
		}
	}
	d.SetMark(start, MarkStart)
	d.SetMark(treasure, MarkTreasure)
	return NewMaze(d)
}

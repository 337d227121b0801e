package mazebot

import (
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/carve"
	"github.com/igroteka/igroteka/labyrinth"
)

// roughMaze keeps the marks of a generated maze and gives it careless walls:
// corridors with walls knocked out anywhere, so that rooms appear. The treasure
// may lie by the exit, and the starts are anywhere.
func roughMaze(b labyrinth.Brief, seats int, rng *rand.Rand) (labyrinth.Setup, error) {
	setup, err := labyrinth.Generate(b, seats, rng)
	if err != nil {
		return setup, err
	}
	for marks := setup.Maze.Drawing(); ; {
		d := marks.Clone()
		carve.Tree(d.Walls, nil, 1, rng)
		for side := range b.Size.InnerSides() {
			if rng.Float64() < 0.3 {
				d.Set(side.Cell, side.Dir, false)
			}
		}
		for c := range b.Size.Cells() {
			if flow, ok := labyrinth.Flow(d.Mark(c)); ok {
				d.Set(c, flow, false)
			}
		}
		d.SetMark(setup.Maze.Treasure(), grid.Blank)
		plain := d.Find(grid.Blank)
		rng.Shuffle(len(plain), func(i, j int) { plain[i], plain[j] = plain[j], plain[i] })
		d.SetMark(plain[0], labyrinth.MarkTreasure)
		m, err := labyrinth.NewMaze(d)
		trapped := func(c grid.Cell) bool {
			_, wins := m.ShortestWin(c)
			return !m.HasWayOut(c) || !wins && c != m.Treasure()
		}
		if err != nil || slices.ContainsFunc(slices.Collect(b.Size.Cells()), trapped) {
			continue
		}
		setup.Maze, setup.Starts = m, plain[1:1+seats]
		return setup, nil
	}
}

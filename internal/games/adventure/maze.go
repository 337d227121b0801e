package adventure

import (
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/labyrinth"
)

// startsTried is how many ways to place the players are tried in one maze, which costs more to draw than to measure.
const startsTried = 24

// draftMaze tries a Labyrinth of the usual generator, first with its own fair starts and then with others.
func draftMaze(l *Level, rng *rand.Rand) (catalog.Settings, bool, error) {
	match, err := l.kind.Deal(catalog.NumberedPlayers(len(l.Seats)), l.recipe.Settings, rng)
	if err != nil {
		return nil, false, err
	}
	setup, err := labyrinth.ReadSetup(match.Record().Header)
	if err != nil {
		return nil, false, err
	}
	plain, measures := setup.Maze.Drawing().Find(grid.Blank), mazeMeasures()
	for range startsTried {
		m := maze{drawing: setup.Maze.Drawing(), start: setup.Starts[l.Seat()-1]}
		m.rivals = slices.Delete(slices.Clone(setup.Starts), int(l.Seat()-1), int(l.Seat()))
		m.rebuild(l.recipe, rng)
		if m.Maze, err = setup.Maze.House().NewMaze(m.drawing); err == nil && meets(l.recipe, measures, m) {
			return catalog.Settings{"maze": m.drawing.String(), catalog.StartsKey: grid.FormatCells(setup.Starts)}, true, nil
		}
		for i := range setup.Starts {
			setup.Starts[i] = plain[rng.IntN(len(plain))]
		}
	}
	return nil, false, nil
}

// A maze is a draft of a Labyrinth.
type maze struct {
	*labyrinth.Maze
	drawing grid.Drawing
	start   grid.Cell
	rivals  []grid.Cell
}

// rebuild makes the changes that the generator never would. Walls that shut the player in leave the way to an arsenal.
func (m maze) rebuild(r recipe, rng *rand.Rand) {
	d := m.drawing
	if r.Hall {
		for side := range d.Size().InnerSides() {
			d.Set(side.Cell, side.Dir, false)
		}
	}
	for i, cell := 0, m.start; i < r.Shut && d.Size().Contains(cell); i, cell = i+1, cell.Next(grid.Dir(rng.IntN(4))) {
		for _, dir := range grid.Dirs() {
			d.Set(cell, dir, true)
		}
	}
	for _, arsenal := range d.Find(labyrinth.MarkArsenal) {
		for _, dir := range grid.Dirs() {
			if r.Shut > 0 {
				d.Set(arsenal, dir, arsenal.Next(dir) != m.start)
			}
		}
	}
}

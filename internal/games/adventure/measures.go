package adventure

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// mazeMeasures are described in docs/developers/adventure.md.
func mazeMeasures() []measure[maze] {
	return []measure[maze]{
		{"exit-right", func(m maze) int { return oneIf(m.Exit().Dir == grid.Right) }},
		{"rival-right", maze.rivalInSight},
		{"treasure-past-rival", maze.treasurePastRival},
		{"rival-cornered", maze.rivalCornered},
		{"from-edge", maze.fromEdge},
		{"from-corner", func(m maze) int { return m.start.Distance(grid.Cell{}) }},
		{"arsenal-below", func(m maze) int {
			return oneIf(slices.Contains(m.drawing.Find(labyrinth.MarkArsenal), m.start.Next(grid.Down)))
		}},
		{"minotaur-right", maze.minotaurRight},
		{"rooms", maze.rooms},
		{"to-treasure", func(m maze) int { return m.moves(m.start, trip{to: labyrinth.Treasure}) }},
		{"fake-first", maze.fakeFirst},
		{"to-hospital", func(m maze) int { return m.moves(m.start, trip{to: labyrinth.Hospital}) }},
		{"to-swamp", func(m maze) int { return m.moves(m.start, trip{to: labyrinth.Swamp}) }},
		{"to-river", func(m maze) int { return m.moves(m.start, trip{to: labyrinth.River}) }},
		{"to-pit", func(m maze) int { return m.moves(m.start, trip{to: labyrinth.Pit}) }},
		{"win", func(m maze) int { return m.win(m.start) }},
		{"lead", func(m maze) int { return m.nearestRival(trip{to: labyrinth.Escaped}) - m.win(m.start) }},
		{"river-saves", maze.riverSaves},
		{"rival-to-treasure", func(m maze) int { return m.nearestRival(trip{to: labyrinth.Treasure}) }},
		{"falls", func(m maze) int { return m.falls(trip{to: labyrinth.Escaped}) }},
		{"falls-home", func(m maze) int { return m.falls(trip{to: labyrinth.Escaped, fromTreasure: true}) }},
		{"robbers-cost", maze.robbersCost},
		{"throws", maze.throws},
		{"grenade-saves-home", maze.grenadeSavesHome},
	}
}

// rivalInSight counts the cells that a shot to the right flies to the first rival, or gives 0 for a miss.
func (m maze) rivalInSight() int {
	for cell := m.start; m.Size().Contains(cell) && !m.drawing.Has(cell, grid.Right); {
		if cell = cell.Next(grid.Right); slices.Contains(m.rivals, cell) {
			return cell.Distance(m.start)
		}
	}
	return 0
}

// treasurePastRival is 1 if a step to the right takes a rival to the treasure.
func (m maze) treasurePastRival() int {
	return oneIf(slices.Contains(m.rivals, m.Treasure().Next(grid.Left)) && !m.drawing.Has(m.Treasure(), grid.Left))
}

// rivalCornered is 1 if a rival is just to the left, and has no other way out than through the player's cell.
func (m maze) rivalCornered() int {
	cell, d := m.start.Next(grid.Left), m.drawing
	return oneIf(slices.Contains(m.rivals, cell) &&
		d.Has(cell, grid.Left) && d.Has(cell, grid.Up) && d.Has(cell, grid.Down) && !d.Has(cell, grid.Right))
}

// minotaurRight is 1 if a step to the right meets him.
func (m maze) minotaurRight() int {
	next := m.start.Next(grid.Right)
	return oneIf(m.Size().Contains(next) && !m.drawing.Has(m.start, grid.Right) && labyrinth.OutcomeOf(m.drawing.Mark(next)) == labyrinth.Minotaur)
}

// fakeFirst is 1 if the nearest treasure is a false one.
func (m maze) fakeFirst() int {
	end, _ := m.travel(m.setOut(m.start), trip{to: labyrinth.Treasure})
	return oneIf(end.At(1) != m.Treasure())
}

func (m maze) fromEdge() int {
	return min(m.start.Col, m.start.Row, m.Size().Cols-1-m.start.Col, m.Size().Rows-1-m.start.Row)
}

// rooms counts the parts of the maze that walls cut off from each other.
func (m maze) rooms() int {
	var seeds []grid.Cell
	for cell := range m.Size().Cells() {
		if len(seeds) == 0 || m.drawing.Distances(seeds...)[m.Size().Index(cell)] < 0 {
			seeds = append(seeds, cell)
		}
	}
	return len(seeds)
}

func (m maze) win(from grid.Cell) int { return m.moves(from, trip{to: labyrinth.Escaped}) }

func (m maze) nearestRival(t trip) int {
	nearest := unreachable
	for _, rival := range m.rivals {
		nearest = min(nearest, m.moves(rival, t))
	}
	return nearest
}

func (m maze) riverSaves() int {
	return m.moves(m.start, trip{to: labyrinth.Escaped, rationed: labyrinth.River}) - m.win(m.start)
}

// falls is the fewest falls into pits on a trip, or 3 for more than 2.
func (m maze) falls(t trip) int {
	return fewest(func(n int) int {
		t.rationed, t.ration = labyrinth.Pit, n
		return m.moves(m.start, t)
	})
}

func (m maze) grenadeSavesHome() int {
	walk := trip{to: labyrinth.Escaped, fromTreasure: true}
	cut := walk
	cut.throws = 1
	return m.moves(m.start, walk) - m.moves(m.start, cut)
}

// throws is the fewest grenades in a win, or 3 for more than 2.
func (m maze) throws() int {
	return fewest(func(n int) int { return m.moves(m.start, trip{to: labyrinth.Escaped, throws: n}) })
}

func fewest(movesWith func(n int) int) (n int) {
	for n <= 2 && movesWith(n) == unreachable {
		n++
	}
	return n
}

// robbersCost is how much shorter the win would be without them.
func (m maze) robbersCost() int {
	d := m.drawing.Clone()
	for _, den := range d.Find(labyrinth.MarkRobbers) {
		d.SetMark(den, grid.Blank)
	}
	safe, err := m.House().NewMaze(d)
	if err != nil {
		return 0
	}
	return m.win(m.start) - maze{Maze: safe}.win(m.start)
}

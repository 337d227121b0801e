package deduce

import (
	"slices"
	"sort"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

// mostExamples bounds a cartographer's memory. Each takes about 6 KB.
const mostExamples = 80

// An example is a maze in which the referee follows the game, for as long as every reply is as heard.
type example struct {
	setup  labyrinth.Setup
	state  labyrinth.State
	events int
	// cells says where the landmarks and the nodes of the paths lie.
	cells map[node]grid.Cell
}

// follow catches up with a story, and reports whether the maze still fits. Most replies
// that it gets wrong are about one wall, so it tries that the other way before it gives up.
func (x *example) follow(s *story) bool {
	return x.replay(s) || x.mend(s.events[x.events]) && x.replay(s)
}

// mend begins again in a maze with the other kind of side where an event was aimed, if that is legal.
func (x *example) mend(e labyrinth.Event) bool {
	drawing, at, d := x.setup.Maze.Drawing(), x.state.At(e.Seat), e.Action.Dir
	if !drawing.Size().Contains(at.Next(d)) {
		return false
	}
	drawing.Set(at, d, !drawing.Has(at, d))
	maze, err := x.setup.Maze.House().NewMaze(drawing)
	x.setup.Maze, x.events, x.cells = maze, 0, nil
	return err == nil
}

// replay stops before the first event whose reply is another here.
func (x *example) replay(s *story) bool {
	if x.cells == nil {
		x.begin(s)
	}
	for ; x.events < len(s.events); x.events++ {
		e, before := s.events[x.events], x.state
		if !obeys(&x.state, e) {
			x.state = before
			return false
		}
		if e.Reply.Outcome.Loses() {
			path := s.paths[e.Seat-1]
			x.note(path[sort.Search(len(path), func(i int) bool { return path[i].after > x.events })].at, x.state.At(e.Seat))
		}
	}
	return true
}

func (x *example) begin(s *story) {
	maze := x.setup.Maze
	x.state, x.cells = labyrinth.NewState(x.setup), map[node]grid.Cell{treasureNode: maze.Treasure(), exitNode: maze.Exit().Cell}
	drawing := maze.Drawing()
	for c := range s.Size.Cells() {
		if n := s.landmark(kindMarked(drawing.Mark(c))); n != nowhere {
			x.cells[n] = c
		}
	}
	for i, start := range x.setup.Starts {
		x.note(s.paths[i][0].at, start)
	}
}

func (x *example) note(p place, on grid.Cell) {
	x.cells[p.node] = grid.Cell{Col: on.Col - int(p.col), Row: on.Row - int(p.row)}
}

// show marks the literals that hold in the example, of those that a map asks about.
func (x *example) show(survey *survey, looks [][kinds]sat.Lit, holds []bool) {
	b, drawing := survey.board, x.state.Drawing()
	walls, bare := b.walls(b.era), b.bareKinds()
	say := func(l sat.Lit, so bool) {
		if !so {
			l = l.Not()
		}
		holds[l] = true
	}
	for c := range b.is {
		cell := b.Size.Cell(c)
		is := kindMarked(drawing.Mark(cell))
		if bare.has(is) {
			is = plain
		}
		for k, l := range &looks[c] {
			say(l, kind(k) == is)
		}
		for d := range grid.Dir(4) {
			walled, border := drawing.Has(cell, d), b.neighbours[c][d] == outside
			say(walls[c][d], walled || border)
			say(b.exits[c][d], border && !walled)
			say(b.flows[c][d], is == arrow && drawing.Mark(cell) == labyrinth.Arrow(d))
		}
	}
	for seat := range game.Seat(len(b.paths)) {
		say(b.locate(b.now(seat+1)).on(b.Size.Index(x.state.At(seat+1))), true)
	}
	roots := b.rootCells(x.cells)
	for _, n := range survey.roots {
		if cell, known := roots[n]; known {
			for c, here := range b.pins[n].cells {
				say(here, c == b.Size.Index(cell))
			}
		}
	}
	// The referee does not tell which of several treasures has which name in the story.
	if !slices.ContainsFunc(survey.roots, func(n node) bool { _, known := roots[n]; return !known }) {
		survey.observe(func(n node) grid.Cell { return roots[n] })
	}
}

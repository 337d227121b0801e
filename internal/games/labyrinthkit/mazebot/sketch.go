package mazebot

import (
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

const (
	// untried is the reply expected of a step onto blank paper.
	untried = labyrinth.Silence
	// unsearched marks a cell where the walker may have passed over a treasure. No step onto a cell has this reply.
	unsearched = labyrinth.FalseTreasure
)

// A sketch is one piece of a path, on paper without edges.
type sketch struct {
	at grid.Cell
	// cells has the reply to a step onto each. Sides has Passed for an open one, Wall or Exit.
	cells map[grid.Cell]labyrinth.Outcome
	sides map[grid.Side]labyrinth.Outcome
}

func newSketch(underfoot labyrinth.Outcome) sketch {
	return sketch{cells: map[grid.Cell]labyrinth.Outcome{{}: underfoot}, sides: map[grid.Side]labyrinth.Outcome{}}
}

func (s *sketch) draw(e labyrinth.Event) {
	says, d := e.Reply.Outcome, e.Action.Dir
	next := s.at.Next(d)
	drawSide := func(as labyrinth.Outcome) {
		s.sides[grid.Side{Cell: s.at, Dir: d}], s.sides[grid.Side{Cell: next, Dir: d.Opposite()}] = as, as
	}
	switch says {
	case labyrinth.Hit:
		*s = newSketch(labyrinth.Passed)
	case labyrinth.Pit, labyrinth.River:
		*s = newSketch(says)
	case labyrinth.Blown:
		drawSide(untried)
	case labyrinth.Wall, labyrinth.OuterWall:
		drawSide(labyrinth.Wall)
	case labyrinth.Exit, labyrinth.Escaped, labyrinth.FalseTreasure:
		drawSide(labyrinth.Exit)
	case labyrinth.Minotaur:
		drawSide(labyrinth.Passed)
		s.cells[next] = says
	case labyrinth.Passed, labyrinth.Arsenal, labyrinth.Robbers, labyrinth.Treasure, labyrinth.Mouth, labyrinth.Hospital, labyrinth.Swamp:
		drawSide(labyrinth.Passed)
		// The treasure's cell is worth remembering while it is empty, too.
		if s.at = next; s.cells[next] != labyrinth.Treasure {
			s.cells[next] = says
		}
	case labyrinth.Silence, labyrinth.Miss, labyrinth.Wound, labyrinth.Slain, labyrinth.Built, labyrinth.NotBuilt, labyrinth.NotBlown:
	}
}

// redraw gives every cell with one mark another.
func (s *sketch) redraw(mark, as labyrinth.Outcome) {
	for c, was := range s.cells {
		if was == mark {
			s.cells[c] = as
		}
	}
}

// expects returns the reply to a step, as far as the sketch tells. An untried
// side between two drawn cells leads to nothing new, and is as good as a wall.
func (s *sketch) expects(from grid.Cell, d grid.Dir) labyrinth.Outcome {
	side := s.sides[grid.Side{Cell: from, Dir: d}]
	beyond, drawn := s.cells[from.Next(d)]
	switch {
	case side == labyrinth.Passed:
		return beyond
	case side == untried && drawn:
		return labyrinth.Wall
	}
	return side
}

// edge reports whether nothing is drawn beyond a side, and whether the sketch
// is as long that way as the board, so that this must be the outer wall.
func (s *sketch) edge(side grid.Side, board grid.Size) (atEdge, outer bool) {
	step, span := grid.Cell{}.Next(side.Dir), 1
	for c := range s.cells {
		behind := (side.Cell.Col-c.Col)*step.Col + (side.Cell.Row-c.Row)*step.Row
		if behind < 0 {
			return false, false
		}
		span = max(span, behind+1)
	}
	if step.Col != 0 {
		return true, span >= board.Cols
	}
	return true, span >= board.Rows
}

// A walk goes over the sketch by a shortest way, and then tries a side.
type walk struct {
	first grid.Dir
	steps int
	last  grid.Side
}

// walks lists the walks that end in a wanted reply.
func (s *sketch) walks(wanted func(labyrinth.Outcome) bool, shunRobbers bool) (found []walk) {
	onto := map[grid.Cell]walk{s.at: {}}
	for queue := []grid.Cell{s.at}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, d := range grid.Dirs() {
			w := walk{onto[from].first, onto[from].steps + 1, grid.Side{Cell: from, Dir: d}}
			if from == s.at {
				w.first = d
			}
			says := s.expects(from, d)
			if wanted(says) {
				found = append(found, w)
			}
			barred := says == untried || says == labyrinth.Wall || says == labyrinth.Exit ||
				says.Loses() || says == labyrinth.Minotaur || says == labyrinth.Robbers && shunRobbers
			if _, seen := onto[from.Next(d)]; !seen && !barred {
				onto[from.Next(d)], queue = w, append(queue, from.Next(d))
			}
		}
	}
	return found
}

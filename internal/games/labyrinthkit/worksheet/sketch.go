package worksheet

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// mostCells is the size of the largest maze of a puzzle.
const mostCells = 25

// A sketch is what some facts say of the maze. For each cell and side it has the first such fact's index plus 1, or 0.
type sketch struct {
	*drawing
	cells [mostCells]uint8
	sides [mostCells][4]uint8
	pits  int
	// last is the latest bump or step that was noted, and where.
	last     int
	lastCell grid.Cell
}

// note adds a fact that lies on a cell, or says what is wrong with it and which fact it goes against, if any.
func (m *sketch) note(i int, c grid.Cell) (_ flaw, earlier int) {
	f, size := m.facts[i], m.brief.Size
	side := grid.Side{Cell: c, Dir: f.dir}
	if f.deed == stepped {
		side.Cell = c.Next(f.dir.Opposite())
	}
	switch {
	case f.deed == began && !size.Contains(c):
		return "", -1 // the first move from there will not fit
	case !size.Contains(c) || !size.Contains(side.Cell):
		return outside, -1
	case f.deed == landed && m.last == i-1 && m.lastCell == c:
		return samePit, -1
	case f.deed == began || f.deed == landed:
		return m.noteMark(i, c)
	}
	m.last, m.lastCell = i, c
	if flaw, earlier := m.noteSide(i, side); flaw != "" || f.deed == bumped {
		return flaw, earlier
	}
	return m.noteMark(i, c)
}

func (m *sketch) noteSide(i int, s grid.Side) (_ flaw, earlier int) {
	size := m.brief.Size
	switch old := int(m.sides[size.Index(s.Cell)][s.Dir]) - 1; {
	case old < 0:
		m.sides[size.Index(s.Cell)][s.Dir] = uint8(i + 1)
		if beyond := s.Cell.Next(s.Dir); size.Contains(beyond) {
			m.sides[size.Index(beyond)][s.Dir.Opposite()] = uint8(i + 1)
		}
	case m.facts[old].deed == m.facts[i].deed:
	case m.facts[old].deed == bumped:
		return throughWall, old
	default:
		return noWall, old
	}
	return "", -1
}

func (m *sketch) noteMark(i int, c grid.Cell) (_ flaw, earlier int) {
	f, old := m.facts[i], int(m.cells[m.brief.Size.Index(c)])-1
	if old < 0 {
		m.cells[m.brief.Size.Index(c)] = uint8(i + 1)
		if f.mark == labyrinth.Pit {
			m.pits++
		}
		if m.pits > m.brief.Pits {
			return thirdPit, -1
		}
	}
	switch known := m.mark(c); {
	case known == f.mark || known == labyrinth.Treasure && f.mark == labyrinth.Passed && f.carried:
		return "", -1
	case m.facts[old].deed == began:
		return markedStart, old
	default:
		return twoMarks, old
	}
}

// mark returns Silence for a cell of which nothing was told.
func (m *sketch) mark(c grid.Cell) labyrinth.Outcome {
	if i := m.cells[m.brief.Size.Index(c)]; i > 0 {
		return m.facts[i-1].mark
	}
	return labyrinth.Silence
}

func (m *sketch) cellsWith(mark labyrinth.Outcome) []grid.Cell {
	return slices.DeleteFunc(slices.Collect(m.brief.Size.Cells()), func(c grid.Cell) bool { return m.mark(c) != mark })
}

// finish looks for places for the marks that nobody has met, such that the treasure has a way out.
func (m *sketch) finish() (_ flaw, treasure grid.Cell) {
	treasures, robbers, free := m.cellsWith(labyrinth.Treasure), m.cellsWith(labyrinth.Robbers), m.cellsWith(labyrinth.Silence)
	if len(treasures) > 0 && !m.getsOut(treasures[0], robbers) {
		return shutIn, treasures[0]
	}
	met := len(treasures) + len(robbers) + len(m.cellsWith(labyrinth.Arsenal))
	if len(free) < 1+m.brief.Robbers+m.brief.Arsenals-met {
		return noRoom, treasure
	}
	if len(treasures) == 0 {
		treasures = free
	}
	for _, from := range treasures {
		spares := func(hideout grid.Cell) bool { return hideout != from && m.getsOut(from, []grid.Cell{hideout}) }
		if allMet := len(robbers) == m.brief.Robbers; allMet && m.getsOut(from, robbers) || !allMet && slices.ContainsFunc(free, spares) {
			return "", treasure
		}
	}
	return noRoom, treasure
}

// getsOut takes each side that nobody has bumped into for open, and any such outer one for the exit.
func (m *sketch) getsOut(from grid.Cell, robbers []grid.Cell) bool {
	size, reached, pits := m.brief.Size, []grid.Cell{from}, m.cellsWith(labyrinth.Pit)
	for i := 0; i < len(reached); i++ {
		for _, dir := range grid.Dirs() {
			to := reached[i].Next(dir)
			if told := m.sides[size.Index(reached[i])][dir]; told > 0 && m.facts[told-1].deed == bumped || slices.Contains(robbers, to) {
				continue
			}
			if !size.Contains(to) {
				return true
			}
			if pit := slices.Index(pits, to); pit >= 0 {
				to = pits[(pit+1)%len(pits)]
			}
			if !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	return false
}

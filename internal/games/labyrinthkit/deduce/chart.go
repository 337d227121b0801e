package deduce

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/labyrinth"
)

// Square is what is known of one cell.
type Square struct {
	// Is holds the reply that names the cell's kind, or [labyrinth.Silence] if that is unknown.
	// [labyrinth.Passed] is a plain cell, as a slain minotaur's is. [labyrinth.Treasure] is the place
	// of one, true or false, even while it is away, and a cell with one on it and no other mark to show.
	// [labyrinth.FalseTreasure] is the place of one that has been carried to an exit.
	Is labyrinth.Outcome
	// Lies says that a treasure is certain to lie on the cell now.
	Lies bool
	// Arrow is the mark of a river cell whose direction is known, or 0.
	Arrow rune
	// Sides go by [grid.Dir]. A side that may be an exit is not a wall, and
	// a wall is [trail.Outer] only where the host would call it so.
	Sides [4]trail.Edge
}

// Sheet is the paper that a part of a map is drawn on.
type Sheet struct {
	Size grid.Size
	// Squares go by [grid.Size.Index].
	Squares []Square
}

func newSheet(size grid.Size) Sheet { return Sheet{size, make([]Square, size.Area())} }

// At returns a cell's square.
func (s Sheet) At(c grid.Cell) *Square { return &s.Squares[s.Size.Index(c)] }

// Blank reports whether nothing is known of any square.
func (s Sheet) Blank() bool {
	return !slices.ContainsFunc(s.Squares, func(q Square) bool { return q != Square{} })
}

func (s Sheet) setSide(c grid.Cell, d grid.Dir, side trail.Edge) {
	s.At(c).Sides[d] = side
	if next := c.Next(d); s.Size.Contains(next) {
		s.At(next).Sides[d.Opposite()] = side
	}
}

// Map is the cartographer's map: all that is certain, joined as far as it can be.
type Map struct {
	Places
	// Sheets begins with the board, which has what is certain now. Each of the
	// others, oldest first, has pieces that are certainly joined to each other but
	// have no certain place on the board, with their walls as last heard.
	Sheets []Sheet

	story   *story
	corners map[node]Position // where each root lies
}

// Board is the index of the board in [Map.Sheets].
const Board = 0

// Position is a cell of one of a map's sheets.
type Position struct {
	Sheet int
	Cell  grid.Cell
}

// Position returns where a seat stood once that many of the view's events had
// happened. Two pieces are certainly joined if they lie on one sheet.
func (m *Map) Position(seat game.Seat, events int) Position {
	return m.position(m.story.where(seat, events))
}

// Origin returns where the zero cell of a piece of the same view lies.
func (m *Map) Origin(p trail.Piece) Position { return m.Position(p.Seat, p.Since) }

func (m *Map) position(p place) Position {
	p = m.story.resolve(p)
	at := m.corners[p.node]
	at.Cell.Col += int(p.col)
	at.Cell.Row += int(p.row)
	return at
}

// Chart draws the map of a view, or fails with [ErrNoMaze].
func Chart(ctx context.Context, v *labyrinth.View, effort Effort) (*Map, error) {
	return new(Cartographer).Chart(ctx, v, effort)
}

// moves returns a literal for each way in which a group could lie elsewhere.
func (b *board) moves(roots []node) (goals []sat.Lit) {
	for _, n := range slices.Backward(roots) {
		for _, here := range b.cells(locus{pin: b.pins[n]}) {
			goals = append(goals, here.Not())
		}
	}
	return goals
}

// looks says of each cell what kind it is by now: a slain minotaur's is plain.
func (b *board) looks() [][kinds]sat.Lit {
	if !b.bareKinds().has(minotaur) {
		return b.is
	}
	looks := slices.Clone(b.is)
	for c, is := range b.is {
		bare := b.Var()
		b.Add(bare.Not(), is[plain], is[minotaur])
		b.Add(is[plain].Not(), bare)
		b.Add(is[minotaur].Not(), bare)
		looks[c][plain], looks[c][minotaur] = bare, sat.False
	}
	return looks
}

// features returns a literal for each way in which a square could be other than some mazes have it, unless one has shown that.
func (b *board) features(looks [][kinds]sat.Lit, shown func(sat.Lit) bool) (goals []sat.Lit) {
	ask := func(l sat.Lit) {
		if !shown(l) && !b.Refuted(l) {
			goals = append(goals, l)
		}
	}
	for c, walls := range b.walls(b.era) {
		for _, l := range looks[c] {
			ask(l.Not())
		}
		for d, wall := range walls {
			for _, l := range []sat.Lit{b.flows[c][d].Not(), wall, wall.Not(), b.exits[c][d], b.exits[c][d].Not()} {
				ask(l)
			}
		}
	}
	slices.Sort(goals)
	return slices.Compact(goals)
}

func (b *board) certain(l sat.Lit) bool { return b.Refuted(l.Not()) }

func (b *board) readBoard(looks [][kinds]sat.Lit) Sheet {
	sheet := newSheet(b.Size)
	for c := range sheet.Squares {
		square := &sheet.Squares[c]
		if k := slices.IndexFunc(looks[c][:], b.certain); k >= 0 {
			square.Is = replies[k]
		}
		if d := slices.IndexFunc(b.flows[c][:], b.certain); d >= 0 {
			square.Arrow = labyrinth.Arrow(grid.Dir(d))
		}
		for d, wall := range b.walls(b.era)[c] {
			switch {
			case b.certain(b.exits[c][d]):
				square.Sides[d] = trail.Exit
			case b.certain(wall) && b.Refuted(b.exits[c][d]):
				square.Sides[d] = trail.Wall
				if b.neighbours[c][d] == outside && b.House.Has(labyrinth.Outer) {
					square.Sides[d] = trail.Outer
				}
			case b.Refuted(wall):
				square.Sides[d] = trail.Open
			}
		}
	}
	return sheet
}

// pinned returns the cell of each root that has only one left.
func (b *board) pinned() map[node]grid.Cell {
	cells := map[node]grid.Cell{}
	for n, p := range b.pins {
		if p == nil {
			continue
		}
		if c := slices.IndexFunc(p.cells, b.certain); c >= 0 {
			cells[node(n)] = b.Size.Cell(c)
		}
	}
	return cells
}

// layOut joins the pieces, and draws those that are not on the board on sheets of their own.
func (m *Map) layOut(joins [][2]place, pinned map[node]grid.Cell) {
	s := m.story
	m.corners = map[node]Position{}
	for n, cell := range pinned {
		m.corners[n] = Position{Board, cell}
	}
	for _, j := range joins {
		if _, onBoard := pinned[j[0].node]; !onBoard {
			s.identify(j[0], j[1])
		}
	}
	boxes := s.boxes()
	for i := range s.facts {
		root := s.resolve(s.facts[i].at).node
		if _, placed := m.corners[root]; !placed && s.facts[i].drawn() {
			x := boxes[root]
			m.corners[root] = Position{len(m.Sheets), grid.Cell{Col: -x.left, Row: -x.top}}
			m.Sheets = append(m.Sheets, newSheet(grid.Size{Cols: x.right - x.left + 1, Rows: x.bottom - x.top + 1}))
		}
	}
	for i := range s.facts {
		if at := m.position(s.facts[i].at); at.Sheet != Board {
			m.draw(&s.facts[i], at)
		}
	}
}

// heardSides holds what to draw for each set that a fact may allow.
var heardSides = map[uint8]trail.Edge{
	openSide: trail.Open, innerWall: trail.Wall, innerWall | outerWall: trail.Wall, outerWall: trail.Outer, exitSide: trail.Exit,
}

func (m *Map) draw(f *fact, at Position) {
	sheet := m.Sheets[at.Sheet]
	switch f.topic {
	case cellIs:
		if k, ok := f.kinds.only(); f.kinds&^m.story.bareKinds() == 0 {
			sheet.At(at.Cell).Is = labyrinth.Passed
		} else if ok {
			sheet.At(at.Cell).Is = replies[k]
		}
	case sideIs:
		if side := heardSides[f.sides]; side != trail.Unknown {
			sheet.setSide(at.Cell, f.dir, side)
		}
	case built:
		sheet.setSide(at.Cell, f.dir, trail.Wall)
	case blown:
		sheet.setSide(at.Cell, f.dir, trail.Open)
	case drifted:
		for _, d := range grid.Dirs() {
			if !m.story.swift() && m.position(f.to) == (Position{at.Sheet, at.Cell.Next(d)}) {
				sheet.At(at.Cell).Arrow = labyrinth.Arrow(d)
				sheet.setSide(at.Cell, d, trail.Open)
			}
		}
	case fell, missed, struck, refused, differ, took:
	}
}

// drawTreasures shows where treasures lie now, and the places of those that proved false.
func (m *Map) drawTreasures() {
	s := m.story
	square := func(p place) *Square {
		if _, drawn := m.corners[s.resolve(p).node]; !drawn {
			return new(Square)
		}
		at := m.position(p)
		return m.Sheets[at.Sheet].At(at.Cell)
	}
	for _, home := range s.exposed {
		square(home).Is = labyrinth.FalseTreasure
	}
	for _, t := range s.lying {
		q := square(t.at)
		if q.Lies = true; q.Is == labyrinth.Silence || q.Is == labyrinth.Passed || q.Is == labyrinth.FalseTreasure {
			q.Is = labyrinth.Treasure
		}
	}
	if !s.allHome() {
		return
	}
	for _, sheet := range m.Sheets {
		for i := range sheet.Squares {
			sheet.Squares[i].Lies = sheet.Squares[i].Is == labyrinth.Treasure
		}
	}
}

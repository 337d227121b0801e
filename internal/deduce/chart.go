package deduce

import (
	"context"
	"math/bits"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/deduce/sat"
	"github.com/igroteka/igroteka/internal/sketch"
	"github.com/igroteka/igroteka/labyrinth"
)

// Square is what is known of one cell.
type Square struct {
	// Is holds the reply to a step onto the cell while the treasure lies on K,
	// so [labyrinth.Passed] is a plain cell. It is [labyrinth.Silence] if unknown.
	Is labyrinth.Outcome
	// Arrow is the mark of a river cell whose direction is known, or 0.
	Arrow rune
	// Sides go by [grid.Dir]. A side that may be the exit is not a wall.
	Sides [4]sketch.Edge
}

// Sheet is a piece of a map.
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

func (s Sheet) setSide(c grid.Cell, d grid.Dir, side sketch.Edge) {
	s.At(c).Sides[d] = side
	if next := c.Next(d); s.Size.Contains(next) {
		s.At(next).Sides[d.Opposite()] = side
	}
}

// Map is the cartographer's map: all that is certain, joined as far as it can be.
type Map struct {
	Places
	// Sheets begins with the board, which has what is certain now. The others
	// are islands, oldest first: paths that are certainly joined to each other but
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
// happened. Two paths are certainly joined if they lie on one sheet.
func (m *Map) Position(seat game.Seat, events int) Position {
	return m.position(m.story.where(seat, events))
}

// Origin returns where the zero cell of a fragment of the same view lies.
func (m *Map) Origin(f sketch.Fragment) Position { return m.Position(f.Seat, f.Since) }

func (m *Map) position(p place) Position {
	p = m.story.resolve(p)
	at := m.corners[p.node]
	at.Cell.Col += int(p.col)
	at.Cell.Row += int(p.row)
	return at
}

// Chart draws the map of a view, or fails with [ErrNoMaze].
func Chart(ctx context.Context, v *labyrinth.View, effort Effort) (*Map, error) {
	in := inquire(ctx, tell(v, nil), effort)
	survey := newSurvey(in)
	// What no maze so far has shown may be impossible.
	moves, changes := in.moves(), in.features()
	in.onModel = func() {
		survey.observe()
		moves, changes = slices.DeleteFunc(moves, in.Holds), slices.DeleteFunc(changes, in.Holds)
	}
	exact := in.sweep(in.standings(), in.left()/2)
	in.sweep(moves, in.left()/3)
	joins := survey.settle(in.left() / 2)
	in.sweep(changes, in.left())
	if in.Impossible() {
		return nil, ErrNoMaze
	}
	m := &Map{Places: in.readPlaces(exact), Sheets: []Sheet{in.readBoard()}, story: in.story}
	m.layOut(joins, in.pinned())
	return m, nil
}

// moves returns a literal for each way in which a group could lie elsewhere.
func (b *board) moves() (goals []sat.Lit) {
	for _, p := range slices.Backward(b.pins) {
		if p != nil {
			for _, here := range b.cells(locus{pin: p}) {
				goals = append(goals, here.Not())
			}
		}
	}
	return goals
}

// features returns a literal for each way in which a square could be other than some mazes have it.
func (b *board) features() (goals []sat.Lit) {
	walls := b.walls(b.era)
	for c := range b.is {
		for _, l := range slices.Concat(b.is[c][:], b.flows[c][:], walls[c][:], b.exits[c][:]) {
			goals = append(goals, l.Not())
		}
		goals = append(append(goals, walls[c][:]...), b.exits[c][:]...)
	}
	slices.Sort(goals)
	return slices.Compact(goals)
}

func (b *board) certain(l sat.Lit) bool { return b.Refuted(l.Not()) }

func (b *board) readBoard() Sheet {
	sheet := newSheet(b.Size)
	for c := range sheet.Squares {
		square := &sheet.Squares[c]
		if k := slices.IndexFunc(b.is[c][:], b.certain); k >= 0 {
			square.Is = replies[k]
		}
		if d := slices.IndexFunc(b.flows[c][:], b.certain); d >= 0 {
			square.Arrow = labyrinth.Arrow(grid.Dir(d))
		}
		for d, wall := range b.walls(b.era)[c] {
			switch {
			case b.certain(b.exits[c][d]):
				square.Sides[d] = sketch.Exit
			case b.certain(wall) && b.Refuted(b.exits[c][d]):
				square.Sides[d] = sketch.Wall
			case b.Refuted(wall):
				square.Sides[d] = sketch.Open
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

// layOut joins the paths and draws those that are not on the board as islands.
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
		if _, placed := m.corners[root]; !placed {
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
var heardSides = map[uint8]sketch.Edge{openSide: sketch.Open, innerWall | outerWall: sketch.Wall, exitSide: sketch.Exit}

func (m *Map) draw(f *fact, at Position) {
	sheet := m.Sheets[at.Sheet]
	switch f.topic {
	case cellIs:
		if bits.OnesCount8(f.oneOf) == 1 {
			sheet.At(at.Cell).Is = replies[bits.TrailingZeros8(f.oneOf)]
		}
	case sideIs:
		if side := heardSides[f.oneOf]; side != sketch.Unknown {
			sheet.setSide(at.Cell, f.dir, side)
		}
	case built:
		sheet.setSide(at.Cell, f.dir, sketch.Wall)
	case blown:
		sheet.setSide(at.Cell, f.dir, sketch.Open)
	case drifted:
		for _, d := range grid.Dirs() {
			if m.position(f.to) == (Position{at.Sheet, at.Cell.Next(d)}) {
				sheet.At(at.Cell).Arrow = labyrinth.Arrow(d)
				sheet.setSide(at.Cell, d, sketch.Open)
			}
		}
	case fell, missed, struck, refused:
	}
}

package deduce

import (
	"iter"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

// outside is the neighbour of a cell beyond the outer wall.
const outside = -1

// A board is every legal maze of a brief at once, as variables and clauses.
// Cells go by their index.
type board struct {
	*sat.Solver
	*story

	neighbours [][4]int
	boxes      []box
	pins       []*pin // by root node

	is    [][kinds]sat.Lit
	flows [][4]sat.Lit
	exits [][4]sat.Lit
	// gates says of each cell whether it has an exit.
	gates []sat.Lit
	// falls holds each pit with the next, and drifts each arrow with the cell that the river carries to.
	falls, drifts []jump
	// eras holds the walls, from firstEra on. An exit counts as a wall.
	eras     []walls
	firstEra int
}

// walls says of each side of each cell whether it is walled.
type walls [][4]sat.Lit

// A jump leads from the cell stepped onto to the cell on which the step ends.
type jump struct{ from, to locus }

// A pin says on which cell a node lies: exactly one literal of each list holds.
type pin struct{ cols, rows, cells []sat.Lit }

func newBoard(s *story, boxes []box, firstEra int) *board {
	area := s.Size.Area()
	b := &board{
		Solver: sat.New(), story: s, boxes: boxes, firstEra: firstEra,
		neighbours: make([][4]int, area), pins: make([]*pin, len(s.places)),
		is: make([][kinds]sat.Lit, area), flows: noSides(area), exits: noSides(area),
	}
	for c := range area {
		for _, d := range grid.Dirs() {
			b.neighbours[c][d] = outside
			if next := s.Size.Cell(c).Next(d); s.Size.Contains(next) {
				b.neighbours[c][d] = s.Size.Index(next)
			}
		}
	}
	b.layWalls()
	b.layExits()
	b.layMarks()
	b.layTreasures()
	b.layPits()
	b.layRiver()
	return b
}

func noSides(area int) [][4]sat.Lit {
	return slices.Repeat([][4]sat.Lit{{sat.False, sat.False, sat.False, sat.False}}, area)
}

func none(n int) []sat.Lit { return slices.Repeat([]sat.Lit{sat.False}, n) }

func (b *board) vars(n int) []sat.Lit {
	lits := make([]sat.Lit, n)
	for i := range lits {
		lits[i] = b.Var()
	}
	return lits
}

// eagerVars returns literals that are always tried as true first.
func (b *board) eagerVars(n int) []sat.Lit {
	lits := b.shyVars(n)
	for i, l := range lits {
		lits[i] = l.Not()
	}
	return lits
}

func (b *board) shyVars(n int) []sat.Lit {
	lits := make([]sat.Lit, n)
	for i := range lits {
		lits[i] = b.ShyVar()
	}
	return lits
}

func (b *board) exactlyOne(lits []sat.Lit) {
	b.Add(lits...)
	b.atMostOne(lits)
}

func (b *board) atMostOne(lits []sat.Lit) {
	for i, l := range lits {
		for _, other := range lits[:i] {
			b.Add(l.Not(), other.Not())
		}
	}
}

// count requires that exactly n of the literals hold.
func (b *board) count(lits []sat.Lit, n int) {
	// atLeast[i] says that i or more of those so far do.
	atLeast := append([]sat.Lit{sat.True}, none(n+1)...)
	for c, l := range lits {
		b.Add(l.Not(), atLeast[n].Not())
		for i := min(n, c+1); i > 0; i-- {
			next := b.Var()
			b.Add(atLeast[i].Not(), next)
			b.Add(atLeast[i-1].Not(), l.Not(), next)
			b.Add(next.Not(), atLeast[i], l)
			b.Add(next.Not(), atLeast[i-1])
			atLeast[i] = next
		}
	}
	b.Add(atLeast[n])
}

// newPin returns a pin for the root of a box, anywhere that keeps the box on the board.
func (b *board) newPin(x box) *pin {
	p := &pin{cols: none(b.Size.Cols), rows: none(b.Size.Rows), cells: none(b.Size.Area())}
	axis := func(lits []sat.Lit, before, after int) {
		for i := -before; i+after < len(lits); i++ {
			lits[i] = b.Var()
		}
		b.exactlyOne(lits)
	}
	axis(p.cols, x.left, x.right)
	axis(p.rows, x.top, x.bottom)
	for c := range p.cells {
		if col, row := p.cols[c%b.Size.Cols], p.rows[c/b.Size.Cols]; col != sat.False && row != sat.False {
			p.cells[c] = b.Var()
			b.Add(p.cells[c].Not(), col)
			b.Add(p.cells[c].Not(), row)
			b.Add(col.Not(), row.Not(), p.cells[c])
		}
	}
	b.Add(p.cells...)
	return p
}

// A locus is a pin moved by an offset: the variables of a place.
type locus struct {
	*pin
	col, row int
}

func (b *board) locate(p place) locus {
	p = b.resolve(p)
	if b.pins[p.node] == nil {
		b.pins[p.node] = b.newPin(b.boxes[p.node])
	}
	return locus{b.pins[p.node], int(p.col), int(p.row)}
}

func pick(lits []sat.Lit, i int) sat.Lit {
	if i < 0 || i >= len(lits) {
		return sat.False
	}
	return lits[i]
}

// on says that the place is that cell. A place lies within its pin's box, so
// an index that wraps round a row meets only [sat.False].
func (l locus) on(c int) sat.Lit { return pick(l.cells, c-l.row*len(l.cols)-l.col) }

func (l locus) inCol(col int) sat.Lit { return pick(l.cols, col-l.col) }

func (l locus) inRow(row int) sat.Lit { return pick(l.rows, row-l.row) }

// cells yields each cell that a place may still be, with the literal that says it is.
func (b *board) cells(l locus) iter.Seq2[int, sat.Lit] {
	return func(yield func(int, sat.Lit) bool) {
		for c := range b.is {
			if here := l.on(c); !b.Refuted(here) && !yield(c, here) {
				return
			}
		}
	}
}

// tie requires, if the condition holds, that q lies one step from p.
func (b *board) tie(condition sat.Lit, p, q locus, step grid.Cell) {
	equal := func(x, y sat.Lit) {
		b.Add(condition.Not(), x.Not(), y)
		b.Add(condition.Not(), x, y.Not())
	}
	for i := -1; i <= b.Size.Cols; i++ {
		equal(p.inCol(i), q.inCol(i+step.Col))
	}
	for i := -1; i <= b.Size.Rows; i++ {
		equal(p.inRow(i), q.inRow(i+step.Row))
	}
}

func (b *board) walls(era int) walls { return b.eras[era-b.firstEra] }

func (b *board) setWall(w walls, c int, d grid.Dir, l sat.Lit) {
	w[c][d], w[b.neighbours[c][d]][d.Opposite()] = l, l
}

func (b *board) layWalls() {
	w := make(walls, b.Size.Area()) // all sat.True
	for side := range b.Size.InnerSides() {
		// A maze with few walls is the likeliest to leave the treasure its way out.
		b.setWall(w, b.Size.Index(side.Cell), side.Dir, b.ShyVar())
	}
	b.eras = []walls{w}
}

// cellOf returns the cell of a place in the last model.
func (b *board) cellOf(l locus) grid.Cell {
	return grid.Cell{Col: slices.IndexFunc(l.cols, b.Holds) + l.col, Row: slices.IndexFunc(l.rows, b.Holds) + l.row}
}

// setup reads the last model as a game's secrets.
func (b *board) setup() (s labyrinth.Setup, err error) {
	d := grid.NewDrawing(b.Size)
	for c := range b.is {
		cell := b.Size.Cell(c)
		if marks := replies[slices.IndexFunc(b.is[c][:], b.Holds)].Marks(); len(marks) == 1 {
			d.SetMark(cell, rune(marks[0]))
		}
		for _, dir := range grid.Dirs() {
			d.Set(cell, dir, b.Holds(b.eras[0][c][dir]) && !b.Holds(b.exits[c][dir]))
			if b.Holds(b.flows[c][dir]) {
				d.SetMark(cell, labyrinth.Arrow(dir))
			}
		}
	}
	for i, j := range b.falls {
		d.SetMark(b.cellOf(j.from), rune(labyrinth.Pit.Marks()[i]))
	}
	for _, home := range b.homes {
		d.SetMark(b.cellOf(b.locate(home)), signOf(labyrinth.FalseTreasure))
	}
	d.SetMark(b.cellOf(b.locate(place{node: treasureNode})), labyrinth.MarkTreasure)
	s = labyrinth.Setup{Lives: b.Lives, Traps: b.Traps}
	for _, path := range b.paths {
		s.Starts = append(s.Starts, b.cellOf(b.locate(path[0].at)))
	}
	s.Maze, err = b.House.NewMaze(d)
	return s, err
}

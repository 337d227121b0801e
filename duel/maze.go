package duel

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// The marks of a drawing.
const (
	MarkStart    = 'S'
	MarkTreasure = 'K'
)

// MinSide is the fewest cells along a side; the most is [grid.MaxSide].
const MinSide = 2

// Errand is what a player is told of the maze that they walk.
type Errand struct {
	Start grid.Cell
	// Treasure has one cell or several; reaching any of them counts.
	Treasure []grid.Cell
}

// Maze is a drawing that keeps the rules. It never changes.
type Maze struct {
	drawing  grid.Drawing
	errand   Errand
	shortest int
}

// NewMaze judges a drawing. One without marks is read as a micromouse maze:
// from the bottom left cell to the centre.
func NewMaze(d grid.Drawing) (*Maze, error) {
	d = d.Clone()
	top := d.SideLine(grid.Side{Dir: grid.Up})
	if !d.Size().Within(MinSide, grid.MaxSide) {
		return nil, errSize(d.Size()).At(top)
	}
	if err := d.CheckMarks("SK"); err != nil {
		return nil, err
	}
	if err := d.CheckClosed(); err != nil {
		return nil, err
	}
	unmarked := len(d.Find(grid.Blank)) == d.Size().Area()
	if unmarked {
		markDefaults(d)
	}
	starts, treasure := d.Find(MarkStart), d.Find(MarkTreasure)
	switch {
	case len(starts) == 0:
		return nil, fault.New("duel.no-start", "the maze has no start; mark one cell with S, and the treasure with K").At(top)
	case len(starts) > 1:
		return nil, fault.New("duel.two-starts", "the maze has two starts, on %v and %v", starts[0], starts[1]).At(d.Line(starts[1]))
	case len(treasure) == 0:
		return nil, fault.New("duel.no-treasure", "the maze has no treasure; mark a cell with K").At(top)
	}
	shortest := d.Distances(treasure...)[d.Size().Index(starts[0])]
	switch {
	case shortest < 0 && unmarked:
		return nil, fault.New("duel.no-path-to-centre",
			"the maze has no marks, and no path leads from %v to the centre; mark the start with S and the treasure with K", starts[0]).At(d.Line(treasure[0]))
	case shortest < 0:
		return nil, fault.New("duel.no-path", "no path leads from the start %v to the treasure on %v", starts[0], treasure[0]).At(d.Line(treasure[0]))
	}
	return &Maze{drawing: d, errand: Errand{Start: starts[0], Treasure: treasure}, shortest: shortest}, nil
}

func markDefaults(d grid.Drawing) {
	size := d.Size()
	d.SetMark(grid.Cell{Row: size.Rows - 1}, MarkStart)
	for _, col := range []int{(size.Cols - 1) / 2, size.Cols / 2} {
		for _, row := range []int{(size.Rows - 1) / 2, size.Rows / 2} {
			d.SetMark(grid.Cell{Col: col, Row: row}, MarkTreasure)
		}
	}
}

// Drawing returns a copy of the maze's drawing, with both marks.
func (m *Maze) Drawing() grid.Drawing { return m.drawing.Clone() }

// Size returns the maze's extent.
func (m *Maze) Size() grid.Size { return m.drawing.Size() }

// Errand returns the start and the treasure.
func (m *Maze) Errand() Errand {
	return Errand{Start: m.errand.Start, Treasure: slices.Clone(m.errand.Treasure)}
}

// Shortest counts the steps of the shortest path to the treasure.
func (m *Maze) Shortest() int { return m.shortest }

func errSize(size grid.Size) *fault.Error {
	return fault.New("duel.size", "the maze is %v; a side must have from %d to %d cells", size, MinSide, grid.MaxSide)
}

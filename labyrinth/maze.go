package labyrinth

import (
	"slices"
	"strings"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// The marks of a drawing. Pits are the digits from 1, and the river's arrows are ^ > v <.
const (
	MarkTreasure = 'K'
	MarkArsenal  = 'A'
	MarkRobbers  = 'R'
	MarkMouth    = '~'
)

// The bounds of a maze and of a table.
const (
	MinSide  = 3
	MaxSide  = 12
	MaxSeats = 8
)

const (
	arrows   = "^>v<" // in the order of grid.Dir
	pitMarks = "123456789"
	maxCells = MaxSide * MaxSide
	minRiver = 3
)

// Flow returns where a river arrow points, or false for any other mark.
func Flow(mark rune) (grid.Dir, bool) {
	i := strings.IndexRune(arrows, mark)
	return grid.Dir(i), i >= 0
}

// Arrow is the inverse of [Flow].
func Arrow(d grid.Dir) rune { return rune(arrows[d]) }

// Maze is a drawing that keeps the rules. It never changes.
type Maze struct {
	drawing  grid.Drawing
	size     grid.Size
	exit     grid.Side
	treasure grid.Cell
	pits     []grid.Cell
	river    []grid.Cell

	// The rest is by cell index, for speed.
	walls   walls
	stride  [4]int            // from a cell to its neighbour
	says    [maxCells]Outcome // the reply to a step onto the cell
	landing [maxCells]uint8   // where that step ends
	feeder  [maxCells]uint8   // the pit or arrow that lands here, else the cell itself
}

// NewMaze judges a drawing. An error names the cell and, for a parsed drawing, its line.
func NewMaze(d grid.Drawing) (*Maze, error) {
	m := &Maze{drawing: d.Clone(), size: d.Size()}
	if !m.size.Within(MinSide, MaxSide) {
		return nil, errSize(m.size).At(m.topLine())
	}
	if err := d.CheckMarks("KAR" + pitMarks + arrows + "~"); err != nil {
		return nil, err
	}
	for _, find := range []func() error{m.findExit, m.findTreasure, m.findPits, m.findRiver} {
		if err := find(); err != nil {
			return nil, err
		}
	}
	m.index()
	if !m.HasWayOut(m.treasure) {
		return nil, fault.New("labyrinth.no-way-out", "the treasure on %v has no way out that avoids the robbers", m.treasure).At(d.Line(m.treasure))
	}
	return m, nil
}

// Drawing returns a copy of the maze's drawing.
func (m *Maze) Drawing() grid.Drawing { return m.drawing.Clone() }

// Size returns the maze's extent.
func (m *Maze) Size() grid.Size { return m.size }

// Exit returns the gap in the outer wall.
func (m *Maze) Exit() grid.Side { return m.exit }

// Treasure returns the cell on which the treasure lies at first.
func (m *Maze) Treasure() grid.Cell { return m.treasure }

func (m *Maze) topLine() int { return m.drawing.SideLine(grid.Side{Dir: grid.Up}) }

func (m *Maze) findExit() error {
	switch gaps := m.drawing.Gaps(); len(gaps) {
	case 0:
		return fault.New("labyrinth.no-exit", "the maze has no exit; leave one gap in the outer wall").At(m.topLine())
	case 1:
		m.exit = gaps[0]
		return nil
	default:
		return fault.New("labyrinth.two-exits", "the maze has two exits, at %v going %v and at %v going %v; close all gaps in the outer wall but one",
			gaps[0].Cell, gaps[0].Dir, gaps[1].Cell, gaps[1].Dir).At(m.drawing.SideLine(gaps[1]))
	}
}

func (m *Maze) findTreasure() error {
	cells, err := m.findOne(MarkTreasure)
	switch {
	case err != nil:
		return err
	case len(cells) == 0:
		return fault.New("labyrinth.no-treasure", "the maze has no treasure; mark one cell with K").At(m.topLine())
	}
	m.treasure = cells[0]
	return nil
}

// findOne finds a mark that may stand once at most.
func (m *Maze) findOne(mark rune) ([]grid.Cell, error) {
	cells := m.drawing.Find(mark)
	if len(cells) > 1 {
		return nil, fault.New("labyrinth.repeated-mark", "the mark %s stands twice, on %v and %v; there may be only one",
			string(mark), cells[0], cells[1]).At(m.drawing.Line(cells[1]))
	}
	return cells, nil
}

func (m *Maze) findPits() error {
	for i, mark := range pitMarks {
		cells, err := m.findOne(mark)
		switch {
		case err != nil:
			return err
		case len(cells) == 1 && len(m.pits) < i:
			return fault.New("labyrinth.pit-gap", "there is a gap in the pits' numbers: pit %d is on %v, but pit %d is missing",
				i+1, cells[0], len(m.pits)+1).At(m.drawing.Line(cells[0]))
		}
		m.pits = append(m.pits, cells...)
	}
	if len(m.pits) == 1 {
		return fault.New("labyrinth.lone-pit", "the only pit, on %v, leads nowhere; draw 2 to 9 pits, or none", m.pits[0]).At(m.drawing.Line(m.pits[0]))
	}
	return nil
}

func (m *Maze) findRiver() error {
	mouths, err := m.findOne(MarkMouth)
	if err != nil {
		return err
	}
	courses := [][]grid.Cell{mouths}
	for c := range m.size.Cells() {
		if _, ok := Flow(m.drawing.Mark(c)); ok {
			course, err := m.followRiver(c)
			if err != nil {
				return err
			}
			courses = append(courses, course)
		}
	}
	m.river = slices.MaxFunc(courses, func(a, b []grid.Cell) int { return len(a) - len(b) })
	for _, course := range courses[1:] {
		if c := course[0]; !slices.Contains(m.river, c) {
			return fault.New("labyrinth.river-forks", "the river has a second branch, at %v; it must be one line", c).At(m.drawing.Line(c))
		}
	}
	if len(m.river) > 0 && len(m.river) < minRiver {
		return fault.New("labyrinth.river-short", "the river at %v is too short: it needs %d cells or more, mouth included", m.river[0], minRiver).At(m.drawing.Line(m.river[0]))
	}
	return nil
}

// followRiver returns the cells from an arrow down to the mouth.
func (m *Maze) followRiver(c grid.Cell) ([]grid.Cell, error) {
	course := []grid.Cell{c}
	for m.drawing.Mark(c) != MarkMouth {
		flow, _ := Flow(m.drawing.Mark(c))
		next, line := c.Next(flow), m.drawing.Line(c)
		if m.drawing.Has(c, flow) || !m.size.Contains(next) {
			return nil, fault.New("labyrinth.river-wall", "the river at %v runs into a wall or out of the maze", c).At(line)
		}
		if mark := m.drawing.Mark(next); !strings.ContainsRune(arrows, mark) && mark != MarkMouth {
			return nil, fault.New("labyrinth.river-breaks", "the river breaks off at %v: an arrow must point at another arrow or at the mouth ~", c).At(line)
		}
		if slices.Contains(course, next) {
			return nil, fault.New("labyrinth.river-circle", "the river runs in a circle at %v", c).At(line)
		}
		c, course = next, append(course, next)
	}
	return course, nil
}

func (m *Maze) index() {
	m.stride = [4]int{grid.Up: -m.size.Cols, grid.Right: 1, grid.Down: m.size.Cols, grid.Left: -1}
	for c := range m.size.Cells() {
		i := m.size.Index(c)
		m.says[i], m.landing[i], m.feeder[i] = outcomeOf(m.drawing.Mark(c)), uint8(i), uint8(i)
		for _, d := range grid.Dirs() {
			// The exit counts as a wall here: nothing passes it but the winner.
			if m.drawing.Has(c, d) || !m.size.Contains(c.Next(d)) {
				m.walls[i] |= 1 << d
			}
		}
	}
	carry := func(from, to grid.Cell) {
		m.landing[m.size.Index(from)], m.feeder[m.size.Index(to)] = uint8(m.size.Index(to)), uint8(m.size.Index(from))
	}
	for i, pit := range m.pits {
		carry(pit, m.pits[(i+1)%len(m.pits)])
	}
	for i := 1; i < len(m.river); i++ {
		carry(m.river[i-1], m.river[i])
	}
}

func outcomeOf(mark rune) Outcome {
	switch {
	case mark == MarkTreasure:
		return Treasure
	case mark == MarkArsenal:
		return Arsenal
	case mark == MarkRobbers:
		return Robbers
	case mark == MarkMouth:
		return Mouth
	case strings.ContainsRune(arrows, mark):
		return River
	case strings.ContainsRune(pitMarks, mark):
		return Pit
	default:
		return Passed
	}
}

func errSize(size grid.Size) *fault.Error {
	return fault.New("labyrinth.size", "the maze is %v; a side must have from %d to %d cells", size, MinSide, MaxSide)
}

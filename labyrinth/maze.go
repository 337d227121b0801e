package labyrinth

import (
	"slices"
	"strings"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// The bounds of a maze and of a table.
const (
	MinSide  = 3
	MaxSide  = 12
	MaxSeats = 8
)

const (
	maxCells = MaxSide * MaxSide
	minRiver = 3
	// maxTreasures counts the true one too.
	maxTreasures = 5
)

// Maze is a drawing that keeps the rules, with the house rules that it is played by. It never changes.
type Maze struct {
	drawing  grid.Drawing
	house    HouseRules
	size     grid.Size
	exits    []grid.Side
	treasure grid.Cell
	pits     []grid.Cell
	river    []grid.Cell

	// The rest is by cell index, for speed.
	walls   walls
	gaps    walls             // the exits
	ford    walls             // the sides that the river crosses
	stride  [4]int            // from a cell to its neighbour
	kind    [maxCells]Outcome // by OutcomeOf
	landing [maxCells]uint8   // where a step onto the cell ends
	feeders [maxCells][]uint8 // the cells whose landing this is
	places  []uint8           // of the treasures, the true one first
}

// NewMaze judges a drawing for the traditional game's keys. An error names the
// cell and, for a parsed drawing, its line.
func NewMaze(d grid.Drawing) (*Maze, error) { return HouseRules{}.NewMaze(d) }

// NewMaze is the function [NewMaze] under these rules.
func (h HouseRules) NewMaze(d grid.Drawing) (*Maze, error) {
	m := &Maze{drawing: d.Clone(), house: h, size: d.Size()}
	if !m.size.Within(MinSide, MaxSide) {
		return nil, errSize(m.size).At(m.topLine())
	}
	if err := d.CheckMarks(Marks()); err != nil {
		return nil, err
	}
	for _, find := range []func() error{m.findExits, m.findTreasure, m.findPits, m.findRiver, m.checkHouse} {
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

// House returns the rules that the maze was judged by.
func (m *Maze) House() HouseRules { return m.house }

// Exit returns the gap in the outer wall, or the first of [Maze.Exits].
func (m *Maze) Exit() grid.Side { return m.exits[0] }

// Exits lists the gaps in the outer wall, from the top down.
func (m *Maze) Exits() []grid.Side { return slices.Clone(m.exits) }

// Treasure returns the cell on which the true treasure lies at first.
func (m *Maze) Treasure() grid.Cell { return m.treasure }

func (m *Maze) topLine() int { return m.drawing.SideLine(grid.Side{Dir: grid.Up}) }

// find lists the cells of a kind that has one mark.
func (m *Maze) find(kind Outcome) []grid.Cell { return m.drawing.Find(kind.mark()) }

func (m *Maze) findExits() error {
	m.exits = m.drawing.Gaps()
	switch gaps, wanted := m.exits, m.house.Of(Exits); {
	case len(gaps) == wanted:
		return nil
	case wanted > 1:
		return fault.New("labyrinth.exits", "the rules say \"exits: %d\", but the gaps in the outer wall number %d", wanted, len(gaps)).At(m.topLine())
	case len(gaps) == 0:
		return fault.New("labyrinth.no-exit", "the maze has no exit; leave one gap in the outer wall").At(m.topLine())
	default:
		return fault.New("labyrinth.two-exits", "the maze has two exits, at %v going %v and at %v going %v; close all gaps in the outer wall but one, or allow more with the house rule \"exits\"",
			gaps[0].Cell, gaps[0].Dir, gaps[1].Cell, gaps[1].Dir).At(m.drawing.SideLine(gaps[1]))
	}
}

func (m *Maze) checkHouse() error {
	minotaurs, err := m.findOne(Minotaur.mark())
	if err != nil {
		return err
	}
	if fakes := m.find(FalseTreasure); len(fakes) >= maxTreasures {
		extra := fakes[maxTreasures-1]
		return fault.New("labyrinth.false-treasures", "the false treasure on %v is one too many; a maze has at most %d", extra, maxTreasures-1).At(m.drawing.Line(extra))
	}
	if err := m.house.check(len(m.find(Hospital)), len(minotaurs)); err != nil {
		return err.At(m.topLine())
	}
	return nil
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
	at := func(c grid.Cell) uint8 { return uint8(m.size.Index(c)) }
	for c := range m.size.Cells() {
		i := at(c)
		m.kind[i], m.landing[i] = OutcomeOf(m.drawing.Mark(c)), i
		for _, d := range grid.Dirs() {
			// An exit counts as a wall here: nothing passes it but the winner.
			if m.drawing.Has(c, d) || !m.size.Contains(c.Next(d)) {
				m.walls[i] |= 1 << d
			}
		}
		if flow, ok := Flow(m.drawing.Mark(c)); ok {
			m.ford[i] |= 1 << flow
			m.ford[at(c.Next(flow))] |= 1 << flow.Opposite()
		}
	}
	for _, exit := range m.exits {
		m.gaps[at(exit.Cell)] |= 1 << exit.Dir
	}
	for i, pit := range m.pits {
		m.landing[at(pit)] = at(m.pits[(i+1)%len(m.pits)])
	}
	for i, c := range m.river {
		m.landing[at(c)] = at(m.river[min(i+m.house.Of(Current), len(m.river)-1)])
	}
	// Nearly every cell has one feeder, so one allocation has room for them all.
	room := make([]uint8, m.size.Area())
	for i := range room {
		m.feeders[i] = room[i : i : i+1]
	}
	for i, end := range m.landing[:m.size.Area()] {
		m.feeders[end] = append(m.feeders[end], uint8(i))
	}
	for _, c := range slices.Insert(m.find(FalseTreasure), 0, m.treasure) {
		m.places = append(m.places, at(c))
	}
}

func errSize(size grid.Size) *fault.Error {
	return fault.New("labyrinth.size", "the maze is %v; a side must have from %d to %d cells", size, MinSide, MaxSide)
}

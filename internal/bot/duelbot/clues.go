package duelbot

import (
	"math"

	"github.com/igroteka/igroteka/grid"
)

// The window is the sides near a door, from two cells behind it to two beyond
// and two to either hand. It turns with the door.
const (
	reach       = 2
	windowCells = (2*reach + 1) * (2*reach + 1)

	measureCount = 26 + 2*habitCount
	// Each cell of the window has a side ahead and one to the right, open or
	// walled, or else it lies outside the maze.
	signKinds = 5
	inputs    = measureCount + signKinds*windowCells
)

// clues are what the network is told of a door.
type clues struct {
	measures [measureCount]float32
	signs    [2 * windowCells]uint8 // the numbers of the inputs that are 1
	count    int
}

// The kinds of door. A door is of several.
const (
	anyDoor = iota
	straightOn
	turning
	onStairs
	inLineWithWall
	nearer
	farther
	alongEdge
	habitCount
)

// habits count, by the kind of door, how much more often this maze's author put
// a wall there than not, in all and lately.
// They are how the bot learns a style in the course of one game.
type habits [habitCount]struct{ walls, tries, lately float32 }

func (h *habits) note(kinds [habitCount]bool, walled bool) {
	sign := float32(-1)
	if walled {
		sign = 1
	}
	for i, is := range kinds {
		if is {
			h[i].walls += sign
			h[i].tries++
			h[i].lately += (sign - h[i].lately) / 4
		}
	}
}

// straightness says how much likelier a straight corridor has been than a bend.
func (h *habits) straightness() float64 {
	const doubt = 16
	open := func(kind int) float64 {
		return float64((h[kind].tries - h[kind].walls + doubt) / (h[kind].tries + h[kind].walls + doubt))
	}
	return math.Sqrt(open(straightOn) / open(turning))
}

func (s *scout) kinds(from int, way door) [habitCount]bool {
	at, to := s.size.Cell(from), s.size.Cell(way.to)
	left, right := at.Next((way.dir+3)%4), at.Next((way.dir+1)%4)
	back := way.dir.Opposite()
	straight := s.known(at, back) == knownOpen
	return [...]bool{
		anyDoor:        true,
		straightOn:     straight,
		turning:        !straight,
		onStairs:       !straight && (s.known(left, back) == knownOpen || s.known(right, back) == knownOpen),
		inLineWithWall: s.known(left, way.dir) == knownWall || s.known(right, way.dir) == knownWall,
		nearer:         s.plain[way.to] < s.plain[from],
		farther:        s.plain[way.to] >= s.plain[from],
		alongEdge:      s.toEdge(to, (way.dir+1)%4) == 0 || s.toEdge(to, (way.dir+3)%4) == 0,
	}
}

// gather fills in the clues of a lead; best is the lead with the least toll.
// Each measure is scaled to about ±1. Any change here calls for training anew.
func (s *scout) gather(c *clues, l, best lead) {
	at, to := s.size.Cell(l.from), s.size.Cell(l.to)
	ahead, right := grid.Cell{}.Next(l.dir), grid.Cell{}.Next((l.dir+1)%4)
	goal := s.size.Cell(s.treasure[0])
	goalAt := func(axis grid.Cell) int { return (goal.Col-at.Col)*axis.Col + (goal.Row-at.Row)*axis.Row }
	area := float64(s.size.Area())
	open := min(max(s.circuit.resistance(l.to), 0.02), 0.98)
	current := func(l lead) float64 { return s.circuit.voltage[l.to] + 1e-4 }
	toll := s.corridors.toll[l.side]
	measures := append(c.measures[:0],
		1,
		log(current(l))/3+0.7,
		log(current(l)/current(best))/2,
		float32(current(l)),
		log(open/(1-open)),
		4*float32(open-0.5),
		log(area/64),
		2*float32(float64(s.found)/area),
		log(float64(s.found))/2-1,
		log(float64(1+s.found-s.order[l.from]))/2,
		bit(s.order[l.from] == s.found),
		bit(s.isGoal[l.to]),
		bit(len(s.treasure) > 1),
		bit(l.from == s.start),
		log(0.5+s.corridors.rest[l.to])-1,
		float32(min(l.toll-best.toll, 6))/2,
		log(math.Expm1(min(toll, 4))+0.02)/2,
		2*float32(math.Exp(-toll))-1,
		log(float64(1+s.plain[l.to]))-1.5,
		float32(s.plain[l.to]-s.plain[l.from])/2,
		float32(math.Tanh(float64(goalAt(ahead))/3)),
		float32(math.Tanh(float64(goalAt(right))/3)),
		1/float32(1+s.toEdge(to, l.dir)),
		log(float64(1+s.run(at, l.dir.Opposite()))),
		log(float64(1+s.plain[s.start]))-1.5,
		bit(len(s.doors[s.start]) == 2), // a start in a corner
	)
	for _, h := range s.habits {
		measures = append(measures, 2*h.walls/(h.tries+6), h.lately)
	}
	c.measures = [measureCount]float32(measures)
	s.gatherWindow(c, at, l.dir)
}

func (s *scout) gatherWindow(c *clues, at grid.Cell, dir grid.Dir) {
	ahead, right := grid.Cell{}.Next(dir), grid.Cell{}.Next((dir+1)%4)
	c.count = 0
	sign := func(place, kind int) {
		c.signs[c.count] = uint8(measureCount + signKinds*place + kind)
		c.count++
	}
	for place := range windowCells {
		forward, across := place/(2*reach+1)-reach, place%(2*reach+1)-reach
		cell := grid.Cell{Col: at.Col + forward*ahead.Col + across*right.Col, Row: at.Row + forward*ahead.Row + across*right.Row}
		if !s.size.Contains(cell) {
			sign(place, signKinds-1)
			continue
		}
		for turn := range grid.Dir(2) {
			if k := s.known(cell, (dir+turn)%4); k != unknown {
				sign(place, 2*int(turn)+int(k-knownOpen))
			}
		}
	}
}

// toEdge counts the cells between one and the outer wall.
func (s *scout) toEdge(c grid.Cell, d grid.Dir) int {
	return [...]int{grid.Up: c.Row, grid.Right: s.size.Cols - 1 - c.Col, grid.Down: s.size.Rows - 1 - c.Row, grid.Left: c.Col}[d]
}

// run counts the sides that are known to be open in a straight line from a cell.
func (s *scout) run(c grid.Cell, d grid.Dir) (n int) {
	for ; s.known(c, d) == knownOpen; c = c.Next(d) {
		n++
	}
	return n
}

func log(x float64) float32 { return float32(math.Log(x)) }

func bit(b bool) float32 {
	if b {
		return 1
	}
	return 0
}

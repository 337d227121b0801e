package labyrinth

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// walls holds a bit for each walled grid.Dir, by cell index.
type walls [maxCells]uint8

func (w *walls) has(cell int, d grid.Dir) bool { return w[cell]&(1<<d) != 0 }

// routes holds, by cell index, the fewest go moves that do something. Zero
// says that it cannot be done.
type routes [maxCells]uint8

// kindSet has a bit for each kind of cell.
type kindSet uint32

const (
	robbersOnly  kindSet = 1 << Robbers
	minotaurOnly kindSet = 1 << Minotaur
	dangers              = robbersOnly | minotaurOnly
	harmless     kindSet = 1<<Passed | 1<<Arsenal | 1<<Hospital | 1<<FalseTreasure | 1<<Swamp
)

func (s kindSet) has(kind Outcome) bool { return s&(1<<kind) != 0 }

// HasWayOut reports whether go moves alone lead from the cell through an
// exit without a step onto robbers.
func (m *Maze) HasWayOut(c grid.Cell) bool { return m.waysOut(&m.walls)[m.size.Index(c)] > 0 }

// ShortestWin returns the fewest go moves in which a lone player who knows the
// maze wins from a start, or false if the treasure takes a grenade to reach.
// A shot at the minotaur counts as one of them.
func (m *Maze) ShortestWin(start grid.Cell) (int, bool) {
	if m.hasObstacles() {
		return m.playOut(start)
	}
	fetch := m.fetches(0)[m.size.Index(start)]
	return int(fetch) + int(m.waysOut(&m.walls)[m.size.Index(m.treasure)]), fetch > 0
}

// hasObstacles reports whether a walk can change what is in its way, so that counting steps does not tell the shortest win.
func (m *Maze) hasObstacles() bool {
	return len(m.places) > 1 || slices.Contains(m.kind[:m.size.Area()], Minotaur)
}

// playOut finds the shortest win by trying every way to play.
func (m *Maze) playOut(start grid.Cell) (int, bool) {
	type position struct {
		cell            int
		carried         int
		lying           uint8
		minotaur, armed bool
	}
	seen := map[position]bool{}
	isNew := func(s *State) bool {
		p := position{cell: s.at[1], carried: s.hoard.carriedBy(1), minotaur: s.minotaur, armed: s.minotaur && s.players[1].Bullets > 0}
		for i, t := range s.hoard.treasures {
			if t.lies {
				p.lying |= 1 << i
			}
		}
		known := seen[p]
		seen[p] = true
		return !known
	}
	states := []State{NewState(Setup{Maze: m, Starts: []grid.Cell{start}, Lives: defaultLives})}
	for moves := 1; len(states) > 0; moves++ {
		var next []State
		for _, from := range states {
			for _, a := range from.Legal(make([]Action, 0, 4*Pass+1)) {
				if a.Verb != Go && (a.Verb != Shoot || !from.minotaur) {
					continue
				}
				s := from
				switch r, _ := s.Apply(a); { // a listed action is not refused
				case r.Outcome == Escaped:
					return moves, true
				case (r.Outcome.Moves() || r.Outcome == Slain || r.Outcome == FalseTreasure) && isNew(&s):
					next = append(next, s)
				}
			}
		}
		states = next
	}
	return 0, false
}

func (m *Maze) exitCells() []grid.Cell {
	cells := make([]grid.Cell, 0, 4)
	for _, exit := range m.exits {
		cells = append(cells, exit.Cell)
	}
	return cells
}

func (m *Maze) waysOut(w *walls) routes { return m.routesTo(w, robbersOnly, m.exitCells()...) }

// fetches counts the moves to the treasure's place.
func (m *Maze) fetches(shunned kindSet) routes {
	r := m.routesTo(&m.walls, shunned, m.treasure)
	for i := range r {
		r[i] = max(r[i], 1) - 1
	}
	return r
}

// waysToTreasure says how far each start is from winning, less the walk out that all share:
// for one who walks through robbers, and for one who shuns them.
func (m *Maze) waysToTreasure() (bold, wary routes) {
	bold, wary = m.fetches(0), m.fetches(dangers)
	if m.hasObstacles() {
		out := int(m.waysOut(&m.walls)[m.size.Index(m.treasure)])
		for _, c := range m.drawing.Find(grid.Blank) {
			win, _ := m.playOut(c)
			bold[m.size.Index(c)] = uint8(min(max(0, win-out), maxCells))
		}
	}
	return bold, wary
}

// routesTo counts the moves to stand on any of the goals, plus one. It searches
// backward, because pits and the river make ways one-way.
func (m *Maze) routesTo(w *walls, shunned kindSet, goals ...grid.Cell) (r routes) {
	var queue [maxCells]uint8
	head, tail := 0, 0
	reach := func(cell int, moves uint8) {
		if r[cell] == 0 {
			r[cell], queue[tail] = moves, uint8(cell)
			tail++
		}
	}
	for _, goal := range goals {
		reach(m.size.Index(goal), 1)
	}
	for ; head < tail; head++ {
		end := queue[head]
		for _, stepped := range m.feeders[end] {
			if shunned.has(m.kind[stepped]) {
				continue
			}
			for d, stride := range m.stride {
				if !w.has(int(stepped), grid.Dir(d)) {
					reach(int(stepped)+stride, r[end]+1)
				}
			}
		}
	}
	return r
}

// warnings names a cell for each promise of the house rules that a generated maze would keep, and this one does not.
func (m *Maze) warnings() (warnings []error) {
	hospitals := m.find(Hospital)
	if len(hospitals) > 0 {
		healing := m.routesTo(&m.walls, 0, hospitals...)
		if i := slices.Index(healing[:m.size.Area()], 0); i >= 0 {
			c := m.size.Cell(i)
			warnings = append(warnings, fault.New("labyrinth.far-from-hospital", "no way leads from %v to a hospital without a grenade", c).At(m.drawing.Line(c)))
		}
	}
	if len(m.find(Minotaur)) > 0 {
		i := min(m.firstBarred(robbersOnly, m.exitCells()...), m.firstBarred(0, m.treasure), m.firstBarred(0, hospitals...))
		if i < m.size.Area() {
			c := m.size.Cell(i)
			warnings = append(warnings, fault.New("labyrinth.minotaur-in-the-way", "the minotaur bars the way from %v, so he must be shot", c).At(m.drawing.Line(c)))
		}
	}
	return warnings
}

// firstBarred returns the index of the first cell whose every way to the goals has a step onto the minotaur, or else the area.
func (m *Maze) firstBarred(shunned kindSet, goals ...grid.Cell) (i int) {
	past, round := m.routesTo(&m.walls, shunned, goals...), m.routesTo(&m.walls, shunned|minotaurOnly, goals...)
	for i < m.size.Area() && (past[i] == 0 || round[i] > 0) {
		i++
	}
	return i
}

package labyrinth

import "github.com/igroteka/igroteka/grid"

// walls holds a bit for each walled grid.Dir, by cell index.
type walls [maxCells]uint8

func (w *walls) has(cell int, d grid.Dir) bool { return w[cell]&(1<<d) != 0 }

// routes holds, by cell index, the fewest go moves that do something. Zero
// says that it cannot be done.
type routes [maxCells]uint8

// HasWayOut reports whether go moves alone lead from the cell through the
// exit without a step onto robbers.
func (m *Maze) HasWayOut(c grid.Cell) bool { return m.waysOut(&m.walls)[m.size.Index(c)] > 0 }

// ShortestWin returns the fewest go moves in which a lone player who knows the
// maze wins from a start, or false if the treasure takes a grenade to reach.
func (m *Maze) ShortestWin(start grid.Cell) (int, bool) {
	fetch := m.waysToTreasure(true)[m.size.Index(start)]
	return int(fetch) + int(m.waysOut(&m.walls)[m.size.Index(m.treasure)]), fetch > 0
}

func (m *Maze) waysOut(w *walls) routes { return m.routesTo(w, m.size.Index(m.exit.Cell), false) }

func (m *Maze) waysToTreasure(pastRobbers bool) routes {
	r := m.routesTo(&m.walls, m.size.Index(m.treasure), pastRobbers)
	for i := range r {
		r[i] = max(r[i], 1) - 1
	}
	return r
}

// routesTo counts the moves to stand on the goal, plus one. It searches
// backward, because pits and the river make ways one-way.
func (m *Maze) routesTo(w *walls, goal int, pastRobbers bool) (r routes) {
	var queue [maxCells]uint8
	queue[0], r[goal] = uint8(goal), 1
	for head, tail := 0, 1; head < tail; head++ {
		end := queue[head]
		for _, stepped := range [2]uint8{end, m.feeder[end]} {
			if m.landing[stepped] != end || m.says[stepped] == Robbers && !pastRobbers {
				continue
			}
			for d, stride := range m.stride {
				if from := int(stepped) + stride; !w.has(int(stepped), grid.Dir(d)) && r[from] == 0 {
					r[from], queue[tail] = r[end]+1, uint8(from)
					tail++
				}
			}
		}
	}
	return r
}

package duelbot

import "github.com/igroteka/igroteka/grid"

// tieBreak says how flood fill chooses among equally short routes.
type tieBreak struct {
	// rank orders the directions, the lowest first.
	rank [4]int
	// straight puts going on in the same direction before that.
	straight bool
}

// flood is the plain way to walk a dark maze: always take a shortest route,
// as if every side that is not known to be walled were open.
type flood struct {
	*board

	steps, queue []int
	known        []bool
}

func newFlood(b *board) *flood {
	return &flood{board: b, steps: make([]int, len(b.doors)), queue: make([]int, len(b.doors)), known: make([]bool, len(b.sides))}
}

// fill counts the steps to the treasure from every cell, or gives -1 where
// there is no way. The next fill overwrites the result.
func (f *flood) fill(walled []bool) []int { return f.fillTo(walled, -1) }

// fillTo is [flood.fill] that stops once it has come to a cell.
func (f *flood) fillTo(walled []bool, last int) []int {
	steps := f.steps
	for i := range steps {
		steps[i] = -1
	}
	queue := f.queue[:copy(f.queue, f.treasure)]
	for _, c := range queue {
		steps[c] = 0
	}
	for i := 0; i < len(queue) && queue[i] != last; i++ {
		c := queue[i]
		for _, way := range f.doors[c] {
			if steps[way.to] < 0 && !walled[way.side] {
				steps[way.to] = steps[c] + 1
				queue = append(queue, way.to)
			}
		}
	}
	return steps
}

// downhill returns a door that is one step nearer, by the last fill.
func (f *flood) downhill(walled []bool, from int, heading grid.Dir, ties tieBreak) (best door) {
	bestRank := len(ties.rank)
	for _, way := range f.doors[from] {
		if walled[way.side] || f.steps[way.to] != f.steps[from]-1 {
			continue
		}
		if ties.straight && way.dir == heading {
			return way
		}
		if ties.rank[way.dir] < bestRank {
			best, bestRank = way, ties.rank[way.dir]
		}
	}
	return best
}

// bumps walks a maze that has a way to the treasure, and counts the walls met.
func (f *flood) bumps(walled []bool, ties tieBreak) (count int) {
	clear(f.known)
	at, heading := f.start, grid.Up
	f.fillTo(f.known, at)
	for !f.isGoal[at] {
		way := f.downhill(f.known, at, heading, ties)
		if !walled[way.side] {
			at, heading = way.to, way.dir
			continue
		}
		count++
		f.known[way.side] = true
		f.fillTo(f.known, at)
	}
	return count
}

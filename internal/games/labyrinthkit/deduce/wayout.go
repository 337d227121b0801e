package deduce

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
)

// A claim says that, if its guard holds, a cell has a way out, or has none.
//
// Most mazes that fit the other facts honour the claims as well, so a claim
// gets its clauses only when a model breaks it.
type claim struct {
	guard sat.Lit
	who   subject
	// about is the attempt to build that the claim comes from, if any.
	about *fact
	era   int
	// ifBuilt judges the maze as it would be with that wall. It excludes out.
	ifBuilt bool
	out     bool
	// kept asks for a way out only if there was one an era before.
	kept bool
}

type subject uint8

const (
	treasureCell subject = iota // the true one's place
	nearCell                    // the builder's
	farCell                     // the one beyond the wall
)

// subjectOn says that the cell is the one that a claim is about.
func (b *board) subjectOn(cl claim, c int) sat.Lit {
	if cl.who == treasureCell {
		return b.locate(place{node: treasureNode}).on(c)
	}
	if cl.who == farCell {
		if c = b.neighbours[c][cl.about.dir.Opposite()]; c == outside {
			return sat.False
		}
	}
	return b.locate(cl.about.at).on(c)
}

// barred says that the wall which a claim supposes would stand on that side.
func (b *board) barred(cl claim, c int, d grid.Dir) sat.Lit {
	switch {
	case !cl.ifBuilt:
	case d == cl.about.dir:
		return b.locate(cl.about.at).on(c)
	case d == cl.about.dir.Opposite():
		return b.locate(cl.about.at).on(b.neighbours[c][d])
	}
	return sat.False
}

// landings returns where a step onto each cell ends in the last model, or outside for robbers.
func (b *board) landings() []int {
	ends := make([]int, len(b.is))
	for c, is := range b.is {
		ends[c] = c
		if b.Holds(is[robbers]) {
			ends[c] = outside
		}
	}
	for _, j := range slices.Concat(b.falls, b.drifts) {
		ends[b.Size.Index(b.cellOf(j.from))] = b.Size.Index(b.cellOf(j.to))
	}
	return ends
}

// farJumps returns the jumps that may end anywhere, and flowsOn the ways in which
// a step onto a cell ends next to it. Between them they have every jump once.
func (b *board) farJumps() []jump {
	if b.swift() {
		return slices.Concat(b.falls, b.drifts)
	}
	return b.falls
}

func (b *board) flowsOn(c int) [4]sat.Lit {
	if b.swift() {
		return [4]sat.Lit{sat.False, sat.False, sat.False, sat.False}
	}
	return b.flows[c]
}

// honoursClaims judges the last model, and rules it out if it breaks a claim.
func (in *inquiry) honoursClaims() bool {
	ends := in.landings()
	var exits []int
	for c, gate := range in.gates {
		if in.Holds(gate) {
			exits = append(exits, c)
		}
	}
	for _, cl := range in.claims {
		if !in.Holds(cl.guard) {
			continue
		}
		from := 0
		for !in.Holds(in.subjectOn(cl, from)) {
			from++
		}
		ahead, behind := in.roam(cl, ends)
		reached := flood(ahead, from)
		switch {
		case reachesAny(reached, exits) == cl.out:
			continue
		case !cl.out:
			in.requireSealed(cl)
		case cl.kept && in.shutInBefore(cl, ends, from, exits):
			continue
		default:
			// The fault lies round the cell or round the exits, so both regions must leak.
			shutIn := flood(behind, exits...)
			for c := range shutIn {
				shutIn[c] = !shutIn[c]
			}
			if in.requireLeak(cl, reached); !slices.Equal(reached, shutIn) {
				in.requireLeak(cl, shutIn)
			}
		}
		return false
	}
	return true
}

func (b *board) shutInBefore(cl claim, ends []int, from int, exits []int) bool {
	cl.era--
	ahead, _ := b.roam(cl, ends)
	return !reachesAny(flood(ahead, from), exits)
}

func reachesAny(reached []bool, cells []int) bool {
	return slices.ContainsFunc(cells, func(c int) bool { return reached[c] })
}

// links holds the cells one move away from a cell. A swift river's mouth can be reached from sixteen.
type links struct {
	count uint8
	cells [16]uint8
}

func (l *links) add(c int) {
	l.cells[l.count] = uint8(c)
	l.count++
}

// roam returns the moves of the last model as a claim sees it, forward and backward.
func (b *board) roam(cl claim, ends []int) (ahead, behind []links) {
	ahead, behind = make([]links, len(ends)), make([]links, len(ends))
	b.Steps += 6 * int64(len(ends))
	for c, sides := range b.walls(cl.era) {
		for d, wall := range sides {
			if b.Holds(wall) || b.Holds(b.barred(cl, c, grid.Dir(d))) {
				continue
			}
			if end := ends[b.neighbours[c][d]]; end != outside {
				ahead[c].add(end)
				behind[end].add(c)
			}
		}
	}
	return ahead, behind
}

func flood(moves []links, from ...int) []bool {
	reached := make([]bool, len(moves))
	queue := make([]uint8, 0, len(moves))
	for _, c := range from {
		queue, reached[c] = append(queue, uint8(c)), true
	}
	for ; len(queue) > 0; queue = queue[1:] {
		next := &moves[queue[0]]
		for _, c := range next.cells[:next.count] {
			if !reached[c] {
				queue, reached[c] = append(queue, c), true
			}
		}
	}
	return reached
}

// requireLeak requires that a region which holds the claim's cell holds an exit too, or that a move leads out of it.
func (b *board) requireLeak(cl claim, region []bool) {
	jumps := b.farJumps()
	leaks, byJump := b.ShyVar(), b.shyVars(len(jumps))
	ways := append([]sat.Lit{leaks.Not()}, byJump...)
	for c, inside := range region {
		// One of the doors is open if the cell can be stepped onto from the region.
		var doors []sat.Lit
		for d, next := range b.neighbours[c] {
			if next != outside && region[next] {
				doors = append(doors, b.walls(cl.era)[c][d].Not())
			}
		}
		for i, j := range jumps {
			b.Add(append(doors, byJump[i].Not(), j.from.on(c).Not())...)
			if inside {
				b.Add(byJump[i].Not(), j.to.on(c).Not())
			}
		}
		if inside {
			b.Add(cl.guard.Not(), b.subjectOn(cl, c).Not(), leaks)
			ways = append(ways, b.gates[c])
		}
		ways = append(ways, b.leakThrough(c, region, doors))
	}
	b.Add(ways...)
}

// leakThrough returns a literal that can hold only if a step from the region onto the cell, by no far jump, ends outside it.
func (b *board) leakThrough(c int, region []bool, doors []sat.Lit) sat.Lit {
	var outcomes []sat.Lit
	for d, next := range b.neighbours[c] {
		if flow := b.flowsOn(c)[d]; !b.Refuted(flow) && !region[next] {
			outcomes = append(outcomes, flow)
		}
	}
	if !region[c] {
		for k, is := range b.is[c] {
			if !(leaping | 1<<robbers).has(kind(k)) {
				outcomes = append(outcomes, is)
			}
		}
	}
	if len(outcomes) == 0 || len(doors) == 0 {
		return sat.False
	}
	leak := b.ShyVar()
	b.Add(append(doors, leak.Not())...)
	b.Add(append(outcomes, leak.Not())...)
	return leak
}

// requireSealed marks every cell that has a way out, and requires that the claim's cell is unmarked.
func (b *board) requireSealed(cl claim) {
	// out: standing on the cell, one can leave. onward: a step onto it leads to such a cell.
	jumps := b.farJumps()
	out, onward, byJump := b.eagerVars(len(b.is)), b.eagerVars(len(b.is)), b.eagerVars(len(jumps))
	for c, is := range b.is {
		b.Add(cl.guard.Not(), b.subjectOn(cl, c).Not(), out[c].Not())
		b.Add(cl.guard.Not(), b.gates[c].Not(), out[c])
		b.Add(out[c].Not(), is[robbers], is[pit], is[arrow], onward[c])
		for d, next := range b.neighbours[c] {
			if next != outside {
				b.Add(onward[next].Not(), b.walls(cl.era)[c][d], b.barred(cl, c, grid.Dir(d)), out[c])
				b.Add(b.flowsOn(c)[d].Not(), out[next].Not(), onward[c])
			}
		}
		for i, j := range jumps {
			b.Add(j.to.on(c).Not(), out[c].Not(), byJump[i])
			b.Add(byJump[i].Not(), j.from.on(c).Not(), onward[c])
		}
	}
}

package deduce

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/deduce/sat"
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
}

type subject uint8

const (
	treasureCell subject = iota
	nearCell             // the builder's
	farCell              // the one beyond the wall
)

// subjectOn says that the cell is the one that a claim is about.
func (b *board) subjectOn(cl claim, c int) sat.Lit {
	if cl.who == treasureCell {
		return b.is[c][treasure]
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

// A step is what a move onto a cell does in the last model.
type step struct {
	// ends is the cell on which the move ends, or outside for robbers.
	ends int
	// unless has one literal that holds in any maze where the move ends elsewhere.
	unless [2]sat.Lit
}

func (b *board) readSteps() []step {
	steps := make([]step, len(b.is))
	for c, is := range b.is {
		steps[c] = step{c, [2]sat.Lit{is[pit], is[arrow]}}
		if b.Holds(is[robbers]) {
			steps[c] = step{outside, [2]sat.Lit{is[robbers].Not(), sat.False}}
		} else if d := slices.IndexFunc(b.flows[c][:], b.Holds); d >= 0 {
			steps[c] = step{b.neighbours[c][d], [2]sat.Lit{b.flows[c][d].Not(), sat.False}}
		}
	}
	for i, p := range b.pits {
		next := b.pits[(i+1)%len(b.pits)]
		from, to := slices.IndexFunc(p.cells, b.Holds), slices.IndexFunc(next.cells, b.Holds)
		steps[from] = step{to, [2]sat.Lit{p.cells[from].Not(), next.cells[to].Not()}}
	}
	return steps
}

// honoursClaims judges the last model, and rules it out if it breaks a claim.
func (in *inquiry) honoursClaims() bool {
	const mendsPerModel = 4
	steps, mends := in.readSteps(), 0
	for _, cl := range in.claims {
		if !in.Holds(cl.guard) || mends == mendsPerModel {
			continue
		}
		reached, out := in.roam(cl, steps)
		if out == cl.out {
			continue
		}
		mends++
		if cl.out {
			in.requireBreach(cl, reached, steps)
		} else {
			in.requireSealed(cl)
		}
	}
	return mends == 0
}

// roam walks the last model from a claim's cell until it finds the exit.
func (b *board) roam(cl claim, steps []step) (reached []bool, out bool) {
	reached = make([]bool, len(steps))
	var queue []int
	for c := range steps {
		if b.Holds(b.subjectOn(cl, c)) {
			queue, reached[c] = append(queue, c), true
		}
	}
	b.Steps += 4 * int64(len(steps))
	for i := 0; i < len(queue); i++ {
		c := queue[i]
		if slices.ContainsFunc(b.exits[c][:], b.Holds) {
			return reached, true
		}
		for d, wall := range b.walls(cl.era)[c] {
			if b.Holds(wall) || b.Holds(b.barred(cl, c, grid.Dir(d))) {
				continue
			}
			if end := steps[b.neighbours[c][d]].ends; end != outside && !reached[end] {
				queue, reached[end] = append(queue, end), true
			}
		}
	}
	return reached, false
}

// requireBreach requires that a region with no way out changes, or does not hold the claim's cell.
func (b *board) requireBreach(cl claim, region []bool, steps []step) {
	breached := b.Var()
	ways := []sat.Lit{breached.Not()}
	exit := b.locate(place{node: exitNode})
	for c, inside := range region {
		if !inside {
			continue
		}
		b.Add(cl.guard.Not(), b.subjectOn(cl, c).Not(), breached)
		ways = append(ways, exit.on(c))
		for d, next := range b.neighbours[c] {
			if next == outside {
				continue
			}
			harmless := steps[next].ends == next && region[next]
			if wall := b.walls(cl.era)[c][d]; b.Holds(wall) && !harmless {
				ways = append(ways, wall.Not())
			} else {
				ways = append(ways, steps[next].unless[:]...)
			}
		}
	}
	slices.Sort(ways)
	b.Add(slices.Compact(ways)...)
}

// requireSealed marks every cell that has a way out, and requires that the claim's cell is unmarked.
func (b *board) requireSealed(cl claim) {
	// out: standing on the cell, one can leave. onward: a step onto it leads to such a cell.
	out, onward, byPit := b.vars(len(b.is)), b.vars(len(b.is)), b.vars(len(b.pits))
	exit := b.locate(place{node: exitNode})
	for c, is := range b.is {
		b.Add(cl.guard.Not(), b.subjectOn(cl, c).Not(), out[c].Not())
		b.Add(cl.guard.Not(), exit.on(c).Not(), out[c])
		b.Add(cl.guard, out[c].Not())
		b.Add(out[c].Not(), is[robbers], is[pit], is[arrow], onward[c])
		for d, next := range b.neighbours[c] {
			if next != outside {
				b.Add(onward[next].Not(), b.walls(cl.era)[c][d], b.barred(cl, c, grid.Dir(d)), out[c])
				b.Add(b.flows[c][d].Not(), out[next].Not(), onward[c])
			}
		}
		for i, p := range b.pits {
			b.Add(b.pits[(i+1)%len(b.pits)].cells[c].Not(), out[c].Not(), byPit[i])
			b.Add(byPit[i].Not(), p.cells[c].Not(), onward[c])
		}
	}
}

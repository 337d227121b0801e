// Package sat decides whether clauses over yes-or-no variables can all hold.
//
// It is a small conflict-driven solver, made for many related questions:
// clauses may be added between searches, what one search learns serves the
// next, and work is counted in steps, so that a bounded search gives the same
// answer on every machine.
package sat

import (
	"slices"
	"sync"
)

// Lit is a variable or its negation.
type Lit int32

// The constants, which every solver has.
const (
	True  Lit = 0
	False Lit = 1
)

// Not returns the opposite literal.
func (l Lit) Not() Lit { return l ^ 1 }

func (l Lit) variable() int32 { return int32(l >> 1) }

// A cause is why a literal holds: a clause's place in the arena, or the
// complement of the other literal of a clause of two.
type cause int32

const decided cause = 0

type variable struct {
	level int32
	cause cause
	// guess is the literal to try first: the last that held, unless shy.
	guess Lit
	shy   bool
	mark  mark
}

type watch struct {
	// blocker is another literal of the clause. While it holds, the clause need not be read.
	blocker Lit
	clause  cause
}

// In the arena a clause is its length, its glue (0 unless learnt), and its literals.
const clauseHeader = 2

// Solver holds clauses. It is not safe for concurrent use.
type Solver struct {
	// Steps counts the work done so far.
	Steps int64

	vars    []variable
	values  []int8    // by literal: 1, -1, or 0 while open
	implies [][]Lit   // by literal: what the clauses of two make of it
	watches [][]watch // by literal: the longer clauses to visit when it fails
	arena   []Lit
	order   queue

	trail      []Lit
	levels     []int // where each decision stands in the trail
	propagated int
	impossible bool
	model      []int8

	learnts, maxLearnts int
	scratch             []Lit
	marked              []int32
}

// New returns a solver with no clauses.
func New() *Solver {
	s := spares.Get().(*Solver)
	*s = Solver{
		vars: s.vars[:0], values: s.values[:0], implies: s.implies[:0], watches: s.watches[:0], trail: s.trail[:0],
		arena: append(s.arena[:0], 0), order: queue{links: s.order.links[:0]}, maxLearnts: 2000,
	}
	s.Add(s.Var())
	return s
}

var spares = sync.Pool{New: func() any { return new(Solver) }}

// Release leaves the solver's memory to a later one, as growing it is most of
// what a short search costs. The solver must not be used afterwards.
func (s *Solver) Release() { spares.Put(s) }

// Var returns a new variable. Later variables are decided first, and false before true.
func (s *Solver) Var() Lit {
	l := Lit(len(s.values))
	s.vars = append(s.vars, variable{guess: l.Not()})
	s.values = append(s.values, 0, 0)
	s.implies, s.watches = twoMore(s.implies), twoMore(s.watches)
	s.order.add()
	s.Steps += stepsToAdd
	return l
}

// twoMore adds two empty lists, with the room that an earlier solver left in them.
func twoMore[T any](lists [][]T) [][]T {
	n := len(lists)
	lists = slices.Grow(lists, 2)[:n+2]
	lists[n], lists[n+1] = lists[n][:0], lists[n+1][:0]
	return lists
}

// ShyVar is [Solver.Var] for a variable that is always tried as false first.
func (s *Solver) ShyVar() Lit {
	l := s.Var()
	s.vars[l.variable()].shy = true
	return l
}

// stepsToAdd is what a variable or a clause costs, in visits to a clause.
const stepsToAdd = 10

// Add requires that at least one of the literals holds.
func (s *Solver) Add(lits ...Lit) {
	open := s.scratch[:0]
	for _, l := range lits {
		switch {
		case s.values[l] > 0 || slices.Contains(open, l.Not()):
			return
		case s.values[l] == 0 && !slices.Contains(open, l):
			open = append(open, l)
		}
	}
	s.scratch = open
	s.Steps += stepsToAdd
	switch len(open) {
	case 0:
		s.impossible = true
	case 1:
		s.assign(open[0], decided)
		s.impossible = s.impossible || s.propagate() != nil
	default:
		s.attach(open, 0)
	}
}

// Literals returns a number that every literal so far is below.
func (s *Solver) Literals() int { return len(s.values) }

// Refuted reports whether the literal is already known to fail in every model.
func (s *Solver) Refuted(l Lit) bool { return s.values[l] < 0 }

// Impossible reports whether the clauses are already known to have no model.
func (s *Solver) Impossible() bool { return s.impossible }

// Holds reports whether the literal holds in the last model found.
func (s *Solver) Holds(l Lit) bool { return int(l) < len(s.model) && s.model[l] > 0 }

// attach stores a clause of two or more, and returns it as the cause of its first literal.
func (s *Solver) attach(lits []Lit, glue int) cause {
	a, b := lits[0], lits[1]
	if len(lits) == 2 {
		s.implies[a.Not()] = push(s.implies[a.Not()], b)
		s.implies[b.Not()] = push(s.implies[b.Not()], a)
		return ^cause(b)
	}
	c := cause(len(s.arena))
	s.arena = append(append(s.arena, Lit(len(lits)), Lit(glue)), lits...)
	s.watches[a] = push(s.watches[a], watch{b, c})
	s.watches[b] = push(s.watches[b], watch{a, c})
	if glue > 0 {
		s.learnts++
	}
	return c
}

// push is append without the smallest sizes, through which nearly every list would grow.
func push[T any](list []T, item T) []T {
	if list == nil {
		list = make([]T, 0, 8)
	}
	return append(list, item)
}

func (s *Solver) clause(c cause) []Lit {
	return s.arena[c+clauseHeader : c+clauseHeader+cause(s.arena[c])]
}

func (s *Solver) assign(l Lit, why cause) {
	s.values[l], s.values[l.Not()] = 1, -1
	v := &s.vars[l.variable()]
	v.level, v.cause = int32(len(s.levels)), why
	s.trail = append(s.trail, l)
}

// propagate draws the forced conclusions, and returns a clause that fails, or nil.
func (s *Solver) propagate() []Lit {
	for s.propagated < len(s.trail) {
		l := s.trail[s.propagated]
		s.propagated++
		s.Steps += int64(4 + len(s.implies[l])/2 + len(s.watches[l.Not()]))
		for _, next := range s.implies[l] {
			switch s.values[next] {
			case 0:
				s.assign(next, ^cause(l.Not()))
			case -1:
				return []Lit{next, l.Not()}
			}
		}
		if conflict := s.visit(l.Not()); conflict != nil {
			return conflict
		}
	}
	return nil
}

// visit finds another literal to watch in each clause that watched one that has failed.
func (s *Solver) visit(failed Lit) (conflict []Lit) {
	watches, values, kept := s.watches[failed], s.values, 0
clauses:
	for _, w := range watches {
		if values[w.blocker] <= 0 && conflict == nil {
			lits := s.clause(w.clause)
			w.blocker = lits[0] ^ lits[1] ^ failed
			if values[w.blocker] <= 0 {
				lits[0], lits[1] = w.blocker, failed
				for i := 2; i < len(lits); i++ {
					if l := lits[i]; values[l] >= 0 {
						lits[1], lits[i] = l, failed
						s.watches[l] = push(s.watches[l], w)
						continue clauses
					}
				}
				if values[w.blocker] < 0 {
					conflict = lits
				} else {
					s.assign(w.blocker, w.clause)
				}
			}
		}
		watches[kept] = w
		kept++
	}
	s.watches[failed] = watches[:kept]
	return conflict
}

// backtrack keeps that many decisions.
func (s *Solver) backtrack(level int) {
	if level >= len(s.levels) {
		return
	}
	keep := s.levels[level]
	for _, l := range s.trail[keep:] {
		s.values[l], s.values[l.Not()] = 0, 0
		if v := &s.vars[l.variable()]; !v.shy {
			v.guess = l
		}
		s.order.free(l.variable())
	}
	s.trail, s.levels, s.propagated = s.trail[:keep], s.levels[:level], keep
}

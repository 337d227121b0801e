package sat

import (
	"cmp"
	"context"
	"slices"
)

// Answer is the outcome of a search.
type Answer uint8

// The answers. Unknown means that the search was cut short.
const (
	Unknown Answer = iota
	Yes
	No
)

const (
	firstRestart = 64
	// patience is how many conflicts a search bears before it gives up its wishes.
	patience = 3
)

// Solve looks for a model in which the goal holds, until [Solver.Steps] reaches
// the limit or the context ends. It grants as many wishes as come easily.
// After [No], the goal is [Solver.Refuted] unless there is no model at all.
func (s *Solver) Solve(ctx context.Context, limit int64, goal Lit, wishes []Lit) Answer {
	defer s.backtrack(0)
	for conflicts, nextRestart := 0, firstRestart; !s.impossible; {
		if conflict := s.propagate(); conflict != nil {
			s.learn(conflict)
			if conflicts++; conflicts == patience {
				wishes = nil
				s.backtrack(1)
			}
			if conflicts == nextRestart {
				// Counting arguments take long runs, so the runs grow.
				nextRestart += firstRestart + conflicts/4
				s.restart()
			}
			if s.Steps >= limit || ctx.Err() != nil {
				return Unknown
			}
			continue
		}
		if s.values[goal] < 0 {
			return No
		}
		next := goal
		for s.values[next] != 0 && len(wishes) > 0 {
			next, wishes = wishes[0], wishes[1:]
		}
		if s.values[next] != 0 {
			v := s.order.next(s.values)
			if v == 0 {
				s.model = append(s.model[:0], s.values...)
				return Yes
			}
			next = s.vars[v].guess
		}
		s.Steps += 6
		s.levels = append(s.levels, len(s.trail))
		s.assign(next, decided)
	}
	return No
}

type mark uint8

const (
	unseen mark = iota
	seen        // in the clause being learnt, or implied by it
	needed      // shown not to be implied by it
)

// reasons returns the failed literals that forced a variable.
func (s *Solver) reasons(v int32, one *[1]Lit) []Lit {
	s.Steps += 4
	c := s.vars[v].cause
	if c < 0 {
		one[0] = Lit(^c)
		return one[:]
	}
	return s.clause(c)[1:]
}

func (s *Solver) setMark(v int32, m mark) {
	s.vars[v].mark = m
	s.marked = append(s.marked, v)
}

// learn adds a clause that forbids the cause of a conflict, and goes back to where it applies.
func (s *Solver) learn(conflict []Lit) {
	if len(s.levels) == 0 {
		s.impossible = true
		return
	}
	lits := s.firstCut(conflict)
	slices.SortFunc(s.marked, func(a, b int32) int { return cmp.Compare(s.order.links[a].stamp, s.order.links[b].stamp) })
	for _, v := range s.marked {
		s.order.bump(v)
	}
	s.Steps += 10 * int64(len(s.marked))
	rest := slices.DeleteFunc(lits[1:], func(l Lit) bool { return s.implied(l.variable(), 0) })
	for _, v := range s.marked {
		s.vars[v].mark = unseen
	}
	s.marked = s.marked[:0]

	if len(rest) == 0 {
		s.backtrack(0)
		s.assign(lits[0], decided)
		return
	}
	level := func(l Lit) int32 { return s.vars[l.variable()].level }
	slices.SortFunc(rest, func(a, b Lit) int { return cmp.Compare(level(b), level(a)) })
	glue := 1
	for i := 1; i < len(rest); i++ {
		if level(rest[i]) != level(rest[i-1]) {
			glue++
		}
	}
	s.backtrack(int(level(rest[0])))
	s.assign(lits[0], s.attach(lits[:1+len(rest)], glue))
}

// firstCut follows a conflict back until one literal of the last decision's level is left, and puts it first.
func (s *Solver) firstCut(conflict []Lit) []Lit {
	var one [1]Lit
	lits, pending := s.scratch[:0], 0
	lits = append(lits, False)
	for at := len(s.trail) - 1; ; at-- {
		for _, l := range conflict {
			v := &s.vars[l.variable()]
			if v.mark != unseen || v.level == 0 {
				continue
			}
			s.setMark(l.variable(), seen)
			if int(v.level) == len(s.levels) {
				pending++
			} else {
				lits = append(lits, l)
			}
		}
		for s.vars[s.trail[at].variable()].mark == unseen {
			at--
		}
		if pending--; pending == 0 {
			lits[0], s.scratch = s.trail[at].Not(), lits
			return lits
		}
		conflict = s.reasons(s.trail[at].variable(), &one)
	}
}

// implied reports whether the rest of the clause being learnt forces the variable.
func (s *Solver) implied(v int32, depth int) bool {
	const deepest = 20
	if s.vars[v].cause == decided || depth == deepest {
		return false
	}
	var one [1]Lit
	for _, l := range s.reasons(v, &one) {
		switch u := l.variable(); {
		case s.vars[u].mark == seen || s.vars[u].level == 0:
		case s.vars[u].mark == unseen && s.implied(u, depth+1):
			s.setMark(u, seen)
		default:
			s.setMark(u, needed)
			return false
		}
	}
	return true
}

// restart takes back the decisions, and now and then forgets the looser half of what was learnt.
func (s *Solver) restart() {
	s.backtrack(0)
	if s.learnts < s.maxLearnts || s.propagated < len(s.trail) {
		return
	}
	var glues []Lit
	for c := 1; c < len(s.arena); c += clauseHeader + int(s.arena[c]) {
		if glue := s.arena[c+1]; glue > 0 {
			glues = append(glues, glue)
		}
	}
	slices.Sort(glues)
	loosest := glues[len(glues)/2]

	old := s.arena
	s.arena, s.learnts = make([]Lit, 1, len(old)), 0
	for l := range s.watches {
		s.watches[l] = s.watches[l][:0]
	}
	for c := 1; c < len(old); c += clauseHeader + int(old[c]) {
		lits, glue := old[c+clauseHeader:][:old[c]], old[c+1]
		if glue <= loosest && !slices.ContainsFunc(lits, func(l Lit) bool { return s.values[l] > 0 }) {
			s.attach(slices.DeleteFunc(lits, s.Refuted), int(glue))
		}
	}
	s.Steps += int64(len(old))
	s.maxLearnts = s.learnts + s.maxLearnts/2 + 500
}

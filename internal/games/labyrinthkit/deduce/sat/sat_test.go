package sat

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func satisfiable(clauses [][]Lit, variables int) bool {
	for bits := range 1 << variables {
		holds := func(l Lit) bool { return bits>>(l.variable()-1)&1 != int(l&1) }
		if !slices.ContainsFunc(clauses, func(c []Lit) bool { return !slices.ContainsFunc(c, holds) }) {
			return true
		}
	}
	return false
}

func TestAnswersAgreeWithTryingEverything(t *testing.T) {
	const variables = 10
	rng := rand.New(rand.NewPCG(1, 2))
	anyLit := func() Lit { return Lit(2 + rng.IntN(2*variables)) }
	answers := map[Answer]int{}
	for range 150 {
		s := New()
		for range variables / 2 {
			s.Var()
			s.ShyVar()
		}
		var clauses [][]Lit
		for range 8 {
			for range 6 {
				clauses = append(clauses, []Lit{anyLit(), anyLit(), anyLit(), anyLit()}[:2+rng.IntN(3)])
				s.Add(clauses[len(clauses)-1]...)
			}
			goal := anyLit()
			asked := append(slices.Clip(clauses), []Lit{goal})
			answer := s.Solve(t.Context(), math.MaxInt64, goal, []Lit{anyLit(), anyLit()})
			answers[answer]++
			if answer == Unknown || (answer == Yes) != satisfiable(asked, variables) {
				t.Fatalf("answer %d to %v", answer, asked)
			}
			if answer == Yes && slices.ContainsFunc(asked, func(c []Lit) bool { return !slices.ContainsFunc(c, s.Holds) }) {
				t.Fatalf("the model breaks one of %v", asked)
			}
		}
	}
	if min(answers[Yes], answers[No]) < 200 {
		t.Errorf("the cases are lopsided: %v", answers)
	}
}

// Eight pigeons in seven holes take enough conflicts for the solver to forget some of them.
func TestALongSearchStopsAtItsLimitAndCanGoOn(t *testing.T) {
	const holes = 7
	s := New()
	crowded := s.Var()
	var pigeons [holes + 1][holes]Lit
	for i := range pigeons {
		for hole := range holes {
			pigeons[i][hole] = s.Var()
			for _, other := range pigeons[:i] {
				s.Add(pigeons[i][hole].Not(), other[hole].Not())
			}
		}
		if i < holes {
			s.Add(pigeons[i][:]...)
		}
	}
	s.Add(append(pigeons[holes][:], crowded.Not())...)

	if answer := s.Solve(t.Context(), 50_000, crowded, nil); answer != Unknown || s.Steps > 60_000 {
		t.Fatalf("answer %d after %d steps", answer, s.Steps)
	}
	if answer := s.Solve(t.Context(), 500_000_000, crowded, nil); answer != No || !s.Refuted(crowded) {
		t.Errorf("eight pigeons: answer %d", answer)
	}
	if answer := s.Solve(t.Context(), math.MaxInt64, True, nil); answer != Yes {
		t.Errorf("seven pigeons: answer %d", answer)
	}
}

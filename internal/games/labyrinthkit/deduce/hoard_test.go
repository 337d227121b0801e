package deduce

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

// brawling shoots whenever that hits a carrier, and never walks out with the true treasure.
func brawling(s *labyrinth.State, rng *rand.Rand) labyrinth.Action {
	try := func(a labyrinth.Action) labyrinth.Reply {
		after := *s
		reply, _ := after.Apply(a) // an illegal action has no reply
		return reply
	}
	for _, d := range grid.Dirs() {
		if shot := (labyrinth.Action{Verb: labyrinth.Shoot, Dir: d}); s.Player(try(shot).Victim).Carrying {
			return shot
		}
	}
	for {
		if a := wandering(s, rng); try(a).Outcome != labyrinth.Escaped {
			return a
		}
	}
}

// brawl is a game on a small board with several treasures, which often change hands.
func brawl(seed int) *played {
	rng := seeded(seed)
	for {
		s := wildSetup(rng, grid.Size{Cols: 3 + rng.IntN(2), Rows: 3}, 3+rng.IntN(2), true)
		if b := s.Brief(); b.FalseTreasures > 0 && b.House.Has(labyrinth.Wounds) == (seed%4 > 0) {
			s.Lives = 30
			return play(s, 150, brawling, rng)
		}
	}
}

func TestTreasuresAreFollowedExactly(t *testing.T) {
	t.Parallel()
	amongFallen := 0
	for seed := range 150 {
		g := brawl(seed)
		in := inquire(t.Context(), tell(g.view, nil), Thorough)
		for _, c := range in.choices {
			if slices.ContainsFunc(c.before, trove.fallen) {
				amongFallen++
			}
		}
		if in.assume(g.setup); in.prove() != sat.Yes {
			t.Fatalf("seed %d: the true maze does not fit", seed)
		}
		// A loose clause would let in a maze that the referee refuses.
		m, err := Chart(t.Context(), g.view, Thorough)
		if err != nil || !m.Exact {
			t.Fatalf("seed %d: %+v, %v", seed, m, err)
		}
		g.checkMap(t, seed, m)
	}
	if amongFallen < 100 {
		t.Errorf("only %d treasures were taken while one lay fallen", amongFallen)
	}
}

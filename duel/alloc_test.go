package duel_test

import (
	"math/rand/v2"
	"testing"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/gametest"
)

func TestMovesDoNotAllocate(t *testing.T) {
	rng, size := rand.New(rand.NewPCG(1, 0)), grid.Size{Cols: 6, Rows: 6}
	for _, even := range []bool{false, true} {
		start := duel.NewState(duel.Setup{Mazes: []*duel.Maze{generate(size, rng), generate(size, rng)}, Even: even})
		gametest.NoAllocs(t, start, (*duel.State).Result, func(s *duel.State, rng *rand.Rand) error {
			_, err := s.Apply(duel.Action{Dir: grid.Dir(rng.IntN(4)), Pass: rng.IntN(20) == 0})
			return err
		})
	}
}

package labyrinth_test

import (
	"math/rand/v2"
	"testing"

	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

func TestMovesDoNotAllocate(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 6 {
		brief := houses.Brief(rng)
		brief.Traps = i%2 == 0
		setup, err := labyrinth.Generate(brief, 4, rng)
		if err != nil {
			t.Fatal(err)
		}
		var legal []labyrinth.Action
		gametest.NoAllocs(t, labyrinth.NewState(setup), (*labyrinth.State).Result, func(s *labyrinth.State, rng *rand.Rand) error {
			legal = s.Legal(legal[:0])
			_, err := s.Apply(legal[rng.IntN(len(legal))])
			return err
		})
	}
}

package gametest

import (
	"math/rand/v2"
	"testing"

	"github.com/igroteka/igroteka/game"
)

// NoAllocs checks that random games allocate nothing. Each is played on a copy of
// start, by calls of move, until it ends or meets the move limit. Some must end.
func NoAllocs[S any](t *testing.T, start S, result func(*S) game.Result, move func(*S, *rand.Rand) error) {
	t.Helper()
	const games = 10
	source := rand.NewPCG(0, 0)
	rng, state, ended := rand.New(source), new(S), false
	// The average is rounded down, so every run plays all the same games: then a single allocation in any of them shows.
	allocs := testing.AllocsPerRun(3, func() {
		source.Seed(1, 0)
		for range games {
			*state = start
			for moves := 0; moves < game.MaxMoves && result(state) == game.Open; moves++ {
				if err := move(state, rng); err != nil {
					t.Fatal(err)
				}
			}
			ended = ended || result(state) != game.Open
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations in %d games", allocs, games)
	}
	if !ended {
		t.Error("no game was played to its end")
	}
}

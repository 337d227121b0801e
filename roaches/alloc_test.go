package roaches_test

import (
	"math/rand/v2"
	"testing"

	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/roaches"
)

func TestTurnsDoNotAllocate(t *testing.T) {
	// Random play ends only by a small swarm or in a small flat. Many roaches and some remedy bring the amendments into play.
	for _, header := range []string{
		"players: Ann, Boris\nrules: classic\nswarm: 20",
		"players: Ann, Boris\nrules: master\nswarm: 20",
		with("rules: classic", eleven),
		with("rules: master", eleven, "treated: f1 f2 f3"),
	} {
		setup, err := roaches.ReadSetup(gametest.Replay(t, roaches.Rules(), "igroteka 1\ngame: roaches\n"+header).Record().Header)
		if err != nil {
			t.Fatal(err)
		}
		var legal []roaches.Action
		gametest.NoAllocs(t, roaches.NewState(setup), (*roaches.State).Result, func(s *roaches.State, rng *rand.Rand) error {
			roll := 1 + rng.IntN(roaches.Die)
			legal = s.Legal(legal[:0], roll)
			_, err := s.Apply(legal[rng.IntN(len(legal))], roll)
			return err
		})
	}
}

package roachbot

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/roaches"
)

const (
	fairKeys = "rules: master; swarm: 18; dinner: 14"
	// moveLimit is that of the presets.
	moveLimit = 300
)

// header reads keys such as "rules: master; swarm: 18".
func header(keys string) game.Header {
	h := game.Header{Game: "roaches", Players: []string{"A", "B"}}
	for field := range strings.SplitSeq(keys, "; ") {
		key, value, _ := strings.Cut(field, ": ")
		h = h.With(key, value)
	}
	return h
}

func setupOf(tb testing.TB, keys string) roaches.Setup {
	tb.Helper()
	setup, err := roaches.ReadSetup(header(keys))
	if err != nil {
		tb.Fatal(err)
	}
	return setup
}

// onUnseenFlat moves a set-up to a random flat that the network has not trained on.
func onUnseenFlat(setup roaches.Setup, number int) roaches.Setup {
	rng := rand.New(rand.NewPCG(trainingSeed+1, uint64(number)))
	setup.Flat = randomFlat(rng)
	scatter(&setup, newBoard(setup.Flat), rng)
	return setup
}

func strong(setup roaches.Setup, think time.Duration) *searcher {
	return newSearcher(boardOf(setup.Flat), setup, think)
}

func onePlyWith(setup roaches.Setup, t taste) *onePly {
	return &onePly{board: boardOf(setup.Flat), setup: setup, taste: t}
}

// playOut plays the game with that number's dice, and shows visit each position before a roll.
func playOut(setup roaches.Setup, number int, tenants, swarm chooser, visit func(*roaches.State)) roaches.State {
	dice, s := rand.New(rand.NewPCG(uint64(number), 7)), roaches.NewState(setup)
	for turn := 0; turn < moveLimit && s.Result() == game.Open; turn++ {
		if visit != nil {
			visit(&s)
		}
		roll := 1 + dice.IntN(roaches.Die)
		mover := [...]chooser{tenants, swarm}[sideOf(&s)]
		apply(&s, mover.choose(context.Background(), &s, roll, number*moveLimit+turn), roll)
	}
	return s
}

// winsOfTwo plays the same dice from both sides, and counts the first player's wins.
func winsOfTwo(setup roaches.Setup, number int, first, second chooser) int {
	asTenants, asRoaches := playOut(setup, number, first, second, nil), playOut(setup, number, second, first, nil)
	return btoi(asTenants.Result().Winner() == roaches.Tenants) + btoi(asRoaches.Result().Winner() == roaches.Roaches)
}

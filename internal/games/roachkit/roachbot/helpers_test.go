package roachbot

import (
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/roaches"
)

const fairKeys = "rules: master; swarm: 18; dinner: 14"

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

func strong(setup roaches.Setup, think time.Duration) *searcher {
	return newSearcher(boardOf(setup.Flat), setup, think)
}

func onePlyWith(setup roaches.Setup, t taste) *onePly {
	return &onePly{board: boardOf(setup.Flat), setup: setup, taste: t}
}

// winsOfTwo plays the same dice from both sides, and counts the first player's wins.
func winsOfTwo(setup roaches.Setup, number int, first, second chooser) int {
	asTenants, asRoaches := playOut(setup, number, first, second, nil), playOut(setup, number, second, first, nil)
	return btoi(asTenants.Result().Winner() == roaches.Tenants) + btoi(asRoaches.Result().Winner() == roaches.Roaches)
}

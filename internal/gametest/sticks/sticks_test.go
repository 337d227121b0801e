package sticks_test

import (
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/gametest/sticks"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/server/servertest"
	"github.com/igroteka/igroteka/internal/site"
	"github.com/igroteka/igroteka/internal/table"
)

func TestProperties(t *testing.T) {
	gametest.Suite(t, gametest.Subject{
		Rules: sticks.Game().Rules,
		Deal: func(rng *rand.Rand) game.Header {
			return game.Header{Game: "sticks", Players: []string{"Ann", "Boris"}}.With("heap", strconv.Itoa(1+rng.IntN(30)))
		},
		Candidates: func(game.Header) []string { return []string{"take 1", "take 2", "take 3"} },
	})
}

func TestOnline(t *testing.T) {
	ann := servertest.Start(t, servertest.Options{
		Tables: table.Config{Games: append(catalog.All(), sticks.Game())},
		Mount:  []func(*server.Server) error{site.Mount},
	}).Guest("Ann")
	id := ann.Create(map[string]any{"game": "sticks", "bots": map[string]string{"2": "easy"}, "settings": map[string]string{"heap": "3"}}).ID
	for path, want := range map[string]string{"/": "/new/sticks", "/new/sticks": `name="heap"`, "/t/" + id: "boards/plain.js"} {
		if page := ann.Fetch("GET "+path, nil).Want(http.StatusOK); !strings.Contains(page.Body, want) {
			t.Errorf("%s lacks %s", path, want)
		}
	}
	ann.Move(id, 0, "take 1").Want(http.StatusOK)
	ann.Call("GET /tables/"+id+"?after=1", nil).Want(http.StatusOK)
	if record := ann.Call("GET /tables/"+id+"/record", nil).Body; !strings.HasSuffix(record, "2 take 2: 0 left\nresult: 2\n") {
		t.Errorf("the record is\n%s", record)
	}
}

package sticks_test

import (
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/gametest/sticks"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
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
	ann := webtest.Start(t, webtest.Options{
		Tables:   table.Config{Games: append(games.All(), sticks.Game())},
		Features: webtest.Only(sticks.Board()),
	}).Guest("Ann")
	id := ann.Create(map[string]any{"game": "sticks", "bots": map[string]string{"2": "easy"}, "settings": map[string]string{"heap": "3"}}).ID
	for path, want := range map[string]string{"/": "/new/sticks", "/new/sticks": `name="heap"`, "/t/" + id: "boards/sticks/board.js"} {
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

// A game with nothing but its rules, a preset and a bot is played from a list of its actions.
func TestTheLeastKitGetsThePlainBoard(t *testing.T) {
	whole := sticks.Game()
	least := catalog.Game{Rules: whole.Rules, Presets: whole.Presets, NewBot: whole.NewBot}
	ann := webtest.Start(t, webtest.Options{Tables: table.Config{Games: catalog.List{least}}, Features: app.Everything}).Guest("Ann")
	id := ann.Create(`{"game": "sticks", "bots": {"2": "easy"}}`).ID
	ann.Move(id, 0, "take 1").Want(http.StatusOK)
	ann.Move(id, 1, "resign").Want(http.StatusOK)
	for path, want := range map[string]string{
		"/t/" + id: "boards/plain/board.js", "/t/" + id + "/review/step?seq=1": "Ann: take 1: 6 left", "/t/" + id + "/review/findings": `"moments":[]`,
	} {
		if page := ann.Fetch("GET "+path, nil).Want(http.StatusOK); !strings.Contains(page.Body, want) {
			t.Errorf("%s lacks %s", path, want)
		}
	}
}

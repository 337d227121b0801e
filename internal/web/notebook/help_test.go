package notebook_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

type object = map[string]any

// wantHelp checks what a client is told that it has, and what each route really gives it.
func wantHelp(t *testing.T, c *webtest.Client, id string, want catalog.Help) {
	t.Helper()
	path, got := "GET /tables/"+id, catalog.Paper
	scene := webtest.Decode[struct{ Stage labyrinthkit.Stage }](c.Call(path+"/scene?seat=0", nil).Want(http.StatusOK))
	drawn := len(scene.Stage.Explorers[0].Pieces) > 0
	if c.Call(path+"/pieces", nil).Status == http.StatusOK {
		got = catalog.Scribe
	}
	if c.Call(path+"/map", nil).Status == http.StatusOK {
		got = catalog.Cartographer
	}
	if told := c.Table(id).MyHelp; got != want || told != want || drawn == (want == catalog.Paper) {
		t.Errorf("told %s, given %s, with pieces in the scene: %t; want %s", told, got, drawn, want)
	}
}

func seatHelps(c *webtest.Client, id string) (helps []catalog.Help) {
	for _, seat := range c.Table(id).Seats {
		helps = append(helps, seat.Help)
	}
	return helps
}

func TestEachPersonHasTheirOwnHelpAndKeepsItInARematch(t *testing.T) {
	node := webtest.Start(t, webtest.Options{Features: app.Everything})
	parent, child, spectator := node.Guest("Ann"), node.Guest("Vera"), node.Client()
	id := parent.Create(object{"game": "labyrinth", "seats": 2, "help": "cartographer", "helps": object{"1": "paper", "2": "scribe"}}).ID
	post, chart := "POST /tables/"+id, object{"help": "cartographer"}
	child.Call(post+"/seats/2/help", chart).WantProblem(http.StatusForbidden, "table.not-owner")
	parent.Call(post+"/seats/2/help", object{"help": "oracle"}).WantProblem(http.StatusUnprocessableEntity, "table.help")
	parent.Call(post+"/seats/2/help", chart).Want(http.StatusNoContent)
	child.Call(post+"/join", object{}).Want(http.StatusOK)
	parent.Call(post+"/seats/1/help", chart).WantProblem(http.StatusUnprocessableEntity, "table.started")

	for range 2 {
		wantHelp(t, parent, id, catalog.Paper)
		wantHelp(t, child, id, catalog.Cartographer)
		wantHelp(t, spectator, id, catalog.Paper)
		post = "POST /tables/" + id
		parent.Call(post+"/moves", object{"action": "resign"}).Want(http.StatusOK)
		parent.Call(post+"/rematch", object{}).Want(http.StatusOK)
		id = webtest.Decode[struct{ ID string }](child.Call(post+"/rematch", object{}).Want(http.StatusOK)).ID
	}
}

func TestASharedDeviceHasTheHelpOfThePersonToMove(t *testing.T) {
	phone := start(t)
	id := phone.Create(object{"game": "labyrinth", "players": []string{"Vera", "Ann"}, "helps": object{"1": "cartographer", "2": "paper"}}).ID
	wantHelp(t, phone, id, catalog.Cartographer)
	phone.Move(id, 0, "pass").Want(http.StatusOK)
	wantHelp(t, phone, id, catalog.Paper)
	phone.Call("POST /tables/"+id+"/pause", object{}).Want(http.StatusNoContent)
	wantHelp(t, phone, id, catalog.Paper)
}

func TestTheChildrensGameHelpsTheChildAndShowsNoLives(t *testing.T) {
	ann := start(t)
	for _, c := range []struct {
		plan object
		want []catalog.Help
	}{
		{object{"bots": object{"2": "gentle"}}, []catalog.Help{catalog.Cartographer, ""}},
		{object{"seats": 3, "seat": 2}, []catalog.Help{catalog.Cartographer, catalog.Scribe, catalog.Cartographer}},
		{object{"help": "paper"}, []catalog.Help{catalog.Paper, catalog.Paper}},
	} {
		c.plan["game"], c.plan["preset"] = "labyrinth", "children"
		if got := seatHelps(ann, ann.Create(c.plan).ID); !slices.Equal(got, c.want) {
			t.Errorf("%v gives %q, want %q", c.plan, got, c.want)
		}
	}

	id := ann.Create(object{
		"game": "labyrinth", "players": []string{"Ann", "Vera"}, "settings": object{"maze": maze, "starts": "a1 a2", "lives": "99"},
	}).ID
	ann.Move(id, 0, "shoot down").Want(http.StatusOK)
	told := ann.Call("GET /tables/"+id+"?lang=en", nil).Want(http.StatusOK).Body
	if !strings.Contains(told, "Vera falls over.") || !strings.Contains(told, `"carefree":true`) {
		t.Errorf("the hit is told as %s", told)
	}
}

func TestHelpIsForPeoplesSeats(t *testing.T) {
	ann := start(t)
	for seat, code := range map[string]string{"2": "table.no-person", "0": "table.seat-number", "3": "table.seat-number"} {
		plan := object{"game": "labyrinth", "seats": 2, "bots": object{"2": "easy"}, "helps": object{seat: "paper"}}
		if answer := ann.Call("POST /tables", plan); !strings.Contains(answer.Body, code) {
			t.Errorf("seat %s: %s, want %s", seat, answer.Body, code)
		}
	}
}

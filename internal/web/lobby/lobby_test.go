package lobby_test

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/lobby"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

type challenge struct{ ID, Name, Table string }

type board struct {
	Open []challenge
	Mine *challenge
}

// start runs a node whose lobby's clock moves only by pass.
func start(t *testing.T, source string) (node *webtest.Node, pass func(time.Duration)) {
	var passed atomic.Int64
	begun := time.Now()
	now := func() time.Time { return begun.Add(time.Duration(passed.Load())) }
	return webtest.Start(t, webtest.Options{Source: source, Features: func(db store.Store) []site.Feature {
		return append(app.Everything(db), lobby.Feature(db, now))
	}}), func(d time.Duration) { passed.Add(int64(d)) }
}

func ask(c *webtest.Client, route string, body any) board {
	return webtest.Decode[board](c.Call(route, body).Want(http.StatusOK))
}

func post(c *webtest.Client) string { return ask(c, "POST /challenges", `{"game": "roaches"}`).Mine.ID }

func take(c *webtest.Client, id string) webtest.Response {
	return c.Call("POST /challenges/"+id+"/take", nil)
}

func tableOf(r webtest.Response) string {
	return webtest.Decode[table.Ticket](r.Want(http.StatusOK)).ID
}

func TestAChallengeBecomesARatedGame(t *testing.T) {
	node, _ := start(t, "")
	ann, boris := node.Guest("Ann"), node.Guest("Boris")
	replaced, id := post(ann), post(ann)
	post(boris)
	if open := ask(boris, "GET /challenges", nil).Open; !slices.Equal(open, []challenge{{ID: id, Name: "Ann"}}) {
		t.Fatalf("Boris sees %v", open)
	}
	take(boris, replaced).WantProblem(http.StatusConflict, "lobby.gone")
	take(ann, id).WantProblem(http.StatusConflict, "lobby.own")
	take(node.Client(), id).Want(http.StatusUnauthorized)

	game := tableOf(take(boris, id))
	if again := tableOf(take(boris, id)); again != game {
		t.Errorf("taking it again gives another table")
	}
	if late := ask(ann, "DELETE /challenges/mine", nil); len(late.Open) > 0 || late.Mine == nil || late.Mine.Table != game {
		t.Errorf("Ann, who withdraws too late, sees %+v", late)
	}
	for _, player := range []*webtest.Client{ann, boris} {
		if seen := player.Table(game); !seen.Rated || seen.Owner || seen.Seat == 0 || seen.Clock != 60 || seen.Status != table.Playing {
			t.Errorf("the table is %+v, %+v", seen.ProgressJSON, seen.SetupJSON)
		}
	}
	ann.Move(game, 0, "resign").Want(http.StatusOK)
	if mine := ask(ann, "GET /challenges", nil).Mine; mine != nil {
		t.Errorf("after the game Ann still has %+v", mine)
	}
}

func TestAChallengeEnds(t *testing.T) {
	node, pass := start(t, "")
	boris := node.Guest("Boris")
	for how, end := range map[string]func(*webtest.Client){
		"withdrawn": func(ann *webtest.Client) { ask(ann, "DELETE /challenges/mine", nil) },
		"expired":   func(*webtest.Client) { pass(10 * time.Minute) },
		"deleted":   func(ann *webtest.Client) { ann.Call("DELETE /me", nil).Want(http.StatusNoContent) },
	} {
		ann := node.Guest("Ann")
		id := post(ann)
		end(ann)
		if b := ask(ann, "GET /challenges", nil); b.Mine != nil || len(b.Open) > 0 {
			t.Errorf("%s: the board is %+v", how, b)
		}
		take(boris, id).WantProblem(http.StatusConflict, "lobby.gone")
	}
	take(boris, "%00").WantProblem(http.StatusConflict, "lobby.gone")
	for body, code := range map[string]string{
		`{"game": "chess"}`:                        "catalog.game",
		`{"game": "roaches", "preset": "classic"}`: "lobby.preset",
		`{"game": "duel", "preset": "practice"}`:   "lobby.preset",
		`{"game": "duel", "clock": 1}`:             "lobby.clock",
	} {
		boris.Call("POST /challenges", body).WantProblem(http.StatusUnprocessableEntity, code)
	}
}

func TestOfManyTakersOneGetsTheGame(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		one, _ := start(t, source)
		other, _ := start(t, source)
		ann := one.Guest("Ann")
		takers := []*webtest.Client{one.Guest("Boris"), other.Guest("Vera"), one.Guest("Gleb"), other.Guest("Dina")}
		id, answers := post(ann), make([]webtest.Response, len(takers))
		var all sync.WaitGroup
		for i, taker := range takers {
			all.Go(func() { answers[i] = take(taker, id) })
		}
		all.Wait()
		var games []string
		for _, answer := range answers {
			if answer.Status == http.StatusOK {
				games = append(games, tableOf(answer))
			} else {
				answer.WantProblem(http.StatusConflict, "lobby.gone")
			}
		}
		hers := webtest.Decode[struct{ Unfinished []table.Ticket }](ann.Call("GET /me/tables", nil)).Unfinished
		if len(games) != 1 || len(hers) != 1 || hers[0].ID != games[0] {
			t.Errorf("the takers have %v, and Ann %v", games, hers)
		}
	})
}

func TestTheLeaderboardHasOnlyThoseWhoChose(t *testing.T) {
	node, _ := start(t, "")
	ann, boris := node.Guest("<b>Ann"), node.Guest("Boris")
	want := func(names ...string) {
		t.Helper()
		var got []string
		for _, leader := range webtest.Decode[[]struct{ Name string }](node.Client().Call("GET /leaders/roaches", nil).Want(http.StatusOK)) {
			got = append(got, leader.Name)
		}
		if !slices.Equal(got, names) {
			t.Fatalf("the board has %q, want %q", got, names)
		}
	}
	list := func(c *webtest.Client, listed bool) {
		c.Call("PUT /me/listed", map[string]bool{"listed": listed}).Want(http.StatusNoContent)
	}
	list(boris, true)
	for range 5 {
		want()
		boris.Move(tableOf(take(boris, post(ann))), 0, "resign").Want(http.StatusOK)
	}
	want("Boris")
	list(ann, true)
	want("<b>Ann", "Boris")
	if page := boris.Fetch("GET /leaders", nil).Want(http.StatusOK).Body; !strings.Contains(page, "&lt;b&gt;Ann") {
		t.Errorf("the page lacks Ann:\n%s", page)
	}
	list(ann, false)
	boris.Call("DELETE /me", nil).Want(http.StatusNoContent)
	want()
}

func TestAUsualServerHasNoLobby(t *testing.T) {
	ann := webtest.Start(t, webtest.Options{Features: app.Everything}).Guest("Ann")
	for _, path := range []string{"/lobby", "/leaders", "/api/v1/challenges", "/api/v1/leaders/duel", "/static/any/lobby/page.js"} {
		ann.Fetch("GET "+path, nil).Want(http.StatusNotFound)
	}
	for _, path := range []string{"/", "/player"} {
		if page := ann.Fetch("GET "+path, nil).Body; strings.Contains(page, "/lobby") || strings.Contains(page, "/leaders") {
			t.Errorf("%s leads to it", path)
		}
	}
}

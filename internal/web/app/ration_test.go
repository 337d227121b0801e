package app_test

import (
	"context"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// longRecord is a game of 1,200 moves, all into one wall.
var longRecord = `igroteka 1
game: labyrinth
players: a
starts: b3
maze:
+---+---+---+
|           |
+   +   +   +
  K         |
+   +   +   +
|           |
+---+---+---+
moves:
` + strings.Repeat("1 go down: wall\n", 1200)

func startWithOnePlace(t *testing.T) *webtest.Node {
	return webtest.Start(t, webtest.Options{
		Features: app.Everything,
		Tables:   table.Config{Queue: ration.Config{Places: 1}, BotPause: time.Hour},
		Server:   server.Config{RateLimit: server.DefaultRateLimit},
	})
}

// stall takes the only place for heavy work until free is called.
func stall(t *testing.T, node *webtest.Node) (free func()) {
	ctx, free := context.WithCancel(t.Context())
	taken := make(chan struct{})
	go node.Queue().Do(ctx, ration.Kind{Limit: time.Hour, Lane: ration.Owed}, func(ctx context.Context) error { //nolint:errcheck // it only takes the place
		close(taken)
		<-ctx.Done()
		return ctx.Err()
	})
	<-taken
	return free
}

func TestHeavyWorkTakesItsTurnAndAMoveDoesNot(t *testing.T) {
	node := startWithOnePlace(t)
	ann := node.Guest("Ann")
	idOf := func(r webtest.Response) string {
		return webtest.Decode[struct{ ID string }](r.Want(http.StatusCreated)).ID
	}
	long := idOf(ann.Call("POST /records", longRecord))
	class := idOf(ann.Call("POST /classes", `{"title": "5 B"}`))
	node.Client().Call("POST /classes/"+class+"/join", `{"name": "Boris"}`).Want(http.StatusOK)
	maze := ann.Create(`{"game": "labyrinth", "seats": 1, "help": "cartographer"}`).ID
	waiting := ann.Create(`{"game": "duel"}`).ID
	againstBot := ann.Create(`{"game": "duel", "bots": {"2": "easy"}}`).ID
	finished := ann.Create(`{"game": "duel", "seats": 1}`).ID
	ann.Move(finished, 0, "resign").Want(http.StatusOK)

	for route, body := range map[string]any{
		"POST /api/v1/tables":                             `{"game": "duel"}`,
		"POST /api/v1/tables/" + waiting + "/seats/2/bot": nil,
		"POST /api/v1/tables/" + againstBot + "/hint":     nil,
		"POST /api/v1/tables/" + finished + "/rematch":    nil,
		"GET /api/v1/tables/" + maze + "/map":             nil,
		"POST /api/v1/records":                            longRecord,
		"POST /api/v1/tables/" + long + "/retry":          `{"seq": 1}`,
		"GET /api/v1/tables/" + long + "/scene?seq=1100":  nil,
		"GET /t/" + long:                                  nil,
		"GET /t/" + long + "/picture.svg":                 nil,
		"GET /t/" + finished + "/review/findings":         nil,
		"POST /api/v1/games/duel/surprise":                `{"size": "4x4"}`,
		"POST /api/v1/rulesets":                           `{"game": "labyrinth", "name": "Ours"}`,
		"POST /api/v1/classes/" + class + "/rounds":       `{"game": "labyrinth"}`,
		"POST /api/v1/daily":                              nil,
		"GET /api/v1/me/export":                           nil,
		"GET /print/sheets?sheet=puzzles":                 nil,
		"GET /puzzles?grade=1":                            nil,
		"GET /guide/roaches":                              nil,
	} {
		free, answer := stall(t, node), make(chan webtest.Response, 1)
		go func() { answer <- ann.Fetch(route, body) }()
		for node.Queue().Waiting() == 0 && len(answer) == 0 {
			time.Sleep(time.Millisecond)
		}
		if len(answer) > 0 {
			t.Errorf("%s was answered out of turn", route)
		}
		ann.Move(maze, ann.Table(maze).Seq, "pass").Want(http.StatusOK)
		free()
		if r := <-answer; r.Status >= http.StatusBadRequest {
			t.Errorf("%s: %d %.200s", route, r.Status, r.Body)
		}
	}
}

func TestAGreedyGuestIsToldWhyAndAClassmateIsServed(t *testing.T) {
	const sheets = "GET /print/sheets?sheet=puzzles"
	node := startWithOnePlace(t)
	greedy, classmate := node.Guest("Greedy"), node.Guest("Ann")
	free := stall(t, node)
	var open sync.WaitGroup
	for i, c := range []*webtest.Client{greedy, greedy, greedy, greedy, classmate} {
		open.Go(func() { c.Fetch(sheets, nil).Want(http.StatusOK) })
		for node.Queue().Waiting() <= i && !t.Failed() {
			time.Sleep(time.Millisecond)
		}
	}
	for lang, words := range map[string]string{"en": "your earlier requests", "ru": "вашими прежними запросами"} {
		page := greedy.Fetch(sheets+"&lang="+lang, nil).Want(http.StatusTooManyRequests)
		if page.Header.Get("Retry-After") == "" || !strings.Contains(page.Body, words) {
			t.Errorf("the refusal in %s lacks its words or Retry-After: %v", lang, page.Header)
		}
	}
	free()
	open.Wait()
	greedy.Fetch(sheets, nil).Want(http.StatusOK)
}

func TestMadeUpCookiesAreNoGuests(t *testing.T) {
	node := startWithOnePlace(t)
	nameless := ration.Asker{Address: netip.MustParseAddr("127.0.0.1")}
	for range 4 {
		defer node.Queue().Count(nameless, ration.Long)()
	}
	c := node.Client()
	c.Header.Set("Cookie", "igroteka=madeup")
	c.Fetch("GET /print/sheets?sheet=puzzles", nil).Want(http.StatusTooManyRequests)
}

func TestTablesOfBotsAreRefusedPastAGuestsShare(t *testing.T) {
	const bots = `{"game": "duel", "bots": {"1": "easy", "2": "easy"}}`
	node := startWithOnePlace(t)
	greedy := node.Guest("Greedy")
	waiting := greedy.Create(`{"game": "duel"}`).ID
	for range 8 {
		greedy.Create(bots)
	}
	greedy.Call("POST /tables", bots).WantProblem(http.StatusTooManyRequests, "ration.bots")
	greedy.Call("POST /tables/"+waiting+"/seats/2/bot", nil).WantProblem(http.StatusTooManyRequests, "ration.bots")
	greedy.Create(`{"game": "duel"}`)
	node.Guest("Ann").Create(bots)
}

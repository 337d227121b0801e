package server_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/notebook"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

type object = map[string]any

func start(t *testing.T) *webtest.Node {
	return webtest.Start(t, webtest.Options{Features: app.Everything})
}

// seatTwo has Ann create a table and Boris join it. Each then carries the seat's token.
func seatTwo(ann, boris *webtest.Client, plan object) (id string) {
	plan["seats"], plan["name"] = 2, "Ann"
	ticket := ann.Create(plan)
	ann.Token = ticket.Token
	boris.Token = webtest.Decode[table.Ticket](boris.Call("POST /tables/"+ticket.ID+"/join", object{"name": "Boris"}).Want(http.StatusOK)).Token
	return ticket.ID
}

// anyMove picks an action that is neither an offer nor resigning.
func anyMove(state server.TableJSON, rng *rand.Rand) string {
	return state.Actions[rng.IntN(len(state.Actions)-2)]
}

// TestCoreAPI plays each game by the core routes alone. On PostgreSQL each player has a node.
func TestCoreAPI(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		first := webtest.Start(t, webtest.Options{Features: app.Everything, Source: source})
		second := first
		if sqlstore.IsPostgres(source) {
			second = webtest.Start(t, webtest.Options{Features: app.Everything, Source: source})
		}
		first.Client().Fetch("GET /healthz", nil).Want(http.StatusOK)
		for _, g := range games.All() {
			playByCoreAPI(t, g, []*webtest.Client{first.Client(), second.Client()}, second.Client())
		}
	})
}

func playByCoreAPI(t *testing.T, g catalog.Game, players []*webtest.Client, spectator *webtest.Client) {
	rng := rand.New(rand.NewPCG(1, 2))
	id := seatTwo(players[0], players[1], object{"game": g.Name})
	type sent struct {
		by             *webtest.Client
		action, answer string
	}
	var log []sent
	for seen := spectator.Table(id); seen.Status == table.Playing; seen = spectator.Table(id) {
		mover := players[seen.Turn-1]
		own := mover.Table(id)
		if seen.Seq != len(log) || seen.Actions != nil || (own.Dice != 0) != (g.Die != 0) {
			t.Fatalf("%s after %d moves: %+v", g.Name, len(log), seen.ProgressJSON)
		}
		action := anyMove(own, rng)
		if len(log) == 12 {
			if _, _, err := games.All().Replay(strings.NewReader(spectator.Call("GET /tables/"+id+"/record", nil).Body)); (err == nil) != (g.MazeKeys == nil) {
				t.Errorf("%s: replaying a running game's record gave %v", g.Name, err)
			}
			action = game.Resign
		}
		log = append(log, sent{mover, action, mover.Move(id, seen.Seq, action).Want(http.StatusOK).Body})
	}
	for seq, m := range log {
		if again := m.by.Move(id, seq, " "+strings.ToUpper(m.action)).Want(http.StatusOK).Body; again != m.answer {
			t.Errorf("%s: move %d was answered %s, and later %s", g.Name, seq, m.answer, again)
		}
	}
	players[0].Move(id, len(log), "pass").WantProblem(http.StatusUnprocessableEntity, "match.over")
	_, match, err := games.All().Replay(strings.NewReader(spectator.Call("GET /tables/"+id+"/record", nil).Body))
	if err != nil || match.Seq() != len(log) || match.Result() == game.Open || spectator.Table(id).Turn != 0 {
		t.Errorf("%s: the record does not replay to the end: %v", g.Name, err)
	}
}

func TestCoreRefusals(t *testing.T) {
	n := start(t)
	ann, boris, stranger := n.Client(), n.Client(), n.Client()
	waiting := stranger.Create(object{"game": "duel", "seats": 2, "name": "Vera"})
	id := seatTwo(ann, boris, object{"game": "labyrinth"})

	stranger.Call("POST /tables/"+id+"/join", object{"name": "Vera"}).WantProblem(http.StatusConflict, "table.full")
	stranger.Move(id, 0, "pass").WantProblem(http.StatusUnauthorized, "http.no-token")
	stranger.Call("GET /tables/"+store.NewSecret(), nil).WantProblem(http.StatusNotFound, "table.not-found")
	stranger.Token = waiting.Token
	stranger.Move(waiting.ID, 0, "pass").WantProblem(http.StatusUnprocessableEntity, "table.not-started")
	stranger.Move(id, 0, "pass").WantProblem(http.StatusUnauthorized, "table.bad-token")
	for _, path := range []string{"", "/record", "/scene"} {
		stranger.Call("GET /tables/"+id+path, nil).WantProblem(http.StatusUnauthorized, "table.bad-token")
	}

	boris.Move(id, 0, "pass").WantProblem(http.StatusUnprocessableEntity, "match.turn")
	ann.Move(id, 0, "fly").Want(http.StatusUnprocessableEntity)
	for _, seq := range []int{-1, 1, 1 << 40} {
		ann.Move(id, seq, "pass").WantProblem(http.StatusConflict, "table.stale")
	}
	ann.Move(id, 0, "pass").Want(http.StatusOK)
	boris.Move(id, 0, "pass").WantProblem(http.StatusConflict, "table.stale")
	for range 2 {
		if got := ann.Move(id, 77, "resign").Want(http.StatusOK).Body; got != `{"seq":2,"reply":"","turn":0,"status":"over"}`+"\n" {
			t.Errorf("resigning out of turn: %s", got)
		}
	}
}

func TestBadRequests(t *testing.T) {
	n := webtest.Start(t, webtest.Options{Features: app.Everything, Server: server.Config{Games: games.All()[:2]}})
	ann := n.Guest("Ann")
	path := "/tables/" + ann.Create(object{"game": "duel"}).ID
	for _, c := range []struct {
		route, body string
		status      int
		code        string
	}{
		{"POST /tables", `{"game": "duel"`, 400, "http.json"},
		{"POST /tables", `{"game": "duel"} {}`, 400, "http.json"},
		{"POST /tables", `{"game": "duel", "clocks": 5}`, 400, "http.json"},
		{"POST /tables", `{"game": "duel", "seats": "two"}`, 400, "http.json-type"},
		{"POST /tables", `{"game": "` + strings.Repeat("x", server.MaxJSON) + `"}`, 413, "http.too-large"},
		{"POST /tables", `{"game": "roaches"}`, 422, "catalog.game"},
		{"POST /tables", `{"game": "duel", "preset": "x"}`, 422, "catalog.preset"},
		{"POST /tables", `{"game": "duel", "seats": 0}`, 422, "header.seats"},
		{"POST /tables", `{"game": "duel", "seats": 1000000000}`, 422, "header.seats"},
		{"POST /tables", `{"game": "duel", "seat": 3}`, 422, "table.seat-number"},
		{"POST /tables", `{"game": "duel", "bots": {"0": "easy"}}`, 422, "table.seat-number"},
		{"POST /tables", `{"game": "duel", "bots": {"2": ""}}`, 422, "bot.level"},
		{"POST /tables", `{"game": "duel", "name": "a\nmoves:"}`, 422, "name.control"},
		{"POST /tables", `{"game": "duel", "name": " "}`, 422, "name.empty"},
		{"POST /tables", `{"game": "duel", "clock": -1}`, 422, "table.clock"},
		{"POST /tables", `{"game": "duel", "help": "all"}`, 422, "table.help"},
		{"POST /tables", `{"game": "duel", "sealed": true}`, 422, "http.sealed"},
		{"POST /tables", `{"game": "duel", "seats": 2, "players": ["A"]}`, 422, "table.one-device"},
		{"POST /tables", `{"game": "duel", "settings": {"players": "X"}}`, 422, "header.unknown-key"},
		{"POST /records", "igroteka 1\ngame: roaches\nplayers: A, B\nmoves:\n1 pass\n", 422, "match.no-roll"},
		{"POST /records", strings.Repeat("#", server.MaxUpload+1), 413, "http.too-large"},
		{"POST " + path + "/moves", `{"action": "pass"}`, 400, "http.missing"},
		{"POST " + path + "/seats/9/skip", ``, 422, "table.seat-number"},
		{"POST " + path + "/seats/x/skip", ``, 404, "http.not-found"},
		{"GET " + path + "?after=x", ``, 400, "http.number"},
		{"GET " + path + "/scene?seat=2", ``, 403, "table.not-yours"},
		{"GET " + path + "/socket", ``, 426, "http.upgrade"},
		{"PUT " + path + "/notebook", `{"version": 0, "data": "` + strings.Repeat("x", notebook.MaxBytes) + `"}`, 413, "http.too-large"},
		{"GET /tables/%00%ff", ``, 404, "table.not-found"},
		{"DELETE " + path, ``, 405, "http.method"},
		{"GET /nothing", ``, 404, "http.not-found"},
	} {
		ann.Call(c.route, c.body).WantProblem(c.status, c.code)
	}
	if body := ann.Call("GET /nothing?lang=ru", nil).Body; !strings.Contains(body, "ничего нет") {
		t.Errorf("in Russian: %s", body)
	}
}

func TestLongPoll(t *testing.T) {
	n := start(t)
	ann := n.Client()
	ticket := ann.Create(object{"game": "duel", "seats": 2, "name": "Ann"})
	ann.Token = ticket.Token
	for _, step := range []struct {
		status, want string
		do           func()
	}{
		{"waiting", "playing 0", func() { n.Client().Call("POST /tables/"+ticket.ID+"/join", object{"name": "Boris"}) }},
		{"playing", "playing 1", func() { ann.Move(ticket.ID, 0, "pass") }},
	} {
		answer := make(chan webtest.Response)
		go func() { answer <- n.Client().Call("GET /tables/"+ticket.ID+"?after=0&status="+step.status, nil) }()
		step.do()
		if state := webtest.Decode[server.TableJSON](<-answer); fmt.Sprint(state.Status, " ", state.Seq) != step.want {
			t.Errorf("got %+v, want %s", state.ProgressJSON, step.want)
		}
	}
}

func TestGuestCarriesSeatsToAnotherDevice(t *testing.T) {
	n := start(t)
	ann, phone := n.Guest("Аня"), n.Client()
	id := ann.Create(object{"game": "duel", "seat": 2, "bots": object{}}).ID
	phone.Call("GET /me", nil).WantProblem(http.StatusUnauthorized, "http.no-guest")
	if seen := phone.Table(id); seen.Seat != 0 || seen.Seats[0].Name != "" {
		t.Errorf("opening a link took a seat: %+v", seen.Seats)
	}
	phone.Call("POST /me/key", object{"key": "wrong"}).WantProblem(http.StatusUnauthorized, "http.bad-key")
	cookie := phone.Call("POST /me/key", ann.Call("GET /me/key", nil).Body).Want(http.StatusOK).Header.Get("Set-Cookie")
	if !strings.Contains(cookie, "HttpOnly") || !strings.Contains(cookie, "SameSite=Lax") {
		t.Errorf("the cookie is %s", cookie)
	}
	if again := webtest.Decode[table.Ticket](phone.Call("POST /tables/"+id+"/join", nil)); again.Seat != 2 {
		t.Errorf("joining twice gave %+v", again)
	}
	if games := phone.Call("GET /me/tables", nil).Body; !strings.Contains(games, id) || !strings.Contains(games, "Аня") {
		t.Errorf("my games: %s", games)
	}
}

// TestOwnerAndDeviceRoutes goes through the routes whose rules the table package tests.
func TestOwnerAndDeviceRoutes(t *testing.T) {
	ann := start(t).Guest("Ann")
	id := ann.Create(object{"game": "roaches", "players": []string{"Ann", "Boris"}, "realDice": true, "help": "paper"}).ID
	for _, step := range [][2]string{
		{"dice", `{"seq": 0, "dice": 6}`}, {"undo", `{"seq": 0}`}, {"dice", `{"seq": 0, "dice": 4}`}, {"seats/1/skip", ``},
		{"seats/2/rename", `{"name": "Боря"}`}, {"seats/2/bot", ``}, {"seats/2/reclaim", ``}, {"pause", ``}, {"resume", ``}, {"end", ``},
	} {
		ann.Call("POST /tables/"+id+"/"+step[0], step[1]).Want(http.StatusNoContent)
	}
	record := ann.Call("GET /tables/"+id+"/record", nil).Body
	if !strings.Contains(record, "Ann, Боря") || !strings.HasSuffix(record, "moves:\ndice 4\n# skipped\n1 pass\nresult: open\n") {
		t.Errorf("the record is\n%s", record)
	}
	uploaded := webtest.Decode[table.Ticket](ann.Call("POST /records", record).Want(http.StatusCreated)).ID
	if again := ann.Call("GET /tables/"+uploaded+"/record", nil).Body; again != record {
		t.Errorf("uploaded, it is\n%s", again)
	}
	next := ann.Table(webtest.Decode[table.Ticket](ann.Call("POST /tables/"+id+"/rematch", nil).Want(http.StatusOK)).ID)
	if next.Status != table.Playing || next.Seats[0].Name != "Боря" || next.Help != catalog.Paper || len(next.Mine) != 2 {
		t.Errorf("the rematch is %+v", next.SetupJSON)
	}
}

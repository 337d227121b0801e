package server_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// Each pair of set-ups differs only in what the scripted moves never touch.
var twins = []struct {
	game     string
	settings [2]object
	script   []string
}{
	{"labyrinth", [2]object{
		{"starts": "a1 a3", "maze": "+---+---+---+\n|         K |\n+   +   +   +\n|         A  \n+   +   +   +\n|         R |\n+---+---+---+\n"},
		{"starts": "a1 a3", "maze": "+---+---+   +\n|         A |\n+   +   +---+\n|         K |\n+   +   +   +\n|       | R |\n+---+---+---+\n"},
	}, []string{"go up", "go left", "go right", "shoot down", "blow up", "pass"}},
	{"duel", [2]object{
		{"maze 1": "+---+---+\n| S     |\n+---+   +\n|     K |\n+---+---+\n", "maze 2": "+---+---+\n| S     |\n+   +   +\n|     K |\n+---+---+\n"},
		{"maze 1": "+---+---+\n| S     |\n+   +---+\n|     K |\n+---+---+\n", "maze 2": "+---+---+\n| S     |\n+   +   +\n|   | K |\n+---+---+\n"},
	}, []string{"go up", "go left", "pass", "go up"}},
}

var idsAndTimes = regexp.MustCompile(`"(commitment|waited)":[^,]*|\b[a-z2-7]{26}\b`)

// overhear plays a script, and returns all that the seats and a spectator can get from the server meanwhile.
func overhear(n *webtest.Node, name string, settings object, script []string) (id, heard string) {
	clients := []*webtest.Client{n.Client(), n.Client(), n.Client()}
	id = seatTwo(clients[0], clients[1], object{"game": name, "settings": settings})
	var all strings.Builder
	for seq, action := range script {
		for _, c := range clients {
			for _, path := range []string{"", "?lang=ru", "/record", "/scene", "/scene?seq=0", "/scene?seat=1", "/scene?seat=2"} {
				all.WriteString(c.Call("GET /tables/"+id+path, nil).Body)
			}
			socket := c.Open(id, fmt.Sprint("lang=en&after=", seq/2))
			all.WriteString(socket.Next("update").Body + c.Move(id, seq, "go nowhere").Body + c.Move(id, seq+1, "go up").Body)
			socket.Cut()
		}
		all.WriteString(clients[1-seq%2].Move(id, seq, action).Body + clients[seq%2].Move(id, seq, action).Want(http.StatusOK).Body)
	}
	clients[0].Move(id, 0, "resign").Want(http.StatusOK)
	return id, all.String()
}

func TestUnseenSecretsChangeNoByte(t *testing.T) {
	n := start(t)
	seeds := map[string]bool{}
	for _, twin := range twins {
		var heard [2]string
		for i, settings := range twin.settings {
			id, all := overhear(n, twin.game, settings, twin.script)
			seed := n.Client().Table(id).Reveal.Seed
			if strings.Contains(all, seed) || seeds[seed] {
				t.Errorf("%s: the seed was told early, or is not the table's own", twin.game)
			}
			seeds[seed], heard[i] = true, idsAndTimes.ReplaceAllString(all, "")
		}
		if heard[0] != heard[1] {
			t.Errorf("%s: the two games sound different:\n%s\n\n%s", twin.game, heard[0], heard[1])
		}
	}
}

// follower is what a page knows from its updates.
type follower struct {
	fields object
	moves  []any
}

func (f *follower) take(update webtest.Response) {
	if f.fields == nil {
		f.fields, f.moves = object{}, []any{}
	}
	maps.Copy(f.fields, webtest.Decode[object](update))
	f.moves = append(f.moves[:int(f.fields["from"].(float64))], f.fields["moves"].([]any)...)
	for _, key := range []string{"from", "moves", "waited"} {
		delete(f.fields, key)
	}
}

func TestResumedEqualsFresh(t *testing.T) {
	n := start(t)
	rng := rand.New(rand.NewPCG(3, 4))
	for _, name := range n.Games().Names() {
		ann := n.Guest("Ann")
		id := ann.Create(object{"game": name, "players": []string{"Ann", "Boris"}}).ID
		var resumed, unbroken follower
		steady := ann.Open(id, "lang=ru")
		for step, state := 0, ann.Table(id); step < 12 && state.Status == table.Playing; step, state = step+1, ann.Table(id) {
			if step%5 == 4 {
				// The seq comes back to where it was, with another move.
				ann.Call("POST /tables/"+id+"/undo", object{"seq": state.Seq}).Want(http.StatusNoContent)
				state = ann.Table(id)
			}
			ann.Move(id, state.Seq, anyMove(state, rng)).Want(http.StatusOK)
			var fresh follower
			fresh.take(ann.Open(id, "lang=ru").Next("update"))
			resumed.take(ann.Open(id, fmt.Sprint("lang=ru&after=", len(resumed.moves))).Next("update"))
			if !reflect.DeepEqual(resumed, fresh) {
				t.Fatalf("%s, step %d: resumed\n%v\nfresh\n%v", name, step, resumed, fresh)
			}
			for !reflect.DeepEqual(unbroken, fresh) {
				unbroken.take(steady.Next("update"))
			}
		}
	}
}

func TestLostAnswerAppliesOneMove(t *testing.T) {
	n := start(t)
	ann, boris := n.Client(), n.Client()
	id := seatTwo(ann, boris, object{"game": "labyrinth"})
	for seq, retry := range []string{"pass", "go up"} {
		mover := []*webtest.Client{ann, boris}[seq]
		socket := mover.Open(id, "")
		socket.Send(fmt.Sprintf(`{"type": "move", "seq": %d, "action": "pass"}`, seq))
		socket.Cut()
		answer := mover.Move(id, seq, retry)
		state := webtest.Decode[server.TableJSON](mover.Call("GET /tables/"+id+"?lang=en", nil))
		if state.Seq != seq+1 || (answer.Status == http.StatusOK) != (state.Moves[seq].Action == retry) {
			t.Errorf("the retry got %d, and the moves are %+v", answer.Status, state.Moves)
		}
	}
}

func TestTwoTabsOnOneSeat(t *testing.T) {
	ann := start(t).Guest("Ann")
	id := ann.Create(object{"game": "labyrinth", "seats": 1}).ID
	first, second := ann.Open(id, ""), ann.Open(id, "lang=ru")
	second.Update()
	first.Send(`{"type": "move", "seq": 0, "action": "pass"}`)
	first.Next("moved")
	if update := second.Update(); update.Seq != 1 || len(update.Actions) < 3 || update.SetupJSON != nil {
		t.Errorf("the second tab got %+v", update)
	}
	second.Send(`{"type": "move", "seq": 0, "action": "go up"}`)
	if refusal := second.Next("problem").Body; !strings.Contains(refusal, `"status":409`) || !strings.Contains(refusal, "посмотрите на доску") {
		t.Errorf("the stale move got %s", refusal)
	}
}

func TestShutdownAndRestart(t *testing.T) {
	source := sqltest.SQLite(t)
	n := webtest.Start(t, webtest.Options{Features: app.Everything, Source: source})
	ann, boris := n.Guest("Ann"), n.Client()
	id := seatTwo(ann, boris, object{"game": "roaches", "clock": 3600})
	answer := ann.Move(id, 0, "pass").Want(http.StatusOK).Body
	ann.Call("PUT /tables/"+id+"/notebook", `{"version": 0, "data": {"note": "яма"}}`).Want(http.StatusOK)
	key := ann.Call("GET /me/key", nil).Body
	socket := boris.Open(id, "")
	socket.Update()
	go n.Stop()
	if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusServiceRestart {
		t.Errorf("the socket ended with %v", err)
	}
	n.Stop()

	n = webtest.Start(t, webtest.Options{Features: app.Everything, Source: source})
	phone := n.Client()
	phone.Call("POST /me/key", key).Want(http.StatusOK)
	if again := phone.Move(id, 0, "pass").Body; again != answer {
		t.Errorf("got %s, want %s", again, answer)
	}
	phone.Call("PUT /tables/"+id+"/notebook", `{"version": 0, "data": {}}`).WantProblem(http.StatusConflict, "http.notebook-changed")
	for reader, want := range map[*webtest.Client]string{phone: `{"version":1,"data":{"note":"яма"}}`, n.Guest("Boris"): `{"version":0,"data":null}`} {
		if got := reader.Call("GET /tables/"+id+"/notebook", nil).Body; got != want+"\n" {
			t.Errorf("the notebook is %s, want %s", got, want)
		}
	}
}

func TestHeartbeat(t *testing.T) {
	ann := webtest.Start(t, webtest.Options{Server: server.Config{Heartbeat: 10 * time.Millisecond}}).Guest("Ann")
	socket := ann.Open(ann.Create(object{"game": "duel"}).ID, "")
	socket.Next("ping")
	socket.Send(`{"type": "ping"}`)
	socket.Next("pong")
	socket.Send(`[`)
	socket.Next("problem")
}

func TestSlowReaderHoldsUpNobody(t *testing.T) {
	n := start(t)
	ann := n.Guest("Ann")
	id := ann.Create(object{"game": "labyrinth", "seats": 1, "settings": object{"limit": "1000"}}).ID
	slow := n.Client().Open(id, "lang=ru")
	for seq := range 300 {
		ann.Move(id, seq, "pass").Want(http.StatusOK)
	}
	var caughtUp follower
	for len(caughtUp.moves) < 300 {
		caughtUp.take(slow.Next("update"))
	}
}

func TestBehindAProxyUnderASubPath(t *testing.T) {
	for name, passOn := range map[string]func(http.Handler) http.Handler{
		"whole path": func(h http.Handler) http.Handler { return h },
		"stripped":   func(h http.Handler) http.Handler { return http.StripPrefix("/games", h) },
	} {
		t.Run(name, func(t *testing.T) {
			front := httptest.NewUnstartedServer(nil)
			public := &url.URL{Scheme: "http", Host: front.Listener.Addr().String(), Path: "/games/"}
			n := webtest.Start(t, webtest.Options{Server: server.Config{PublicURL: public}, Features: webtest.Only(site.Feature{Mount: mountLink})})
			back, _ := url.Parse(n.Address)
			front.Config.Handler = passOn(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(back); r.SetXForwarded() }})
			front.Start()
			defer front.Close()

			ann := webtest.NewClient(t, front.URL+"/games")
			ann.Header.Set("Origin", front.URL)
			cookie := ann.Call("PUT /me", object{"name": "Ann"}).Want(http.StatusOK).Header.Get("Set-Cookie")
			if link := ann.Fetch("GET /link", nil).Body; link != `"`+front.URL+`/games/invite"`+"\n" || !strings.Contains(cookie, "Path=/games/") {
				t.Errorf("the link is %s and the cookie %s", link, cookie)
			}
			id := ann.Create(object{"game": "duel", "bots": object{"2": "easy"}, "settings": object{"limit": "8"}}).ID
			socket := ann.Open(id, "")
			defer socket.Cut()
			for state := socket.Update(); state.Status != table.Over; state = socket.Update() {
				if state.Turn == 1 {
					socket.Send(fmt.Sprintf(`{"type": "move", "seq": %d, "action": "pass"}`, state.Seq))
				}
			}
		})
	}
}

func mountLink(s *site.Site) {
	s.Page("GET /link", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = json.NewEncoder(w).Encode(s.URL(r, "/invite"))
	}))
}

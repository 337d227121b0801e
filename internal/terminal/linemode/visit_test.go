package linemode_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/coder/websocket"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/linemode"
	"github.com/igroteka/igroteka/internal/terminal/session"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

type object = map[string]any

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newStore(t *testing.T) *session.Store {
	return &session.Store{Dir: t.TempDir(), Games: games.All()}
}

// person is somebody at a keyboard, who reads all that is printed.
type person struct {
	*testing.T
	keys  io.WriteCloser
	lines chan string
	heard string
}

func visit(t *testing.T, store *session.Store, link, name string, scripted bool) *person {
	v := session.Visitor{Name: name, Lang: i18n.English.With(games.All().Words()), Level: bot.Gentle}
	online := must(store.Join(t.Context(), must(remote.ParseTable(link)), v))
	in, keys := io.Pipe()
	screen, out := io.Pipe()
	p := &person{T: t, keys: keys, lines: make(chan string, 1000)}
	t.Cleanup(func() { keys.Close() })
	go func() {
		defer out.Close()
		if err := linemode.New(v.Lang, store, in, out).Visit(t.Context(), online, scripted); err != nil {
			fmt.Fprintln(out, "failed:", err)
		}
	}()
	go func() {
		defer close(p.lines)
		for lines := bufio.NewScanner(screen); lines.Scan(); {
			p.lines <- lines.Text()
		}
	}()
	return p
}

func (p *person) types(lines string) { must(io.WriteString(p.keys, lines+"\n")) }

// hears reads on until each text has come, in order.
func (p *person) hears(texts ...string) {
	p.Helper()
	for _, text := range texts {
		for line, open := "", true; !strings.Contains(line, text); p.heard += line + "\n" {
			select {
			case line, open = <-p.lines:
			case <-time.After(time.Minute):
				open = false
			}
			if !open {
				p.Fatalf("no %q after:\n%s", text, p.heard)
			}
		}
	}
}

// table has Boris, a program, make a table and take its first seat.
func table(node *webtest.Node, plan object) (boris *webtest.Client, id string) {
	boris = node.Guest("Boris")
	return boris, boris.Create(plan).ID
}

func TestEveryGameOutlastsABrokenLineAndAnotherRun(t *testing.T) {
	node := webtest.Start(t, webtest.Options{})
	for _, name := range games.All().Names() {
		t.Run(name, func(t *testing.T) {
			line, store := node.Line(), newStore(t)
			boris, id := table(node, object{"game": name, "seats": 2, "settings": object{"limit": "6"}})
			ann := visit(t, store, line.Address+"/t/"+id, "Ann", false)
			ann.hears("Boris to move.")
			ann.types("pass")
			ann.hears("It is not your turn")

			line.Cut()
			ann.hears("No connection")
			boris.Move(id, 0, "pass").Want(http.StatusOK)
			line.Mend()
			ann.hears("The connection is back.", "Boris passes.", "Ann, your move.")
			ann.types("hint\nundo\nreview")
			ann.hears("only for a game against the computer", "cannot be taken back", "comes after the end")
			ann.types("pass\nquit")
			ann.hears("Ann passes.", "igroteka play --join "+line.Address+"/t/"+id+" --name Ann")

			boris.Move(id, 2, "pass").Want(http.StatusOK)
			ann = visit(t, store, line.Address+"/t/"+id, "ann", false)
			ann.hears("Ann, your move.")
			line.Cut()
			ann.types("pass")
			ann.hears("No connection")
			line.Mend()
			ann.hears("Ann passes.")
			boris.Move(id, 4, "pass").Want(http.StatusOK)
			ann.hears("Ann, your move.")
			ann.types("pass")
			ann.hears("Ann passes.", "Play again?")
			ann.types("review\nyes")
			ann.hears("Play again?", "Boris: has not accepted yet")
		})
	}
}

// Alone at a table it is always one's turn, so a second copy of a move would be legal.
func TestAMoveWhoseAnswerIsLostCountsOnce(t *testing.T) {
	node := webtest.Start(t, webtest.Options{})
	host, id := table(node, object{"game": "duel", "seats": 1, "host": true})
	line := node.Line()
	ann := visit(t, newStore(t), line.Address+"/t/"+id, "Ann", true)
	for moves := 1; moves <= 3; moves++ {
		line.LoseAnswer("/moves")
		ann.types("pass\nhelp")
		ann.hears("Ann passes.", "moves: what you can do")
		if got := host.Table(id).Seq; got != moves {
			t.Fatalf("%d moves were typed, and %d made", moves, got)
		}
	}
	ann.types("hint")
	ann.hears("Hint: Go", "The record will note it.")
}

func TestAScriptWaitsForTheStartAndForItsTurn(t *testing.T) {
	node := webtest.Start(t, webtest.Options{})
	boris, id := table(node, object{"game": "duel", "preset": "quick", "draw": true})
	ann := visit(t, newStore(t), node.Address+"/t/"+id, "Ann", true)
	ann.types("pass\npass")
	ann.keys.Close()
	ann.hears("2. Ann (you): ready")
	boris.Call("POST /tables/"+id+"/seats/1/skip", object{}).Want(http.StatusNoContent)
	for _, seq := range []int{0, 2} {
		boris.Move(id, seq, "pass").Want(http.StatusOK)
		ann.hears("Ann passes.")
	}
	ann.hears("Your seat is kept.")
}

func TestAPastedMazeIsTheOneThatIsWalked(t *testing.T) {
	const maze = "+---+---+\n| S | K |\n+   +   +\n|       |\n+---+---+"
	node := webtest.Start(t, webtest.Options{})
	_, id := table(node, object{"game": "duel", "settings": object{"size": "2x2"}, "draw": true, "host": true, "bots": object{"2": "easy"}})
	ann := visit(t, newStore(t), node.Address+"/t/"+id, "Ann", false)
	ann.hears("Paste the drawing of a 2×2 maze")
	ann.types(strings.Replace(maze, "+   +   +", "+---+---+", 1))
	ann.hears("Paste the drawing")
	ann.types("+---+---+\nup")
	ann.hears("The drawing has 1 lines, and needs 5")
	ann.types(maze)
	ann.hears("Ann, your move.")
	ann.types("resign")
	ann.hears(strings.Split(maze, "\n")[1], "Play again?")
}

func TestASeatIsTakenBackFromABotAndTheEndIsToldAsItWas(t *testing.T) {
	node := webtest.Start(t, webtest.Options{})
	host, id := table(node, object{"game": "labyrinth", "seats": 2, "host": true, "sealed": true, "clock": 3600})
	store, link := newStore(t), node.Address+"/t/"+id
	ann := visit(t, store, link, "Ann", false)
	ann.hears("Host: Boris.", "Time for a move: 1:00:00.", link, "2. Free seat")
	vera := visit(t, store, link, "Vera", false)
	ann.hears("Ann, your move. Time left: ")
	host.Call("POST /tables/"+id+"/seats/2/bot", object{}).Want(http.StatusNoContent)
	vera.hears("A bot is playing in your place.")
	vera.types("return\nhelp")
	if vera.hears("moves: what you can do"); host.Table(id).Seats[1].StandIn {
		t.Error("the bot still stands in")
	}
	host.Call("POST /tables/"+id+"/pause", object{}).Want(http.StatusNoContent)
	ann.hears("paused")
	host.Call("POST /tables/"+id+"/end", object{}).Want(http.StatusNoContent)
	ann.hears("not played to the end. This maze stays secret")
	ann.types("review")
	ann.hears("there is no review")
}

func TestAServerCannotControlTheTerminal(t *testing.T) {
	const bad = `\u001b[2J\u009b\u202e\r\u0007`
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasSuffix(r.URL.Path, "/join"):
			fmt.Fprint(w, `{"seat": 1, "token": "T"}`)
		case strings.HasSuffix(r.URL.Path, "/hint"):
			fmt.Fprint(w, `{"text": "up`+bad+`", "reason": "why`+bad+`"}`)
		case strings.HasSuffix(r.URL.Path, "/moves"):
			http.Error(w, `{"code": "no", "detail": "never`+bad+`"}`, http.StatusUnprocessableEntity)
		default:
			_ = must(websocket.Accept(w, r, nil)).Write(r.Context(), websocket.MessageText, []byte(`{"type": "update", "status": "playing",
				"game": "duel", "seq": 1, "turn": 1, "seat": 1, "seats": [{"name": "Ann"}, {"name": "Eve\n`+bad+`"}],
				"fields": {"size": "`+bad+`"}, "moves": [{"seat": 2, "action": "fly`+bad+`", "reply": "`+bad+`", "cause": "`+bad+`"}]}`))
			<-t.Context().Done()
		}
	}))
	t.Cleanup(site.Close)
	ann := visit(t, newStore(t), site.URL+"/t/id", "Ann", false)
	ann.types("hint\npass\nquit")
	ann.hears("Eve", "fly", "why", "Never", "--name Ann")
	if strings.ContainsFunc(ann.heard, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) || strings.Contains(ann.heard, "Eve\n") {
		t.Errorf("%q", ann.heard)
	}
}

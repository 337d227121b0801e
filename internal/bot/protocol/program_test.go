//go:build unix

package protocol

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// onCall begins a shell bot; what follows it is run when the bot is first asked to move.
const onCall = `until [ "$line" = your-move ]; do read -r line || exit; done; `

var twoSeats = game.View{Header: game.Header{Game: "duel", Players: []string{"Ann", "Boris"}}}

func start(t *testing.T, c Command) *Program {
	t.Helper()
	p, err := c.Start(2)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestProgramHearsTheWholeGameInJSON(t *testing.T) {
	var heard strings.Builder
	describe := func(v game.View) (Turn, error) { return Turn{Actions: []string{"go up"}, Position: len(v.Lines)}, nil }
	p := start(t, Command{Timeout: time.Minute, Log: &heard, Describe: describe, Line: `while read -r line; do echo "$line" >&2
		case "$line" in *'"turn"'*) echo '{"action": "go up", "note": 1}';; esac; done`})
	view := game.View{Header: twoSeats.With("size", "2x2"), Lines: []game.Line{{Dice: 3}, {Seat: 1, Action: "pass"}}}
	if action, err := p.Move(t.Context(), view); action != "go up" || err != nil {
		t.Errorf("got %q, %v", action, err)
	}
	view.Lines, view.Result = append(view.Lines, game.Line{Seat: 2, Action: "go up", Reply: "treasure"}), game.Win(2)
	p.Watch(view)
	p.Close()
	const want = `{"type":"start","fields":{"size":"2x2"},"game":"duel","players":["Ann","Boris"],"seat":2,"version":1}
{"type":"dice","dice":3}
{"type":"move","action":"pass","reply":"","seat":1}
{"type":"turn","actions":["go up"],"position":2}
{"type":"move","action":"go up","reply":"treasure","seat":2}
{"type":"result","result":"2","winner":2}
`
	if heard.String() != want {
		t.Errorf("the program heard:\n%s", heard.String())
	}
	for _, answer := range []string{"go up", `"go up"`, `{"move": "go up"}`, `{"action": 1}`, ""} {
		if _, err := (jsonDialect{}).action(answer); fault.Code(err) != "protocol.not-json" {
			t.Errorf("%s: got %v", answer, err)
		}
	}
}

func TestProgramHearsTheWholeGame(t *testing.T) {
	var heard strings.Builder
	p := start(t, Command{Timeout: time.Minute, Log: &heard, Line: `while read -r line; do echo "$line" >&2; [ "$line" != your-move ] || printf 'go up\r\n'; done`})
	view := twoSeats
	view.Lines = []game.Line{{Dice: 3}, {Seat: 1, Action: "pass"}}
	p.Watch(view)
	if action, err := p.Move(t.Context(), view); action != "go up" || err != nil {
		t.Errorf("got %q, %v", action, err)
	}
	view.Lines, view.Result = append(view.Lines, game.Line{Seat: 2, Action: "go up", Reply: "treasure"}), game.Win(2)
	p.Watch(view)
	p.Watch(view)
	p.Close()
	const want = "igroteka 1\ngame: duel\nplayers: Ann, Boris\nseat: 2\nmoves:\ndice 3\n1 pass\nyour-move\n2 go up: treasure\nresult: 2\n"
	if heard.String() != want {
		t.Errorf("the program heard:\n%s", heard.String())
	}
}

func TestBrokenPrograms(t *testing.T) {
	// The view is longer than a pipe holds, and most of these never read it.
	view := twoSeats
	view.Lines = slices.Repeat([]game.Line{{Seat: 1, Action: "go right", Reply: "passed"}}, game.MaxMoves)
	for line, want := range map[string]string{
		"exit 3":                              "it ended (exit status 3) without an answer",
		"echo one >&2; echo oops >&2; exit 1": `it ended (exit status 1), and its last words were "oops"`,
		"sleep 60 & exit 0":                   "it ended (exit status 0) without an answer",
		"exec >&-; sleep 60":                  "it closed its output",
		"yes pass":                            "it wrote more than one line for a move",
		"cat /dev/zero":                       "it wrote a line longer than 1024 bytes",
		"yes >&2":                             "it wrote more than 4 MB to standard error",
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			p := start(t, Command{Line: line, Timeout: time.Minute})
			defer p.Close()
			if _, err := p.Move(t.Context(), view); err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}

func TestHangingProgramIsStoppedWithItsChildren(t *testing.T) {
	// Reading a named pipe ends only when every process that holds it open is gone.
	fifo := filepath.Join(t.TempDir(), "alive")
	if err := syscall.Mkfifo(fifo, 0o600); err != nil {
		t.Fatal(err)
	}
	p := start(t, Command{Timeout: 10 * time.Millisecond, Line: "exec 3>'" + fifo + "'; sleep 600 & " + onCall + "echo pass; sleep 600"})
	alive, err := os.Open(fifo)
	if err != nil {
		t.Fatal(err)
	}
	defer alive.Close()
	if _, err := p.Move(t.Context(), twoSeats); err != nil {
		t.Errorf("the first move has time to start up, but got %v", err)
	}
	if _, err := p.Move(t.Context(), twoSeats); fault.Code(err) != "protocol.late" {
		t.Errorf("got %v", err)
	}
	p.Close()
	_ = alive.SetReadDeadline(time.Now().Add(30 * time.Second)) // not every system has one for pipes
	if _, err := io.ReadAll(alive); err != nil {
		t.Errorf("a child outlived the program: %v", err)
	}
}

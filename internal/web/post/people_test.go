package post

import (
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/review"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// From b1, the way is down, left and left.
const labyrinthMaze = `+---+---+---+
|           |
+   +   +   +
  K         |
+   +   +   +
|           |
+---+---+---+
`

// The way through annsMaze is down and right, and through borissMaze right and down.
const (
	annsMaze = `+---+---+
| S |   |
+   +   +
|     K |
+---+---+
`
	borissMaze = `+---+---+
| S     |
+---+   +
|     K |
+---+---+
`
)

type object = map[string]any

func start(t *testing.T, o webtest.Options) *webtest.Node {
	o.Features = func(_ store.Store) []site.Feature {
		return []site.Feature{Feature(), review.Feature()}
	}
	return webtest.Start(t, o)
}

type person struct {
	*webtest.Client
	node *webtest.Node
	t    *testing.T
}

// faraway returns a guest of a server that nobody else knows.
func faraway(t *testing.T, name string) person {
	node := start(t, webtest.Options{})
	return person{node.Guest(name), node, t}
}

// neighbour returns another guest of the same server.
func (p person) neighbour(name string) person { return person{p.node.Guest(name), p.node, p.t} }

func (p person) read(link string) letterJSON {
	p.t.Helper()
	return webtest.Decode[letterJSON](p.Call("POST /post/read", object{"link": link}).Want(http.StatusOK))
}

// at reads a link, which must bring the person to a step.
func (p person) at(step, link string) letterJSON {
	p.t.Helper()
	l := p.read(link)
	if l.Step != step {
		p.t.Fatalf("the step is %q, want %q", l.Step, step)
	}
	return l
}

func (p person) field(name, route string, body any) string {
	p.t.Helper()
	value, _ := webtest.Decode[object](p.Call(route, body).Want(http.StatusOK))[name].(string)
	return value
}

// challenge returns the link to send.
func (p person) challenge(source object) string {
	p.t.Helper()
	return p.at(send, p.field("code", "POST /post/challenges", source)).Link
}

// enter returns the table of the walk that answers a link.
func (p person) enter(link, maze string) string {
	p.t.Helper()
	return p.field("id", "POST /post/walks", object{"link": link, "maze": maze})
}

func (p person) play(id, actions string) {
	p.t.Helper()
	for action := range strings.SplitSeq(actions, ", ") {
		p.Move(id, p.Table(id).Seq, action).Want(http.StatusOK)
	}
}

// answer walks, and returns the link to send back.
func (p person) answer(link, maze, actions string) string {
	p.t.Helper()
	id := p.enter(link, maze)
	p.play(id, actions)
	return p.read(p.field("code", "GET /tables/"+id+"/post", nil)).Link
}

// labyrinth returns a table at which the person is alone in labyrinthMaze.
func (p person) labyrinth() string {
	return p.Create(object{"game": "labyrinth", "seats": 1, "settings": object{"maze": labyrinthMaze, "starts": "b1"}}).ID
}

// sendPlayed walks labyrinthMaze, and returns the link that sends it.
func (p person) sendPlayed(actions string) string {
	p.t.Helper()
	id := p.labyrinth()
	p.play(id, actions)
	return p.challenge(object{"game": "labyrinth", "table": id})
}

func (p person) record(id string) game.Record {
	p.t.Helper()
	record, err := game.ReadRecord(strings.NewReader(p.Call("GET /tables/"+id+"/record", nil).Want(http.StatusOK).Body))
	if err != nil {
		p.t.Fatal(err)
	}
	return record
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

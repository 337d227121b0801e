package class

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/mydata"
	"github.com/igroteka/igroteka/internal/web/player"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// corridor is solved by going left twice from its first start, and three times from its second.
const corridor = `igroteka 1
game: labyrinth
players: a, b
starts: b2 c2
maze:
+---+---+---+
|           |
+   +   +   +
  K         |
+   +   +   +
|           |
+---+---+---+
moves:
`

type object = map[string]any

type fixture struct {
	*testing.T
	node    *webtest.Node
	teacher *webtest.Client
	id      string
}

func startNode(t *testing.T, o webtest.Options) *webtest.Node {
	o.Features = func(db store.Store) []site.Feature {
		return []site.Feature{Feature(db), player.Feature(), mydata.Feature(db)}
	}
	return webtest.Start(t, o)
}

func openClass(t *testing.T, o webtest.Options) fixture {
	node := startNode(t, o)
	teacher := node.Guest("Teacher")
	created := teacher.Call("POST /classes", object{"title": "5 «Б»"}).Want(http.StatusCreated)
	return fixture{t, node, teacher, webtest.Decode[classJSON](created).ID}
}

// call asks a route under the class's path, such as "POST /end".
func (f fixture) call(c *webtest.Client, route string, body any) webtest.Response {
	method, path, _ := strings.Cut(route, " ")
	return c.Call(method+" /classes/"+f.id+path, body)
}

// do has the teacher make a change.
func (f fixture) do(path string, body any) {
	f.Helper()
	f.call(f.teacher, "POST "+path, body).Want(http.StatusNoContent)
}

func (f fixture) join(name string) *webtest.Client {
	c := f.node.Client()
	f.call(c, "POST /join", object{"name": name}).Want(http.StatusOK)
	return c
}

func (f fixture) seenBy(c *webtest.Client) classJSON {
	return webtest.Decode[classJSON](f.call(c, "GET", nil).Want(http.StatusOK))
}

func (f fixture) start(size int) {
	f.Helper()
	f.do("/rounds", choice{Game: "labyrinth", Size: size, Maze: corridor})
}

// pathOf returns the path of a pupil, or of the guest who knocks under their name.
func (f fixture) pathOf(name string, knocking bool) string {
	pupils := f.seenBy(f.teacher).Pupils
	return "/pupils/" + pupils[slices.IndexFunc(pupils, func(p pupilJSON) bool { return p.Name == name && p.Knocking == knocking })].ID
}

func (f fixture) play(c *webtest.Client, actions ...string) {
	f.Helper()
	id := f.seenBy(c).Table
	for _, action := range actions {
		c.Move(id, c.Table(id).Seq, action).Want(http.StatusOK)
	}
}

func (f fixture) wantRanking(round int, want ...string) {
	f.Helper()
	var got []string
	answer := f.call(f.teacher, fmt.Sprint("GET /rounds/", round), nil).Want(http.StatusOK)
	for _, s := range webtest.Decode[roundJSON](answer).Ranking {
		got = append(got, fmt.Sprintf("%d %s %s %d", s.Place, s.Name, s.Outcome, s.Moves))
	}
	if !slices.Equal(got, want) {
		f.Errorf("the ranking is %q, want %q", got, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

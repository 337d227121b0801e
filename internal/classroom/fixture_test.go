package classroom

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/server/servertest"
	"github.com/igroteka/igroteka/internal/site"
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
	node    *servertest.Node
	teacher *servertest.Client
	id      string
}

func startNode(t *testing.T, o servertest.Options) *servertest.Node {
	o.Mount = []func(*server.Server) error{site.Mount, Mount}
	return servertest.Start(t, o)
}

func openClass(t *testing.T, o servertest.Options) fixture {
	node := startNode(t, o)
	teacher := node.Guest("Teacher")
	created := teacher.Call("POST /classes", object{"title": "5 «Б»"}).Want(http.StatusCreated)
	return fixture{t, node, teacher, servertest.Decode[classJSON](created).ID}
}

// call asks a route under the class's path, such as "POST /end".
func (f fixture) call(c *servertest.Client, route string, body any) servertest.Response {
	method, path, _ := strings.Cut(route, " ")
	return c.Call(method+" /classes/"+f.id+path, body)
}

// do has the teacher make a change.
func (f fixture) do(path string, body any) {
	f.Helper()
	f.call(f.teacher, "POST "+path, body).Want(http.StatusNoContent)
}

func (f fixture) join(name string) *servertest.Client {
	c := f.node.Client()
	f.call(c, "POST /join", object{"name": name}).Want(http.StatusOK)
	return c
}

func (f fixture) seenBy(c *servertest.Client) classJSON {
	return servertest.Decode[classJSON](f.call(c, "GET", nil).Want(http.StatusOK))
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

func (f fixture) play(c *servertest.Client, actions ...string) {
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
	for _, s := range servertest.Decode[roundJSON](answer).Ranking {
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

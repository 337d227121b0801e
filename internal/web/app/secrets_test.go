package app_test

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// Two mazes of which the players are told the same.
var twinMazes = [2]string{`+---+---+---+
|           |
+   +   +   +
  K         |
+   +   +   +
|           |
+---+---+---+
`, `+---+---+---+
|   |     K |
+   +   +   +
|           |
+---+   +   +
|           |
+---+   +---+
`}

// unrelated matches what differs between any two games: ids, digests, times and short codes.
var unrelated = regexp.MustCompile(`[0-9a-f]{64}|[a-z2-7]{26}|\d{9,}|"(waited|left)":\d+|<time .*?</time>|<svg class="qr".*</svg>`)

// TestNoRouteGivesAClassItsMaze plays one round on each twin, and wants the same bytes from every route.
func TestNoRouteGivesAClassItsMaze(t *testing.T) {
	node := webtest.Start(t, webtest.Options{Features: app.Everything})
	var sealed, revealed [2]map[string]string
	for i, maze := range twinMazes {
		sealed[i], revealed[i] = answersAroundARound(t, node, maze)
	}
	for _, route := range slices.Sorted(maps.Keys(sealed[0])) {
		if sealed[0][route] != sealed[1][route] {
			t.Errorf("%s tells the mazes apart:\n%.2000s\n%.2000s", route, sealed[0][route], sealed[1][route])
		}
	}
	for _, route := range []string{"GET /t/{id}/record", "GET /t/{id}/picture.svg", "GET /api/v1/tables/{id}/scene", "GET /api/v1/me/export", "socket"} {
		if key := "finished pupil: " + route; revealed[0][key] == revealed[1][key] {
			t.Errorf("%s shows no maze after the round", route)
		}
	}
}

// unpacked returns the files of a body that is a zip archive, and any other body as it is.
func unpacked(t *testing.T, body string) string {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	if err != nil {
		return body
	}
	var all []byte
	for _, file := range archive.File {
		text, err := fs.ReadFile(archive, file.Name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, text...)
	}
	return string(all)
}

func answersAroundARound(t *testing.T, node *webtest.Node, maze string) (sealed, revealed map[string]string) {
	t.Helper()
	type class struct{ ID, Table string }
	teacher := node.Guest("Teacher")
	id := webtest.Decode[class](teacher.Call("POST /classes", `{"title": "5B"}`).Want(http.StatusCreated)).ID
	path := "/classes/" + id
	finished, playing := node.Client(), node.Client()
	finished.Call("POST "+path+"/join", `{"name": "Ann"}`).Want(http.StatusOK)
	playing.Call("POST "+path+"/join", `{"name": "Boris"}`).Want(http.StatusOK)
	teacher.Call("POST "+path+"/rounds", map[string]string{"game": "labyrinth", "maze": maze, "help": "cartographer"}).Want(http.StatusNoContent)
	tableOf := func(c *webtest.Client) string { return webtest.Decode[class](c.Call("GET "+path, nil)).Table }
	over, running := tableOf(finished), tableOf(playing)
	finished.Move(over, 0, "pass").Want(http.StatusOK)
	finished.Move(over, 1, "resign").Want(http.StatusOK)

	routes := []string{
		"GET /t/{id}", "GET /t/{id}/record", "GET /t/{id}/review", "GET /t/{id}/picture.svg", "GET /class/{class}", "GET /player",
		"GET /api/v1/tables/{id}?lang=en", "GET /api/v1/tables/{id}/scene?seq=0&seat=1",
	}
	for _, route := range node.Routes() {
		// Every read, and every write to a table. The socket is read below.
		if (strings.HasPrefix(route, "GET ") || strings.Contains(route, " /tables/{id}")) && !strings.HasSuffix(route, "/socket") {
			routes = append(routes, strings.Replace(route, " ", " /api/v1", 1))
		}
	}
	// Writes go first, so that the reads would show what one let out.
	slices.Sort(routes)
	slices.Reverse(routes)
	askAll := func() map[string]string {
		answers := map[string]string{}
		for _, asker := range []struct {
			name, table string
			*webtest.Client
		}{
			{"finished pupil", over, finished},
			{"playing pupil", running, playing},
			{"teacher", over, teacher},
			{"stranger", over, node.Guest("Stranger")},
		} {
			fill := strings.NewReplacer("{id}", asker.table, "{class}", id, "{seat}", "1", "{round}", "1")
			for _, route := range routes {
				answer := asker.Fetch(fill.Replace(route), nil)
				answers[asker.name+": "+route] = fmt.Sprint(answer.Status, " ", unrelated.ReplaceAllString(unpacked(t, answer.Body), ""))
			}
			answers[asker.name+": socket"] = unrelated.ReplaceAllString(asker.Open(asker.table, "lang=en").Next("update").Body, "")
		}
		return answers
	}
	sealed = askAll()
	teacher.Call("POST "+path+"/end", nil).Want(http.StatusNoContent)
	return sealed, askAll()
}

package mydata_test

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

const annName = "Анна Петровна"

// fixture is Ann's tables, most of them with Boris.
type fixture struct {
	ann, boris                               *webtest.Client
	finished, running, waiting, hosted, solo string
}

func newFixture(t *testing.T, source string) fixture {
	node := webtest.Start(t, webtest.Options{Features: app.Everything, Source: source})
	f := fixture{ann: node.Guest(annName), boris: node.Guest("Boris")}
	withBoris := func(plan string) string {
		id := f.ann.Create(plan).ID
		f.boris.Call("POST /tables/"+id+"/join", nil).Want(http.StatusOK)
		return id
	}
	f.finished = withBoris(`{"game": "duel", "seats": 2}`)
	f.ann.Move(f.finished, 0, "go up").Want(http.StatusOK)
	f.boris.Move(f.finished, 1, "resign").Want(http.StatusOK)
	f.running = withBoris(`{"game": "duel", "seats": 2}`)
	f.waiting = withBoris(`{"game": "labyrinth", "seats": 3}`)
	f.hosted = withBoris(`{"game": "labyrinth", "seats": 1, "host": true}`)
	f.solo = f.ann.Create(`{"game": "labyrinth", "seats": 2, "bots": {"2": "easy"}}`).ID
	f.ann.Move(f.solo, 0, "go up").Want(http.StatusOK)
	f.ann.Call("POST /tables/"+f.solo+"/code", nil).Want(http.StatusOK)
	f.ann.Call("PUT /tables/"+f.running+"/notebook", `{"version": 0, "data": "Ann's notes"}`).Want(http.StatusOK)
	f.boris.Call("PUT /tables/"+f.running+"/notebook", `{"version": 0, "data": "Boris's notes"}`).Want(http.StatusOK)
	return f
}

func record(c *webtest.Client, id string) string {
	return c.Call("GET /tables/"+id+"/record", nil).Want(http.StatusOK).Body
}

func TestExport(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		f := newFixture(t, source)
		body := f.ann.Call("GET /me/export", nil).Want(http.StatusOK).Body
		archive, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
		if err != nil {
			t.Fatal(err)
		}
		read := func(pattern string) string {
			names, _ := fs.Glob(archive, pattern)
			if len(names) != 1 {
				t.Fatalf("%s matches %v", pattern, names)
			}
			text, _ := fs.ReadFile(archive, names[0])
			return string(text)
		}
		// A running game goes as its view, just as on its page.
		for _, id := range []string{f.finished, f.running, f.waiting, f.hosted} {
			if got, want := read("games/*-"+id+".txt"), record(f.ann, id); got != want || !strings.Contains(read("index.json"), id) {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		}
		if guest := read("data/guests.jsonl"); !strings.Contains(guest, annName) || strings.Contains(guest, "Boris") || strings.Contains(guest, "hash") {
			t.Errorf("the guest is %s", guest)
		}
		if notes := read("data/notebooks.jsonl"); !strings.Contains(notes, "Ann's") || !strings.Contains(notes, f.running) || strings.Contains(notes, "Boris") {
			t.Errorf("the notebooks are %s", notes)
		}
	})
}

func TestDelete(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		f := newFixture(t, source)
		id := webtest.Decode[store.Guest](f.ann.Call("GET /me", nil)).ID
		key := f.ann.Call("GET /me/key", nil).Body
		before := record(f.boris, f.finished)
		socket := f.boris.Open(f.running, "")
		socket.Update()

		f.ann.Call("DELETE /me", nil).Want(http.StatusNoContent)

		for _, row := range sqltest.Dump(t, source) {
			for _, trace := range []string{id, annName, "Ann's", f.solo} {
				if strings.Contains(row, trace) {
					t.Errorf("%q is still in %s", trace, row)
				}
			}
		}
		f.ann.Call("POST /me/key", key).WantProblem(http.StatusUnauthorized, "http.bad-key")
		f.ann.Call("GET /me/export", nil).WantProblem(http.StatusUnauthorized, "http.no-guest")
		f.ann.Call("GET /tables/"+f.solo, nil).WantProblem(http.StatusNotFound, "table.not-found")

		after := record(f.boris, f.finished)
		if _, _, err := games.All().Replay(strings.NewReader(after)); err != nil || after != strings.Replace(before, annName, table.Forgotten, 1) {
			t.Errorf("%v in\n%s", err, after)
		}
		if told := socket.Update(); told.Result != "2" || told.Seats[0].Name != table.Forgotten {
			t.Errorf("the opponent was told %+v", told.ProgressJSON)
		}
		if seats := f.boris.Table(f.waiting).Seats; seats[0].Name != "" || seats[1].Name != "Boris" {
			t.Errorf("the waiting table has %v", seats)
		}
		f.boris.Move(f.hosted, 0, "go up").Want(http.StatusOK)
		if notes := f.boris.Call("GET /tables/"+f.running+"/notebook", nil).Body; !strings.Contains(notes, "Boris's") {
			t.Errorf("the opponent's notebook is %s", notes)
		}
	})
}

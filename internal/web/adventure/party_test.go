package adventure_test

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestChildrenKeepTheirOwnProgress(t *testing.T) {
	f := arrive(t, webtest.Options{})
	won := f.play(body{})
	f.win(won)
	vera := f.add(" Vera ", "frog")
	if path := f.read(); path.Adventurer != (member{vera, "Vera", "Vera", "frog"}) || path.Stars != 0 || path.Party[0].Label != "Fox cub" {
		t.Errorf("a new child has %+v", path)
	}
	hers := f.play(body{"adventurer": vera})
	if name := f.Table(hers).Seats[0].Name; name != "Vera" {
		t.Errorf("her seat is %s's", name)
	}
	f.Call("POST /adventure/tries", body{"adventurer": vera, "level": f.levels[1].ID}).WantProblem(http.StatusForbidden, "path.locked")

	tablet := f.otherDevice()
	tablet.Call("PUT /adventure/adventurer", body{"id": "first"}).Want(http.StatusNoContent)
	if tablet.read().Stars == 0 || f.read().Adventurer.ID != vera {
		t.Error("two devices do not each have their own child")
	}

	f.Call("PUT /adventure/adventurers/first", body{"name": "Gleb", "picture": "lion"}).Want(http.StatusNoContent)
	f.Call("DELETE /adventure/adventurers/"+vera, nil).Want(http.StatusNoContent)
	f.Call("POST /adventure/tries", body{"adventurer": vera}).WantProblem(http.StatusNotFound, "path.no-adventurer")
	if path := f.read(); len(path.Party) != 1 || path.Adventurer.Label != "Gleb" || path.Stars == 0 || !slices.Equal(f.tables(), []string{won}) {
		t.Errorf("after she has left: %+v, and the tables %v", path.Party, f.tables())
	}

	f.Call("DELETE /adventure/adventurers/first", nil).Want(http.StatusNoContent)
	if path := f.read(); path.Adventurer.Label != "Fox cub" || path.Stars != 0 || len(f.tables()) != 0 {
		t.Errorf("after the last has left: %+v with %d stars", path.Party, path.Stars)
	}
}

func TestWhatAPartyRefuses(t *testing.T) {
	f := arrive(t, webtest.Options{})
	vera := f.add("<b>Вера", "frog")
	if page := f.Fetch("GET /adventure", nil).Want(http.StatusOK).Body; strings.Contains(page, "<b>Вера") || !strings.Contains(page, "&lt;b&gt;Вера") {
		t.Error("a name is not shown as text")
	}
	for _, c := range []struct {
		sent   body
		status int
		code   string
	}{
		{body{"picture": "frog"}, http.StatusConflict, "path.picture-taken"},
		{body{"picture": "lion", "name": "<B>ВЕРА"}, http.StatusConflict, "path.name-taken"},
		{body{"picture": "dragon"}, http.StatusUnprocessableEntity, "path.picture"},
	} {
		f.Call("POST /adventure/adventurers", c.sent).WantProblem(c.status, c.code)
		f.Call("PUT /adventure/adventurers/first", c.sent).WantProblem(c.status, c.code)
	}
	f.Call("POST /adventure/adventurers", body{"picture": "lion", "name": strings.Repeat("я", 41)}).Want(http.StatusUnprocessableEntity)
	f.Call("POST /adventure/tries", body{}).WantProblem(http.StatusBadRequest, "http.missing")
	for _, picture := range []string{"panda", "penguin", "lion", "piglet"} {
		f.add("\u200b", picture)
	}
	f.Call("POST /adventure/adventurers", body{"picture": "fox"}).WantProblem(http.StatusUnprocessableEntity, "path.party-full")

	boris := f.node.Guest("Boris")
	for route, sent := range map[string]body{
		"POST /adventure/tries":                 {"adventurer": vera},
		"PUT /adventure/adventurer":             {"id": vera},
		"PUT /adventure/adventurers/" + vera:    {"picture": "lion"},
		"DELETE /adventure/adventurers/" + vera: nil,
	} {
		boris.Call(route, sent).WantProblem(http.StatusNotFound, "path.no-adventurer")
		f.node.Client().Call(route, sent).WantProblem(http.StatusUnauthorized, "http.no-guest")
	}
}

func TestProgressIsExportedAndDeleted(t *testing.T) {
	source := sqltest.SQLite(t)
	f := arrive(t, webtest.Options{Source: source})
	id := f.play(body{"adventurer": f.add("Vera", "frog")})
	f.win(id)
	f.try(id)
	packed := f.Call("GET /me/export", nil).Want(http.StatusOK).Body
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	f.ok(err)
	for file, want := range map[string]string{"data/adventurers.jsonl": `"Vera"`, "data/adventure_attempts.jsonl": `"judged":true`, "index.json": id} {
		if text, err := fs.ReadFile(archive, file); !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %s: %s, %v", file, want, text, err)
		}
	}

	f.Call("DELETE /me", nil).Want(http.StatusNoContent)
	for _, row := range sqltest.Dump(t, source) {
		if strings.Contains(row, "Vera") || strings.Contains(row, id) {
			t.Errorf("this is left: %s", row)
		}
	}
}

package device_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/device"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestABackupTakesEverythingToAnotherDevice(t *testing.T) {
	old := open(t, new(disk), time.Hour)
	id := sitDown(old)
	old.Move(id, 0, "go up").Want(http.StatusOK)
	file := old.Fetch("PUT /backup/save", `{"level": "\"strong\""}`).Want(http.StatusOK).Body

	d := new(disk)
	fresh := open(t, d, time.Hour)
	replaced := sitDown(fresh)
	sitDown(fresh)
	if got := fresh.Fetch("PUT /backup/check", file).Want(http.StatusOK).Body; !strings.Contains(got, `"here":{"games":2,`) || !strings.Contains(got, `"there":{"games":1,`) {
		t.Errorf("the check says %s", got)
	}
	fresh.Table(replaced)
	if prefs := fresh.Fetch("PUT /backup/restore", file).Want(http.StatusOK).Body; prefs != `{"level":"\"strong\""}`+"\n" {
		t.Errorf("the prefs are %s", prefs)
	}
	fresh.Call("GET /tables/"+replaced, nil).Want(http.StatusNotFound)
	for _, route := range []string{"GET /me", "GET /tables/" + id + "/record"} {
		want := old.Call(route, nil).Body
		if got := fresh.Call(route, nil).Body; got != want {
			t.Errorf("%s: got %s, want %s", route, got, want)
		}
		if got := open(t, d.killed(), time.Hour).Call(route, nil).Body; got != want {
			t.Errorf("%s after a restart: got %s, want %s", route, got, want)
		}
	}
}

func TestABackupHoldsTheAdventure(t *testing.T) {
	old := open(t, new(disk), time.Hour)
	sitDown(old)
	child := webtest.Decode[struct{ ID string }](old.Call("POST /adventure/adventurers", `{"name": "Vera", "picture": "frog"}`))
	play := map[string]string{"adventurer": child.ID}
	id := webtest.Decode[struct{ ID string }](old.Call("POST /adventure/tries", play)).ID
	for seq := 0; old.Table(id).Status != table.Over; seq++ {
		old.Move(id, seq, webtest.Decode[struct{ Action string }](old.Call("POST /tables/"+id+"/hint", nil)).Action).Want(http.StatusOK)
	}
	unfinished := old.Call("POST /adventure/tries", play).Want(http.StatusOK).Body

	fresh := open(t, new(disk), time.Hour)
	fresh.Fetch("PUT /backup/restore", old.Fetch("PUT /backup/save", "{}").Body).Want(http.StatusOK)
	path := webtest.Decode[struct {
		Adventurer struct{ Name string }
		Stars      int
	}](fresh.Call("GET /adventure", nil))
	if path.Adventurer.Name != "Vera" || path.Stars == 0 || fresh.Call("POST /adventure/tries", play).Body != unfinished {
		t.Errorf("the path is %+v, or its unfinished level is lost", path)
	}
}

func TestABackupHoldsOwnRulesAndGamesOnPaper(t *testing.T) {
	old := open(t, new(disk), time.Hour)
	old.Call("PUT /me", `{"name": "Ann"}`).Want(http.StatusOK)
	old.Call("POST /rulesets", `{"game": "labyrinth", "name": "Our yard", "settings": {"swamps": "2"}}`).Want(http.StatusOK)
	typed := "igroteka 1\ngame: labyrinth\nplayers: Ann\nsize: 5x5\narsenals: 1\nrobbers: 0\npits: 0\nriver: 0\nmoves:\nAnn up: wall\n"
	log := "/logs/" + webtest.Decode[struct{ ID string }](old.Call("POST /logs/typed", typed).Want(http.StatusCreated)).ID
	file := old.Fetch("PUT /backup/save", "{}").Body

	// A restore warns only of what is counted here.
	if got := old.Fetch("PUT /backup/check", file).Body; !strings.Contains(got, `"here":{"games":1,"designs":0,"rulesets":1}`) {
		t.Errorf("the check says %s", got)
	}
	fresh := open(t, new(disk), time.Hour)
	fresh.Fetch("PUT /backup/restore", file).Want(http.StatusOK)
	for route, part := range map[string]string{"GET /rulesets": `"swamps":"2"`, "GET " + log: `"reply":"wall"`} {
		want := old.Call(route, nil).Body
		if got := fresh.Call(route, nil).Body; got != want || !strings.Contains(got, part) {
			t.Errorf("%s: got %s, want %s with %s", route, got, want, part)
		}
	}
}

// Beside each format's backup is what its pages and routes must still answer with.
func TestEveryFormatOpensWhole(t *testing.T) {
	backups, _ := filepath.Glob("../../testdata/app/format-*.igroteka")
	if len(backups) == 0 {
		t.Fatal("there are no backups")
	}
	for _, path := range backups {
		file, err := os.ReadFile(path)
		listed, listErr := os.ReadFile(strings.TrimSuffix(path, ".igroteka") + ".json")
		var answers map[string]string
		if err := errors.Join(err, listErr, json.Unmarshal(listed, &answers)); err != nil {
			t.Fatal(err)
		}
		c := open(t, new(disk), time.Hour)
		c.Fetch("PUT /backup/restore", string(file)).Want(http.StatusOK)
		for route, want := range answers {
			if got := c.Fetch("GET "+route, nil).Body; !strings.Contains(got, want) {
				t.Errorf("%s, %s: got\n%s\nwhich lacks\n%s", path, route, got, want)
			}
		}
	}
}

func packed(text string) string {
	var file bytes.Buffer
	w, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return file.String()
}

func TestABadBackupChangesNothing(t *testing.T) {
	d := new(disk)
	c := open(t, d, time.Hour)
	id := sitDown(c)
	good := c.Fetch("PUT /backup/save", "{}").Body
	flipped := []byte(good)
	flipped[len(good)/2] ^= 1
	before, _ := d.Read()

	const begins = `{"kind":"igroteka backup","disk":`
	for name, tc := range map[string]struct{ file, code string }{
		"empty":             {"", "backup.foreign"},
		"a record":          {"igroteka 1\ngame: duel\n", "backup.foreign"},
		"another's archive": {packed(`{"disk": {}}`), "backup.foreign"},
		"cut":               {good[:len(good)-9], "backup.damaged"},
		"one bit":           {string(flipped), "backup.damaged"},
		"a bad row":         {packed(begins + `{"format":"1","row/tables/x":"[]"}}`), "backup.damaged"},
		"no format":         {packed(begins + `{"cookie/a":"b"}}`), "backup.damaged"},
		"a later format":    {packed(begins + `{"format":"2"}}`), "device.newer"},
	} {
		t.Log(name)
		c.Fetch("PUT /backup/restore", tc.file).WantProblem(http.StatusUnprocessableEntity, tc.code)
	}
	// A gzip file may be many in a row.
	endless := packed(begins) + strings.Repeat(packed(strings.Repeat(" ", 1<<20)), offline.MaxBackup>>20)
	c.Fetch("PUT /backup/restore", endless).WantProblem(http.StatusRequestEntityTooLarge, "backup.large")

	d.fail(nil, device.ErrFull)
	c.Fetch("PUT /backup/restore", packed(begins+"{}}")).WantProblem(http.StatusInsufficientStorage, "device.full")
	d.fail(nil, nil)
	if after, _ := d.Read(); !maps.Equal(before, after) {
		t.Errorf("the disk had %v\nand has %v", before, after)
	}
	c.Move(id, 0, "go up").Want(http.StatusOK)
}

package app_test

import (
	"archive/zip"
	"encoding/json"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/push"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// released is a copy of a database that a release wrote, with what that release said of it.
// The files never change: every later version must pass these tests with them.
type released struct {
	path string
	// Keys are the guests' personal keys, by name.
	Keys map[string]string
	// Running are the games that wait for a guest's move.
	Running []struct{ Guest, Table string }
	Answers []struct {
		Guest, Path string
		Answer      any
	}
}

func eachRelease(t *testing.T, test func(t *testing.T, release string)) {
	for _, folder := range gametest.Data(t, "release-*") {
		t.Run(filepath.Base(folder), func(t *testing.T) { test(t, filepath.Base(folder)) })
	}
}

func copyOfRelease(t *testing.T, release string) released {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(gametest.Root(t), "testdata", release, "server"))); err != nil {
		t.Fatal(err)
	}
	r := released{path: filepath.Join(dir, "igroteka.db")}
	contents, err := os.ReadFile(filepath.Join(dir, "contents.json"))
	if err == nil {
		err = json.Unmarshal(contents, &r)
	}
	if err != nil || len(r.Answers) == 0 || len(r.Running) == 0 {
		t.Fatalf("contents.json: %v", err)
	}
	return r
}

// serve returns each guest's browser.
func (r released) serve(t *testing.T, source string) map[string]*webtest.Client {
	notifier := push.New("https://games.example", http.NewFileTransportFS(fstest.MapFS{})) // which reaches no network
	node := webtest.Start(t, webtest.Options{Source: source, Features: func(db store.Store) []site.Feature {
		return append(app.Everything(db), notifier.Feature(db))
	}})
	t.Cleanup(notifier.Close)
	guests := map[string]*webtest.Client{}
	for name, key := range r.Keys {
		guests[name] = node.Client()
		guests[name].Call("POST /me/key", map[string]string{"key": key}).Want(http.StatusOK)
	}
	return guests
}

func (r released) checkWhole(t *testing.T, source string) {
	guests := r.serve(t, source)
	for _, want := range r.Answers {
		response := guests[want.Guest].Call("GET "+want.Path, nil).Want(http.StatusOK)
		var got any = response.Body
		if _, isText := want.Answer.(string); !isText {
			got = webtest.Decode[any](response)
		}
		if !includes(got, want.Answer) {
			t.Errorf("%s: got\n%v\nwant\n%v", want.Path, got, want.Answer)
		}
	}
	for _, game := range r.Running {
		player := guests[game.Guest]
		now := player.Table(game.Table)
		player.Move(game.Table, now.Seq, now.Actions[0]).Want(http.StatusOK)
		player.Move(game.Table, now.Seq+1, "resign").Want(http.StatusOK)
		// A class's game stays sealed until its round ends.
		if text := player.Call("GET /tables/"+game.Table+"/record", nil).Want(http.StatusOK).Body; !now.Sealed {
			if _, match, err := games.All().Replay(strings.NewReader(text)); err != nil || match.Seq() != now.Seq+2 {
				t.Errorf("%v in\n%s", err, text)
			}
		}
	}
}

// includes compares JSON values. An object may have gained fields.
func includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && includes(object[key], value)
		}
		return ok
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(list, want, includes)
	default:
		return got == want
	}
}

func TestReleasedDatabaseOpensWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, release string) {
		r := copyOfRelease(t, release)
		r.checkWhole(t, r.path)
	})
}

// TestReleasedDatabaseMovesWhole copies it, backs the copy up, and plays on the copy.
func TestReleasedDatabaseMovesWhole(t *testing.T) { eachRelease(t, checkMovesWhole) }

func checkMovesWhole(t *testing.T, release string) {
	sqltest.Each(t, func(t *testing.T, target string) {
		r, backup := copyOfRelease(t, release), sqltest.SQLite(t)
		if _, err := sqlstore.Copy(t.Context(), r.path, target); err != nil {
			t.Fatal(err)
		}
		_, err := sqlstore.Copy(t.Context(), r.path, target)
		gametest.WantRefusal(t, err, "store.not-empty", 0)
		if err := sqlstore.Backup(t.Context(), target, backup); err != nil {
			t.Fatal(err)
		}
		sqltest.Open(t, r.path) // migrates it, as copying did
		want := sqltest.Dump(t, r.path)
		for _, source := range []string{target, backup} {
			if got := sqltest.Dump(t, source); !slices.Equal(got, want) {
				t.Errorf("%d rows differ from the %d that were copied", len(got), len(want))
			}
		}
		r.checkWhole(t, target)
	})
}

// TestDataOfEveryFeatureIsExportedAndDeleted takes the guest who has used them all.
func TestDataOfEveryFeatureIsExportedAndDeleted(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		r := copyOfRelease(t, "release-0.1")
		if _, err := sqlstore.Copy(t.Context(), r.path, source); err != nil {
			t.Fatal(err)
		}
		guests := r.serve(t, source)
		ann := guests["Ann"]
		body := ann.Call("GET /me/export", nil).Want(http.StatusOK).Body
		archive, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
		if err != nil {
			t.Fatal(err)
		}
		for _, kind := range []string{"guests", "notebooks", "designs", "class_pupils", "daily_tries"} {
			if _, err := fs.Stat(archive, "data/"+kind+".jsonl"); err != nil {
				t.Error(err)
			}
		}

		id := webtest.Decode[store.Guest](ann.Call("GET /me", nil)).ID
		ann.Call("DELETE /me", nil).Want(http.StatusNoContent)
		for _, row := range sqltest.Dump(t, source) {
			// Somebody else's uploaded record has the name too, but only as text.
			if strings.Contains(row, id) || strings.Contains(row, "Ann") && !strings.Contains(row, `"uploaded"`) {
				t.Errorf("Ann is still in %s", row)
			}
		}
		for _, other := range r.Answers {
			if other.Guest != "Ann" {
				guests[other.Guest].Call("GET "+other.Path, nil).Want(http.StatusOK)
			}
		}
	})
}

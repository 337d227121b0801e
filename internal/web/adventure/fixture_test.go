package adventure_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/bot"
	levels "github.com/igroteka/igroteka/internal/games/adventure"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

type (
	body = map[string]string

	stop struct {
		ID               string
		Open, Unfinished bool
		Stars            int
	}
	member struct{ ID, Name, Label, Picture string }

	pathAnswer struct {
		Adventurer member
		Party      []member
		Chapters   []struct{ Levels []stop }
		Next       *stop
		Stars      int
	}
	tryAnswer struct {
		Tip, Notebook string
		Verdict       *struct {
			Stars        int
			Reason, Ends string
			Next         *stop
		}
	}
)

// family is a browser with a guest, under whom children play.
type family struct {
	*webtest.Client
	t    *testing.T
	node *webtest.Node
	// path is the whole path, and levels are its levels in order.
	path   *levels.Path
	levels []*levels.Level
}

func arrive(t *testing.T, options webtest.Options) family {
	path, err := levels.Load()
	if err != nil {
		t.Fatal(err)
	}
	if options.Features == nil {
		options.Features = app.Everything
	}
	node := webtest.Start(t, options)
	return family{node.Guest("Ann"), t, node, path, path.Levels()}
}

// otherDevice follows the guest's personal link.
func (f family) otherDevice() family {
	key := f.Call("GET /me/key", nil).Body
	f.Client = f.node.Client()
	f.Call("POST /me/key", key).Want(http.StatusOK)
	return f
}

func (f family) guest() string { return webtest.Decode[store.Guest](f.Call("GET /me", nil)).ID }

func (f family) read() pathAnswer {
	f.t.Helper()
	return webtest.Decode[pathAnswer](f.Call("GET /adventure", nil).Want(http.StatusOK))
}

func (f family) try(id string) tryAnswer {
	f.t.Helper()
	return webtest.Decode[tryAnswer](f.Call("GET /tables/"+id+"/adventure", nil).Want(http.StatusOK))
}

// play returns the table for a request, which is by default the first adventurer's.
func (f family) play(wanted body) string {
	f.t.Helper()
	if wanted["adventurer"] == "" {
		wanted["adventurer"] = "first"
	}
	return webtest.Decode[member](f.Call("POST /adventure/tries", wanted).Want(http.StatusOK)).ID
}

func (f family) add(name, picture string) string {
	f.t.Helper()
	return webtest.Decode[member](f.Call("POST /adventure/adventurers", body{"name": name, "picture": picture}).Want(http.StatusCreated)).ID
}

// win walks out of a maze in which the player is alone, and asks nothing of the Adventure.
func (f family) win(id string) {
	f.t.Helper()
	var player bot.Player
	for {
		snap, err := f.node.Tables().Get(f.t.Context(), id)
		f.ok(err)
		if snap.Status == table.Over {
			return
		}
		if player == nil {
			player = snap.Kind.NewBot(1, bot.Options{Level: bot.Strong, Think: time.Millisecond, Verbs: bot.Verbs{"go"}})
		}
		action, err := player.Move(f.t.Context(), snap.View)
		f.ok(err)
		f.Move(id, snap.Seq, action).Want(http.StatusOK)
	}
}

// grant gives the first adventurer a star for each of some levels.
func (f family) grant(passed ...*levels.Level) {
	f.t.Helper()
	f.Call("PUT /adventure/adventurers/first", body{"picture": "fox"}).Want(http.StatusNoContent)
	guest := f.guest()
	for _, l := range passed {
		attempt := store.Attempt{Guest: guest, Adventurer: guest, Level: l.ID, Table: "gone", Begun: int64(l.Number), Stars: 1}
		f.ok(f.node.DB.BeginAttempt(f.t.Context(), attempt, ""))
		f.ok(f.node.DB.JudgeAttempt(f.t.Context(), attempt))
	}
}

// tables lists all that are stored for the guest.
func (f family) tables() []string {
	ids, err := f.node.DB.TableIDsOf(f.t.Context(), f.guest())
	f.ok(err)
	return ids
}

func (f family) ok(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

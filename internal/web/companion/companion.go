// Package companion serves a family that plays Labyrinth with a human host and a
// maze on paper. It keeps their log, draws their maps, and checks the host's replies.
// It never learns the maze.
package companion

import (
	"embed"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/paperlog"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

const (
	gameName = "labyrinth"
	// maxMoves is the length of the longest log, which is written whole at every move.
	maxMoves = 2000
)

var (
	errNoLog   = server.Refuse(http.StatusNotFound, fault.New("log.missing", "you have no such game on paper; it may be deleted, or kept in another browser"))
	errChanged = server.Refuse(http.StatusConflict, fault.New("log.changed", "the log has changed meanwhile, so this was not entered; look at its last move"))
)

type companion struct {
	*site.Site
	kind catalog.Game
	db   store.Logs
}

//go:embed *.html *.js *.css
var files embed.FS

// Feature is /paper and /paper/ID.
func Feature(db store.Logs) site.Feature {
	return site.Feature{
		Folder: "companion", Files: files,
		Menu: []site.Place{{Name: "paper", Path: "/paper", Icon: "pencil", Game: gameName}},
		Mount: func(s *site.Site) {
			kind, err := s.Games().Find(gameName)
			if err != nil {
				return
			}
			c := companion{s, kind, db}
			s.Handle("GET /paper", c.setUpPage)
			s.Handle("GET /paper/{id}", c.logPage)
			s.API("POST /logs", c.create)
			s.API("POST /logs/typed", c.upload)
			s.API("GET /logs/{id}", c.ofLog(c.get))
			s.API("PATCH /logs/{id}", c.ofLog(c.setHelp))
			s.API("DELETE /logs/{id}", c.delete)
			s.API("GET /logs/{id}/text", c.download)
			s.API("GET /logs/{id}/check", c.ofLog(c.check))
			s.API("POST /logs/{id}/moves", c.ofLog(c.enter))
			s.API("POST /logs/{id}/undo", c.ofLog(c.undo))
			s.API("GET /logs/{id}/moves/{number}", c.ofLog(c.alternatives))
			s.API("PUT /logs/{id}/moves/{number}", c.ofLog(c.correct))
		},
	}
}

// kept is a stored log, followed to its end.
type kept struct {
	row store.Log
	log *paperlog.Log
}

func follow(text string) (*paperlog.Log, error) {
	view, err := game.ReadView(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return paperlog.New(view)
}

// load returns the request's log, if it is the guest's.
func (c companion) load(r *http.Request) (k kept, err error) {
	guest, err := c.Guest(r)
	if err != nil {
		return k, err
	}
	if k.row, err = c.db.Log(r.Context(), guest.ID, r.PathValue("id")); errors.Is(err, store.ErrNotFound) {
		return k, errNoLog
	} else if err != nil {
		return k, err
	}
	k.log, err = follow(k.row.Text)
	return k, err
}

// save stores the next version, and describes it.
func (c companion) save(r *http.Request, k kept) (any, error) {
	if len(k.log.View().Lines) > maxMoves {
		return nil, paperlog.ErrLong(maxMoves)
	}
	k.row.Version, k.row.Text, k.row.Updated = k.row.Version+1, k.log.View().String(), time.Now().UnixMilli()
	if err := c.db.SaveLog(r.Context(), k.row); errors.Is(err, store.ErrConflict) {
		return nil, errChanged
	} else if err != nil {
		return nil, err
	}
	return c.get(r, k)
}

func (c companion) ofLog(answer func(*http.Request, kept) (any, error)) server.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		k, err := c.load(r)
		if err != nil {
			return err
		}
		value, err := answer(r, k)
		if err != nil {
			return err
		}
		return server.WriteJSON(w, http.StatusOK, value)
	}
}

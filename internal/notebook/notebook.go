// Package notebook serves what a table's help setting draws into its players'
// notebooks. It reads only the view, which everybody at the table has.
package notebook

import (
	"context"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/memo"
	"github.com/igroteka/igroteka/internal/scene"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/labyrinth"
)

// chartTime bounds one map. A map that is cut short is still true, but less sure.
const chartTime = 2 * time.Second

// position names a table's moves so far.
type position struct {
	id            string
	seq, rewrites int
}

// Mount adds the routes to a server.
func Mount(s *server.Server) error {
	s.API("GET /tables/{id}/pieces", func(w http.ResponseWriter, r *http.Request) error {
		t, err := helped(s, r, table.Scribe)
		if err != nil {
			return err
		}
		v, err := labyrinth.ReadView(t.View)
		if err != nil {
			return err
		}
		return server.WriteJSON(w, http.StatusOK, map[string]any{"seq": t.Seq, "seats": scene.Sketches(v, len(v.Events)+1)})
	})

	charts := memo.New[position, *scene.Chart](chartTime)
	s.API("GET /tables/{id}/map", func(w http.ResponseWriter, r *http.Request) error {
		t, err := helped(s, r, table.Cartographer)
		if err != nil {
			return err
		}
		chart, err := charts.Get(r.Context(), position{t.ID, t.Seq, t.Rewrites}, func(ctx context.Context) (*scene.Chart, error) {
			return scene.ChartOf(ctx, t.View)
		})
		if err != nil {
			return err
		}
		return server.WriteJSON(w, http.StatusOK, chart)
	})
	return nil
}

// helped returns the request's table, if it is a game of Labyrinth with at least that much help.
func helped(s *server.Server, r *http.Request, least table.Help) (*table.Snapshot, error) {
	t, _, err := s.Table(r, r.PathValue("id"))
	switch {
	case err != nil:
		return nil, err
	case t.Game != labyrinth.Rules().Name:
		return nil, server.Refuse(http.StatusNotFound, fault.New("notebook.game", "this game has no map to draw"))
	case t.Help != least && t.Help != table.Cartographer:
		return nil, server.Refuse(http.StatusForbidden, fault.New("notebook.help", "at this table the players do that for themselves"))
	}
	return t, nil
}

package notebook

import (
	"context"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/labyrinth"
)

// charting bounds one map. A map that is cut short is still true, but less sure.
var charting = ration.Kind{Limit: 2 * time.Second}

// position names a table's moves so far.
type position struct {
	id            string
	seq, rewrites int
}

func (n notebooks) pieces(w http.ResponseWriter, r *http.Request) error {
	t, err := n.helped(r, catalog.Scribe)
	if err != nil {
		return err
	}
	seats, err := table.GoThrough(r.Context(), n.Tables(), t.Seq, func() (any, error) {
		v, err := labyrinth.ReadView(t.View)
		if err != nil {
			return nil, err
		}
		return labyrinthkit.Pieces(v, len(v.Events)+1), nil
	})
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, map[string]any{"seq": t.Seq, "seats": seats})
}

func (n notebooks) chart(w http.ResponseWriter, r *http.Request) error {
	t, err := n.helped(r, catalog.Cartographer)
	if err != nil {
		return err
	}
	chart, err := n.charts.Get(r.Context(), position{t.ID, t.Seq, t.Rewrites}, func(ctx context.Context) (server.Encoded, error) {
		chart, err := n.guild.chart(ctx, t)
		if err != nil {
			return nil, err
		}
		return server.Encode(chart)
	})
	if err != nil {
		return err
	}
	chart.Send(w, http.StatusOK)
	return nil
}

// helped returns the request's table, if it is a game of Labyrinth in which the asker has at least that much help.
func (n notebooks) helped(r *http.Request, least catalog.Help) (*table.Snapshot, error) {
	t, actor, err := n.Table(r, r.PathValue("id"))
	switch {
	case err != nil:
		return nil, err
	case t.Game != labyrinth.Rules().Name:
		return nil, server.Refuse(http.StatusNotFound, fault.New("notebook.game", "this game has no map to draw"))
	case !t.HelpFor(actor).Includes(least):
		return nil, server.Refuse(http.StatusForbidden, fault.New("notebook.help", "at this table you draw that yourself"))
	}
	return t, nil
}

package companion

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/paperlog"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/internal/table/ration"
)

// The check after every move, the one that is asked for when that has run out, and the map.
var (
	checking     = ration.Kind{Limit: 4 * time.Second}
	checkingLong = ration.Kind{Limit: 20 * time.Second, Lane: ration.Long}
	charting     = ration.Kind{Limit: 2 * time.Second}
)

type checkJSON struct {
	Version int64               `json:"version"`
	Verdict paperlog.Verdict    `json:"verdict"`
	Clash   []scene.Entry       `json:"clash"`
	First   bool                `json:"first"`
	Chart   *labyrinthkit.Chart `json:"chart,omitzero"`
}

func (c companion) check(r *http.Request, k kept) (any, error) {
	kind, effort := checking, deduce.Quick
	if r.URL.Query().Has("long") {
		kind, effort = checkingLong, 4*deduce.Thorough
	}
	var found paperlog.Finding
	err := c.Queue().Do(r.Context(), kind, func(ctx context.Context) error {
		found = k.log.Check(ctx, effort)
		return nil
	})
	if err != nil {
		return nil, err
	}
	view := k.log.View()
	answer := checkJSON{Version: k.row.Version, Verdict: found.Verdict, Clash: c.entries(r, view.Header, found.Lines), First: found.First}
	if found.Verdict == paperlog.Clash || catalog.Help(k.row.Help) != catalog.Cartographer {
		return answer, nil
	}
	err = c.Queue().Do(r.Context(), charting, func(ctx context.Context) (err error) {
		answer.Chart, err = labyrinthkit.ChartOf(ctx, view)
		return err
	})
	if errors.Is(err, deduce.ErrNoMaze) {
		answer.Verdict, err = paperlog.Clash, nil
	}
	return answer, err
}

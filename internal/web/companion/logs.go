package companion

// Whole logs: begun, uploaded, downloaded and deleted.

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/paperlog"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

func (c companion) create(w http.ResponseWriter, r *http.Request) error {
	var plan struct {
		Players  []string
		Preset   string
		Settings catalog.Settings
		Help     catalog.Help
	}
	if err := server.ReadJSON(r, &plan); err != nil {
		return err
	}
	preset, err := c.kind.Preset(plan.Preset)
	if err != nil {
		return err
	}
	// A family counts no moves, so the preset's limit stays out.
	preset.MovesEach = 0
	h, settings := game.Header{Game: gameName}, preset.With(len(plan.Players), plan.Settings)
	for _, name := range plan.Players {
		h.Players = append(h.Players, strings.TrimSpace(name))
	}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if settings[key] != "" {
			h = h.With(key, settings[key])
		}
	}
	if h, err = labyrinthkit.Announce(h); err != nil {
		return err
	}
	return c.add(w, r, game.View{Header: h}, cmp.Or(plan.Help, preset.UsualHelp(false)))
}

func (c companion) upload(w http.ResponseWriter, r *http.Request) error {
	text, err := io.ReadAll(r.Body)
	if err != nil {
		return err
	}
	view, err := ration.Get(r.Context(), c.Queue(), ration.Brief, func(context.Context) (game.View, error) {
		return paperlog.Read(bytes.NewReader(text), maxMoves)
	})
	if err != nil {
		return err
	}
	return c.add(w, r, view, catalog.DefaultHelp)
}

func (c companion) add(w http.ResponseWriter, r *http.Request, view game.View, help catalog.Help) error {
	log, err := paperlog.New(view)
	if err = cmp.Or(err, help.Check()); err != nil {
		return err
	}
	guest, err := c.RequireGuest(r)
	if err != nil {
		return err
	}
	if err := c.AllowCreation(r); err != nil {
		return err
	}
	row := store.Log{ID: store.NewSecret(), Guest: guest.ID, Text: log.View().String(), Help: string(help), Updated: time.Now().UnixMilli()}
	if err := c.db.AddLog(r.Context(), row); err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusCreated, map[string]string{"id": row.ID})
}

func (c companion) download(w http.ResponseWriter, r *http.Request) error {
	k, err := c.load(r)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-paper-%s.txt"`, gameName, time.UnixMilli(k.row.Updated).Format("2006-01-02-1504")))
	site.Send(w, r, http.StatusOK, []byte(k.row.Text))
	return nil
}

func (c companion) delete(w http.ResponseWriter, r *http.Request) error {
	guest, err := c.RequireGuest(r)
	if err == nil {
		err = c.db.DeleteLog(r.Context(), guest.ID, r.PathValue("id"))
	}
	return server.WriteDone(w, err)
}

// Package reviewpage serves /t/ID/review, where a finished game is stepped
// through with the truth beside what could be known. Its JSON serves the page's
// own script, and is no part of the API.
package reviewpage

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/memo"
	"github.com/igroteka/igroteka/internal/review"
	"github.com/igroteka/igroteka/internal/scene"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/site"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/labyrinth"
)

// The most time for one step's map, and for a whole game's review.
const (
	chartTime  = 2 * time.Second
	reviewTime = 20 * time.Second
)

type position struct {
	id  string
	seq int
}

type pages struct {
	server  *server.Server
	charts  *memo.Memo[position, *scene.Chart]
	reviews *memo.Memo[string, *review.Review]
}

// finished is a table whose secrets are everybody's.
type finished struct {
	*table.Snapshot
	record game.Record
	seat   game.Seat // the reader's
}

// Mount adds the review to a server.
func Mount(s *server.Server) error {
	p := pages{s, memo.New[position, *scene.Chart](chartTime), memo.New[string, *review.Review](reviewTime)}
	site.New(s).Handle("GET /t/{id}/review", p.page)
	s.Page("GET /t/{id}/review/step", p.serve(p.step))
	s.Page("GET /t/{id}/review/findings", p.serve(p.findings))
	return nil
}

func (p pages) table(r *http.Request) (finished, error) {
	t, actor, err := p.server.Table(r, r.PathValue("id"))
	switch {
	case err != nil:
		return finished{}, err
	case t.Status != table.Over:
		return finished{}, server.Refuse(http.StatusForbidden, fault.New("review.early", "a game can be reviewed once it is over"))
	case !t.Revealed():
		return finished{}, server.Refuse(http.StatusForbidden, fault.New("review.sealed", "this maze is still a secret, so the game cannot be reviewed yet"))
	}
	record, _ := t.Record(actor)
	return finished{t, record, t.SeatOf(actor)}, nil
}

func (p pages) serve(answer func(*http.Request, finished) (any, error)) http.Handler {
	handle := func(w http.ResponseWriter, r *http.Request) error {
		t, err := p.table(r)
		if err != nil {
			return err
		}
		value, err := answer(r, t)
		if err != nil {
			return err
		}
		return server.WriteJSON(w, http.StatusOK, value)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := handle(w, r); err != nil {
			p.server.WriteProblem(w, r, err)
		}
	})
}

func (p pages) page(r *http.Request) (site.Page, error) {
	t, err := p.table(r)
	if err != nil {
		return site.Page{}, err
	}
	lang := server.Lang(r)
	return site.Page{
		Template: "review",
		Title:    lang.T("review.page.title", "Game", lang.T("game."+t.Game)),
		Compact:  true,
		Styles:   slices.Concat(site.BoardStyles(t.Game), []string{"css/table.css", "notebook/map.css", "review/review.css"}),
		Scripts:  []string{"review/page.js"},
		Messages: slices.Concat(site.BoardMessages, []string{"review.page.", "table.step."}),
		Data:     t.Summary,
		JSON:     map[string]any{"id": t.ID, "total": t.Seq, "board": scene.Board(t.Game), "seat": max(1, t.seat)},
	}, nil
}

// step is the game after so many moves.
type step struct {
	Scene *scene.Scene `json:"scene"`
	// Chart is what could be known in Labyrinth.
	Chart *scene.Chart `json:"chart,omitzero"`
	// Hinted says that the last move followed a hint.
	Hinted bool `json:"hinted"`
}

func (p pages) step(r *http.Request, t finished) (any, error) {
	asked, err := server.QueryInt(r, "seq", 0)
	if err != nil {
		return nil, err
	}
	seq, lang := int(min(asked, int64(t.Seq))), server.Lang(r)
	view := scene.Until(server.NamedView(t.Snapshot, lang), seq)
	var s step
	for _, l := range view.Lines {
		if !l.IsRoll() {
			s.Hinted = l.Hinted
		}
	}
	s.Scene, err = scene.Build(view, scene.Viewer{Lang: lang, Secrets: t.record.Fields})
	if err == nil && t.Game == labyrinth.Rules().Name {
		s.Chart, err = p.charts.Get(r.Context(), position{t.ID, seq}, func(ctx context.Context) (*scene.Chart, error) {
			return scene.ChartOf(ctx, view)
		})
	}
	return s, err
}

func (p pages) findings(r *http.Request, t finished) (any, error) {
	found, err := p.reviews.Get(r.Context(), t.ID, func(ctx context.Context) (*review.Review, error) {
		_, match, err := catalog.All().Replay(strings.NewReader(t.record.String()))
		if err != nil {
			return nil, err
		}
		found, err := review.Of(ctx, match)
		if ctx.Err() != nil {
			return nil, server.Refuse(http.StatusServiceUnavailable, fault.New("review.long", "this game took too long to look through; you can still step through it"))
		}
		return &found, err
	})
	if err != nil {
		return nil, err
	}
	lang := server.Lang(r)
	return findingsOf(found, server.NamedView(t.Snapshot, lang), lang), nil
}

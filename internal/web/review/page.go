// Package review serves /t/ID/review, where a finished game is stepped
// through with the truth beside what could be known, and can be tried again from any
// step. The JSON of its steps and findings serves the page's own script, and is no part of the API.
package review

import (
	"context"
	"embed"
	"net/http"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/moments"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// The work on one step's map, and on a whole game's review.
var (
	charting  = ration.Kind{Limit: 2 * time.Second}
	reviewing = ration.Kind{Limit: 20 * time.Second, Lane: ration.Long}
)

type position struct {
	id  string
	seq int
}

type pages struct {
	*site.Site
	charts  *ration.Memo[position, any]
	reviews *ration.Memo[string, *moments.Review]
}

// finished is a table whose secrets are everybody's.
type finished struct {
	*table.Snapshot
	record game.Record
	seat   game.Seat // the reader's
}

//go:embed *.html *.js *.css
var files embed.FS

// Feature is the review, and the page that opens a record from a file.
func Feature() site.Feature {
	return site.Feature{
		Folder: "review", Files: files,
		Menu: []site.Place{{Name: "open", Path: "/open", Icon: "upload"}},
		Mount: func(s *site.Site) {
			p := pages{s, ration.NewMemo[position, any](s.Queue(), charting), ration.NewMemo[string, *moments.Review](s.Queue(), reviewing)}
			s.Handle("GET /open", p.open)
			s.Handle("GET /t/{id}/review", p.page)
			s.HandleData("GET /t/{id}/review/step", p.ofTable(p.step))
			s.HandleData("GET /t/{id}/review/findings", p.ofTable(p.findings))
			s.API("POST /tables/{id}/retry", p.retry)
		},
	}
}

func (p pages) open(r *http.Request) (site.Page, error) {
	takesLogs := slices.Contains(p.Routes(), "POST /logs/typed")
	return site.Page{
		Template: "review/open.html",
		Data:     takesLogs,
		JSON:     map[string]bool{"takesLogs": takesLogs},
		Title:    p.Lang(r).T("nav.open"),
		Styles:   []string{"css/site.css"},
		Scripts:  []string{"review/open.js"},
		Messages: []string{"open."},
	}, nil
}

func (p pages) table(r *http.Request) (finished, error) {
	t, actor, err := p.Table(r, r.PathValue("id"))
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

func (p pages) ofTable(answer func(*http.Request, finished) (any, error)) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		t, err := p.table(r)
		if err != nil {
			return nil, err
		}
		return answer(r, t)
	}
}

func (p pages) page(r *http.Request) (site.Page, error) {
	t, err := p.table(r)
	if err != nil {
		return site.Page{}, err
	}
	lang := p.Lang(r)
	return site.Page{
		Template: "review/review.html",
		Title:    lang.T("review.page.title", "Game", lang.T("game."+t.Game)),
		Compact:  true,
		Styles:   slices.Concat(p.BoardStyles(t.Kind), []string{"table/table.css", "notebook/map.css", "review/review.css"}),
		Scripts:  []string{"review/page.js"},
		Messages: slices.Concat(site.BoardMessages, []string{"review.page.", "retry.", "table.step."}),
		Data:     t.Summary,
		JSON: map[string]any{
			"id": t.ID, "total": t.Seq, "seat": max(1, t.seat), "seated": t.seat != 0 && !t.OneDevice, "players": t.record.Players,
			"seats": server.Seats(t.Setup, lang),
			"board": t.Kind.Scenes().Board(), "pictures": p.Has(site.BoardFile(t.Kind, "review.js")),
		},
	}, nil
}

// step is the game after so many moves.
type step struct {
	Scene *scene.Scene `json:"scene"`
	// Chart is what could be known, in a game that works it out.
	Chart any `json:"chart,omitzero"`
	// Hinted says that the last move followed a hint.
	Hinted bool `json:"hinted"`
	// Retry is where "try again" would begin.
	Retry table.Retry `json:"retry"`
}

func (p pages) step(r *http.Request, t finished) (any, error) {
	asked, err := server.QueryInt(r, "seq", 0)
	if err != nil {
		return nil, err
	}
	seq, lang := int(min(asked, int64(t.Seq))), p.Lang(r)
	view := scene.Until(server.NamedView(t.Snapshot, lang), seq)
	s, err := table.GoThrough(r.Context(), p.Tables(), t.Seq, func() (step, error) { return t.stepAt(view, seq, lang) })
	if err == nil && t.Kind.Chart != nil {
		s.Chart, err = p.charts.Get(r.Context(), position{t.ID, seq}, func(ctx context.Context) (any, error) {
			return t.Kind.Chart(ctx, view)
		})
	}
	return s, err
}

// stepAt is the step after seq moves, whose view is given, all but its chart.
func (t finished) stepAt(view game.View, seq int, lang i18n.Lang) (s step, err error) {
	for _, l := range view.Lines {
		if !l.IsRoll() {
			s.Hinted = l.Hinted
		}
	}
	if s.Retry, err = t.offer(seq); err != nil {
		return s, err
	}
	s.Scene, err = t.Kind.Scenes().Build(view, scene.Viewer{Lang: lang, Secrets: t.record.Fields})
	return s, err
}

func (p pages) findings(r *http.Request, t finished) (any, error) {
	found, err := p.reviews.Get(r.Context(), t.ID, func(ctx context.Context) (*moments.Review, error) {
		found, err := t.Kind.Moments.Review(ctx, t.record, t.View)
		if ctx.Err() != nil {
			return nil, server.Refuse(http.StatusServiceUnavailable, fault.New("review.long", "this game took too long to look through; you can still step through it"))
		}
		return &found, err
	})
	if err != nil {
		return nil, err
	}
	lang := p.Lang(r)
	return findingsOf(found, t.Kind.Narrator, server.NamedView(t.Snapshot, lang), lang), nil
}

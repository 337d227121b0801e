// Package printing offers the printouts in the browser, and the picture of a finished game.
package printing

import (
	"bytes"
	"context"
	"embed"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/printout"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// maxForm holds any maze or flat, with room to spare.
const maxForm = 64 << 10

// printing is the work on one printout, whose puzzles and mazes take a while to make.
var printing = ration.Kind{Limit: 15 * time.Second, Lane: ration.Long}

//go:embed *.html *.js *.css
var files embed.FS

// Feature is the print page and its sheets.
func Feature() site.Feature {
	return site.Feature{
		Folder: "printing", Files: files,
		Menu: []site.Place{{Name: "print", Path: "/print", Icon: "print"}},
		Mount: func(s *site.Site) {
			s.Handle("GET /print", func(r *http.Request) (site.Page, error) { return menu(s, r), nil })
			for pattern, write := range map[string]func(*site.Site, http.ResponseWriter, *http.Request) error{
				"GET /print/sheets":       sendSheets,
				"POST /print/sheets":      sendSheets,
				"GET /t/{id}/picture.svg": sendPoster,
			} {
				s.Page(pattern, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					if err := write(s, w, r); err != nil {
						s.Fail(w, r, err)
					}
				}))
			}
		},
	}
}

func menu(s *site.Site, r *http.Request) site.Page {
	presets, menus := map[string][]string{}, []any{}
	for _, g := range s.Games() {
		if g.Name == printout.GameOf("host") {
			menus = append(menus, site.PresetMenu(g))
		}
		for _, p := range g.Presets {
			presets[g.Name] = append(presets[g.Name], p.Name)
		}
	}
	return site.Page{
		Template: "printing/print.html", Title: s.Lang(r).T("nav.print"), Styles: []string{site.HouseStyles, "printing/print.css"},
		Scripts: []string{"printing/page.js"}, Messages: []string{"option.", "house."}, JSON: menus,
		Data: map[string]any{"Presets": presets, "Seed": printout.NewSeed(), "MaxPuzzles": printout.MaxPuzzles},
	}
}

func sendSheets(s *site.Site, w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	order, err := readOrder(r, s.Lang(r))
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := s.Queue().Do(r.Context(), printing, func(ctx context.Context) error { return printout.Write(ctx, &html, order) }); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "private, no-cache")
	w.Header().Set("Content-Security-Policy", printout.ContentPolicy())
	site.Send(w, r, http.StatusOK, html.Bytes())
	return nil
}

func readOrder(r *http.Request, lang i18n.Lang) (printout.Order, error) {
	if err := r.ParseForm(); err != nil {
		return printout.Order{}, fault.New("print.form", "the form is broken, or larger than %d KB", maxForm>>10)
	}
	// The print page is one form, with a list of presets for each game, and its settings as GAME.KEY.
	sheet := r.Form.Get("sheet")
	o := printout.Order{Lang: lang, Sheet: sheet, Paper: r.Form.Get("paper")}
	gameName := printout.GameOf(sheet)
	o.Preset = r.Form.Get("preset-" + gameName)
	o.Settings = catalog.Settings{}
	for name := range r.Form {
		if key, ok := strings.CutPrefix(name, gameName+"."); ok {
			o.Settings[key] = r.Form.Get(name)
		}
	}
	// Only worksheets take their number from the form, so that a key matches them.
	var first int
	for name, into := range map[string]*int{"seats": &o.Seats, "grade": &o.Grade, "count": &o.Count, "first": &first} {
		if value := r.Form.Get(name); value != "" {
			n, err := strconv.ParseUint(value, 10, 32)
			if err != nil {
				return printout.Order{}, fault.New("print.number", "%s must be a whole number, not %q", name, fault.Clip(value))
			}
			*into = int(n)
		}
	}
	if o.Seed = uint64(first); sheet == "host" || first == 0 {
		o.Seed = printout.NewSeed()
	}
	if maze := r.Form.Get("maze"); maze != "" {
		return o, o.ReadBoard(strings.NewReader(maze))
	}
	return o, nil
}

func sendPoster(s *site.Site, w http.ResponseWriter, r *http.Request) error {
	const pixelsPerUnit = 10
	t, actor, err := s.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	record, ok := t.Record(actor)
	if !ok {
		return fault.New("print.secret", "there is no picture while the game's secrets are kept")
	}
	lang := s.Lang(r)
	view := server.NamedView(t, lang)
	record.Players = view.Players
	picture, err := table.GoThrough(r.Context(), s.Tables(), t.Seq, func() (string, error) {
		poster, err := t.Kind.Painter.Poster(lang, t.Kind.Narrator, record, view)
		if err != nil {
			return "", err
		}
		return poster.SVG(pixelsPerUnit, "px", lang.T("game."+t.Game)), nil
	})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "private, no-cache")
	site.Send(w, r, http.StatusOK, []byte(picture))
	return nil
}

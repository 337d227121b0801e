package printout

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/picture"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/site"
	"github.com/igroteka/igroteka/internal/web"
)

// maxForm holds any maze or flat, with room to spare.
const maxForm = 64 << 10

// Mount adds the print pages, and the picture of a finished game.
func Mount(s *server.Server) error {
	pages := site.New(s)
	pages.Handle("GET /print", func(r *http.Request) (site.Page, error) { return menu(r, s.Games()), nil })
	for pattern, write := range map[string]func(*server.Server, http.ResponseWriter, *http.Request) error{
		"GET /print/sheets":       sendSheets,
		"POST /print/sheets":      sendSheets,
		"GET /t/{id}/picture.svg": sendPoster,
	} {
		s.Page(pattern, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if err := write(s, w, r); err != nil {
				pages.Fail(w, r, err)
			}
		}))
	}
	return nil
}

func menu(r *http.Request, games catalog.List) site.Page {
	presets := map[string][]string{}
	for _, g := range games {
		for _, p := range g.Presets {
			presets[g.Name] = append(presets[g.Name], p.Name)
		}
	}
	return site.Page{
		Template: "print", Title: server.Lang(r).T("nav.print"), Styles: []string{"css/print.css"},
		Data: map[string]any{"Presets": presets, "Seed": NewSeed(), "MaxPuzzles": MaxPuzzles},
	}
}

func sendSheets(s *server.Server, w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	order, err := readOrder(r)
	if err != nil {
		return err
	}
	// Puzzles and mazes take a while to make.
	if err := s.AllowCreation(r); err != nil {
		return err
	}
	var html bytes.Buffer
	if err := Write(r.Context(), &html, order); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "private, no-cache")
	w.Header().Set("Content-Security-Policy", fmt.Sprintf(
		"default-src 'none'; img-src data:; style-src %s; script-src %s; base-uri 'none'; frame-ancestors 'none'", digest(sheetsCSS), digest(printScript)))
	web.Send(w, r, http.StatusOK, html.Bytes())
	return nil
}

func digest(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func readOrder(r *http.Request) (Order, error) {
	if err := r.ParseForm(); err != nil {
		return Order{}, fault.New("print.form", "the form is broken, or larger than %d KB", maxForm>>10)
	}
	// The print page is one form, with a list of presets for each game.
	sheet := r.Form.Get("sheet")
	o := Order{Lang: server.Lang(r), Sheet: sheet, Paper: r.Form.Get("paper")}
	if i := slices.Index(Sheets(), sheet); i >= 0 {
		o.Preset = r.Form.Get("preset-" + sheets()[i].game)
	}
	// Only worksheets take their number from the form, so that a key matches them.
	var first int
	for name, into := range map[string]*int{"seats": &o.Seats, "grade": &o.Grade, "count": &o.Count, "first": &first} {
		if value := r.Form.Get(name); value != "" {
			n, err := strconv.ParseUint(value, 10, 31)
			if err != nil {
				return Order{}, fault.New("print.number", "%s must be a whole number, not %q", name, fault.Clip(value))
			}
			*into = int(n)
		}
	}
	if o.Seed = uint64(first); sheet == "host" || first == 0 {
		o.Seed = NewSeed()
	}
	if maze := r.Form.Get("maze"); maze != "" {
		return o, o.ReadBoard(strings.NewReader(maze))
	}
	return o, nil
}

func sendPoster(s *server.Server, w http.ResponseWriter, r *http.Request) error {
	const pixelsPerUnit = 10
	t, actor, err := s.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	record, ok := t.Record(actor)
	if !ok {
		return fault.New("print.secret", "there is no picture while the game's secrets are kept")
	}
	lang := server.Lang(r)
	view := server.NamedView(t, lang)
	record.Players = view.Players
	poster, err := picture.Poster(lang, record, view)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "private, no-cache")
	web.Send(w, r, http.StatusOK, []byte(poster.SVG(pixelsPerUnit, "px", lang.T("game."+t.Game))))
	return nil
}

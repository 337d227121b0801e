package site

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"rsc.io/qr"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
)

type templateKey struct {
	name string
	lang string
}

// template parses a page once for each language, so that its functions need no language passed in.
func (s *Site) template(name string, lang i18n.Lang) (*template.Template, error) {
	key := templateKey{name, lang.String()}
	if t, ok := s.templates.Load(key); ok {
		return t.(*template.Template), nil
	}
	t := template.New(name)
	t.Funcs(s.funcs(lang)).Funcs(template.FuncMap{"part": partOf(t)})
	for _, file := range slices.Concat(s.bundle.glob("*/parts.html"), s.bundle.glob("*/*/parts.html"), []string{name}) {
		if _, err := t.Parse(string(s.bundle.files[file].plain)); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	s.templates.Store(key, t)
	return t, nil
}

// partOf returns a function that calls a template by a name which is not fixed, with a dot or
// without, and gives "" if there is no such template.
func partOf(t *template.Template) func(name string, dot ...any) (template.HTML, error) {
	return func(name string, dot ...any) (template.HTML, error) {
		if t.Lookup(name) == nil {
			return "", nil
		}
		var html strings.Builder
		err := t.ExecuteTemplate(&html, name, append(dot, nil)[0])
		return template.HTML(html.String()), err
	}
}

func (s *Site) funcs(lang i18n.Lang) template.FuncMap {
	return template.FuncMap{
		"t":       lang.T,
		"n":       lang.N,
		"named":   func(key, name string) template.HTML { return Named(lang, key, name) },
		"has":     lang.Has,
		"lang":    lang.String,
		"url":     func(path string) string { return s.Base() + path },
		"asset":   func(file string) string { return s.Base() + s.bundle.path(file) },
		"maxName": func() int { return game.MaxName },
		"choice":  lang.Choice,
		"offline": s.Offline,
		"qr":      DrawQR,
	}
}

// Named words a message about a person, whose name is marked for a browser's translator to leave alone.
func Named(lang i18n.Lang, key, name string) template.HTML {
	const place = "\ufffc"
	marked := `<span translate="no">` + template.HTMLEscapeString(name) + `</span>`
	return template.HTML(strings.ReplaceAll(template.HTMLEscapeString(lang.T(key, "Name", place)), place, marked))
}

// QR is a QR code as an SVG path, for an svg element of the class "qr".
type QR struct {
	ViewBox string `json:"viewBox"`
	Path    string `json:"path"`
}

// DrawQR draws the code of a text.
func DrawQR(text string) (QR, error) {
	const quietZone = 4
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return QR{}, err
	}
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	side := code.Size + 2*quietZone
	return QR{ViewBox: fmt.Sprintf("0 0 %d %d", side, side), Path: path.String()}, nil
}

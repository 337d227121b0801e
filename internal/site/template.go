package site

import (
	"fmt"
	"html/template"
	"strings"

	"rsc.io/qr"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/narrate"
	"github.com/igroteka/igroteka/internal/web"
)

type templateKey struct {
	name string
	lang i18n.Lang
}

// template parses a page once for each language, so that its functions need no language passed in.
func (s *Site) template(name string, lang i18n.Lang) (*template.Template, error) {
	key := templateKey{name, lang}
	if t, ok := s.templates.Load(key); ok {
		return t.(*template.Template), nil
	}
	t, err := template.New(name).Funcs(s.funcs(lang)).ParseFS(web.Templates, "templates/shared/*.html", "templates/"+name+".html")
	if err != nil {
		return nil, err
	}
	s.templates.Store(key, t)
	return t, nil
}

func (s *Site) funcs(lang i18n.Lang) template.FuncMap {
	return template.FuncMap{
		"t":       lang.T,
		"n":       lang.N,
		"has":     lang.Has,
		"lang":    func() i18n.Lang { return lang },
		"url":     func(path string) string { return s.server.Base() + path },
		"asset":   func(file string) string { return s.server.Base() + web.AssetPath(file) },
		"maxName": func() int { return game.MaxName },
		"choice":  func(value string) string { return choiceLabel(lang, value) },
		"qr":      drawQR,
	}
}

// choiceLabel words one of an option's values, such as "yes" or "6x6".
func choiceLabel(lang i18n.Lang, value string) string {
	if lang.Has("word." + value) {
		return lang.T("word." + value)
	}
	return strings.Replace(value, "x", "×", 1)
}

// sentence makes a fault's cause fit to stand alone.
func sentence(cause string) string { return narrate.Capital(strings.TrimSuffix(cause, ".")) + "." }

type qrDrawing struct{ ViewBox, Path string }

func drawQR(text string) (qrDrawing, error) {
	const quietZone = 4
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return qrDrawing{}, err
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
	return qrDrawing{ViewBox: fmt.Sprintf("0 0 %d %d", side, side), Path: path.String()}, nil
}

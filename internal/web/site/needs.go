package site

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/i18n"
)

// What every page loads before its own.
var (
	commonStyles  = []string{"css/tokens.css", "css/base.css", "css/controls.css", "css/layout.css", "css/art.css", "css/faces.css"}
	commonScripts = []string{"lib/chrome.js"}
)

// needs returns the tags for a page's styles, messages and scripts. They are much of its
// text, and no request can make up a new set of them, so each set is written only once.
func (s *Site) needs(t *template.Template, page Page, lang i18n.Lang) (template.HTML, error) {
	key := fmt.Sprint(lang, page.Styles, page.Messages, page.Scripts, page.Preload, page.Live)
	if html, ok := s.needed.Load(key); ok {
		return html.(template.HTML), nil
	}
	scripts := slices.Concat(commonScripts, page.Scripts)
	if page.Live {
		scripts = append(scripts, "site/live.js")
	}
	var html strings.Builder
	err := t.ExecuteTemplate(&html, "needs", map[string]any{
		"Styles": slices.Concat(commonStyles, page.Styles), "Messages": s.Base() + s.messagesPath(lang, page.Messages),
		"Scripts": scripts, "Preload": s.bundle.withImports(slices.Concat(scripts, page.Preload)...),
	})
	if err != nil {
		return "", err
	}
	s.needed.Store(key, template.HTML(html.String()))
	return template.HTML(html.String()), nil
}

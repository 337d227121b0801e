package site

import (
	"fmt"
	"html/template"
	"net/http"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"

	"github.com/igroteka/igroteka/docs/rules"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/server"
)

var (
	title = regexp.MustCompile(`^# .*\n`)
	// A ruling runs from its bold word and colon to the end of its paragraph.
	// Without the colon it is the word itself, where the page explains it.
	ruling = regexp.MustCompile(`<strong>[^<]*:</strong>.*?(?:</p>|</li>)|<strong>[^<]*</strong>`)
)

func (s *Site) rules(r *http.Request) (Page, error) {
	g, err := s.server.Games().Find(r.PathValue("game"))
	if err != nil {
		return notFound(r)
	}
	lang := server.Lang(r)
	text, err := rulesHTML(g.Name, lang)
	if err != nil {
		return Page{}, err
	}
	return Page{
		Template: "rules",
		Title:    lang.T("rules.title", "Game", lang.T("game."+g.Name)),
		Styles:   []string{"css/rules.css"},
		Scripts:  []string{"pages/start.js"},
		Data: struct {
			catalog.Game
			Panels []string
			Text   template.HTML
		}{g, panelCaptions(g.Name, lang), text},
	}, nil
}

// panelCaptions lists the keys of the captions under the pictures that sum a game up.
func panelCaptions(gameName string, lang i18n.Lang) []string {
	var keys []string
	for {
		key := fmt.Sprintf("rules.%s.%d", gameName, len(keys)+1)
		if !lang.Has(key) {
			return keys
		}
		keys = append(keys, key)
	}
}

// rulesHTML renders a game's rules and those of all games as one text, to stand under a second-level heading.
func rulesHTML(gameName string, lang i18n.Lang) (template.HTML, error) {
	own, _ := rules.Page(gameName, string(lang))
	common, _ := rules.Page("all-games", string(lang))
	markdown := strings.ReplaceAll(title.ReplaceAllString(own, "")+"\n#"+common, "\n#", "\n##")

	var html strings.Builder
	if err := goldmark.Convert([]byte(markdown), &html); err != nil {
		return "", err
	}
	return template.HTML(ruling.ReplaceAllStringFunc(html.String(), markRuling)), nil
}

func markRuling(html string) string {
	end := len(html)
	if !strings.HasSuffix(html, "</strong>") {
		end = strings.LastIndex(html, "</")
	}
	return `<span class="ruling">` + html[:end] + "</span>" + html[end:]
}

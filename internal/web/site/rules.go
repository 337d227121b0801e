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
)

var (
	title = regexp.MustCompile(`^# .*\n`)
	// A ruling runs from its bold word and colon to the end of its paragraph.
	// Without the colon it is the word itself, where the page explains it.
	ruling = regexp.MustCompile(`<strong>[^<]*:</strong>.*?(?:</p>|</li>)|<strong>[^<]*</strong>`)
)

func (s *Site) rules(r *http.Request) (Page, error) {
	g, err := s.Games().Find(r.PathValue("game"))
	if err != nil {
		return s.notFound(r)
	}
	lang := s.Lang(r)
	text, err := rulesHTML(g.Name, lang)
	if err != nil {
		return Page{}, err
	}
	styles, scripts := []string{"site/rules.css"}, []string{"site/start.js"}
	if len(g.MazeKeys) > 0 {
		styles, scripts = append(styles, "boards/paper.css"), append(scripts, "site/rules.js")
	}
	return Page{
		Template: "site/rules.html",
		Title:    lang.T("rules.title", "Game", lang.T("game."+g.Name)),
		Styles:   styles,
		Scripts:  scripts,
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
	own, _ := rules.Page(gameName, lang.String())
	common, _ := rules.Page("all-games", lang.String())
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

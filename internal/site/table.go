package site

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/scene"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/web"
)

// BoardMessages are the prefixes of the messages that the boards need.
var BoardMessages = []string{"board.", "dir.", "piece.", "side.", "word."}

// BoardStyles lists the style sheets of a game's board.
func BoardStyles(gameName string) []string {
	return slices.Concat([]string{"boards/board.css"}, web.Glob("boards/"+scene.Board(gameName)+".css"))
}

// addons names the files static/table/addons/NAME.js. The table page runs each,
// with the messages "NAME.*" and, if there is one, the style sheet NAME.css.
func addons() []string {
	names := []string{}
	for _, file := range web.Glob("table/addons/*.js") {
		names = append(names, strings.TrimSuffix(path.Base(file), ".js"))
	}
	return names
}

func (s *Site) table(r *http.Request) (Page, error) {
	id, lang := r.PathValue("id"), server.Lang(r)
	state, err := s.server.Describe(r, id)
	if err != nil {
		return Page{}, err
	}
	// A game that is no longer on offer can still be played to its end.
	g, err := slices.Concat(s.server.Games(), catalog.All()).Find(state.Game)
	if err != nil {
		return Page{}, err
	}
	messages := append([]string{"table.", "setup.", "level.", "option."}, BoardMessages...)
	for _, name := range addons() {
		messages = append(messages, name+".")
	}
	var options []string
	for _, option := range g.Options {
		options = append(options, option.Key)
	}
	var preset string
	if key := "preset." + g.Name + "." + state.Preset; lang.Has(key) && !state.Custom {
		preset = lang.T(key)
	}
	address := s.server.URL(r, "/t/"+id)
	_, home, _ := strings.Cut(s.server.URL(r, ""), "://")

	return Page{
		Template: "table",
		Title:    lang.T("game." + g.Name),
		Compact:  true,
		Styles:   slices.Concat([]string{"css/table.css"}, BoardStyles(g.Name), web.Glob("table/addons/*.css")),
		Scripts:  []string{"table/page.js"},
		Preload:  append(web.Glob("table/addons/*.js"), "boards/"+scene.Board(g.Name)+".js"),
		Messages: messages,
		JSON: map[string]any{
			"table": state, "board": scene.Board(g.Name), "die": g.Die, "options": options,
			"levels": bot.Levels(), "addons": addons(),
		},
		Data: struct {
			ID, Game, Preset, Address, Home string
			Local                           bool
		}{id, g.Name, preset, address, strings.TrimSuffix(home, "/"), isLoopback(address)},
	}, nil
}

// isLoopback reports whether an address is of no use on another device.
func isLoopback(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback())
}

// download offers a game as a file: its record for whoever may see that, else its view.
func (s *Site) download(w http.ResponseWriter, r *http.Request) {
	t, actor, err := s.server.Table(r, r.PathValue("id"))
	if err != nil {
		s.Fail(w, r, err)
		return
	}
	text := t.View.String()
	if record, ok := t.Record(actor); ok {
		text = record.String()
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "private, no-cache")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s.txt"`, t.Game, t.Updated.Format("2006-01-02-1504")))
	web.Send(w, r, http.StatusOK, []byte(text))
}

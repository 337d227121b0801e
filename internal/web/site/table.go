package site

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/table"
)

// BoardMessages are the prefixes of the messages that the boards need.
var BoardMessages = []string{"board.", "dir.", "piece.", "side.", "word."}

// BoardStyles lists the style sheets of a game's board.
func (s *Site) BoardStyles(g catalog.Game) []string {
	styles := []string{"boards/board.css"}
	if own := BoardFile(g, "board.css"); s.Has(own) {
		styles = append(styles, own)
	}
	return styles
}

// BoardFile returns the path of a file in the folder of a game's board.
func BoardFile(g catalog.Game, name string) string {
	return path.Join("boards", g.Scenes().Board(), name)
}

// addOns are what the features add to the table page.
type addOns struct{ scripts, styles, messages []string }

// findAddOns orders them by their names, whichever features they come from.
func findAddOns(b *bundle) addOns {
	byName := func(x, y string) int { return strings.Compare(path.Base(x), path.Base(y)) }
	found := addOns{scripts: b.glob("*/*.addon.js"), styles: b.glob("*/*.addon.css")}
	slices.SortFunc(found.scripts, byName)
	slices.SortFunc(found.styles, byName)
	for _, file := range found.scripts {
		found.messages = append(found.messages, strings.TrimSuffix(path.Base(file), "addon.js"))
	}
	return found
}

func (s *Site) table(r *http.Request) (Page, error) {
	id, lang := r.PathValue("id"), s.Lang(r)
	snap, actor, err := s.Table(r, id)
	if err != nil {
		return Page{}, err
	}
	state, err := s.Describe(r, snap, actor)
	if err != nil {
		return Page{}, err
	}
	// A game that is no longer on offer can still be played to its end.
	g, err := s.Tables().Games().Find(state.Game)
	if err != nil {
		return Page{}, err
	}
	coach, err := s.coachFor(r, snap)
	if err != nil {
		return Page{}, err
	}
	title, addOns := cmp.Or(coach.Title, lang.T("game."+g.Name)), slices.Concat(coach.Scripts, s.addOns.scripts)
	var options []string
	for _, option := range g.PlainOptions() {
		options = append(options, option.Key)
	}
	var preset string
	if key := "preset." + g.Name + "." + state.Preset; lang.Has(key) && !state.Custom {
		preset = lang.T(key)
	}
	address := s.URL(r, "/t/"+id)
	_, home, _ := strings.Cut(s.URL(r, ""), "://")

	return Page{
		Template: "site/table.html",
		Title:    title,
		Compact:  true,
		Styles:   slices.Concat([]string{"table/table.css", HouseStyles}, s.BoardStyles(g), s.addOns.styles, coach.Styles),
		Scripts:  []string{"table/page.js"},
		Preload:  slices.Concat(addOns, []string{BoardFile(g, "board.js")}),
		Messages: slices.Concat([]string{"table.", "setup.", "level.", "option.", "house."}, BoardMessages, s.addOns.messages, coach.Messages),
		JSON: map[string]any{
			"table": state, "board": g.Scenes().Board(), "die": g.Die, "options": options, "house": HouseChoices(g),
			"levels": bot.Levels(), "helps": catalog.Helps(), "botPatience": bot.Patience, "addons": addOns, "inset": coach.JSON,
		},
		Data: struct {
			ID, Title, Game, Preset, Address, Home string
			Waiting, Local                         bool
			Coach                                  Inset
		}{id, title, g.Name, preset, address, strings.TrimSuffix(home, "/"), state.Status == table.Waiting, isLoopback(address), coach},
	}, nil
}

// isLoopback reports whether an address is of no use on another device.
func isLoopback(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback())
}

// download offers a game as a file: its record for whoever may see that, else its view.
func (s *Site) download(w http.ResponseWriter, r *http.Request) {
	t, actor, err := s.Table(r, r.PathValue("id"))
	if err != nil {
		s.Fail(w, r, err)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "private, no-cache")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s.txt"`, t.Game, t.Updated.Format("2006-01-02-1504")))
	Send(w, r, http.StatusOK, []byte(t.Text(actor)))
}

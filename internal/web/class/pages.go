package class

import (
	"net/http"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/site"
)

var styles = []string{"class/class.css"}

// wording lets one template speak of a class or of a tournament.
type wording struct {
	lang       i18n.Lang
	Tournament bool
}

// Key returns "tournament.NAME" in a tournament that has such a message, and else "class.NAME". words.js does the same.
func (w wording) Key(name string) string {
	if key := "tournament." + name; w.Tournament && w.lang.Has(key) {
		return key
	}
	return "class." + name
}

// listPage lists the guest's classes, and opens a new one.
func (h handlers) listPage(r *http.Request) (site.Page, error) { return h.list(r, false) }

func (h handlers) list(r *http.Request, tournaments bool) (site.Page, error) {
	guest, err := h.Guest(r)
	if err != nil {
		return site.Page{}, err
	}
	classes, err := h.db.ClassesOf(r.Context(), guest.ID)
	classes = slices.DeleteFunc(classes, func(e store.ClassEntry) bool { return e.Tournament != tournaments })
	words, title := wording{h.Lang(r), tournaments}, h.Lang(r).T("nav.class")
	if tournaments {
		title = h.Lang(r).T("nav.tournament")
	}
	return site.Page{
		Live:     true,
		Template: "class/classes.html", Title: title, Styles: styles, Scripts: []string{"class/open.js"},
		Data: struct {
			wording
			Title    string
			Classes  []store.ClassEntry
			MaxTitle int
		}{words, title, classes, MaxTitle},
	}, err
}

// roomPage is the dot of a class's templates. All but the title is for the teacher.
type roomPage struct {
	wording
	ID, Title, Address, Home string
	Games                    catalog.List
	Helps                    []catalog.Help
	Menus                    map[string]any
	Systems                  []system
	Levels                   []bot.Level
	MaxRounds                int
}

// Sizes lists the seatings of a game in a tournament.
func (roomPage) Sizes(kind catalog.Game) []int { return sizesOf(kind) }

// LevelTitle words a bot's level.
func (p roomPage) LevelTitle(level bot.Level) string { return level.Title(p.lang) }

// inClassPage is the teacher's desk, or for anybody else the door and the lobby.
func (h handlers) inClassPage(r *http.Request) (site.Page, error) {
	c, err := h.find(r, r.PathValue("class"))
	if err != nil {
		return site.Page{}, err
	}
	described, err := c.describe(r.Context(), h.Lang(r))
	data := &roomPage{wording: wording{h.Lang(r), c.tournament != nil}, ID: c.ID, Title: c.Title}
	page := site.Page{
		Template: "class/pupil.html", Title: c.Title, Styles: styles, Scripts: []string{"class/pupil.js"},
		Messages: []string{"class.", "game.", "standings."}, JSON: described, Data: data,
	}
	if data.Tournament {
		page.Styles, page.Messages = tournamentStyles, tournamentMessages
	}
	if !c.teaches() {
		return page, err
	}
	page.Template, page.Scripts, page.Compact = "class/teacher.html", []string{"class/teacher.js"}, true
	page.Styles = slices.Concat([]string{site.HouseStyles}, page.Styles)
	page.Messages = slices.Concat(page.Messages, []string{"option.", "house."})
	_, data.Home, _ = strings.Cut(h.URL(r, "/join"), "://")
	data.Address, data.Games, data.Helps, data.Menus = h.URL(r, "/class/"+c.ID), h.Games(), catalog.Helps(), map[string]any{}
	data.Systems, data.Levels, data.MaxRounds = systems, bot.Levels(), maxSwissRounds
	for _, g := range h.Games() {
		if len(g.HouseOptions()) > 0 {
			data.Menus[g.Name] = site.PresetMenu(g)
		}
	}
	return page, err
}

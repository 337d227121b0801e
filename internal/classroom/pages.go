package classroom

import (
	"net/http"
	"strings"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/site"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

var styles = []string{"class/class.css"}

// listPage lists the guest's classes, and opens a new one.
func (h handlers) listPage(r *http.Request) (site.Page, error) {
	guest, err := h.Guest(r)
	if err != nil {
		return site.Page{}, err
	}
	classes, err := h.Store().ClassesOf(r.Context(), guest.ID)
	return site.Page{
		Template: "classes", Title: server.Lang(r).T("nav.class"), Styles: styles, Scripts: []string{"class/open.js"},
		Data: struct {
			Classes  []store.ClassEntry
			MaxTitle int
		}{classes, MaxTitle},
	}, err
}

// inClassPage is the teacher's desk, or for anybody else the door and the lobby.
func (h handlers) inClassPage(r *http.Request) (site.Page, error) {
	c, err := find(h.Server, r, r.PathValue("class"))
	if err != nil {
		return site.Page{}, err
	}
	described, err := c.describe(r.Context(), server.Lang(r))
	page := site.Page{
		Template: "class-pupil", Title: c.Title, Styles: styles, Scripts: []string{"class/pupil.js"},
		Messages: []string{"class.", "game."}, JSON: described, Data: described,
	}
	if c.teaches() {
		_, home, _ := strings.Cut(h.URL(r, "/join"), "://")
		page.Template, page.Scripts, page.Compact = "class-teacher", []string{"class/teacher.js"}, true
		page.Data = struct {
			Title, Address, Home string
			Games                []offer
			Helps                []table.Help
		}{c.Title, h.URL(r, "/class/"+c.ID), home, offers(h.Games()), helps}
	}
	return page, err
}

// offer is a game with the sizes that its tables may have.
type offer struct {
	catalog.Game
	Sizes []int
}

func offers(games catalog.List) []offer {
	all := make([]offer, len(games))
	for i, g := range games {
		all[i].Game = g
		for size := g.MinSeats; size <= g.MaxSeats; size++ {
			all[i].Sizes = append(all[i].Sizes, size)
		}
	}
	return all
}

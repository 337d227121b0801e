package class

import (
	"net/http"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/site"
)

var (
	tournamentStyles   = []string{"class/class.css", "class/tournament.css"}
	tournamentMessages = []string{"class.", "game.", "standings.", "tournament."}
)

// tournamentsPage lists the guest's tournaments, and opens a new one.
func (h handlers) tournamentsPage(r *http.Request) (site.Page, error) { return h.list(r, true) }

// memberPage shows a page of a tournament to its organiser or a player.
func (h handlers) memberPage(page func(*http.Request, *room) (site.Page, error)) func(*http.Request) (site.Page, error) {
	return func(r *http.Request) (site.Page, error) {
		c, err := h.find(r, r.PathValue("class"))
		if err != nil {
			return site.Page{}, err
		}
		if c.tournament == nil {
			return site.Page{}, errNoTournament
		}
		if err := c.loadForMember(r.Context()); err != nil {
			return site.Page{}, err
		}
		return page(r, c)
	}
}

// screenPage is the standings and the round's matches for a projector, with nothing to press.
func screenPage(r *http.Request, c *room) (site.Page, error) {
	described, err := c.describe(r.Context(), c.server.Lang(r))
	return site.Page{
		Template: "class/screen.html", Title: c.Title, Styles: tournamentStyles, Scripts: []string{"class/screen.js"},
		Messages: tournamentMessages, JSON: described, Compact: true,
		Data: roomPage{wording: wording{c.server.Lang(r), true}, Title: c.Title},
	}, err
}

// certificatesPage has everybody's certificate for the organiser, and their own for a player.
func certificatesPage(r *http.Request, c *room) (site.Page, error) {
	if c.step() != stepOver {
		return site.Page{}, conflict(fault.New("tournament.not-over", "the certificates come when the tournament is over"))
	}
	lang := c.server.Lang(r)
	lines := c.totals(lang).Lines
	players := len(lines)
	lines = slices.DeleteFunc(lines, func(l lineJSON) bool { return l.Name == table.Forgotten || !c.teaches() && !l.Mine })
	return site.Page{
		Template: "class/certificates.html", Title: lang.T("tournament.certificates"), Live: true,
		Styles: []string{"player/player.css", "class/tournament.css"}, Scripts: []string{"class/certificates.js", "player/dates.js"},
		Data: map[string]any{
			"ID": c.ID, "Title": c.Title, "Game": c.tournament.Game, "Date": time.UnixMilli(c.tournament.Ended),
			"Lines": lines, "Players": players,
		},
	}, nil
}

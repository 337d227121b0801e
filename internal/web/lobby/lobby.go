// Package lobby lets strangers find a game by open challenges, and compare
// ratings on a leaderboard. A server has it only if it is asked to.
package lobby

import (
	"embed"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/site"
)

// Store is what the feature needs of the storage.
type Store interface {
	store.Challenges
	store.Leaders
	store.TableLists
}

type lobby struct {
	*site.Site
	db  Store
	now func() time.Time
}

//go:embed *.html *.js *.css
var files embed.FS

// Feature is the page of challenges, and the leaderboard.
func Feature(db Store, now func() time.Time) site.Feature {
	return site.Feature{
		Folder: "lobby", Files: files,
		Menu: []site.Place{{Name: "lobby", Path: "/lobby", Icon: "search"}},
		Mount: func(s *site.Site) {
			l := lobby{s, db, now}
			s.Handle("GET /lobby", l.page)
			s.Handle("GET /leaders", l.leadersPage)
			s.API("GET /challenges", l.list)
			s.API("POST /challenges", l.post)
			s.API("DELETE /challenges/mine", l.withdraw)
			s.API("POST /challenges/{id}/take", l.take)
			s.API("GET /tables/{id}/challenge", l.challengeOfTable)
			s.API("GET /leaders/{game}", l.listLeaders)
			s.API("PUT /me/listed", l.setListed)
		},
	}
}

type offer struct {
	Game    string
	Presets []string
}

func (l lobby) page(r *http.Request) (site.Page, error) {
	board, err := l.board(r)
	if err != nil {
		return site.Page{}, err
	}
	var offers []offer
	for _, kind := range l.Games() {
		o := offer{Game: kind.Name}
		for _, preset := range kind.Presets {
			if suits(kind, preset) {
				o.Presets = append(o.Presets, preset.Name)
			}
		}
		offers = append(offers, o)
	}
	return site.Page{
		Template: "lobby/lobby.html", Title: l.Lang(r).T("nav.lobby"), Live: true,
		Styles: []string{"lobby/lobby.css"}, Scripts: []string{"lobby/page.js"}, Messages: []string{"lobby."},
		JSON: board, Data: map[string]any{"Offers": offers, "Paces": paces},
	}, nil
}

// suits reports whether a preset makes an even game for two.
func suits(kind catalog.Game, preset catalog.Preset) bool {
	return kind.CheckSeats(seats) == nil && preset.Seats >= seats && !preset.Uneven
}

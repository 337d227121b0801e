// Package post lets two people who share no server play by sending links.
//
// Each link is a [letter.Letter] with all that has been exchanged, so nothing
// is stored but ordinary tables: one for a walk, whose note is the answer that
// waits for it, and one for a Duel's record.
package post

import (
	"embed"
	"net/http"
	"slices"

	"golang.org/x/sync/singleflight"

	"github.com/igroteka/igroteka/internal/web/site"
)

const (
	labyrinthGame = "labyrinth"
	duelGame      = "duel"
)

type office struct {
	*site.Site
	making singleflight.Group
}

//go:embed *.html *.js *.css
var files embed.FS

// Feature is the page /post, and the ways to it from a table.
func Feature() site.Feature {
	return site.Feature{
		Folder: "post", Files: files,
		Menu: []site.Place{{Name: "post", Path: "/post", Icon: "letter"}},
		Mount: func(s *site.Site) {
			o := &office{Site: s}
			s.Handle("GET /post", o.page)
			s.API("POST /post/challenges", o.postChallenge)
			s.API("POST /post/read", o.postRead)
			s.API("POST /post/walks", o.postWalk)
			s.API("POST /post/records", o.postRecord)
			s.API("GET /tables/{id}/post", o.getOfTable)
		},
	}
}

func (o *office) page(r *http.Request) (site.Page, error) {
	offered := map[string]bool{}
	var styles []string
	var house []site.HouseRule
	for _, g := range o.Games() {
		house = append(house, site.HouseChoices(g)...)
		if offered[g.Name] = true; g.Name == duelGame {
			styles = o.BoardStyles(g)
		}
	}
	return site.Page{
		Template: "post/post.html", Title: o.Lang(r).T("nav.post"), Compact: true, Data: offered,
		Styles:  slices.Concat([]string{site.HouseStyles}, styles, []string{"post/post.css"}),
		Scripts: []string{"post/page.js"}, JSON: map[string]any{"house": house},
		Messages: slices.Concat([]string{"post.", "challenge.", "option.", "house."}, site.BoardMessages),
	}, nil
}

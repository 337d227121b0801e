package site

import (
	"embed"
	"io/fs"
	"net/http"
	"slices"

	"github.com/igroteka/igroteka/internal/web/server"
)

// Feature is a part of the site that has a folder of its own under web.
type Feature struct {
	// Folder is the folder's path under web, and Files are its templates, scripts and styles.
	//
	// Every page may call the templates of a file parts.html, and the site itself
	// calls "head", "home-foot" and a game's "ways-GAME" if they exist. The table page
	// runs a file NAME.addon.js, with NAME.addon.css and the messages "NAME.*".
	Folder string
	Files  fs.FS
	Menu   []Place
	// Mount adds the pages and the routes. It may be nil.
	Mount func(*Site)
}

// Place is an entry of the menu. Its label is the message "nav.NAME". With a
// message "nav.NAME.about", the first page shows it too.
type Place struct {
	Name, Path, Icon string
	// Game, if set, must be on offer for the place to be listed.
	Game string
	// NeedsServer keeps the place out of the offline app.
	NeedsServer bool
	// NeedsHTTPS keeps the place from a browser that came by plain HTTP from another machine.
	NeedsHTTPS bool
}

// Offers refuses the request for a feature whose game is not on offer.
func (s *Site) Offers(game string) error {
	if _, err := s.Games().Find(game); err != nil {
		return server.ErrNotFound
	}
	return nil
}

// menuFor returns the places that work for whoever asks.
func (s *Site) menuFor(r *http.Request) []Place {
	return slices.DeleteFunc(slices.Clone(s.menu), func(p Place) bool { return p.NeedsHTTPS && !s.Secure(r) })
}

//go:embed *.html *.js *.css
var files embed.FS

// core is the pages that every site has.
func core() Feature {
	return Feature{
		Folder: "site", Files: files,
		Menu: []Place{{Name: "home", Path: "/", Icon: "play"}, {Name: "join", Path: "/join", Icon: "people", NeedsServer: true}},
		Mount: func(s *Site) {
			s.Page(assetRoute, s.bundle)
			s.Page(messagesRoute, http.HandlerFunc(s.serveMessages))
			s.Page("GET /t/{id}/record", http.HandlerFunc(s.download))
			s.Handle("GET /{$}", s.home)
			s.Handle("GET /new/{game}", s.newTable)
			s.Handle("GET /rules/{game}", s.rules)
			if s.offline == nil {
				s.Handle("GET /join", s.join)
				s.HandleChoice("/new", "site.play-friends", s.Games())
			} else {
				s.HandleChoice("/new", "site.play-computer", s.Games())
			}
			s.HandleChoice("/rules", "site.rules", s.Games())
			s.Handle("GET /t/{id}", s.table)
			s.Handle("GET /", s.notFound)
		},
	}
}

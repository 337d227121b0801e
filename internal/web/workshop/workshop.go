// Package workshop serves the editors of mazes and flats, each guest's library
// of them, and the links by which others play a maze without seeing it.
package workshop

import (
	"embed"
	"net/http"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/workshop/design"
)

const (
	mazeGame = "labyrinth"
	flatGame = "roaches"
)

type workshop struct {
	*site.Site
	db store.Designs
}

//go:embed *.html *.js *.css
var files embed.FS

// Feature is the two editors and the library.
func Feature(db store.Designs) site.Feature {
	return site.Feature{
		Folder: "workshop", Files: files,
		Menu: []site.Place{
			{Name: "mazes", Path: "/mazes", Icon: "maze", Game: mazeGame},
			{Name: "flats", Path: "/flats", Icon: "flat", Game: flatGame},
		},
		Mount: func(s *site.Site) {
			ws := &workshop{Site: s, db: db}
			ws.mount()
		},
	}
}

func (ws *workshop) mount() {
	ws.Handle("GET /mazes", ws.editorPage(mazeGame, "mazes"))
	ws.Handle("GET /flats", ws.editorPage(flatGame, "flats"))
	ws.Handle("GET /m/{share}", ws.sharedPage)

	ws.API("POST /designs/{game}/read", ws.read)
	ws.API("POST /designs/{game}/check", ws.check)
	ws.API("POST /designs/{game}/file", ws.file)
	ws.API("POST /designs/{game}/estimate", ws.estimate)
	ws.API("POST /designs/{game}/tables", ws.openTable)
	ws.API("POST /designs/labyrinth/finish", ws.finish)

	ws.API("GET /library", ws.list)
	ws.API("POST /library", ws.add)
	ws.API("PATCH /library/{id}", ws.owned(ws.change))
	ws.API("DELETE /library/{id}", ws.remove)
	ws.API("PUT /library/{id}/share", ws.owned(ws.share))
	ws.API("DELETE /library/{id}/share", ws.owned(ws.unshare))
	ws.API("POST /shares/{share}/tables", ws.openSharedTable)
}

// kind returns the kind of design of a game that is on offer.
func (ws *workshop) kind(gameName string) (design.Kind, error) {
	kind, err := design.KindOf(ws.Games(), gameName)
	if err != nil {
		return kind, server.Refuse(http.StatusNotFound, err)
	}
	return kind, nil
}

func (ws *workshop) design(gameName string, fields catalog.Settings) (design.Design, error) {
	kind, err := ws.kind(gameName)
	if err != nil {
		return design.Design{}, err
	}
	return kind.New(fields)
}

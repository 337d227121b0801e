// Package workshop serves the editors of mazes and flats, each guest's library
// of them, and the links by which others play a maze without seeing it.
package workshop

import (
	"math/rand/v2"
	"net/http"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/design"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/site"
)

const (
	mazeGame = "labyrinth"
	flatGame = "roaches"
)

type workshop struct {
	*server.Server
	finishing, estimating *gate
}

// Mount adds the pages and the routes to a server.
func Mount(s *server.Server) error {
	ws := &workshop{Server: s, finishing: newGate(finishEvery), estimating: newGate(estimateEvery)}
	pages := site.New(s)
	pages.Handle("GET /mazes", ws.editorPage(mazeGame, "mazes"))
	pages.Handle("GET /flats", ws.editorPage(flatGame, "flats"))
	pages.Handle("GET /m/{share}", ws.sharedPage)

	s.API("POST /designs/{game}/read", ws.read)
	s.API("POST /designs/{game}/check", ws.check)
	s.API("POST /designs/{game}/estimate", ws.estimate)
	s.API("POST /designs/{game}/tables", ws.openTable)
	s.API("POST /designs/labyrinth/finish", ws.finish)

	s.API("GET /library", ws.list)
	s.API("POST /library", ws.add)
	s.API("PATCH /library/{id}", ws.owned(ws.change))
	s.API("DELETE /library/{id}", ws.remove)
	s.API("PUT /library/{id}/share", ws.owned(ws.share))
	s.API("DELETE /library/{id}/share", ws.owned(ws.unshare))
	s.API("POST /shares/{share}/tables", ws.openSharedTable)
	return nil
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

func newRand() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// Package notebook keeps the players' notebooks, and serves what a table's help
// setting draws into them. It reads only the view, which everybody at the table has.
package notebook

import (
	"embed"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

//go:embed *.js *.css
var files embed.FS

// Feature is the notebook of Labyrinth.
func Feature(db store.Notebooks) site.Feature {
	return site.Feature{
		Folder: "notebook", Files: files,
		Mount: func(s *site.Site) {
			n := notebooks{s, db, ration.NewMemo[position, server.Encoded](s.Queue(), charting), new(guild)}
			s.API("GET /tables/{id}/notebook", n.get)
			s.API("PUT /tables/{id}/notebook", n.put)
			s.API("GET /tables/{id}/pieces", n.pieces)
			s.API("GET /tables/{id}/map", n.chart)
		},
	}
}

type notebooks struct {
	*site.Site
	db     store.Notebooks
	charts *ration.Memo[position, server.Encoded]
	guild  *guild
}

// Package adventure is the player's side of the Adventure: the path, who goes
// along it, and the coach and the stars at a level's table.
//
// A try at a level is an unlisted practice table that nobody owns. Stars follow
// from the table, and are stored by whichever request first finds it over.
package adventure

import (
	"embed"
	"net/http"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	levels "github.com/igroteka/igroteka/internal/games/adventure"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// thinking has time for a slow phone to deal a level, or to judge a long game.
var thinking = ration.Kind{Limit: 20 * time.Second}

// Store is what the feature needs of the storage.
type Store interface {
	store.Adventures
	store.Notebooks
}

type adventure struct {
	*site.Site
	db       Store
	verdicts *ration.Memo[finishedTry, levels.Verdict]
}

//go:embed *.html *.js *.css *.svg
var files embed.FS

// Feature is the Adventure, with the chapters of the games that are on offer.
func Feature(db Store) site.Feature {
	return site.Feature{
		Folder: "adventure", Files: files,
		Menu: []site.Place{{Name: "adventure", Path: "/adventure", Icon: "flag"}},
		Mount: func(s *site.Site) {
			a := &adventure{s, db, ration.NewMemo[finishedTry, levels.Verdict](s.Queue(), thinking)}
			s.LeadWith(a.lead)
			s.CoachWith(a.coach)
			s.Handle("GET /adventure", a.page)
			s.API("GET /adventure", a.getPath)
			s.API("POST /adventure/tries", a.postTry)
			s.API("GET /tables/{id}/adventure", a.getTry)
			s.API("PUT /adventure/adventurer", a.chooseAdventurer)
			s.API("POST /adventure/adventurers", a.addAdventurer)
			s.API("PUT /adventure/adventurers/{id}", a.renameAdventurer)
			s.API("DELETE /adventure/adventurers/{id}", a.removeAdventurer)
		},
	}
}

// path leaves out the chapters of games that are not on offer.
func (a *adventure) path() (*levels.Path, error) {
	whole, err := levels.Load()
	if err != nil {
		return nil, err
	}
	withheld := func(c *levels.Chapter) bool { return !slices.Contains(a.Games().Names(), c.Game) }
	return &levels.Path{Chapters: slices.DeleteFunc(slices.Clone(whole.Chapters), withheld)}, nil
}

func errNoLevel(id string) error {
	return server.Refuse(http.StatusNotFound, fault.New("path.no-level", "the Adventure has no level %q here", fault.Clip(id)))
}

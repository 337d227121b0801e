// Package app is the one list of the site's features, and hands each what it needs.
package app

import (
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/adventure"
	"github.com/igroteka/igroteka/internal/web/class"
	"github.com/igroteka/igroteka/internal/web/companion"
	"github.com/igroteka/igroteka/internal/web/daily"
	"github.com/igroteka/igroteka/internal/web/guide"
	"github.com/igroteka/igroteka/internal/web/mydata"
	"github.com/igroteka/igroteka/internal/web/notebook"
	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/openapi"
	"github.com/igroteka/igroteka/internal/web/phone"
	"github.com/igroteka/igroteka/internal/web/player"
	"github.com/igroteka/igroteka/internal/web/post"
	"github.com/igroteka/igroteka/internal/web/printing"
	"github.com/igroteka/igroteka/internal/web/puzzles"
	"github.com/igroteka/igroteka/internal/web/review"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/talk"
	"github.com/igroteka/igroteka/internal/web/workshop"
)

// OneDevice is the features that need no other device.
func OneDevice(db store.Store) []site.Feature {
	return []site.Feature{
		adventure.Feature(db),
		daily.Feature(db, time.Now),
		puzzles.Feature(),
		phone.Feature(),
		companion.Feature(db),
		post.Feature(),
		workshop.Feature(db),
		printing.Feature(),
		player.Feature(),
		review.Feature(),
		mydata.Feature(db),
		guide.Feature(),
		notebook.Feature(db),
	}
}

// Offline is the features of the offline app.
func Offline(db store.Store) []site.Feature {
	return append(OneDevice(db), offline.Feature())
}

// Everything is all the features, for a server.
func Everything(db store.Store) []site.Feature {
	features := append(OneDevice(db), openapi.Feature(), talk.Feature())
	// In the menu, what is for many stands before what is the guest's own.
	own := slices.IndexFunc(features, func(f site.Feature) bool { return f.Folder == "player" })
	return slices.Insert(features, own, class.Feature(db))
}

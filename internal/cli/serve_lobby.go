package cli

import (
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/lobby"
	"github.com/igroteka/igroteka/internal/web/site"
)

// withLobby adds the challenges and the leaderboard, first in the menu. Only this links them, so the offline app has none of it.
func withLobby(features site.Features) site.Features {
	return func(db store.Store) []site.Feature {
		return slices.Insert(features(db), 0, lobby.Feature(db, time.Now))
	}
}

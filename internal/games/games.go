// Package games is the one list of games. Each has a kit in a folder below.
package games

import (
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/duelkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/roachkit"
)

// All returns every game, in the order in which they are offered.
func All() catalog.List {
	return catalog.List{labyrinthkit.Game(), duelkit.Game(), roachkit.Game()}
}

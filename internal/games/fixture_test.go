package games_test

import (
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/moments"
	"github.com/igroteka/igroteka/internal/present/scene"
)

var (
	words   = games.All().Words()
	english = i18n.English.With(words)
	russian = i18n.Russian.With(words)
)

// kitOf returns the kit of a view's game. An unknown game has an empty one.
func kitOf(v game.View) catalog.Game {
	g, _ := games.All().Find(v.Game)
	return g
}

func build(v game.View, viewer scene.Viewer) (*scene.Scene, error) {
	viewer.Lang = viewer.Lang.With(words)
	return kitOf(v).Scenes().Build(v, viewer)
}

func reviewOf(t *testing.T, m *game.Match) (moments.Review, error) {
	return kitOf(m.View()).Moments.Review(t.Context(), m.Record(), m.View())
}

// Package duelkit is all that the product knows of Duel beyond its rules.
package duelkit

import (
	"embed"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/duelkit/duelbot"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

var (
	//go:embed locales
	words embed.FS
	//go:embed lesson.txt
	lesson string
)

// Game returns the kit.
func Game() catalog.Game {
	return catalog.Game{
		Rules:   duel.Rules(),
		Options: []catalog.Option{sizeOption, levelOption, catalog.SwitchOption("even", false), catalog.LimitOption()},
		Presets: []catalog.Preset{
			{Name: "traditional", Seats: 2, MovesEach: 1000, Settings: catalog.Settings{"size": "6x6"}},
			{Name: "even", Seats: 2, MovesEach: 1000, Settings: catalog.Settings{"size": "6x6", "even": "yes"}},
			{Name: "quick", Seats: 2, MovesEach: 400, Settings: catalog.Settings{"size": "4x4"}},
			{Name: "practice", Seats: 1, Settings: catalog.Settings{"size": "6x6"}},
		},
		Anchors:      map[bot.Level]float64{bot.Gentle: 1347, bot.Easy: 1500, bot.Normal: 1715, bot.Strong: 1716},
		DrawnAnchors: map[bot.Level]float64{bot.Gentle: 1326, bot.Easy: 1500, bot.Normal: 1973, bot.Strong: 2214},

		NewBot:    duelbot.New,
		Fill:      fill,
		MazeKeys:  mazeKeys,
		CheckMaze: checkMaze,
		DrawnBy:   drawnBy,
		// A drawing that no other game knows is judged as a maze for Duel.
		Claims:   func(grid.Drawing) bool { return true },
		Goal:     duel.Treasure.String(),
		Bump:     duel.Wall.String(),
		Words:    words,
		Lesson:   lesson,
		Narrator: narrate.Narrator{Move: tellMove, Label: label, Ending: ending, Cue: cue},
		Reasoner: reason,
		Stager:   newStagehand,
		Moments:  review,
		Painter:  paint,
	}
}

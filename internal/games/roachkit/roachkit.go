// Package roachkit is all that the product knows of Roaches beyond its rules.
package roachkit

import (
	"embed"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/roachkit/roachbot"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/roaches"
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
		Rules:   roaches.Rules(),
		NewBot:  roachbot.New,
		Anchors: map[bot.Level]float64{bot.Gentle: 990, bot.Easy: 1500, bot.Normal: 1702, bot.Strong: 1954},
		Options: []catalog.Option{
			{Key: "rules", Default: "classic", Choices: []string{"classic", "master"}},
			{Key: "swarm", Min: 1, Max: roaches.MaxRoaches},
			{Key: "dinner", Default: "13", Max: roaches.MaxRoaches},
			catalog.LimitOption(),
		},
		Presets: []catalog.Preset{
			{Name: "fair", Seats: 2, MovesEach: 150, Settings: catalog.Settings{"rules": "master", "swarm": "18", "dinner": "14"}},
			{Name: "long", Seats: 2, MovesEach: 150, Uneven: true, Settings: catalog.Settings{"rules": "master", "swarm": "23", "dinner": "14"}},
			{Name: "classic", Seats: 2, MovesEach: 150, Uneven: true, Settings: catalog.Settings{"rules": "classic"}},
			{Name: "master", Seats: 2, MovesEach: 150, Uneven: true, Settings: catalog.Settings{"rules": "master"}},
		},
		BoardKey: "flat",
		Claims:   claims,
		Words:    words,
		Lesson:   lesson,
		Narrator: narrate.Narrator{Move: tellMove, Label: label, Ending: ending, Cue: cue},
		Reasoner: reason,
		Stager:   newStagehand,
		Moments:  review,
		Painter:  paint,
	}
}

// claims takes a drawing with furniture or a table, and no other marks.
func claims(d grid.Drawing) bool {
	return d.CheckMarks("") != nil && d.CheckMarks(string([]rune{roaches.MarkFurniture, roaches.MarkTable})) == nil
}

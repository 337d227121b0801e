// Package labyrinthkit is all that the product knows of Labyrinth beyond its rules.
package labyrinthkit

import (
	"context"
	"embed"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/mazebot"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/labyrinth"
)

var (
	//go:embed locales
	words embed.FS
	//go:embed lesson.txt
	lesson string
)

// plentyOfLives is the most that the rules allow, and stands for a game that nobody drops out of.
const plentyOfLives = 99

// CountsLives reports whether players who start with so many lives are told of them.
func CountsLives(lives int) bool { return lives < plentyOfLives }

// Game returns the kit.
func Game() catalog.Game {
	return catalog.Game{
		Rules:   labyrinth.Rules(),
		Options: options(),
		Presets: []catalog.Preset{
			{Name: "small", Seats: 3, MovesEach: 200, Settings: catalog.Settings{"size": "5x5", "pits": "4"}},
			{Name: "traditional", Seats: 3, MovesEach: 300, Settings: catalog.Settings{"size": "6x6", "pits": "4"}},
			{Name: "river", Seats: 3, MovesEach: 400, Settings: catalog.Settings{"size": "6x6", "pits": "4", "river": "4"}},
			{
				Name: "children", Seats: 2, MovesEach: 150, Help: catalog.Cartographer,
				Settings: catalog.Settings{"size": "4x4", "pits": "2", "lives": strconv.Itoa(plentyOfLives), "traps": "no"},
			},
			{Name: "terra", Seats: 3, MovesEach: 400, Settings: catalog.Settings{
				"size": "6x6", "pits": "3", "river": "5", "robbers": "0", "hospitals": "1", "false-treasures": "1",
				"wounds": "yes", "exits": "2", "current": "2", "ride": "yes", "quick": "yes",
			}},
			{
				Name: "minotaur", Seats: 2, MovesEach: 300, Help: catalog.Cartographer,
				Settings: catalog.Settings{"size": "5x5", "pits": "2", "robbers": "0", "minotaurs": "1", "hospitals": "1", "lives": "5", "traps": "no"},
			},
		},
		NewBot:    mazebot.New,
		Anchors:   map[bot.Level]float64{bot.Gentle: 1223, bot.Easy: 1500, bot.Normal: 1887, bot.Strong: 2150},
		Fill:      fill,
		MazeKeys:  []string{"maze"},
		CheckMaze: checkMaze,
		Claims:    claims,
		Chart:     func(ctx context.Context, view game.View) (any, error) { return ChartOf(ctx, view) },
		Goal:      labyrinth.Escaped.String(),
		Find:      labyrinth.Treasure.String(),
		Words:     words,
		Lesson:    lesson,
		Narrator:  narrate.Narrator{Move: tellMove, Label: label, Ending: ending, Cue: cue},
		Reasoner:  reason,
		Stager:    newStagehand,
		Moments:   review,
		Painter:   paint,
	}
}

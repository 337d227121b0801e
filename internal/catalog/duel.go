package catalog

import (
	"math/rand/v2"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/duelbot"
	"github.com/igroteka/igroteka/internal/fault"
)

var (
	duelMazeKeys = []string{"maze 1", "maze 2"}
	// mazeLevels say how hard the mazes are that the computer draws.
	mazeLevels = []string{string(bot.Easy), string(bot.Normal), string(bot.Strong)}
)

func duelGame() Game {
	return Game{
		Rules: duel.Rules(),
		Options: []Option{
			{Key: "size", Choices: squares(3, 4, 5, 6, 7, 8, 10, 12, 16)},
			{Key: "level", Choices: mazeLevels},
			{Key: "even", Choices: yesOrNo},
			limitOption,
		},
		Presets: []Preset{
			{Name: "traditional", Seats: 2, MovesEach: 1000, Settings: Settings{"size": "6x6"}},
			{Name: "even", Seats: 2, MovesEach: 1000, Settings: Settings{"size": "6x6", "even": "yes"}},
			{Name: "quick", Seats: 2, MovesEach: 400, Settings: Settings{"size": "4x4"}},
			{Name: "practice", Seats: 1, Settings: Settings{"size": "6x6"}},
		},
		NewBot:    duelbot.New,
		Fill:      fillDuel,
		MazeKeys:  duelMazeKeys,
		CheckMaze: checkDuel,
		DrawnBy: func(seat game.Seat, seats int) string {
			if seats < 2 {
				return ""
			}
			return duelMazeKeys[2-seat]
		},
	}
}

func fillDuel(h game.Header, rng *rand.Rand) (game.Header, error) {
	size, err := duelSize(h)
	if err != nil {
		return h, err
	}
	level, err := h.Choice("level", string(bot.Normal), mazeLevels...)
	if err != nil {
		return h, err
	}
	for _, key := range duelMazeKeys[:h.Seats()] {
		if has(h, key) {
			continue
		}
		maze, err := duelbot.Design(size, bot.Level(level), rng)
		if err != nil {
			return h, err
		}
		h = h.With(key, maze.Drawing().String())
	}
	return without(h, "size", "level"), nil
}

// duelSize is the size of a maze that is drawn already, else the setting.
func duelSize(h game.Header) (grid.Size, error) {
	for _, key := range duelMazeKeys {
		if has(h, key) {
			drawing, err := h.Drawing(key)
			return drawing.Size(), err
		}
	}
	return sizeSetting(h)
}

func checkDuel(h game.Header, key string) (Findings, error) {
	drawing, err := h.Drawing(key)
	if err != nil {
		return Findings{}, err
	}
	maze, err := duel.NewMaze(drawing)
	if err != nil {
		return Findings{}, err
	}
	errand := maze.Errand()
	note := fault.New("note.duel", "a %v maze from %v to %s; shortest path: %d",
		maze.Size(), errand.Start, grid.FormatCells(errand.Treasure), maze.Shortest())
	return Findings{Drawing: maze.Drawing(), Notes: []error{note}}, nil
}

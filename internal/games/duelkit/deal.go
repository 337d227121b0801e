package duelkit

import (
	"math/rand/v2"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/duelkit/duelbot"
)

var (
	mazeKeys    = []string{"maze 1", "maze 2"}
	sizeOption  = catalog.SizeOption(3, 4, 5, 6, 7, 8, 10, 12, 16)
	levelOption = catalog.Option{
		Key: catalog.LevelKey, Default: string(bot.Normal),
		Choices: []string{string(bot.Gentle), string(bot.Easy), string(bot.Normal), string(bot.Strong)},
	}
)

// drawnBy returns the key of the maze that the other seat walks.
func drawnBy(seat game.Seat, seats int) string {
	if seats < 2 {
		return ""
	}
	return mazeKeys[2-seat]
}

func fill(h game.Header, rng *rand.Rand) (game.Header, error) {
	size, err := sizeOf(h)
	if err != nil {
		return h, err
	}
	level, err := levelOption.Choice(h)
	if err != nil {
		return h, err
	}
	for _, key := range mazeKeys[:h.Seats()] {
		if h.Has(key) {
			continue
		}
		maze, err := duelbot.Design(size, bot.Level(level), rng)
		if err != nil {
			return h, err
		}
		h = h.With(key, maze.Drawing().String())
	}
	return h.Without(sizeOption.Key, levelOption.Key), nil
}

// sizeOf is the size of a maze that is drawn already, else the setting.
func sizeOf(h game.Header) (grid.Size, error) {
	for _, key := range mazeKeys {
		if h.Has(key) {
			drawing, err := h.Drawing(key)
			return drawing.Size(), err
		}
	}
	return sizeOption.Size(h)
}

func checkMaze(h game.Header, key string) (catalog.Findings, error) {
	drawing, err := h.Drawing(key)
	if err != nil {
		return catalog.Findings{}, err
	}
	maze, err := duel.NewMaze(drawing)
	if err != nil {
		return catalog.Findings{}, err
	}
	errand := maze.Errand()
	note := fault.New("note.duel", "a %v maze from %v to %s; shortest path: %d",
		maze.Size(), errand.Start, grid.FormatCells(errand.Treasure), maze.Shortest())
	return catalog.Findings{Drawing: maze.Drawing(), Notes: []error{note}}, nil
}

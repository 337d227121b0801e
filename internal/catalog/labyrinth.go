package catalog

import (
	"math/rand/v2"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot/mazebot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/labyrinth"
)

func labyrinthGame() Game {
	return Game{
		Rules: labyrinth.Rules(),
		Options: []Option{
			{Key: "size", Choices: squares(3, 4, 5, 6, 7, 8, 9, 10, 11, 12)},
			{Key: "pits", Max: 9},
			{Key: "river", Max: maxRiver},
			{Key: "arsenals", Max: maxPlaces},
			{Key: "robbers", Max: maxPlaces},
			{Key: "lives", Min: 1, Max: 99},
			{Key: "traps", Choices: yesOrNo},
			limitOption,
		},
		Presets: []Preset{
			{Name: "small", Seats: 3, MovesEach: 200, Settings: Settings{"size": "5x5", "pits": "4"}},
			{Name: "traditional", Seats: 3, MovesEach: 300, Settings: Settings{"size": "6x6", "pits": "4"}},
			{Name: "river", Seats: 3, MovesEach: 400, Settings: Settings{"size": "6x6", "pits": "4", "river": "4"}},
			{Name: "children", Seats: 2, MovesEach: 150, Settings: Settings{"size": "4x4", "pits": "2", "lives": "99", "traps": "no"}},
		},
		NewBot:    mazebot.New,
		Fill:      fillLabyrinth,
		MazeKeys:  []string{"maze"},
		CheckMaze: checkLabyrinth,
	}
}

// The most that the generator is asked for. A maze drawn by hand may have more.
const (
	maxRiver  = 20
	maxPlaces = 9
)

func fillLabyrinth(h game.Header, rng *rand.Rand) (game.Header, error) {
	switch {
	case !has(h, "maze"):
		brief, err := labyrinthBrief(h)
		if err != nil {
			return h, err
		}
		setup, err := labyrinth.Generate(brief, h.Seats(), rng)
		if err != nil {
			return h, err
		}
		h = h.With("maze", setup.Maze.Drawing().String()).With("starts", grid.FormatCells(setup.Starts))
	case !has(h, "starts"):
		maze, err := labyrinthMaze(h)
		if err != nil {
			return h, err
		}
		starts, err := maze.FairStarts(h.Seats(), rng)
		if err != nil {
			return h, err
		}
		h = h.With("starts", grid.FormatCells(starts))
	}
	return without(h, labyrinth.Rules().ViewKeys...), nil
}

func labyrinthBrief(h game.Header) (b labyrinth.Brief, err error) {
	if b.Size, err = sizeSetting(h); err != nil {
		return b, err
	}
	// The traditional four pits would leave a tiny maze nothing else.
	pits := 4
	if b.Size.Area() < 16 {
		pits = 2
	}
	if b.Pits, err = h.Int("pits", pits, 0, 9); err != nil {
		return b, err
	}
	if b.River, err = h.Int("river", 0, 0, maxRiver); err != nil {
		return b, err
	}
	if b.Arsenals, err = h.Int("arsenals", 1, 0, maxPlaces); err != nil {
		return b, err
	}
	b.Robbers, err = h.Int("robbers", 1, 0, maxPlaces)
	return b, err
}

func labyrinthMaze(h game.Header) (*labyrinth.Maze, error) {
	drawing, err := h.Drawing("maze")
	if err != nil {
		return nil, err
	}
	return labyrinth.NewMaze(drawing)
}

func checkLabyrinth(h game.Header, _ string) (Findings, error) {
	var setup labyrinth.Setup
	var err error
	if has(h, "starts") {
		setup, err = labyrinth.ReadSetup(h)
	} else {
		setup.Maze, err = labyrinthMaze(h)
	}
	if err != nil {
		return Findings{}, err
	}
	b, exit := setup.Brief(), setup.Maze.Exit()
	found := Findings{Drawing: setup.Maze.Drawing(), Warnings: setup.Warnings()}
	found.Notes = append(found.Notes, fault.New("note.labyrinth",
		"a %v maze with the exit at %v, going %v; arsenals: %d, robbers: %d, pits: %d, river cells: %d",
		b.Size, exit.Cell, exit.Dir, b.Arsenals, b.Robbers, b.Pits, b.River))
	for i, start := range setup.Starts {
		if moves, ok := setup.Maze.ShortestWin(start); ok {
			found.Notes = append(found.Notes, fault.New("note.shortest-win", "seat %d starts on %v; moves in its shortest win: %d", i+1, start, moves))
		}
	}
	return found, nil
}

package labyrinthkit

import (
	"math/rand/v2"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/labyrinth"
)

func fill(h game.Header, rng *rand.Rand) (game.Header, error) {
	switch {
	case !h.Has("maze"):
		brief, err := briefOf(h)
		if err != nil {
			return h, err
		}
		setup, err := labyrinth.Generate(brief, h.Seats(), rng)
		if err != nil {
			return h, err
		}
		h = h.With("maze", setup.Maze.Drawing().String()).With("starts", grid.FormatCells(setup.Starts))
	case !h.Has("starts"):
		maze, err := mazeOf(h)
		if err != nil {
			return h, err
		}
		starts, err := maze.FairStarts(h.Seats(), rng)
		if err != nil {
			return h, err
		}
		h = h.With("starts", grid.FormatCells(starts))
	}
	return h.Without(labyrinth.Rules().ViewKeys...), nil
}

func mazeOf(h game.Header) (*labyrinth.Maze, error) {
	drawing, err := h.Drawing("maze")
	if err != nil {
		return nil, err
	}
	house, err := labyrinth.ReadHouseRules(h)
	if err != nil {
		return nil, err
	}
	return house.NewMaze(drawing)
}

func checkMaze(h game.Header, _ string) (catalog.Findings, error) {
	var setup labyrinth.Setup
	var err error
	if h.Has("starts") {
		setup, err = labyrinth.ReadSetup(h)
	} else {
		setup.Maze, err = mazeOf(h)
	}
	if err != nil {
		return catalog.Findings{}, err
	}
	b, exit := setup.Brief(), setup.Maze.Exit()
	found := catalog.Findings{Drawing: setup.Maze.Drawing(), Warnings: setup.Warnings()}
	found.Notes = append(found.Notes, fault.New("note.labyrinth",
		"a %v maze with the exit at %v, going %v; arsenals: %d, robbers: %d, pits: %d, river cells: %d",
		b.Size, exit.Cell, exit.Dir, b.Arsenals, b.Robbers, b.Pits, b.River))
	for _, exit := range setup.Maze.Exits()[1:] {
		found.Notes = append(found.Notes, fault.New("note.another-exit", "another exit is at %v, going %v", exit.Cell, exit.Dir))
	}
	if b.Hospitals+b.FalseTreasures+b.Swamps+b.Minotaurs > 0 {
		found.Notes = append(found.Notes, fault.New("note.house-marks",
			"hospitals: %d, false treasures: %d, swamps: %d, minotaurs: %d", b.Hospitals, b.FalseTreasures, b.Swamps, b.Minotaurs))
	}
	for i, start := range setup.Starts {
		if moves, ok := setup.Maze.ShortestWin(start); ok {
			found.Notes = append(found.Notes, fault.New("note.shortest-win", "seat %d starts on %v; moves in its shortest win: %d", i+1, start, moves))
		}
	}
	return found, nil
}

// claims knows a maze of Labyrinth by its exit or by marks other than the treasure. It marks no start.
func claims(d grid.Drawing) bool {
	return len(d.Find('S')) == 0 && (len(d.Gaps()) > 0 || d.CheckMarks(labyrinth.Treasure.Marks()) != nil)
}

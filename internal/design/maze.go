package design

import (
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/labyrinth"
)

const (
	mazeKey   = "maze"
	startsKey = "starts"
	pitMarks  = "123456789"
	// FairSpread is how much the shortest wins of fair starts may differ.
	FairSpread = 2
)

func mazeKind(g catalog.Game) Kind {
	return Kind{
		Game: g, MinSide: labyrinth.MinSide, MaxSide: labyrinth.MaxSide,
		drawingKey: mazeKey, marks: "KAR" + pitMarks + "^>v<~", placeKeys: map[string]int{startsKey: labyrinth.MaxSeats},
		blank: func() catalog.Settings {
			return catalog.Settings{mazeKey: grid.NewDrawing(grid.Size{Cols: 5, Rows: 5}).String()}
		},
		judge: judgeMaze,
	}
}

// Starts returns the starts that were drawn in a maze, by seat.
func (d Design) Starts() []grid.Cell { return d.places[startsKey] }

// Brief returns what the players of a legal maze are told of it.
func (d Design) Brief() (labyrinth.Brief, error) {
	maze, err := labyrinth.NewMaze(d.drawing)
	if err != nil {
		return labyrinth.Brief{}, err
	}
	return labyrinth.Setup{Maze: maze}.Brief(), nil
}

func judgeMaze(d Design) (r Report) {
	found, err := d.Game.CheckMaze(d.Header(), mazeKey)
	if err != nil {
		return Refused(err)
	}
	r.add(Warning, found.Warnings...)
	r.add(Note, found.Notes...)
	return r
}

// startsFor adds starts until there is one for each seat, as near in their
// shortest wins to those that are given as the maze allows.
func startsFor(drawing grid.Drawing, starts []grid.Cell, seats int, rng *rand.Rand) ([]grid.Cell, error) {
	maze, err := labyrinth.NewMaze(drawing)
	if err != nil || len(starts) >= seats {
		return starts, err
	}
	if len(winsFrom(maze, starts)) == 0 {
		fair, err := maze.FairStarts(seats-len(starts), rng)
		return append(starts, fair...), err
	}
	free := slices.DeleteFunc(drawing.Find(grid.Blank), func(c grid.Cell) bool {
		_, reaches := maze.ShortestWin(c)
		return !reaches
	})
	rng.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	for len(starts) < seats {
		wins := winsFrom(maze, starts)
		// Fairness comes first, and then room: beyond 3 cells all are alike.
		cost := func(c grid.Cell) int {
			win, _ := maze.ShortestWin(c)
			room := 3
			for _, other := range starts {
				room = min(room, c.Distance(other))
			}
			return 4*max(FairSpread, spread(append(wins, win))) - room
		}
		starts = append(starts, slices.MinFunc(free, func(a, b grid.Cell) int { return cost(a) - cost(b) }))
	}
	return starts, nil
}

// winsFrom lists the shortest wins from those of the starts that have one.
func winsFrom(maze *labyrinth.Maze, starts []grid.Cell) []int {
	var wins []int
	for _, c := range starts {
		if win, ok := maze.ShortestWin(c); ok {
			wins = append(wins, win)
		}
	}
	return wins
}

func spread(wins []int) int {
	if len(wins) == 0 {
		return 0
	}
	return slices.Max(wins) - slices.Min(wins)
}

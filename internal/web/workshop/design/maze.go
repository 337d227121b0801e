package design

import (
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/labyrinth"
)

const (
	mazeKey = "maze"
	// FairSpread is how much the shortest wins of fair starts may differ.
	FairSpread = 2
)

func mazeKind(g catalog.Game) Kind {
	return Kind{
		Game: g, MinSide: labyrinth.MinSide, MaxSide: labyrinth.MaxSide,
		drawingKey: mazeKey, marks: labyrinth.Marks(), placeKeys: map[string]int{catalog.StartsKey: labyrinth.MaxSeats},
		blank: func() catalog.Settings {
			return catalog.Settings{mazeKey: grid.NewDrawing(grid.Size{Cols: 5, Rows: 5}).String()}
		},
		judge: judgeMaze,
	}
}

// Starts returns the starts that were drawn in a maze, by seat.
func (d Design) Starts() []grid.Cell { return d.places[catalog.StartsKey] }

// countExits makes the house rule follow the drawing. Too many gaps are for [judgeMaze] to refuse.
func (d Design) countExits() {
	delete(d.options, catalog.ExitsKey)
	if o, ok := d.Game.Option(catalog.ExitsKey); ok && len(d.drawing.Gaps()) <= o.Max {
		if exits := catalog.ExitsOf(d.drawing); exits != "" {
			d.options[o.Key] = exits
		}
	}
}

func (d Design) house() labyrinth.HouseRules {
	house, _ := labyrinth.ReadHouseRules(d.Header()) // the options were judged as they were read
	return house
}

// Brief returns what the players of a legal maze are told of it.
func (d Design) Brief() (labyrinth.Brief, error) {
	maze, err := d.house().NewMaze(d.drawing)
	if err != nil {
		return labyrinth.Brief{}, err
	}
	return labyrinth.Setup{Maze: maze}.Brief(), nil
}

func judgeMaze(d Design) (r Report) {
	_, most := labyrinth.Exits.Bounds()
	if gaps := d.drawing.Gaps(); len(gaps) > most {
		return Refused(fault.New("design.exits", "the exit at %v is one too many; a maze has at most %d", gaps[most].Cell, most))
	}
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
func (d Design) startsFor(starts []grid.Cell, seats int, rng *rand.Rand) ([]grid.Cell, error) {
	maze, err := d.house().NewMaze(d.drawing)
	if err != nil || len(starts) >= seats {
		return starts, err
	}
	wins := winsFrom(maze, starts)
	if len(wins) == 0 {
		fair, err := maze.FairStarts(seats-len(starts), rng)
		return append(starts, fair...), err
	}
	winFrom := map[grid.Cell]int{} // each may take a search
	free := slices.DeleteFunc(d.drawing.Find(grid.Blank), func(c grid.Cell) bool {
		win, reaches := maze.ShortestWin(c)
		winFrom[c] = win
		return !reaches
	})
	rng.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	for len(starts) < seats {
		// Fairness comes first, and then room: beyond 3 cells all are alike.
		cost := func(c grid.Cell) int {
			room := 3
			for _, other := range starts {
				room = min(room, c.Distance(other))
			}
			return 4*max(FairSpread, spread(append(wins, winFrom[c]))) - room
		}
		start := slices.MinFunc(free, func(a, b grid.Cell) int { return cost(a) - cost(b) })
		starts, wins = append(starts, start), append(wins, winFrom[start])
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

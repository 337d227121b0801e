package labyrinth_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/labyrinth"
)

func TestBrokenMazes(t *testing.T) {
	for _, test := range []struct {
		code    string
		line    int
		changes []string // old, new, …
	}{
		{"labyrinth.no-exit", 1, []string{"~ |\n", "~ |           |\n"}},
		{"labyrinth.two-exits", 8, []string{"R   1 |", "R   1"}},
		{"labyrinth.no-treasure", 1, []string{"K", " "}},
		{"labyrinth.repeated-mark", 4, []string{"A", "K"}},
		{"labyrinth.pit-gap", 8, []string{"2", "3"}},
		{"labyrinth.lone-pit", 4, []string{"2", " "}},
		{"labyrinth.river-wall", 6, []string{">   v", "> | v"}},
		{"labyrinth.river-wall", 6, []string{">   v", "<   v"}},
		{"labyrinth.river-circle", 6, []string{">   v", ">   <"}},
		{"labyrinth.river-breaks", 6, []string{"~", " "}},
		{"labyrinth.river-forks", 6, []string{"v    ", "v   <"}},
		{"labyrinth.river-short", 6, []string{">", " "}},
		{"labyrinth.no-way-out", 2, []string{"~ |\n", "~ |     R\n"}},
		{"drawing.unknown-mark", 4, []string{"A", "S"}},
	} {
		t.Run(test.code, func(t *testing.T) {
			drawing, err := grid.ParseDrawing(strings.NewReplacer(test.changes...).Replace(maze), 0)
			if err == nil {
				_, err = labyrinth.NewMaze(drawing)
			}
			gametest.WantRefusal(t, err, test.code, test.line)
		})
	}
}

func TestStarts(t *testing.T) {
	walledIn := strings.Replace(maze, "|         K", "|   |   | K", 1)
	h := game.Header{Game: "labyrinth", Players: []string{"Ann", "Boris"}}.With("maze", walledIn)
	for starts, code := range map[string]string{"a1": "header.cells-exactly", "a1 c1": "labyrinth.start-on-mark", "a1 f1": "grid.outside", "a1 b1": ""} {
		if _, err := labyrinth.ReadSetup(h.With("starts", starts)); fault.Code(err) != code {
			t.Errorf("starts %s: got %v, want %q", starts, err, code)
		}
	}
	setup, _ := labyrinth.ReadSetup(h.With("starts", "a1 b1"))
	if warnings := setup.Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "seat 2") {
		t.Errorf("got the warnings %v, want one for seat 2", warnings)
	}
}

// shortestWin searches the game itself, so it shares no code with the generator's routes.
func shortestWin(maze *labyrinth.Maze, start grid.Cell) int {
	type place struct {
		at      grid.Cell
		carrier game.Seat
	}
	seen := map[place]bool{}
	front := []labyrinth.State{labyrinth.NewState(labyrinth.Setup{Maze: maze, Starts: []grid.Cell{start}, Lives: 1})}
	for moves := 1; len(front) > 0; moves++ {
		var next []labyrinth.State
		for _, state := range front {
			for _, d := range grid.Dirs() {
				after := state
				if reply, _ := after.Apply(labyrinth.Action{Verb: labyrinth.Go, Dir: d}); reply.Outcome == labyrinth.Escaped {
					return moves
				}
				if p := (place{after.At(1), after.Carrier()}); !seen[p] {
					seen[p], next = true, append(next, after)
				}
			}
		}
		front = next
	}
	return 0
}

func TestGeneratedMazesKeepTheirPromises(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 120 {
		brief := labyrinth.Brief{Size: grid.Size{Cols: 3 + rng.IntN(6), Rows: 3 + rng.IntN(6)}, Arsenals: 1, Robbers: 1, Pits: 2, Lives: 3}
		if brief.Size.Area() >= 20 {
			brief.Pits, brief.River = 4, 4*rng.IntN(2)
		}
		setup, err := labyrinth.Generate(brief, 1+rng.IntN(labyrinth.MaxSeats), rng)
		if err != nil || setup.Brief() != brief {
			t.Fatalf("%+v: %v", brief, err)
		}
		if broken := brokenPromise(setup); broken != "" {
			t.Fatalf("%s; starts %v\n%v", broken, setup.Starts, setup.Maze.Drawing())
		}
	}
}

func brokenPromise(setup labyrinth.Setup) string {
	m, d := setup.Maze, setup.Maze.Drawing()
	for c := range m.Size().Cells() {
		diagonal := c.Next(grid.Right).Next(grid.Down)
		switch {
		case !m.HasWayOut(c) || shortestWin(m, c) == 0:
			return c.String() + " has no way to win"
		case m.Size().Contains(diagonal) && !d.Has(c, grid.Right) && !d.Has(c, grid.Down) && !d.Has(diagonal, grid.Left) && !d.Has(diagonal, grid.Up):
			return "an open field at " + c.String()
		}
	}
	var wins []int
	for _, start := range setup.Starts {
		wins = append(wins, shortestWin(m, start))
		if claimed, _ := m.ShortestWin(start); claimed != wins[len(wins)-1] {
			return "ShortestWin is wrong for " + start.String()
		}
	}
	switch {
	case slices.Max(wins)-slices.Min(wins) > 2:
		return "unfair starts"
	case m.Treasure().Distance(m.Exit().Cell) < 2:
		return "the exit is beside the treasure"
	}
	return ""
}

func TestGenerateRefusesACrowdedMaze(t *testing.T) {
	_, err := labyrinth.Generate(labyrinth.Brief{Size: grid.Size{Cols: 3, Rows: 3}, Pits: 4, River: 4}, 1, rand.New(rand.NewPCG(1, 0)))
	gametest.WantRefusal(t, err, "labyrinth.crowded", 0)
}

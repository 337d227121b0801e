package duel_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/gametest"
)

const (
	maze = `
+---+---+---+
| S     |   |
+   +---+---+
| K       K |
+---+---+---+
`
	practice = "players: Ann\nmaze 1:" + maze
	pair     = "players: Ann, Boris\nmaze 1:" + maze + "maze 2:" + maze
	even     = "even: yes\n" + pair
)

func TestRules(t *testing.T) {
	toAndFro := strings.Repeat("1 go right: passed / 1 go left: passed / ", 4)
	gametest.Scenarios(t, duel.Rules(), map[string]gametest.Scenario{
		"a player walks until a bump":     {Header: pair, Lines: "1 go right: passed / 1 go right: wall / 2 go down: treasure / result: 2"},
		"a pass gives up the turn":        {Header: pair, Lines: "1 pass / 1 go up", Refused: "match.turn"},
		"the fifth entry ends the turn":   {Header: pair, Lines: toAndFro + "1 go right: passed / 2 pass"},
		"a new turn counts afresh":        {Header: pair, Lines: toAndFro + "1 pass / 2 pass / " + toAndFro + "1 pass"},
		"even turns: seat 2 draws level":  {Header: even, Lines: "1 go down: treasure / 2 go down: treasure / result: draw"},
		"even turns: seat 2 fails":        {Header: even, Lines: "1 go down: treasure / 2 go up: wall / result: 1"},
		"even turns: seat 2 wins at once": {Header: even, Lines: "1 pass / 2 go down: treasure / result: 2"},
		"the limit cuts the last turn":    {Header: "limit: 2\n" + even, Lines: "1 go down: treasure / 2 go right: passed / result: draw"},
		"practice ignores even":           {Header: "even: yes\n" + practice, Lines: "1 go up: wall / 1 go down: treasure / result: 1"},
		"a lone resignation is a draw":    {Header: practice, Lines: "1 resign / result: draw"},
		"there is no shooting":            {Header: pair, Lines: "1 shoot up", Refused: "duel.action"},
	})
}

func TestBrokenMazes(t *testing.T) {
	for _, test := range []struct {
		code    string
		line    int
		changes []string
	}{
		{"duel.no-start", 1, []string{"S", " "}},
		{"duel.no-treasure", 1, []string{"K", " "}},
		{"duel.two-starts", 4, []string{"| K", "| S"}},
		{"duel.no-path", 4, []string{"+   +", "+---+"}},
		{"duel.no-path-to-centre", 2, []string{"S", " ", "| K  ", "|   |", "K", " ", "+   +", "+---+"}},
		{"drawing.open", 4, []string{"K |", "K"}},
	} {
		drawing, err := grid.ParseDrawing(strings.NewReplacer(test.changes...).Replace(maze), 0)
		if err == nil {
			_, err = duel.NewMaze(drawing)
		}
		gametest.WantRefusal(t, err, test.code, test.line)
	}
}

func TestUnmarkedMazeRunsFromTheCornerToTheCentre(t *testing.T) {
	m, err := duel.NewMaze(grid.NewDrawing(grid.Size{Cols: 4, Rows: 5}))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(m.Errand(), m.Shortest()); got != "{a5 [b3 c3]} 3" {
		t.Errorf("got %s", got)
	}
}

func TestViewChartsTheMoves(t *testing.T) {
	m := gametest.Replay(t, duel.Rules(), "igroteka 1\ngame: duel\n"+pair+"moves:\n1 go right\n1 go right\n")
	v, err := duel.ReadView(m.View())
	if err != nil {
		t.Fatal(err)
	}
	a1, b1, chart := grid.Cell{}, grid.Cell{Col: 1}, v.Charts[0]
	if !slices.Equal(chart.Trail, []grid.Cell{a1, b1}) || v.Bumps(1) != 1 || v.Turn() != 2 {
		t.Errorf("trail %v, bumps %d, turn %d", chart.Trail, v.Bumps(1), v.Turn())
	}
	if !chart.Walls.Has(b1, grid.Right) || !chart.Tried.Has(a1, grid.Right) || chart.Walls.Has(a1, grid.Right) || chart.Walls.Has(b1, grid.Down) {
		t.Error("the chart shows more or less than was heard")
	}
	gametest.WantRefusal(t, v.Follow(game.Line{Seat: 2, Action: "go up", Reply: "passed"}), "view.reply", 0)
}

func generate(size grid.Size, rng *rand.Rand) *duel.Maze {
	m, err := duel.Generate(size, rng)
	if err != nil {
		panic(err)
	}
	return m
}

func TestProperties(t *testing.T) {
	gametest.Suite(t, gametest.Subject{
		Rules: duel.Rules(),
		Deal: func(rng *rand.Rand) game.Header {
			size := grid.Size{Cols: 2 + rng.IntN(5), Rows: 2 + rng.IntN(5)}
			h := game.Header{Game: "duel", Players: []string{"Ann", "Boris"}[:1+rng.IntN(2)]}.With("even", game.FormatBool(rng.IntN(2) == 0))
			for seat := range h.Seats() {
				h = h.With(fmt.Sprint("maze ", seat+1), generate(size, rng).Drawing().String())
			}
			return h
		},
		Candidates: func(game.Header) []string { return []string{"go up", "go down", "go left", "go right", "go"} },
		Twin: func(h game.Header, rng *rand.Rand) game.Header {
			drawing, _ := h.Drawing("maze 1")
			sides := slices.Collect(drawing.Size().InnerSides())
			side := sides[rng.IntN(len(sides))]
			drawing.Set(side.Cell, side.Dir, !drawing.Has(side.Cell, side.Dir))
			if _, err := duel.NewMaze(drawing); err != nil {
				return h
			}
			return h.With("maze 1", drawing.String())
		},
	})
}

func BenchmarkMove(b *testing.B) {
	rng, size := rand.New(rand.NewPCG(1, 0)), grid.Size{Cols: 6, Rows: 6}
	start := duel.NewState(duel.Setup{Mazes: []*duel.Maze{generate(size, rng), generate(size, rng)}})
	state := start
	b.ReportAllocs()
	for b.Loop() {
		if state.Result() != game.Open {
			state = start
		}
		if _, err := state.Apply(duel.Action{Dir: grid.Dir(rng.IntN(4))}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
}

package mazebot

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/internal/mazegen"
	"github.com/igroteka/igroteka/labyrinth"
)

// roughMaze keeps the marks of a generated maze and gives it careless walls:
// corridors with walls knocked out anywhere, so that rooms appear. The treasure
// may lie by the exit, and the starts are anywhere.
func roughMaze(b labyrinth.Brief, seats int, rng *rand.Rand) (labyrinth.Setup, error) {
	setup, err := labyrinth.Generate(b, seats, rng)
	if err != nil {
		return setup, err
	}
	for marks := setup.Maze.Drawing(); ; {
		d := marks.Clone()
		mazegen.Tree(d.Walls, nil, 1, rng)
		for side := range b.Size.InnerSides() {
			if rng.Float64() < 0.3 {
				d.Set(side.Cell, side.Dir, false)
			}
		}
		for c := range b.Size.Cells() {
			if flow, ok := labyrinth.Flow(d.Mark(c)); ok {
				d.Set(c, flow, false)
			}
		}
		d.SetMark(setup.Maze.Treasure(), grid.Blank)
		plain := d.Find(grid.Blank)
		rng.Shuffle(len(plain), func(i, j int) { plain[i], plain[j] = plain[j], plain[i] })
		d.SetMark(plain[0], labyrinth.MarkTreasure)
		m, err := labyrinth.NewMaze(d)
		trapped := func(c grid.Cell) bool {
			_, wins := m.ShortestWin(c)
			return !m.HasWayOut(c) || !wins && c != m.Treasure()
		}
		if err != nil || slices.ContainsFunc(slices.Collect(b.Size.Cells()), trapped) {
			continue
		}
		setup.Maze, setup.Starts = m, plain[1:1+seats]
		return setup, nil
	}
}

// A generator is [labyrinth.Generate] or [roughMaze].
type generator func(labyrinth.Brief, int, *rand.Rand) (labyrinth.Setup, error)

func brief(cols, rows, pits, river int) labyrinth.Brief {
	return labyrinth.Brief{Size: grid.Size{Cols: cols, Rows: rows}, Arsenals: 1, Robbers: 1, Pits: pits, River: river, Traps: true}
}

func random(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func (g generator) deal(tb testing.TB, b labyrinth.Brief, seats, seed int) *game.Match {
	tb.Helper()
	s, err := g(b, seats, random(seed))
	if err != nil {
		tb.Fatal(err)
	}
	m, err := game.NewMatch(labyrinth.Rules(), houses.Header(s))
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// seat returns a bot of each level, in seat order.
func seat(seed int, think time.Duration, levels ...bot.Level) []bot.Player {
	players := make([]bot.Player, len(levels))
	for i, level := range levels {
		players[i] = New(game.Seat(i+1), bot.Options{Level: level, Seed: uint64(seed), Think: think})
	}
	return players
}

// play lets the bots make at most so many moves, and fails on an illegal one.
func play(tb testing.TB, m *game.Match, players []bot.Player, moves int) {
	tb.Helper()
	for ; moves > 0 && m.Turn() != 0; moves-- {
		action, err := players[m.Turn()-1].Move(tb.Context(), m.View())
		if err == nil {
			_, err = m.Play(m.Turn(), action)
		}
		if err != nil {
			tb.Fatalf("%v\n%v", err, m.Record())
		}
	}
}

// stumble makes at most so many random moves, none of which ends the game.
func stumble(tb testing.TB, m *game.Match, moves int, rng *rand.Rand, allowed func(action string) bool) {
	tb.Helper()
	setup, err := labyrinth.ReadSetup(m.Record().Header)
	if err != nil {
		tb.Fatal(err)
	}
	for state := labyrinth.NewState(setup); m.Seq() < moves; {
		legal := state.Legal(nil)
		a, next := legal[rng.IntN(len(legal))], state
		if _, err := next.Apply(a); err != nil || next.Result() != game.Open || !allowed(a.String()) {
			continue
		}
		if _, err := m.Play(m.Turn(), a.String()); err != nil {
			tb.Fatal(err)
		}
		state = next
	}
}

func anything(string) bool { return true }

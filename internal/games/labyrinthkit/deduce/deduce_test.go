package deduce

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

// wildGame is a game of 1 to 8 players, mostly on a small board, where every rule soon has its turn.
// Every other eight seeds have house rules.
func wildGame(seed int) *played {
	rng := seeded(seed)
	most := []int{4, 4, 5, 5, 6, 6, 7, 12}[rng.IntN(8)]
	size := grid.Size{Cols: 3 + rng.IntN(most-2), Rows: 3 + rng.IntN(most-2)}
	return play(wildSetup(rng, size, 1+seed%8, seed/8%2 == 1), rng.IntN(120), anyStyle(rng), rng)
}

func (g *played) checkPlaces(t *testing.T, seed int, places Places) {
	t.Helper()
	if len(places.Seats) != g.view.Seats() {
		t.Fatalf("seed %d: %d seats, want %d", seed, len(places.Seats), g.view.Seats())
	}
	for _, s := range places.Seats {
		if at := g.state.At(s.Seat); !slices.Contains(s.Cells, at) {
			t.Fatalf("seed %d: seat %d is on %v, which is not among %v", seed, s.Seat, at, s.Cells)
		}
	}
}

func TestTheTrueCellIsNeverRuledOut(t *testing.T) {
	t.Parallel()
	for seed := range 2000 {
		g := wildGame(seed)
		places, err := Locate(t.Context(), g.view, 250_000)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		g.checkPlaces(t, seed, places)
	}
}

// A wrong clause may hide behind other mazes that keep the true cell. It cannot hide from the true maze.
func TestTheTrueMazeFitsTheClauses(t *testing.T) {
	t.Parallel()
	for seed := range 1500 {
		g := wildGame(10_000 + seed)
		in := inquire(t.Context(), tell(g.view, nil), Thorough)
		in.assume(g.setup)
		if answer := in.prove(); answer != sat.Yes {
			t.Fatalf("seed %d: the true maze gets the answer %d", seed, answer)
		}
	}
}

// assume fixes all of a maze but the numbers of its pits.
func (in *inquiry) assume(s labyrinth.Setup) {
	d := s.Maze.Drawing()
	for cell := range in.Size.Cells() {
		c := in.Size.Index(cell)
		in.Add(in.is[c][kindOf(trueSquare(d, cell).Is)])
		for dir, side := range trueSquare(d, cell).Sides {
			wall := in.eras[0][c][dir]
			in.Add(map[trail.Edge]sat.Lit{trail.Open: wall.Not(), trail.Wall: wall, trail.Exit: in.exits[c][dir]}[side])
		}
		if flow, ok := labyrinth.Flow(d.Mark(cell)); ok {
			in.Add(in.flows[c][flow])
		}
	}
	in.Add(in.locate(place{node: treasureNode}).on(in.Size.Index(s.Maze.Treasure())))
	for i, start := range s.Starts {
		in.Add(in.locate(in.paths[i][0].at).on(in.Size.Index(start)))
	}
}

func trueSquare(d grid.Drawing, c grid.Cell) (s Square) {
	mark := d.Mark(c)
	if s.Is = labyrinth.OutcomeOf(mark); s.Is == labyrinth.River {
		s.Arrow = mark
	} else if s.Is == labyrinth.FalseTreasure {
		s.Is = labyrinth.Treasure
	}
	for _, dir := range grid.Dirs() {
		switch {
		case d.Has(c, dir):
			s.Sides[dir] = trail.Wall
		case d.Size().Contains(c.Next(dir)):
			s.Sides[dir] = trail.Open
		default:
			s.Sides[dir] = trail.Exit
		}
	}
	return s
}

// follow calls visit with the state before the first event and after each.
func (g *played) follow(setup labyrinth.Setup, visit func(events int, s *labyrinth.State, reply labyrinth.Reply)) {
	state := labyrinth.NewState(setup)
	visit(0, &state, labyrinth.Reply{})
	for i, e := range g.view.Events {
		var reply labyrinth.Reply
		if e.Action.Verb == labyrinth.Resign {
			state.Resign(e.Seat)
		} else {
			reply, _ = state.Apply(e.Action)
		}
		visit(i+1, &state, reply)
	}
}

func TestEveryListedCellHasAWitnessAndNoOtherHas(t *testing.T) {
	t.Parallel()
	for seed := range 18 {
		g := tableGame(seed)
		if seed >= 12 {
			g = houseGame(seed, 60)
		}
		places, err := Locate(t.Context(), g.view, Thorough)
		if err != nil || !places.Exact {
			t.Fatalf("seed %d: exact %v, %v", seed, places.Exact, err)
		}
		seat := places.Seats[seed%len(places.Seats)]
		for cell := range g.view.Size.Cells() {
			setup, err := Witness(t.Context(), g.view, seat.Seat, cell, Thorough)
			if !slices.Contains(seat.Cells, cell) {
				if !errors.Is(err, ErrNoMaze) {
					t.Errorf("seed %d: %v is not listed, but its witness gives %v", seed, cell, err)
				}
				continue
			}
			if err != nil || setup.Brief() != g.view.Brief {
				t.Fatalf("seed %d: no witness for %v: %v", seed, cell, err)
			}
			g.follow(setup, func(n int, s *labyrinth.State, reply labyrinth.Reply) {
				if n > 0 && reply != g.view.Events[n-1].Reply || n == len(g.view.Events) && s.At(seat.Seat) != cell {
					t.Fatalf("seed %d: the witness for %v goes astray at move %d", seed, cell, n)
				}
			})
		}
	}
}

func TestTheMapShowsOnlyWhatIsTrue(t *testing.T) {
	t.Parallel()
	known := 0
	for seed := range 200 {
		g := wildGame(20_000 + seed)
		m, err := Chart(t.Context(), g.view, 2_000_000)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		g.checkMap(t, seed, m)
		for _, square := range m.Sheets[Board].Squares {
			known += min(1, int(square.Is))
		}
	}
	if known < 500 {
		t.Errorf("only %d cells are known in all the maps", known)
	}
}

func (g *played) checkMap(t *testing.T, seed int, m *Map) {
	t.Helper()
	g.checkPlaces(t, seed, m.Places)
	truth := g.trueBoard()
	for c := range g.view.Size.Cells() {
		if got, want := *m.Sheets[Board].At(c), *truth.At(c); !agrees(got, want) {
			t.Fatalf("seed %d: %v is drawn as %+v, but is %+v", seed, c, got, want)
		}
	}
	g.checkSheets(t, seed, m)
}

// trueBoard is the map of one who knows all but which of the treasures in play is true.
func (g *played) trueBoard() Sheet {
	d, board := g.state.Drawing(), newSheet(g.view.Size)
	for c := range board.Size.Cells() {
		square := trueSquare(d, c)
		if square.Is == labyrinth.Minotaur && !g.view.MinotaurLives() {
			square.Is = labyrinth.Passed
		}
		for dir, side := range square.Sides {
			if side == trail.Wall && g.view.House.Has(labyrinth.Outer) && !board.Size.Contains(c.Next(grid.Dir(dir))) {
				square.Sides[dir] = trail.Outer
			}
		}
		*board.At(c) = square
	}
	treasures := houses.Treasures(g.setup, g.view.Events)
	for _, t := range treasures {
		if t.Lies {
			board.At(t.At).Lies = true
		} else if t.Carrier == 0 {
			board.At(t.Place).Is = labyrinth.FalseTreasure
		}
	}
	return board
}

func agrees(got, want Square) bool {
	for d, side := range got.Sides {
		if side != trail.Unknown && side != want.Sides[d] {
			return false
		}
	}
	// A treasure may hide a mark, and the map may not know which of the places had a false one.
	alike := got.Is == labyrinth.Treasure && (got.Lies || want.Is == labyrinth.FalseTreasure)
	return (got.Is == labyrinth.Silence || got.Is == want.Is || alike) && (got.Arrow == 0 || got.Arrow == want.Arrow) && (!got.Lies || want.Lies)
}

// checkSheets requires that each sheet can be laid on the true maze in one way for all its pieces.
func (g *played) checkSheets(t *testing.T, seed int, m *Map) {
	t.Helper()
	shifts, truth := map[int]grid.Cell{Board: {}}, g.trueBoard()
	g.follow(g.setup, func(n int, s *labyrinth.State, _ labyrinth.Reply) {
		for seat := game.Seat(1); int(seat) <= s.Seats(); seat++ {
			p, at := m.Position(seat, n), s.At(seat)
			shift := grid.Cell{Col: at.Col - p.Cell.Col, Row: at.Row - p.Cell.Row}
			if want, ok := shifts[p.Sheet]; ok && shift != want {
				t.Fatalf("seed %d: after %d events seat %d is on %v, but is drawn at %+v", seed, n, seat, at, p)
			}
			shifts[p.Sheet] = shift
			square := *m.Sheets[p.Sheet].At(p.Cell)
			if square.Sides = [4]trail.Edge{}; !agrees(square, *truth.At(at)) {
				t.Fatalf("seed %d: %v is drawn as %+v", seed, at, square)
			}
		}
	})
}

func TestTheSameEffortGivesTheSameMap(t *testing.T) {
	t.Parallel()
	for seed := range 10 {
		g := tableGame(seed)
		one, _ := Chart(t.Context(), g.view, 1_000_000)
		other, _ := Chart(t.Context(), g.view, 1_000_000)
		if !reflect.DeepEqual(one, other) {
			t.Errorf("seed %d: two maps differ", seed)
		}
	}
}

func TestAnEndedContextGivesASoundAnswerAndNoAccusation(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for seed := range 20 {
		g := tableGame(seed)
		m, err := Chart(ctx, g.view, Thorough)
		if err != nil || m.Exact {
			t.Fatalf("seed %d: %+v, %v", seed, m, err)
		}
		g.checkPlaces(t, seed, m.Places)
		g.checkSheets(t, seed, m)
		if slip := FindSlip(ctx, g.view, Thorough); slip != nil {
			t.Errorf("seed %d: an honest host is accused of %v", seed, slip.Line)
		}
		if _, err := Witness(ctx, g.view, 1, g.state.At(1), Thorough); !errors.Is(err, ErrUnsettled) {
			t.Errorf("seed %d: the witness gives %v", seed, err)
		}
	}
}

// Package deduce works out, from a Labyrinth view alone, which mazes fit what
// everybody has heard.
//
// Every answer is sound: what it rules out is so in no legal maze with the
// view's counts. When the effort or the context runs out, it rules out less.
//
// A story turns the events into facts about paths whose place on the board is
// unknown. A board states all legal mazes as clauses, and an inquiry adds the
// facts and puts questions to package sat. Each maze that comes back is
// replayed by the referee before it counts as a witness.
package deduce

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

// Effort bounds the work of one call, in steps. The same view and effort give
// the same answer on every machine.
type Effort int64

// The usual efforts. Most questions about a 6×6 game need less than the first.
const (
	// Quick suits a map that is redrawn after every move.
	Quick Effort = 10_000_000
	// Thorough suits a question that someone waits for.
	Thorough Effort = 100_000_000
)

// The refusals.
var (
	ErrNoMaze    = fault.New("deduce.no-maze", "no maze fits these moves and replies")
	ErrUnsettled = fault.New("deduce.unsettled", "the search ran out before it found a maze or showed that there is none")
)

// Places says where the players may stand now.
type Places struct {
	// Exact says that a maze was found and refereed for every cell listed.
	Exact bool   `json:"exact"`
	Seats []Seat `json:"seats"`
	// Example is one maze that fits. Its Maze is nil if none was found.
	Example labyrinth.Setup `json:"-"`
}

// Seat lists, row by row, the cells on which one seat may stand. For a player
// who is out, or has escaped, that is where the player last stood.
type Seat struct {
	Seat  game.Seat   `json:"seat"`
	Cells []grid.Cell `json:"cells"`
}

// Locate returns where each seat may stand, or [ErrNoMaze].
func Locate(ctx context.Context, v *labyrinth.View, effort Effort) (Places, error) {
	in := inquire(ctx, tell(v, nil), effort)
	exact := in.sweep(in.standings(), in.limit)
	if in.Impossible() {
		return Places{}, ErrNoMaze
	}
	return in.readPlaces(exact), nil
}

// standings returns a literal for each cell of each seat.
func (in *inquiry) standings() (goals []sat.Lit) {
	for i := range in.paths {
		for _, here := range in.cells(in.locate(in.now(game.Seat(i + 1)))) {
			goals = append(goals, here)
		}
	}
	return goals
}

func (in *inquiry) readPlaces(exact bool) Places {
	places := Places{Exact: exact, Seats: make([]Seat, len(in.paths)), Example: in.witness}
	for i := range places.Seats {
		seat := &places.Seats[i]
		seat.Seat = game.Seat(i + 1)
		for c := range in.cells(in.locate(in.now(seat.Seat))) {
			seat.Cells = append(seat.Cells, in.Size.Cell(c))
		}
	}
	return places
}

// Witness returns a legal maze and starts in which every reply is as heard and
// the seat ends on the cell. It fails with [ErrNoMaze] or [ErrUnsettled].
func Witness(ctx context.Context, v *labyrinth.View, seat game.Seat, cell grid.Cell, effort Effort) (labyrinth.Setup, error) {
	if seat < 1 || int(seat) > v.Seats() || !v.Size.Contains(cell) {
		return labyrinth.Setup{}, ErrNoMaze
	}
	in := inquire(ctx, tell(v, nil), effort)
	in.Add(in.locate(in.now(seat)).on(v.Size.Index(cell)))
	switch in.prove() {
	case sat.Yes:
		return in.witness, nil
	case sat.No:
		return labyrinth.Setup{}, ErrNoMaze
	default:
		return labyrinth.Setup{}, ErrUnsettled
	}
}

// Referee replays a view's lines in a maze.
func Referee(view game.View, s labyrinth.Setup) (*game.Match, error) {
	rules, h := labyrinth.Rules(), view.Header
	h = h.Without(rules.ViewKeys...).With("starts", grid.FormatCells(s.Starts)).With("maze", s.Maze.Drawing().String())
	return game.Replay(rules, game.Record{Header: h, Lines: view.Lines, Result: view.Result})
}

// Before returns the view as it was after its first n events.
func Before(v *labyrinth.View, n int) *labyrinth.View {
	then := &labyrinth.View{Brief: v.Brief, Tally: v.NewTally(v.Seats()), Events: v.Events[:n:n], Lines: v.Lines[:n:n]}
	for _, e := range then.Events {
		then.Hear(e)
	}
	return then
}

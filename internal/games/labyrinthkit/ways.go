package labyrinthkit

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/labyrinth"
)

// ways are the walks that the cartographer's map shows to the seat to move.
type ways struct {
	chart *deduce.Map
	here  deduce.Position
	// ends has where a step onto a cell has been heard to end: there, or beyond a pit or the river.
	ends     map[deduce.Position]deduce.Position
	carrying bool
	// strides are the actions that can move a player: the steps, and a pass where it rides.
	strides []labyrinth.Action
	// built says that there is a new wall, which a sheet apart may lack.
	built bool
}

func waysOf(v *labyrinth.View, chart *deduce.Map) *ways {
	w := &ways{chart: chart, here: chart.Now(v.Turn()), ends: map[deduce.Position]deduce.Position{}, carrying: v.Player(v.Turn()).Carrying}
	for _, d := range grid.Dirs() {
		w.strides = append(w.strides, labyrinth.Action{Verb: labyrinth.Go, Dir: d})
	}
	if v.House.Has(labyrinth.Ride) {
		w.strides = append(w.strides, labyrinth.Action{Verb: labyrinth.Pass})
	}
	for _, p := range chart.Seats {
		start := chart.Position(p.Seat, 0)
		w.ends[start] = start
	}
	for i, e := range v.Events {
		from, to := chart.Position(e.Seat, i), chart.Position(e.Seat, i+1)
		switch o := e.Reply.Outcome; {
		case o == labyrinth.Built:
			w.built = true
		case e.Rides():
			w.ends[from] = to
		case e.Action.Verb == labyrinth.Go && o.Moves():
			w.ends[beside(from, e.Action.Dir)] = to
		}
	}
	return w
}

func beside(p deduce.Position, d grid.Dir) deduce.Position {
	return deduce.Position{Sheet: p.Sheet, Cell: p.Cell.Next(d)}
}

// square is blank beyond the edge of a sheet.
func (w *ways) square(p deduce.Position) deduce.Square {
	if sheet := w.chart.Sheets[p.Sheet]; sheet.Size.Contains(p.Cell) {
		return *sheet.At(p.Cell)
	}
	return deduce.Square{}
}

// step returns where a stride ends, if the map shows that, and no robbers take the treasure there.
func (w *ways) step(from deduce.Position, a labyrinth.Action) (deduce.Position, bool) {
	if a.Verb == labyrinth.Pass {
		to, heard := w.ends[from]
		return to, heard && to != from
	}
	onto := beside(from, a.Dir)
	if w.square(from).Sides[a.Dir] != trail.Open || w.carrying && w.square(onto).Is == labyrinth.Robbers {
		return onto, false
	}
	to, heard := w.ends[onto]
	return to, heard
}

// moves counts a shortest walk to a goal that begins with a stride and does not come back. It is 0 if there is none.
func (w *ways) moves(first labyrinth.Action, isGoal func(deduce.Position) bool) int {
	start, ok := w.step(w.here, first)
	if !ok || start == w.here {
		return 0
	}
	moves := map[deduce.Position]int{w.here: 0, start: 1}
	for queue := []deduce.Position{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if isGoal(from) {
			return moves[from]
		}
		for _, a := range w.strides {
			to, ok := w.step(from, a)
			if _, seen := moves[to]; ok && !seen {
				moves[to], queue = moves[from]+1, append(queue, to)
			}
		}
	}
	return 0
}

// certain reports whether every side that a walk may cross is sure to be as the map has it.
func (w *ways) certain() bool {
	if !w.built {
		return true
	}
	for onto := range w.ends {
		if onto.Sheet != deduce.Board {
			return false
		}
	}
	return w.here.Sheet == deduce.Board
}

// lies reports whether the player's sheet has a goal further in a direction.
func (w *ways) lies(d grid.Dir, isGoal func(deduce.Position) bool) bool {
	for c := range w.chart.Sheets[w.here.Sheet].Size.Cells() {
		if isGoal(deduce.Position{Sheet: w.here.Sheet, Cell: c}) && w.here.Cell.Next(d).Distance(c) < w.here.Cell.Distance(c) {
			return true
		}
	}
	return false
}

func (w *ways) marked(as labyrinth.Outcome) func(deduce.Position) bool {
	return func(p deduce.Position) bool { return w.square(p).Is == as }
}

func (w *ways) hasTreasure(p deduce.Position) bool { return w.square(p).Lies }

func (w *ways) edged(with trail.Edge) func(deduce.Position) bool {
	return func(p deduce.Position) bool {
		sides := w.square(p).Sides
		return slices.Contains(sides[:], with)
	}
}

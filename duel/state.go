package duel

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// dawdle is the number of steps onto one cell that ends a turn.
const dawdle = 5

// Tally is all that follows from the replies alone: where the players stand,
// their bumps, and the turn. A copy is independent.
type Tally struct {
	size     grid.Size
	seats    game.Seat
	even     bool
	at       [3]grid.Cell // by seat
	bumps    [3]int
	turn     game.Seat
	lastTurn bool
	result   game.Result

	// steps counts the steps onto each cell upward from floor. Raising the
	// floor starts a new turn without clearing a thousand cells.
	steps [grid.MaxSide * grid.MaxSide]uint32
	floor uint32
}

func newTally(size grid.Size, errands []Errand, even bool) Tally {
	t := Tally{size: size, seats: game.Seat(len(errands)), even: even && len(errands) == 2, turn: 1}
	for i, e := range errands {
		t.at[i+1] = e.Start
	}
	return t
}

// Size returns the extent of the mazes.
func (t *Tally) Size() grid.Size { return t.size }

// At returns the cell on which a seat stands.
func (t *Tally) At(seat game.Seat) grid.Cell { return t.at[seat] }

// Bumps counts the times that a seat has walked into a wall.
func (t *Tally) Bumps(seat game.Seat) int { return t.bumps[seat] }

// Turn returns the seat to move.
func (t *Tally) Turn() game.Seat { return t.turn }

// LastTurn reports whether seat 1 has its treasure and seat 2 is playing for a draw.
func (t *Tally) LastTurn() bool { return t.lastTurn }

// Result returns how the game stands, draw offers and the move limit aside.
func (t *Tally) Result() game.Result { return t.result }

// Playing reports whether the game has that seat.
func (t *Tally) Playing(seat game.Seat) bool { return seat >= 1 && seat <= t.seats }

// Resign ends the game against a seat.
func (t *Tally) Resign(seat game.Seat) {
	t.result = game.Draw
	if t.seats == 2 {
		t.result = game.Win(3 - seat)
	}
}

func (t *Tally) hear(a Action, r Reply) {
	switch r {
	case Wall:
		t.bumps[t.turn]++
		t.endTurn()
	case Silence:
		t.endTurn()
	case Passed:
		t.at[t.turn] = t.at[t.turn].Next(a.Dir)
		steps := &t.steps[t.size.Index(t.at[t.turn])]
		if *steps = max(*steps, t.floor) + 1; *steps == t.floor+dawdle {
			t.endTurn()
		}
	case Treasure:
		t.at[t.turn] = t.at[t.turn].Next(a.Dir)
		t.finish()
	}
}

func (t *Tally) finish() {
	switch {
	case t.lastTurn:
		t.result = game.Draw
	case t.even && t.turn == 1:
		t.endTurn()
		t.lastTurn = true
	default:
		t.result = game.Win(t.turn)
	}
}

func (t *Tally) endTurn() {
	if t.lastTurn {
		t.result = game.Win(1)
	}
	t.turn = t.seats + 1 - t.turn
	t.floor += dawdle
}

// State is a game with both mazes known. A copy is independent.
type State struct {
	Tally

	mazes []*Maze
}

// NewState returns the game before its first move.
func NewState(s Setup) State {
	return State{Tally: newTally(s.Mazes[0].Size(), s.errands(), s.Even), mazes: s.Mazes}
}

// Apply carries out an action of the seat to move. It does not allocate.
func (s *State) Apply(a Action) (Reply, error) {
	if s.result != game.Open {
		return Silence, fault.ErrOver
	}
	var r Reply
	switch drawing, from := &s.mazes[s.turn-1].drawing, s.at[s.turn]; {
	case a.Pass:
	case drawing.Has(from, a.Dir):
		r = Wall
	case drawing.Mark(from.Next(a.Dir)) == MarkTreasure:
		r = Treasure
	default:
		r = Passed
	}
	s.hear(a, r)
	return r, nil
}

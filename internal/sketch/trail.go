package sketch

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// Step is one cell of a true trail.
type Step struct {
	Cell grid.Cell
	// Jump is Pit, River or Hit where the player was put on the cell, and
	// Silence where they walked onto it or started there.
	Jump labyrinth.Outcome
	// Move counts the game's moves up to this step, draw offers aside.
	Move int
}

// Truth is a game as the host knows it.
type Truth struct {
	Setup labyrinth.Setup
	// State is the game after the record's last move.
	State labyrinth.State
	// Trails has each seat's trail from its start, seat 1 first.
	Trails [][]Step
}

// Trails follows a refereed record through its maze.
func Trails(r game.Record) (*Truth, error) {
	setup, err := labyrinth.ReadSetup(r.Header)
	if err != nil {
		return nil, err
	}
	t := &Truth{Setup: setup, State: labyrinth.NewState(setup)}
	for _, start := range setup.Starts {
		t.Trails = append(t.Trails, []Step{{Cell: start}})
	}
	move := 0
	for _, l := range r.Lines {
		if err := game.CheckMover(&t.State, l); err != nil {
			return nil, err
		}
		switch l.Action {
		case game.OfferDraw:
		case game.Resign:
			move++
			t.State.Resign(l.Seat)
		default:
			move++
			if err := t.follow(l, move); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}

func (t *Truth) follow(l game.Line, move int) error {
	a, err := labyrinth.ParseAction(l.Action)
	if err != nil {
		return err
	}
	from := t.State.At(l.Seat)
	reply, err := t.State.Apply(a)
	trail, to := &t.Trails[l.Seat-1], t.State.At(l.Seat)
	switch o := reply.Outcome; {
	case o == labyrinth.Pit || o == labyrinth.River:
		*trail = append(*trail, Step{Cell: from.Next(a.Dir), Move: move}, Step{Cell: to, Jump: o, Move: move})
	case o == labyrinth.Hit:
		*trail = append(*trail, Step{Cell: to, Jump: o, Move: move})
	case to != from:
		*trail = append(*trail, Step{Cell: to, Move: move})
	}
	return err
}

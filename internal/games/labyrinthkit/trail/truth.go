package trail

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

	moves int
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
	for _, l := range r.Lines {
		if err := t.Follow(l); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// Follow takes in the record's next line.
func (t *Truth) Follow(l game.Line) error {
	if err := game.CheckMover(&t.State, l); err != nil || l.Action == game.OfferDraw {
		return err
	}
	if t.moves++; l.Action == game.Resign {
		t.State.Resign(l.Seat)
		return nil
	}
	a, err := labyrinth.ParseAction(l.Action)
	if err != nil {
		return err
	}
	from := t.State.At(l.Seat)
	reply, err := t.State.Apply(a)
	trail, to := &t.Trails[l.Seat-1], t.State.At(l.Seat)
	step, o := Step{Cell: to, Move: t.moves}, reply.Outcome
	if o.Loses() {
		if step.Jump = o; a.Verb == labyrinth.Go {
			*trail = append(*trail, Step{Cell: from.Next(a.Dir), Move: t.moves})
		}
	}
	if o.Moves() {
		*trail = append(*trail, step)
	}
	return err
}

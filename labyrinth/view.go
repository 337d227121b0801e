package labyrinth

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// Event is a move with its reply. Draw offers are not events.
type Event struct {
	Seat   game.Seat
	Action Action
	Reply  Reply
}

// Rides reports whether the move is a pass that a pit or the river answered.
// It acts as a step onto the player's own cell, and its direction means nothing.
func (e Event) Rides() bool { return e.Action.Verb == Pass && e.Reply.Outcome != Silence }

// View is a game as every player knows it.
type View struct {
	Brief
	Tally
	Events []Event
	// Lines holds the line of each event.
	Lines []game.Line
}

// ReadView follows a view's moves. It refuses what the tally alone shows to be
// impossible, such as a shot without a bullet, but does not look for a maze.
func ReadView(view game.View) (*View, error) {
	if err := Rules().CheckView(view, "maze", "starts"); err != nil {
		return nil, err
	}
	brief, err := readBrief(view.Header)
	if err != nil {
		return nil, err
	}
	v := &View{Brief: brief, Tally: brief.NewTally(view.Seats())}
	for _, l := range view.Lines {
		if err := v.Follow(l); err != nil {
			return nil, fault.AtLine(err, l.Number)
		}
	}
	return v, nil
}

// Follow takes in the view's next line.
func (v *View) Follow(l game.Line) (err error) {
	if err := game.CheckMover(v, l); err != nil || l.Action == game.OfferDraw {
		return err
	}
	e := Event{Seat: l.Seat}
	if e.Action, err = ParseAction(l.Action); err != nil {
		return err
	}
	if e.Reply, err = v.House.ParseReply(l.Reply); err != nil {
		return err
	}
	if err := v.Check(e.Action); err != nil {
		return err
	}
	if !v.Possible(e.Action, e.Reply) {
		return l.ErrReply()
	}
	v.Hear(e)
	v.Events, v.Lines = append(v.Events, e), append(v.Lines, l)
	return nil
}

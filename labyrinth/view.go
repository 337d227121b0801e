package labyrinth

import (
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Brief is what the players are told before the game.
type Brief struct {
	Size grid.Size
	// Arsenals, Robbers, Pits and River count cells.
	Arsenals, Robbers, Pits, River int
	Lives                          int
	Traps                          bool
}

// Event is a move with its reply. Draw offers are not events.
type Event struct {
	Seat   game.Seat
	Action Action
	Reply  Reply
}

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
	v := &View{Brief: brief, Tally: NewTally(view.Seats(), brief.Lives)}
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
	if e.Reply, err = ParseReply(l.Reply); err != nil {
		return err
	}
	if err := v.Check(e.Action); err != nil {
		return err
	}
	if !e.Reply.Outcome.answers(e.Action.Verb) || !v.possible(e.Reply) {
		return l.ErrReply()
	}
	v.Hear(e)
	v.Events, v.Lines = append(v.Events, e), append(v.Lines, l)
	return nil
}

func (t *Tally) possible(r Reply) bool {
	switch {
	case r.Outcome == Hit && (r.Victim == t.turn || !t.Playing(r.Victim) || t.players[r.Victim].Down):
		return false
	case r.Outcome == Treasure || r.Then == Treasure:
		return t.carrier == 0
	case r.Outcome == Escaped:
		return t.carrier == t.turn
	case r.Outcome == Exit:
		return t.carrier != t.turn
	}
	return true
}

type count struct {
	key   string
	value *int
	most  int
}

func (b *Brief) counts() []count {
	return []count{
		{"arsenals", &b.Arsenals, maxCells}, {"robbers", &b.Robbers, maxCells},
		{"pits", &b.Pits, len(pitMarks)}, {"river", &b.River, maxCells},
	}
}

func (b Brief) fields() []game.Field {
	fields := []game.Field{{Key: "size", Value: b.Size.String()}}
	for _, c := range b.counts() {
		fields = append(fields, game.Field{Key: c.key, Value: strconv.Itoa(*c.value)})
	}
	return fields
}

func readBrief(h game.Header) (b Brief, err error) {
	if b.Lives, b.Traps, err = readOptions(h); err != nil {
		return Brief{}, err
	}
	if b.Size, err = h.Size("size"); err != nil {
		return Brief{}, err
	}
	for _, c := range b.counts() {
		if _, err := h.Require(c.key); err != nil {
			return Brief{}, err
		}
		if *c.value, err = h.Int(c.key, 0, 0, c.most); err != nil {
			return Brief{}, err
		}
	}
	return b, fault.AtLine(b.check(), h.Line("size"))
}

// check refuses counts that no maze has.
func (b Brief) check() error {
	switch marks := 1 + b.Arsenals + b.Robbers + b.Pits + b.River; {
	case !b.Size.Within(MinSide, MaxSide):
		return errSize(b.Size)
	case b.Pits < 0 || b.Pits == 1 || b.Pits > len(pitMarks):
		return fault.New("labyrinth.pits", "a maze has no pits, or from 2 to 9, not %d", b.Pits)
	case b.River != 0 && b.River < minRiver:
		return fault.New("labyrinth.river", "a river has %d cells or more, not %d; 0 means no river", minRiver, b.River)
	case min(b.Arsenals, b.Robbers) < 0 || marks >= b.Size.Area():
		return b.errCrowded()
	}
	return nil
}

func (b Brief) errCrowded() error {
	return fault.New("labyrinth.crowded", "a %v maze has no room for so many marks; make it larger, or take fewer pits or a shorter river", b.Size)
}

// Package roaches holds the rules of Roaches: three tenants try to sit down to
// dinner before the roaches overrun the kitchen. Nothing is hidden, so a view
// gives the whole [State].
//
// To play, give [Rules] and a header to [game.NewMatch], as the example does.
// A header that names only the game and the players sets up the standard flat.
package roaches

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// The two seats.
const (
	Tenants game.Seat = 1
	Roaches game.Seat = 2
)

// The game's fixed numbers.
const (
	// Die is the number of the die's faces.
	Die = 6
	// MaxRoaches is the number of roach pieces in the box.
	MaxRoaches = 30
	// MaxStack is the most roaches on one cell.
	MaxStack = 5
	// MaxSide is the most cells along a side of a flat.
	MaxSide = 16
)

// Rules returns the game, for a [game.Match].
func Rules() game.Rules {
	return game.Rules{
		Name:     "roaches",
		MinSeats: 2,
		MaxSeats: 2,
		Die:      Die,
		Keys:     []string{"rules", "swarm", "dinner", "kitchen", "husband", "wife", "mother-in-law", "roaches", "treated", "flat"},
		Open:     open,
	}
}

func open(h game.Header) (game.Opening, error) {
	s, err := ReadSetup(h)
	if err != nil {
		return game.Opening{}, err
	}
	fields := h.Given(s.fields()...)
	return game.Opening{State: &referee{NewState(s)}, Fields: fields, Public: fields}, nil
}

// referee lets a [game.Match] drive a [State] in words.
type referee struct{ State }

func (r *referee) Actions(roll int) []string { return game.Words(r.Legal(nil, roll)) }

func (r *referee) Play(action string, roll int) (written, reply string, err error) {
	a, err := ParseAction(action)
	if err != nil {
		return "", "", err
	}
	said, err := r.Apply(a, roll)
	return a.String(), said.String(), err
}

// View is a game as everybody sees it.
type View struct {
	State
	// Roll is the die that the next move will use, or 0.
	Roll int
}

// ReadView follows a view's moves.
func ReadView(view game.View) (*View, error) {
	if err := Rules().CheckView(view); err != nil {
		return nil, err
	}
	setup, err := ReadSetup(view.Header)
	if err != nil {
		return nil, err
	}
	v := &View{State: NewState(setup)}
	for _, l := range view.Lines {
		if _, err := v.Follow(l); err != nil {
			return nil, fault.AtLine(err, l.Number)
		}
	}
	return v, nil
}

// Follow takes in the view's next line, and returns what a piece's move did.
func (v *View) Follow(l game.Line) (Reply, error) {
	if l.IsRoll() {
		v.Roll = l.Dice
		return Reply{}, checkRoll(l.Dice)
	}
	if err := game.CheckMover(v, l); err != nil || l.Action == game.OfferDraw {
		return Reply{}, err
	}
	if l.Action == game.Resign {
		v.Resign(l.Seat)
		return Reply{}, nil
	}
	a, err := ParseAction(l.Action)
	if err != nil {
		return Reply{}, err
	}
	r, err := v.Apply(a, v.Roll)
	if err == nil {
		v.Roll = 0
	}
	return r, err
}

package game

import "github.com/igroteka/igroteka/internal/fault"

// Turns is the part of a [State] that anyone can follow from a view.
type Turns interface {
	// Turn returns the seat to move.
	Turn() Seat
	// Result returns how the game stands.
	Result() Result
	// Playing reports whether the seat is still in the game.
	Playing(Seat) bool
}

// CheckMover refuses a line unless it is a move by a seat that may make it now.
func CheckMover(t Turns, l Line) error {
	switch {
	case t.Result() != Open:
		return fault.ErrOver
	case l.IsRoll():
		return errNoDie()
	case !t.Playing(l.Seat):
		return fault.New("match.out", "seat %d is not in the game", int(l.Seat))
	case l.Seat != t.Turn() && l.Action != Resign && l.Action != OfferDraw:
		return fault.New("match.turn", "it is not your turn: seat %d is to move", int(t.Turn()))
	}
	return nil
}

// ErrReply says that a view's line lacks its reply, or has one that cannot be.
func (l Line) ErrReply() error {
	if l.Reply == "" {
		return fault.New("view.no-reply", "a view needs the reply to every move, and %q has none", l.String())
	}
	return fault.New("view.reply", "%q cannot be the reply to %q here", fault.Clip(l.Reply), l.Action)
}

func errNoDie() error { return fault.New("match.no-die", "this game has no die") }

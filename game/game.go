// Package game says what every game is, and referees what they share.
//
// A game is its [Record]: a header and a line for each move. A [Match] folds
// the lines over a game's [Rules]. Secrets live in the header alone, and
// players get a [View], whose header holds only what everybody is told.
//
// Begin a game with [NewMatch], or take up a saved one with [ReadRecord] and
// [Replay], as the example does.
package game

import (
	"fmt"
	"strconv"

	"github.com/igroteka/igroteka/internal/fault"
)

// The actions that every game has. None has a reply.
const (
	Pass      = "pass"
	Resign    = "resign"
	OfferDraw = "draw"
)

// MaxMoves is the default and the greatest move limit. Draw offers do not count.
const MaxMoves = 10_000

// Error is the type of every refusal, of an action or of a file. Its Code
// names the kind, and its Line the place in the input, where there is one.
type Error = fault.Error

// Seat is a player's place in the order of turns, from 1. Zero is nobody.
type Seat int

// Result is [Open], [Draw], or the winner's seat.
type Result int

// The results without a winner.
const (
	Open Result = 0
	Draw Result = -1
)

// Win is the result in which the seat has won.
func Win(seat Seat) Result { return Result(seat) }

// Winner returns the seat that won, or 0.
func (r Result) Winner() Seat { return Seat(max(r, 0)) }

func (r Result) String() string {
	switch r {
	case Open:
		return "open"
	case Draw:
		return "draw"
	default:
		return strconv.Itoa(int(r))
	}
}

// Rules is the table that a game fills in.
type Rules struct {
	// Name is the value of a record's "game" key.
	Name string
	// MinSeats and MaxSeats bound the number of players.
	MinSeats, MaxSeats int
	// Die is the number of faces of the die rolled before each move, or 0.
	Die int
	// Keys are the game's own header keys, in the order in which they are written.
	Keys []string
	// ViewKeys stand in a view in place of the secrets.
	ViewKeys []string
	// Open judges a header whose keys and seats have been checked.
	Open func(Header) (Opening, error)
}

// Opening is a game before its first move.
type Opening struct {
	State State
	// Fields are the game's own header fields, written cleanly.
	Fields []Field
	// Public are the fields of a view. They must hold no secret.
	Public []Field
}

// State is a game in progress, under its own rules. It is pure and
// deterministic. [Match] sees to whose turn it is, to draw offers and to the
// move limit, and asks nothing but Result of a game that has ended.
type State interface {
	Turns
	// Actions lists what the seat to move may do, [Pass] included, with that
	// roll of the die; 0 in a game without one.
	Actions(roll int) []string
	// Play carries out a lower-case action of the seat to move, and returns it
	// as it is written, with the reply. An illegal action changes nothing.
	Play(action string, roll int) (written, reply string, err error)
	// Resign takes a seat that is playing out of the game.
	Resign(Seat)
}

// Words writes a game's own actions for [State.Actions].
func Words[A fmt.Stringer](actions []A) []string {
	words := make([]string, len(actions), len(actions)+2) // a match appends its own two
	for i, a := range actions {
		words[i] = a.String()
	}
	return words
}

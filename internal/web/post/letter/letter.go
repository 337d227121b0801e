// Package letter packs a game by post into the fragment of a link, and finds
// it again in whatever a messenger has made of that link.
//
// It knows no rules: what it reads has yet to be refereed. Links that were sent
// must open in every later release, so docs/developers/stored-formats.md fixes the format.
package letter

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// The limits.
const (
	// MaxText is the most bytes of a text that is searched for a link.
	MaxText = 64 << 10
	// MaxMoves is the most moves in a walk.
	MaxMoves = 2000

	maxBody   = 8000
	maxParts  = 2
	maxFields = 32
	maxWord   = 200
	maxSeats  = 16
)

// The refusals.
var (
	ErrMissing = fault.New("letter.missing", "there is no link to a game by post here; copy the whole link, with all that follows the # sign")
	ErrCut     = fault.New("letter.cut", "this link is cut short; copy all of it, or ask for it again")
	ErrAltered = fault.New("letter.altered", "this link was changed on the way; ask for it again")
	ErrNewer   = fault.New("letter.newer", "this link needs a newer Igroteka; if yours is up to date, ask for the link again")

	errLongText = fault.New("letter.long-text", "the text is longer than %d KB; paste only the link", MaxText>>10)
	errTooBig   = fault.New("letter.too-big", "this game is too large for a link")
)

// Letter is all that two people have exchanged so far.
type Letter struct {
	Game string
	// Parts has the part of whoever began, and then that of whoever answered.
	Parts []Part
}

// Part is what one person has put in.
type Part struct {
	Name string
	// Mark lets the writer's own Igroteka know the part again.
	Mark [4]byte
	// Fields are the header fields of the maze that the person sets, if they set one.
	Fields []game.Field
	// Walk is nil until the person has walked.
	Walk *Walk
}

// Walk is one seat's way through a maze.
type Walk struct {
	// Seat is the walker's, in a game of so many Seats.
	Seat  game.Seat
	Seats int
	// Bot says that a bot walked, and not the person.
	Bot bool
	// Moves are those of every seat. Their replies do not travel.
	Moves []game.Line
}

package session

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
)

// Sitting is a game as the screens show it: a [Session] at this keyboard, or a seat [Online].
type Sitting interface {
	Kind() catalog.Game
	Player(game.Seat) Player
	// Here reports whether a person at this keyboard has the seat.
	Here(game.Seat) bool
	// People lists those here who are still in the game, from the one who moves soonest.
	People() []game.Seat
	// PersonsTurn reports whether somebody here may move now.
	PersonsTurn() bool
	// Actions lists what that person may do.
	Actions() []string

	View() game.View
	Turn() game.Seat
	Moves() int
	Over() bool
	// Record returns the game with its secrets, once they are out.
	Record() (game.Record, bool)
	Help() catalog.Help
	// OwnMaze returns the maze that the only person here made for their rival.
	OwnMaze() (drawer game.Seat, maze grid.Drawing, ok bool)
}

// Kind returns the game that is played.
func (s *Session) Kind() catalog.Game { return s.Game }

// Player returns who sits in a seat.
func (s *Session) Player(seat game.Seat) Player { return s.Plan.Player(seat) }

// Here reports whether no bot has the seat.
func (s *Session) Here(seat game.Seat) bool { return s.Player(seat).Bot == "" }

// PersonsTurn reports whether a person is to move.
func (s *Session) PersonsTurn() bool { return !s.Over() && !s.BotsTurn() }

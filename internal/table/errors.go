package table

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// The refusals that a caller may want to tell apart. Any other fault means that the request breaks a rule.
var (
	ErrNotFound   = fault.New("table.not-found", "there is no such table")
	ErrUnreadable = fault.New("table.unreadable", "this game is damaged and cannot be opened")
	ErrBadToken   = fault.New("table.bad-token", "this token does not belong to this table")
	ErrNoSeat     = fault.New("table.no-seat", "you hold no seat at this table")
	ErrNotYours   = fault.New("table.not-yours", "that seat is not yours")
	ErrNotOwner   = fault.New("table.not-owner", "only the table's owner may do that")
	ErrTooSoon    = fault.New("table.too-soon", "only the table's owner may do that, until the table has waited a while for that player")
	ErrSealed     = fault.New("table.sealed", "only the host may show this maze")
	ErrSecret     = fault.New("table.secret", "a game can be tried again once it is over and its maze is no secret")
	ErrFull       = fault.New("table.full", "there is no free seat at this table; you can still watch")
	ErrTaken      = fault.New("table.taken", "that seat is taken")
	ErrStale      = fault.New("table.stale", "the game has moved on; look at the board and try again")
	ErrTalkative  = fault.New("table.talkative", "that is a lot of talk; wait a few seconds")
	ErrTooMany    = fault.New("table.too-many", "you have %d unfinished games already; finish or end some first", MaxUnfinished)
)

var (
	errNotStarted = fault.New("table.not-started", "the game has not started yet")
	errStarted    = fault.New("table.started", "the game has started already")
	errNotOver    = fault.New("table.not-over", "the game is not over yet")
	errPaused     = fault.New("table.paused", "the game is paused")
	errNotWaited  = fault.New("table.not-waited", "the table is not waiting for that player")
	errNoPerson   = fault.New("table.no-person", "no person sits in that seat")
)

// ErrSeatNumber refuses a seat that a table of so many does not have.
func ErrSeatNumber(n game.Seat, seats int) error {
	return fault.New("table.seat-number", "there is no seat %d; the seats are from 1 to %d", int(n), seats)
}

// Package store says what is kept, and what may be asked of it. It knows no
// rules, since a table's state is text to it, and no database: sqlstore and
// memstore implement it, and storetest holds them to one contract.
//
// Each part of the product asks for the small interface that it needs. Every
// method is safe for concurrent use. A write is made whole or not at all, and
// when it returns it is as durable as the store is.
//
// Unless a method says otherwise, reading one thing that is not there gives
// [ErrNotFound], a list of such things is empty, and changing or deleting one
// does nothing. Adding a thing for a guest or a class that is not there fails.
package store

import (
	"context"
	"errors"

	"github.com/igroteka/igroteka/internal/fault"
)

// The failures that a user may be told of. The storage's own words are wrapped with them, for the log.
var (
	ErrFull        = fault.New("store.full", "the server's disk is full, so this was not saved; nothing earlier is lost")
	ErrLocked      = fault.New("store.locked", "another program has locked the database, so this was not saved; try again")
	ErrReadOnly    = fault.New("store.read-only", "the database is read-only, so this was not saved")
	ErrText        = fault.New("store.text", "the text has a character that cannot be stored")
	ErrUnavailable = fault.New("store.unavailable", "the database does not answer; try again in a moment")
)

var (
	// ErrNotFound says that there is no such thing.
	ErrNotFound = errors.New("store: not found")
	// ErrConflict says that somebody else wrote first.
	ErrConflict = errors.New("store: changed meanwhile")
)

// Health says whether the store works.
type Health interface {
	// Ping checks that the storage answers.
	Ping(ctx context.Context) error
	// Ready checks that it also takes writes, and leaves no trace.
	Ready(ctx context.Context) error
}

// Store is all of it, for the code that hands each part its share.
type Store interface {
	Health
	Tables
	TableLists
	Leases
	Nodes
	Guests
	Personal
	Codes
	Pushes
	Notebooks
	Designs
	Rulesets
	Ratings
	Challenges
	Leaders
	Logs
	Classes
	Pupils
	Days
	Adventures
}

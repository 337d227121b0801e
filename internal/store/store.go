// Package store keeps everything in SQLite or PostgreSQL, with one set of
// queries for both. It knows no rules: a table's state is text to it.
//
// A feature adds a file of queries here, built on exec, get, list and
// transact, and a numbered file in migrations.
package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
)

// The failures that a user may be told of. The database's own words are wrapped with them, for the log.
var (
	ErrFull        = fault.New("store.full", "the server's disk is full, so this was not saved; nothing earlier is lost")
	ErrLocked      = fault.New("store.locked", "another program has locked the database, so this was not saved; try again")
	ErrUnavailable = fault.New("store.unavailable", "the database does not answer; try again in a moment")
)

var (
	// ErrNotFound says that there is no such row.
	ErrNotFound = errors.New("store: not found")
	// ErrConflict says that somebody else wrote first.
	ErrConflict = errors.New("store: changed meanwhile")
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// OnCommit, if set before the first commit, hears how each one went.
	OnCommit func(change *Change, took time.Duration, err error)

	// Two pools, so that a crowd of readers never keeps a move waiting. On SQLite
	// the writer is one connection, so that writers queue here and not on the file's lock.
	reader, writer *sql.DB
	engine         engine

	commits chan *commit
	closing <-chan struct{}
	stop    context.CancelFunc
	done    sync.WaitGroup
	lastNum atomic.Int64
	pulse   atomic.Pointer[pulse]
}

// engine is what differs between the databases.
type engine interface {
	// migrate brings the schema up to date.
	migrate(ctx context.Context) error
	// batch runs f in a transaction that takes many statements at a time.
	batch(f func(send sender) error) error
	// announce returns the statements that tell other nodes of changes.
	announce(changes []*Change) []statement
	// now is an expression for the database's time in Unix milliseconds.
	now() string
	// skipLocked ends a SELECT that passes over rows which others are writing.
	skipLocked() string
	// classify returns the kind of a failure that is not the statement's fault, or nil.
	classify(err error) *fault.Error
}

type statement struct {
	query string
	args  []any
}

// sender runs statements in order, and counts the rows that each one changed.
type sender func([]statement) ([]int64, error)

// IsPostgres tells a PostgreSQL URL from the name of a SQLite file.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Open opens a SQLite file or a postgres:// URL, and creates or migrates the schema.
func Open(ctx context.Context, source string) (*Store, error) {
	open := openSQLite
	if IsPostgres(source) {
		open = openPostgres
	}
	s, err := open(source)
	if err != nil {
		return nil, errOpen(err)
	}
	life, stop := context.WithCancel(context.Background())
	s.commits, s.closing, s.stop = make(chan *commit, maxGroup), life.Done(), stop
	s.done.Go(s.commitGroups)
	if err = s.engine.migrate(ctx); err == nil {
		err = s.readPulse(ctx)
	}
	if err != nil {
		return nil, errors.Join(errOpen(err), s.Close())
	}
	return s, nil
}

// pool has a database keep so many connections open, and no more.
func pool(db *sql.DB, connections int) *sql.DB {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

func errOpen(cause error) error {
	return fault.New("store.open", "the database cannot be opened: %v", cause)
}

// Close waits for the commit in progress and closes the database.
func (s *Store) Close() error {
	s.stop()
	s.done.Wait()
	return errors.Join(s.reader.Close(), s.writer.Close())
}

// Shared reports whether other nodes may be writing to the same database.
func (s *Store) Shared() bool {
	_, shared := s.engine.(*postgres)
	return shared
}

// Ping checks that the database answers.
func (s *Store) Ping(ctx context.Context) error {
	return s.get(ctx, `SELECT id FROM pulse`, nil, new(int))
}

// Package sqlstore keeps everything in SQLite or PostgreSQL, with one set of
// queries for both.
//
// A feature adds a file of queries here, built on exec, get, list and
// transact, and a numbered file in migrations.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

// usualPatience is how long the database may take over one statement.
const usualPatience = 10 * time.Second

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// OnCommit, if set before the first commit, hears how each one went.
	OnCommit func(change *store.Change, took time.Duration, err error)

	// Two pools, so that a crowd of readers never keeps a move waiting. On SQLite
	// the writer is one connection, so that writers queue here and not on the file's lock.
	reader, writer *sql.DB
	// queries is the way to the reader for single queries.
	queries  querier
	engine   engine
	patience time.Duration

	commits chan *commit
	closing <-chan struct{}
	stop    context.CancelFunc
	done    sync.WaitGroup
	pulse   atomic.Pointer[store.Pulse]
	// foundFull is when a change last found no room, or nil if one has been stored since.
	foundFull atomic.Pointer[time.Time]
	scrubber  scrubber
	regulars  regulars
}

var _ store.Store = (*Store)(nil)

// engine is what differs between the databases.
type engine interface {
	// migrate brings the schema up to date.
	migrate(ctx context.Context) error
	// batch runs f in a transaction that takes many statements at a time.
	batch(f func(send sender) error) error
	// announce returns the statements that tell other nodes of changes.
	announce(changes []*store.Change) []statement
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
	return open(ctx, source, usualPatience)
}

func open(ctx context.Context, source string, patience time.Duration) (*Store, error) {
	connect := openSQLite
	if IsPostgres(source) {
		connect = openPostgres
	}
	s, err := connect(source, patience)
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
	if !s.Shared() {
		_ = s.scrub() // it stays owed
		s.done.Go(s.keepScrubbing)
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

// Shared implements [store.Nodes].
func (s *Store) Shared() bool {
	_, shared := s.engine.(*postgres)
	return shared
}

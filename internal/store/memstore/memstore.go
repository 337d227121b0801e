// Package memstore keeps everything in memory, for one node. It needs no driver
// and starts no goroutine, so it runs in a browser and under testing/synctest.
//
// The data is a few collections of plain rows. Nothing alters them but one
// function, write, and that by one batch of puts and deletes at a time. A
// [Journal] can keep a copy, whose rows fall under the promise to open stored data.
//
// A feature adds a file here, with the type of its rows and its methods, and
// declares its collection in schema.go.
package memstore

import (
	"context"
	"errors"
	"sync"

	"github.com/igroteka/igroteka/internal/store"
)

// Store is all the data. It is safe for concurrent use.
type Store struct {
	// writing admits one writer, who may read at will. Readers take mu, which
	// the writer locks only to apply a batch, so they never wait for its making.
	writing sync.Mutex
	mu      sync.RWMutex

	schema
	journal Journal
}

var _ store.Store = (*Store)(nil)

// New returns an empty store.
func New() *Store {
	s := new(Store)
	s.declare()
	return s
}

// write makes the changes that plan puts into a batch: all of them or, if
// anything fails, none. Plan sees the rows as they were before the batch.
func (s *Store) write(ctx context.Context, plan func(*batch) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	var b batch
	if err := plan(&b); err != nil {
		return err
	}
	if b.err != nil || len(b.changes) == 0 {
		return b.err
	}
	if err := s.record(b.changes); err != nil {
		return err
	}
	// Nothing can fail from here on, and nobody has seen the batch yet.
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range b.changes {
		s.collections[c.Collection].apply(c)
	}
	return nil
}

// read runs f between two batches.
func read[T any](ctx context.Context, s *Store, f func() (T, error)) (none T, err error) {
	if err := ctx.Err(); err != nil {
		return none, err
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	return f()
}

// Ping implements [store.Health].
func (*Store) Ping(ctx context.Context) error { return ctx.Err() }

// Ready implements [store.Health].
func (*Store) Ready(ctx context.Context) error { return ctx.Err() }

// Shared implements [store.Nodes].
func (*Store) Shared() bool { return false }

// Listen implements [store.Nodes].
func (*Store) Listen(context.Context, func(), func(string, int64), func(string, string)) error {
	return errors.ErrUnsupported
}

// Tell implements [store.Nodes].
func (*Store) Tell(ctx context.Context, _, _ string) error { return ctx.Err() }

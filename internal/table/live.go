package table

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

// live is a table in memory.
type live struct {
	id string
	// snap is nil until the table has been read.
	snap atomic.Pointer[Snapshot]

	// mu is held from the start of an edit to the end of its commit. Readers do not need it.
	mu sync.Mutex
	// referee is at snap's version, or nil if an edit that was not committed has spoilt it.
	referee *referee

	watchMu  sync.Mutex
	watchers []*Watch
	remarks  map[game.Seat]*rate.Limiter

	bots bots
	hint hint

	// The service's mutex guards these.
	holders  int
	released time.Time
}

// hold keeps a table in memory until it is released.
func (s *Service) hold(id string) *live {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := s.tables[id]
	if t == nil {
		t = &live{id: id}
		s.tables[id] = t
	}
	t.holders++
	return t
}

func (s *Service) release(t *live) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t.holders--
	t.released = time.Now()
	if t.holders == 0 && t.snap.Load() == nil {
		delete(s.tables, t.id)
	}
}

// inMemory returns nil for a table that this node does not hold.
func (s *Service) inMemory(id string) *live {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tables[id]
}

// current returns the latest version. With other nodes about, only the database knows which that is.
func (s *Service) current(ctx context.Context, t *live) (*Snapshot, error) {
	if snap := t.snap.Load(); snap != nil && !s.store.Shared() {
		return snap, nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := s.refresh(ctx, t); err != nil {
		return nil, err
	}
	return t.snap.Load(), nil
}

// refresh catches up with the database. The table must be locked.
func (s *Service) refresh(ctx context.Context, t *live) error {
	var known store.Head
	if snap := t.snap.Load(); t.referee != nil {
		known = snap.row.Head
	} else if !store.IsSecret(t.id) {
		return ErrNotFound
	}
	row, moves, err := s.store.Load(ctx, t.id, known)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return ErrNotFound
	case err != nil || t.referee != nil && row.Version == known.Version:
		return err
	}
	// A finished table is soon forgotten, and so anybody can have it read again and again.
	if row.Turn != 0 {
		return s.follow(t, known, row, moves)
	}
	_, err = GoThrough(ctx, s, len(moves), func() (any, error) { return nil, s.follow(t, known, row, moves) })
	return err
}

// follow publishes a version that was read, with the moves since the one that was known. The table must be locked.
func (s *Service) follow(t *live, known store.Head, row store.Table, moves []store.Move) (err error) {
	var st *state
	r := t.referee
	t.referee = nil
	if r == nil || row.Revision != known.Revision {
		st, r, err = s.open(row.State)
	} else {
		st = t.snap.Load().state
	}
	if err == nil {
		err = r.follow(moves)
	}
	if err == nil {
		err = r.rollIfDue(st)
	}
	if err == nil && (r.Seq() != row.Seq || len(st.Seats) != r.View().Seats() || !st.fits(row)) {
		err = errors.New("the head, the state and the log disagree")
	}
	if err != nil {
		return s.unreadable(row, err)
	}
	t.publish(row, st, r)
	return nil
}

func (s *Service) open(stored string) (*state, *referee, error) {
	st, err := readState(stored)
	if err != nil {
		return nil, nil, err
	}
	kind, err := s.cfg.Games.Find(st.Game)
	if err != nil {
		return nil, nil, err
	}
	h, err := st.header()
	if err != nil {
		return nil, nil, err
	}
	r, err := newReferee(kind, h)
	return st, r, err
}

// unreadable logs only a fault's code, because its words may quote the maze.
func (s *Service) unreadable(row store.Table, cause error) error {
	if code := fault.Code(cause); code != "" {
		cause = errors.New(code)
	}
	return fmt.Errorf("%w: table %d: %w", ErrUnreadable, row.Num, cause)
}

// publish shows a committed version to everybody. The table must be locked.
func (t *live) publish(row store.Table, st *state, r *referee) *Snapshot {
	snap := newSnapshot(row, st, r)
	t.referee = r
	t.snap.Store(snap)
	t.tellWatchers(func(w *Watch) { w.changed() })
	return snap
}

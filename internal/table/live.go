package table

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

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

var idForm = regexp.MustCompile(`^[a-z2-7]{26}$`)

// refresh catches up with the database. The table must be locked.
func (s *Service) refresh(ctx context.Context, t *live) error {
	var known store.Head
	var st *state
	if snap := t.snap.Load(); t.referee != nil {
		known, st = snap.row.Head, snap.state
	} else if !idForm.MatchString(t.id) {
		return ErrNotFound
	}
	row, moves, err := s.store.Load(ctx, t.id, known)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return ErrNotFound
	case err != nil || row.Version == known.Version:
		return err
	}
	r := t.referee
	t.referee = nil
	if row.Revision != known.Revision {
		st, r, err = s.open(row.State)
	}
	if err == nil {
		err = r.follow(moves)
	}
	if err == nil {
		err = r.rollIfDue(st)
	}
	if err == nil && (r.Seq() != row.Seq || len(st.Seats) != r.View().Seats() || row.Turn < 0 || row.Turn > len(st.Seats)) {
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
	t.watchMu.Lock()
	defer t.watchMu.Unlock()
	for _, w := range t.watchers {
		w.changed()
	}
	return snap
}

// Watch follows a table, and keeps it in memory.
type Watch struct {
	service *Service
	table   *live
	changed func()
}

// Watch calls changed after each change on any node, perhaps before it has
// returned. The function must not block: it should wake a goroutine that reads
// [Watch.Latest]. So a slow watcher skips versions and holds up nobody.
func (s *Service) Watch(ctx context.Context, id string, changed func()) (*Watch, error) {
	t := s.hold(id)
	w := &Watch{service: s, table: t, changed: changed}
	t.watchMu.Lock()
	t.watchers = append(t.watchers, w)
	t.watchMu.Unlock()
	if _, err := s.current(ctx, t); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Latest returns the latest version that this node knows.
func (w *Watch) Latest() *Snapshot { return w.table.snap.Load() }

// Close ends the watch. It must be called once.
func (w *Watch) Close() {
	t := w.table
	t.watchMu.Lock()
	t.watchers = slices.DeleteFunc(t.watchers, func(other *Watch) bool { return other == w })
	t.watchMu.Unlock()
	w.service.release(t)
}

func (t *live) watched() bool {
	t.watchMu.Lock()
	defer t.watchMu.Unlock()
	return len(t.watchers) > 0
}

package table

import (
	"context"
	"slices"
)

// Watch follows a table, and keeps it in memory.
type Watch struct {
	service *Service
	table   *live
	changed func()

	// listener is nil until the actor listens.
	listener Listener
	actor    Actor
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

// Listener takes what passes at a table without changing it. Its methods must not block.
type Listener interface {
	Heard(Remark)
	Nudged(Nudge)
}

// Listen has l told, from now on, of the actor's nudges and, while the actor holds a seat, of each remark.
func (w *Watch) Listen(a Actor, l Listener) {
	w.table.watchMu.Lock()
	defer w.table.watchMu.Unlock()
	w.actor, w.listener = a, l
}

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

func (t *live) tellWatchers(tell func(*Watch)) {
	t.watchMu.Lock()
	defer t.watchMu.Unlock()
	for _, w := range t.watchers {
		tell(w)
	}
}

// Package memo rations the analysis that a server does on request, so that it
// never holds up a move: one answer is worked out once, few are worked out at a
// time, and a request that would wait long is refused.
package memo

import (
	"context"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/server"
)

const (
	// kept is how many of the latest answers are remembered.
	kept = 64
	// maxPending is the most questions that are being answered or wait to be.
	maxPending = 16
	// coresEach is how many cores there are for each question answered at once.
	coresEach = 4
)

// ErrBusy refuses a question that would have to wait too long.
var ErrBusy = server.Refuse(http.StatusServiceUnavailable, fault.New("memo.busy", "the server is busy thinking; try again in a moment"))

// Memo answers questions of one kind. It is safe for concurrent use.
type Memo[K comparable, V any] struct {
	limit time.Duration
	slots chan struct{}

	mu      sync.Mutex
	answers map[K]*answer[V]
	order   []K // of the finished answers, the oldest first
}

type answer[V any] struct {
	done  chan struct{}
	value V
	err   error
}

// New returns a memo in which a question may wait for so long, and then be worked on for as long.
func New[K comparable, V any](limit time.Duration) *Memo[K, V] {
	return &Memo[K, V]{
		limit:   limit,
		slots:   make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/coresEach)),
		answers: map[K]*answer[V]{},
	}
}

// Get returns the answer for a key, and calls work if there is none. A failure is not remembered.
func (m *Memo[K, V]) Get(ctx context.Context, key K, work func(context.Context) (V, error)) (none V, _ error) {
	a, first := m.claim(key)
	if a == nil {
		return none, ErrBusy
	}
	if first {
		// Others may be waiting for this answer, so it outlives the caller's patience.
		m.settle(context.WithoutCancel(ctx), key, a, work)
	}
	select {
	case <-a.done:
		return a.value, a.err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (m *Memo[K, V]) claim(key K) (a *answer[V], first bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if a := m.answers[key]; a != nil || len(m.answers)-len(m.order) >= maxPending {
		return a, false
	}
	m.answers[key] = &answer[V]{done: make(chan struct{}), err: ErrBusy}
	return m.answers[key], true
}

func (m *Memo[K, V]) settle(ctx context.Context, key K, a *answer[V], work func(context.Context) (V, error)) {
	defer m.file(key, a)
	select {
	case m.slots <- struct{}{}:
		defer func() { <-m.slots }()
		ctx, cancel := context.WithTimeout(ctx, m.limit)
		defer cancel()
		a.value, a.err = work(ctx)
	case <-time.After(m.limit):
	}
}

func (m *Memo[K, V]) file(key K, a *answer[V]) {
	m.mu.Lock()
	defer m.mu.Unlock()
	close(a.done)
	if a.err != nil {
		delete(m.answers, key)
		return
	}
	if m.order = append(m.order, key); len(m.order) > kept {
		delete(m.answers, m.order[0])
		m.order = slices.Delete(m.order, 0, 1)
	}
}

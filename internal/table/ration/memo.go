package ration

import (
	"context"
	"errors"
	"slices"
	"sync"
)

// kept is how many of the latest answers are remembered.
const kept = 64

// Memo answers questions of one kind, each once for all who ask. It is safe for concurrent use.
type Memo[K comparable, V any] struct {
	queue *Queue
	kind  Kind

	mu      sync.Mutex
	answers map[K]*answer[V]
	order   []K // of the finished answers, the oldest first
}

type answer[V any] struct {
	done  chan struct{}
	value V
	err   error
}

// NewMemo returns a memo that works in a queue.
func NewMemo[K comparable, V any](queue *Queue, kind Kind) *Memo[K, V] {
	return &Memo[K, V]{queue: queue, kind: kind, answers: map[K]*answer[V]{}}
}

// Get returns the answer for a key, and calls work if there is none, in the share of whoever asked first.
// A failure is not remembered.
func (m *Memo[K, V]) Get(ctx context.Context, key K, work func(context.Context) (V, error)) (none V, _ error) {
	for {
		a, first := m.claim(key)
		if first {
			// Others may be waiting for this answer, so it outlives the caller's patience.
			m.settle(context.WithoutCancel(ctx), key, a, work)
		}
		select {
		case <-a.done:
			// One asker's greed is no reason to refuse another.
			if first || !errors.Is(a.err, ErrShare) {
				return a.value, a.err
			}
		case <-ctx.Done():
			return none, ctx.Err()
		}
	}
}

func (m *Memo[K, V]) claim(key K) (a *answer[V], first bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if a := m.answers[key]; a != nil {
		return a, false
	}
	m.answers[key] = &answer[V]{done: make(chan struct{}), err: ErrBusy}
	return m.answers[key], true
}

func (m *Memo[K, V]) settle(ctx context.Context, key K, a *answer[V], work func(context.Context) (V, error)) {
	defer m.file(key, a)
	a.value, a.err = Get(ctx, m.queue, m.kind, work)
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

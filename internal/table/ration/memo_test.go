package ration

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestOneAnswerIsWorkedOutOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, calls := NewMemo[int, int](NewQueue(Config{}), Kind{Limit: time.Minute}), atomic.Int32{}
		ask := func(key int) {
			got, err := m.Get(t.Context(), key, func(context.Context) (int, error) {
				calls.Add(1)
				time.Sleep(time.Second)
				return -key, nil
			})
			if got != -key || err != nil {
				t.Errorf("key %d: %d, %v", key, got, err)
			}
		}
		var all sync.WaitGroup
		for range 40 {
			all.Go(func() { ask(0) })
		}
		all.Wait()
		if ask(0); calls.Load() != 1 {
			t.Errorf("%d calls for one key", calls.Load())
		}
		for key := range kept {
			ask(key + 1)
		}
		if ask(0); calls.Load() != kept+2 {
			t.Errorf("%d calls; the oldest answer should have been forgotten", calls.Load())
		}
	})
}

func TestAFailureIsNotKept(t *testing.T) {
	m, lost := NewMemo[int, int](NewQueue(Config{}), Brief), errors.New("lost")
	for _, want := range []error{lost, nil} {
		if _, err := m.Get(t.Context(), 0, func(context.Context) (int, error) { return 0, want }); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestOneAskersRefusalIsNotAnothers(t *testing.T) {
	simulate(t, Config{Places: 1, Limited: true}, func(n node) {
		n.hog(quick, rooms[Quick].guest, ann)
		m, answer := NewMemo[int, int](n.Queue, quick), func(context.Context) (int, error) { return 7, nil }
		// Boris asks while the greedy asker is being looked up.
		slowly := For(n.ctx, func() Asker { time.Sleep(time.Second); return ann })
		go func() {
			if _, err := m.Get(slowly, 0, answer); !errors.Is(err, ErrShare) {
				n.Errorf("the greedy asker got %v", err)
			}
		}()
		synctest.Wait()
		if got, err := m.Get(n.as(boris), 0, answer); got != 7 || err != nil {
			n.Errorf("the other got %d, %v", got, err)
		}
	})
}

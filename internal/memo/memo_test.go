package memo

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
		m, calls := New[int, int](time.Minute), atomic.Int32{}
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
		for range 2 * maxPending {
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

func TestACrowdIsRationedAndRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := New[int, int](time.Second)
		m.slots = make(chan struct{}, 1)
		var all sync.WaitGroup
		var worked, refused atomic.Int32
		stubborn := func(ctx context.Context) (int, error) {
			worked.Add(1)
			<-ctx.Done()
			time.Sleep(time.Second)
			return 0, ctx.Err()
		}
		for key := range maxPending + 3 {
			all.Go(func() {
				if _, err := m.Get(t.Context(), key, stubborn); errors.Is(err, ErrBusy) {
					refused.Add(1)
				}
			})
		}
		if synctest.Wait(); refused.Load() != 3 {
			t.Errorf("%d refused at once, want 3", refused.Load())
		}
		if all.Wait(); worked.Load() != 1 || refused.Load() != maxPending+2 || len(m.answers) != 0 {
			t.Errorf("%d worked, %d refused, %d failures kept", worked.Load(), refused.Load(), len(m.answers))
		}
	})
}

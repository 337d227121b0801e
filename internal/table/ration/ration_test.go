package ration

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const ms = time.Millisecond

var (
	school, home = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")
	ann, boris   = Asker{school, "ann"}, Asker{school, "boris"}
	vera         = Asker{home, "vera"}

	quick, long = Kind{Limit: time.Hour}, Kind{Limit: time.Hour, Lane: Long}
	owed, idle  = Kind{Limit: time.Hour, Lane: Owed}, Kind{Limit: time.Hour, Lane: Idle}
)

// node is a queue on a simulated clock, where to sleep is to work.
type node struct {
	*Queue
	*testing.T
	ctx context.Context
}

func simulate(t *testing.T, cfg Config, test func(node)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		n := node{NewQueue(cfg), t, ctx}
		test(n)
		stop()
		time.Sleep(time.Minute)
		n.mu.Lock()
		defer n.mu.Unlock()
		if n.fade(time.Now()); n.running != 0 || len(n.waiting) != 0 || len(n.accounts) != 0 {
			t.Errorf("left behind: %d running, %d waiting, %d accounts", n.running, len(n.waiting), len(n.accounts))
		}
	})
}

func (n node) as(who Asker) context.Context { return For(n.ctx, func() Asker { return who }) }

// toil is work that takes a time, asks for Err every millisecond, and adds the milliseconds to done.
func toil(d time.Duration, done *atomic.Int64) func(context.Context) error {
	return func(ctx context.Context) error {
		for range d / ms {
			if err := ctx.Err(); err != nil {
				return err
			}
			time.Sleep(ms)
			done.Add(1)
		}
		return nil
	}
}

// hog keeps so many endless jobs going for each asker, and returns the milliseconds that all of them get.
func (n node) hog(kind Kind, jobs int, askers ...Asker) *atomic.Int64 {
	done := new(atomic.Int64)
	for _, who := range askers {
		for range jobs {
			go n.Do(n.as(who), kind, toil(time.Hour, done)) //nolint:errcheck // only its time matters
		}
	}
	synctest.Wait()
	return done
}

// ask does some work, and returns how long that took.
func (n node) ask(who Asker, kind Kind, work time.Duration) (time.Duration, error) {
	began := time.Now()
	err := n.Do(n.as(who), kind, toil(work, new(atomic.Int64)))
	return time.Since(began), err
}

func (n node) wantNear(what string, got *atomic.Int64, want int64) {
	n.Helper()
	if got := got.Load(); got < want*95/100 || got > want*105/100 {
		n.Errorf("%s got %d ms, want about %d", what, got, want)
	}
}

func (n node) wantErr(who Asker, kind Kind, want error) {
	n.Helper()
	if _, err := n.ask(who, kind, ms); !errors.Is(err, want) {
		n.Errorf("%v in lane %d: got %v, want %v", who, kind.Lane, err, want)
	}
}

func guests(address netip.Addr, count int) (all []Asker) {
	for i := range count {
		all = append(all, Asker{address, fmt.Sprint(i)})
	}
	return all
}

func TestAnAddressGetsNoMoreForMoreJobsGuestsOrLanes(t *testing.T) {
	simulate(t, Config{Places: 1}, func(n node) {
		n.hog(long, 40, Asker{Address: school})
		n.hog(quick, 2, guests(school, 50)...)
		n.hog(idle, 200, ann)
		other := n.hog(long, 1, vera)
		time.Sleep(4 * time.Second)
		n.wantNear("the other address", other, 2000)
	})
}

func TestGuestsShareTheirAddressEvenly(t *testing.T) {
	simulate(t, Config{Places: 1}, func(n node) {
		greedy, modest, other := n.hog(quick, 40, ann), n.hog(quick, 1, boris), n.hog(quick, 1, vera)
		time.Sleep(4 * time.Second)
		n.wantNear("the greedy pupil", greedy, 1000)
		n.wantNear("the classmate", modest, 1000)
		n.wantNear("the other address", other, 2000)
	})
}

func TestWhoAsksForLittleWaitsOneSlice(t *testing.T) {
	for name, greed := range map[string]func(node){
		"a stranger":                func(n node) { n.hog(quick, 40, vera) },
		"a classmate":               func(n node) { n.hog(quick, 40, boris) },
		"a classmate's many guests": func(n node) { n.hog(long, 4, guests(school, 100)...) },
		"one's own tables of bots":  func(n node) { n.hog(idle, 200, ann) },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, Config{Places: 1}, func(n node) {
				greed(n)
				for range 5 {
					time.Sleep(time.Second)
					if took, err := n.ask(ann, quick, 20*ms); err != nil || took > 20*ms+slice {
						n.Errorf("20 ms of work took %v: %v", took, err)
					}
				}
			})
		})
	}
}

func TestJobsOneAfterAnotherBuyNoMore(t *testing.T) {
	simulate(t, Config{Places: 1}, func(n node) {
		steady := n.hog(long, 1, ann)
		for range 2 {
			go func() {
				for n.ctx.Err() == nil {
					_, _ = n.ask(vera, quick, 10*ms)
				}
			}()
		}
		time.Sleep(4 * time.Second)
		n.wantNear("the steady job", steady, 2000)
	})
}

func TestPastUseIsForgotten(t *testing.T) {
	simulate(t, Config{Places: 1}, func(n node) {
		old := n.hog(long, 1, ann)
		time.Sleep(20 * time.Second)
		n.hog(long, 1, vera)
		time.Sleep(2 * time.Second)
		old.Store(0)
		time.Sleep(2 * time.Second)
		n.wantNear("who came first", old, 1000)
	})
}

func TestOnlySoManyRunAndHaveBegun(t *testing.T) {
	simulate(t, Config{Places: 3}, func(n node) {
		var begun, done atomic.Int64
		start := func(askers ...Asker) {
			for i := range 100 {
				go n.Do(n.as(askers[i%len(askers)]), idle, func(ctx context.Context) error { //nolint:errcheck // it never ends
					begun.Add(1)
					return toil(time.Hour, &done)(ctx)
				})
			}
			time.Sleep(time.Second)
		}
		start(ann)
		if n.wantNear("three places", &done, 3000); begun.Load() != 4 {
			n.Errorf("%d jobs of a guest have begun", begun.Load())
		}
		if start(guests(school, 100)...); begun.Load() != 4*begunAtAddress {
			n.Errorf("%d jobs of an address have begun", begun.Load())
		}
	})
}

func TestTheLimitCountsWorkAndNotWaiting(t *testing.T) {
	simulate(t, Config{Places: 1}, func(n node) {
		n.hog(long, 1, vera)
		if took, err := n.ask(ann, Kind{Limit: 2 * time.Second}, 1900*ms); err != nil || took < 3*time.Second {
			n.Errorf("work within the limit took %v: %v", took, err)
		}
		var done atomic.Int64
		if err := n.Do(n.as(ann), Kind{Limit: time.Second}, toil(time.Hour, &done)); !errors.Is(err, ErrBusy) {
			n.Errorf("work past the limit: %v", err)
		}
		n.wantNear("work past the limit", &done, 1000)
	})
}

func TestOnlyARequestIsGivenUpForItsWait(t *testing.T) {
	simulate(t, Config{Places: 1}, func(n node) {
		const stall = 30 * time.Second
		go n.Do(n.as(vera), long, func(ctx context.Context) error { time.Sleep(stall); return ctx.Err() }) //nolint:errcheck // it only takes the place
		synctest.Wait()
		var all sync.WaitGroup
		for lane, want := range map[Lane]error{Quick: ErrBusy, Long: ErrBusy, Owed: nil, Idle: nil} {
			all.Go(func() { n.wantErr(ann, Kind{Limit: time.Second, Lane: lane}, want) })
		}
		all.Wait()
	})
}

func TestHangingUpBuysNoTimeOutOfTurn(t *testing.T) {
	simulate(t, Config{Places: 1}, func(n node) {
		other := n.hog(long, 1, vera)
		ctx, hangUp := context.WithCancel(n.as(ann))
		began := time.Now()
		err := n.Do(ctx, quick, func(ctx context.Context) error {
			hangUp()
			rng := Random(ctx, rand.New(rand.NewPCG(1, 2)))
			for range 20_000 {
				rng.Uint64()
				time.Sleep(ms / 20)
			}
			return nil
		})
		if n.wantNear("the other", other, 1000); err != nil || time.Since(began) < 1900*ms {
			n.Errorf("a second of drawing took %v: %v", time.Since(began), err)
		}
	})
}

func TestRandomKeepsTheNumbers(t *testing.T) {
	plain, polite := rand.New(rand.NewPCG(1, 2)), Random(t.Context(), rand.New(rand.NewPCG(1, 2)))
	for range 100 {
		if want, got := plain.IntN(1000), polite.IntN(1000); got != want {
			t.Fatalf("drew %d, want %d", got, want)
		}
	}
}

func TestAPanicFreesThePlace(t *testing.T) {
	simulate(t, Config{Places: 1}, func(n node) {
		defer n.wantErr(ann, quick, nil)
		defer func() { _ = recover() }()
		_ = n.Do(n.as(ann), quick, func(context.Context) error { panic("lost") })
	})
}

func TestAStuckJobLosesItsPlace(t *testing.T) {
	simulate(t, Config{Places: 1}, func(n node) {
		stuck := make(chan struct{})
		defer close(stuck)
		go n.Do(n.as(vera), Brief, func(ctx context.Context) error { <-stuck; return ctx.Err() }) //nolint:errcheck // it only takes the place
		synctest.Wait()
		if took, err := n.ask(ann, owed, ms); err != nil || took != Brief.Limit+grace+ms {
			n.Errorf("the next job took %v: %v", took, err)
		}
	})
}

func TestTheGreedyAreRefusedAndNobodyElse(t *testing.T) {
	simulate(t, Config{Places: 1, Limited: true}, func(n node) {
		n.hog(quick, rooms[Quick].guest-1, ann)
		n.hog(long, rooms[Long].nameless, Asker{Address: school})
		n.wantErr(Asker{Address: school}, long, ErrShare)
		n.wantErr(Asker{Address: school}, quick, nil)
		n.wantErr(Asker{Address: home}, long, nil)
		n.wantErr(ann, long, nil)

		n.hog(quick, 1, ann)
		n.wantErr(ann, quick, ErrShare)
		n.wantErr(ann, owed, nil)
		n.wantErr(boris, quick, nil)
	})
}

func TestAFullAddressOrNodeStillTakesNewcomers(t *testing.T) {
	simulate(t, Config{Limited: true}, func(n node) {
		admit := func(who Asker, want error) {
			n.Helper()
			done, err := n.Admit(n.as(who), Idle)
			if !errors.Is(err, want) {
				n.Fatalf("%v: got %v, want %v", who, err, want)
			}
			if err == nil {
				context.AfterFunc(n.ctx, done)
			}
		}
		for _, who := range guests(school, rooms[Idle].address) {
			admit(who, nil)
		}
		admit(ann, nil)
		admit(ann, ErrBots)
		for range nodeRoom {
			context.AfterFunc(n.ctx, n.Count(ann, Idle))
		}
		admit(boris, ErrBusy)
		admit(vera, nil)
	})
}

func TestAClassMeetsNoLimit(t *testing.T) {
	simulate(t, Config{Places: 1, Limited: true}, func(n node) {
		n.hog(long, rooms[Long].guest, vera)
		var all sync.WaitGroup
		for _, pupil := range guests(school, 40) {
			for _, kind := range []Kind{Brief, Brief, owed, {Limit: 20 * time.Second, Lane: Long}} {
				all.Go(func() {
					if _, err := n.ask(pupil, kind, 20*ms); err != nil {
						n.Error(err)
					}
				})
			}
			all.Go(func() { n.wantErr(Asker{Address: school}, Brief, nil) })
		}
		all.Wait()
	})
}

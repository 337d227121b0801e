package ration

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"time"
)

const (
	// slice is how long a job runs before it offers its place to the others.
	slice = 2 * time.Millisecond
	// grace is how long past its limit a job may keep a place without giving way.
	grace = time.Second
)

// job is one call of [Queue.Do], and the context of its work.
type job struct {
	context.Context
	queue  *Queue
	kind   Kind
	cancel context.CancelCauseFunc
	came   time.Time
	// sliceEnd is counted from came. Err reads it without the lock.
	sliceEnd atomic.Int64

	// The queue's mutex guards the rest.
	share share
	// counted is what the job has added to its share, apart from time.
	counted tally
	// turn is closed when the job gets a place, and is nil unless it waits for one.
	turn           chan struct{}
	running, ended bool
	// worked is the time in a place, up to since.
	worked time.Duration
	since  time.Time
	// alarm ends the context: at the limit while the job runs, and at the end of its patience while it waits.
	alarm *time.Timer
	// watchdog takes the place of a job that is stuck, so that one fault does not stop every bot on the node.
	watchdog *time.Timer
}

// Err gives way first, if the job's slice is over. A job that has begun waits for its turn even
// after its context has ended, or else an asker could have work done out of turn by hanging up.
func (j *job) Err() error {
	if int64(time.Since(j.came)) >= j.sliceEnd.Load() {
		runtime.Gosched() // where every core is busy, moves go first
		if turn := j.queue.giveWay(j); turn != nil {
			<-turn
		}
	}
	return j.Context.Err()
}

// begin waits for the job's first turn.
func (j *job) begin() error {
	j.queue.mu.Lock()
	turn := j.turn
	j.queue.mu.Unlock()
	if turn != nil {
		select {
		case <-turn:
		case <-j.Done():
		}
	}
	return j.Context.Err()
}

func (j *job) count(t tally) {
	j.share.add(t)
	j.counted.users, j.counted.open, j.counted.begun = j.counted.users+t.users, j.counted.open+t.open, j.counted.begun+t.begun
}

func (j *job) stopTimers() {
	for _, timer := range [...]*time.Timer{j.alarm, j.watchdog} {
		if timer != nil {
			timer.Stop()
		}
	}
}

func (j *job) setTimers(now time.Time) {
	j.stopTimers()
	end := func(after time.Duration, cause error) {
		if after <= 0 {
			j.cancel(cause)
		} else {
			j.alarm = time.AfterFunc(after, func() { j.cancel(cause) })
		}
	}
	if j.running {
		left := j.kind.Limit - j.worked
		end(left, errLimit)
		j.watchdog = time.AfterFunc(max(left, 0)+grace, func() { j.queue.evict(j, now) })
	} else if j.kind.Lane.refusable() {
		waited := now.Sub(j.came) - j.worked
		end(j.kind.patience()-waited, ErrBusy)
	}
}

func (q *Queue) enter(j *job, asker Asker) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	j.came, j.share = time.Now(), q.shareOf(asker, j.kind.Lane)
	if j.kind.Lane.refusable() {
		if err := q.refusal(j.share); err != nil {
			return err
		}
		j.count(tally{open: 1})
	}
	j.count(tally{users: 1})
	q.line(j, j.came)
	return nil
}

// giveWay returns what the job must wait for before it goes on, or nil.
func (q *Queue) giveWay(j *job) <-chan struct{} {
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	if j.running {
		q.vacate(j, now)
	}
	if j.turn == nil && !j.ended {
		q.line(j, now)
	}
	return j.turn
}

// evict takes the place that a job got at some time, if it has not given way since.
func (q *Queue) evict(j *job, since time.Time) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if j.running && j.since.Equal(since) {
		now := time.Now()
		q.vacate(j, now)
		q.fill(now)
	}
}

func (q *Queue) leave(j *job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	if j.running {
		q.vacate(j, now)
	} else if j.turn != nil {
		q.unline(j)
	}
	j.ended = true
	j.stopTimers()
	j.share.add(tally{users: -j.counted.users, open: -j.counted.open, begun: -j.counted.begun})
	q.fill(now)
}

// line has a job wait for a place, which it may get at once.
func (q *Queue) line(j *job, now time.Time) {
	j.turn, q.waiting = make(chan struct{}), append(q.waiting, j)
	if q.fill(now); !j.running {
		j.setTimers(now)
	}
}

func (q *Queue) unline(j *job) {
	i := slices.Index(q.waiting, j)
	q.waiting = slices.Delete(q.waiting, i, i+1)
	close(j.turn)
	j.turn = nil
}

// vacate takes a job's place, and charges for the time in it.
func (q *Queue) vacate(j *job, now time.Time) {
	q.fade(now)
	spent := now.Sub(j.since)
	j.share.add(tally{used: spent})
	j.worked += spent
	j.running = false
	q.running--
}

// fill gives the free places to the jobs whose turn it is.
func (q *Queue) fill(now time.Time) {
	for q.running < q.cfg.Places {
		var next *job
		for _, j := range q.waiting {
			if (j.counted.begun > 0 || q.mayBegin(j.share)) && (next == nil || j.share.compare(next.share) < 0) {
				next = j
			}
		}
		if next == nil {
			return
		}
		if next.counted.begun == 0 {
			next.count(tally{begun: 1})
		}
		q.running++
		next.running, next.since = true, now
		next.sliceEnd.Store(int64(now.Sub(next.came) + slice))
		next.setTimers(now)
		q.unline(next)
	}
}

// Random returns the numbers of rng, for a job that draws many and takes no context, such as a maze's
// generator. The job then gives way as it draws.
func Random(ctx context.Context, rng *rand.Rand) *rand.Rand {
	return rand.New(&politeSource{ctx: ctx, rng: rng})
}

type politeSource struct {
	ctx   context.Context
	rng   *rand.Rand
	drawn uint
}

func (s *politeSource) Uint64() uint64 {
	const drawsPerLook = 16
	if s.drawn++; s.drawn%drawsPerLook == 0 {
		_ = s.ctx.Err() // a generator cannot stop halfway
	}
	return s.rng.Uint64()
}

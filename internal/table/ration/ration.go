// Package ration is the one scheduler of a node's heavy work: bots' thinking, maps, reviews, worksheets and the like.
//
// Jobs run on all cores but one, which stays free for moves. A job runs for a short slice at a time, and gives way
// when it asks its context for Err, as long work does anyway. The next slice goes to the address that has used the
// least time of late, within that to the [Lane] that has, and within that to the guest. So whoever asks for little
// is served at once, and those who ask for much share the rest evenly, however many requests they send.
package ration

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"github.com/igroteka/igroteka/internal/device/yield"
	"github.com/igroteka/igroteka/internal/fault"
)

// The refusals.
var (
	// ErrBusy is for a job that has waited too long, or that the node has no room for.
	ErrBusy = fault.New("memo.busy", "the server is busy thinking; try again in a moment")
	// ErrShare is for an asker who has their fill of jobs already.
	ErrShare = fault.New("ration.share", "the server is still working on your earlier requests; let them finish, and try again")
	// ErrBots is [ErrShare] in the lane [Idle].
	ErrBots = fault.New("ration.bots", "bots are already playing at too many of your tables; wait for those games, or end some of them")
)

var errLimit = errors.New("the job has had its time")

// Lane is a sort of work. Each has an even share of an address's time, so that a heap of one sort holds up no other.
type Lane uint8

// A job in Quick or Long may be refused, or given up after a long wait. In the others it never is.
const (
	// Quick is what a page needs to go on, such as a map.
	Quick Lane = iota
	// Owed is what a game needs to go on, such as the move of a person's opponent.
	Owed
	// Long is what a person expects to wait for, such as a review.
	Long
	// Idle is what can wait for any time, such as a move at a table of bots alone.
	Idle
)

func (l Lane) refusable() bool { return l == Quick || l == Long }

// Kind is a kind of job.
type Kind struct {
	// Limit is the work after which the job's context ends. The time that the job spends waiting does not count.
	Limit time.Duration
	Lane  Lane
}

// Brief is for work that ends soon by itself, such as drawing a maze.
var Brief = Kind{Limit: 5 * time.Second}

// patience is how long a refusable job may wait in all.
func (k Kind) patience() time.Duration { return max(10*time.Second, 2*k.Limit) }

// Asker is whose share a job counts against. All those at an address who are no guests count as one.
type Asker struct {
	Address netip.Addr
	Guest   string
}

type askerKey struct{}

// For returns a context whose jobs are an asker's. Most requests have none, so who is called only when needed.
func For(ctx context.Context, who func() Asker) context.Context {
	return context.WithValue(ctx, askerKey{}, who)
}

// AskerOf returns the asker that was given to [For]. The zero Asker is the node itself.
func AskerOf(ctx context.Context) Asker {
	if who, ok := ctx.Value(askerKey{}).(func() Asker); ok {
		return who()
	}
	return Asker{}
}

// Config sets up a [Queue].
type Config struct {
	// Places is the most jobs that run at once. The default leaves a core for moves.
	Places int
	// Limited has the queue refuse those who ask for too much at once. Time is shared fairly either way.
	Limited bool
}

// Queue shares out a node's time for heavy work. It is safe for concurrent use.
type Queue struct {
	cfg Config

	mu       sync.Mutex
	running  int
	waiting  []*job // in the order in which they came, or last gave way
	accounts map[accountKey]*account
	faded    time.Time
}

// NewQueue returns an empty queue.
func NewQueue(cfg Config) *Queue {
	cfg.Places = cmp.Or(cfg.Places, max(1, runtime.GOMAXPROCS(0)-1))
	return &Queue{cfg: cfg, accounts: map[accountKey]*account{}, faded: time.Now()}
}

// Do runs work in the share of the context's asker, or refuses it.
//
// Work gives way only in the Err of the very context that it is handed, not of one derived from that. It must not
// hold a lock there, and must never wait for a client or for another job. It gives [ErrBusy] if it fails after
// it was given up for its long wait, or returns its context's error at its limit.
func (q *Queue) Do(ctx context.Context, kind Kind, work func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	j := &job{Context: ctx, queue: q, kind: kind, cancel: cancel}
	if err := q.enter(j, AskerOf(ctx)); err != nil {
		return err
	}
	defer q.leave(j)
	err := j.begin()
	if err == nil {
		err = work(yield.Context(j))
	}
	if cause := context.Cause(ctx); err != nil && errors.Is(cause, ErrBusy) || errors.Is(err, context.Canceled) && errors.Is(cause, errLimit) {
		return ErrBusy
	}
	return err
}

// Get is [Queue.Do] for work with a result.
func Get[V any](ctx context.Context, q *Queue, kind Kind, work func(context.Context) (V, error)) (value V, err error) {
	err = q.Do(ctx, kind, func(ctx context.Context) (err error) {
		value, err = work(ctx)
		return err
	})
	return value, err
}

// Admit counts something that will bring many jobs as one open request in a lane, until done is called, or refuses it.
func (q *Queue) Admit(ctx context.Context, lane Lane) (done func(), err error) {
	asker := AskerOf(ctx)
	q.mu.Lock()
	defer q.mu.Unlock()
	s := q.shareOf(asker, lane)
	if err := q.refusal(s); err != nil {
		return nil, err
	}
	return q.hold(s), nil
}

// Count is [Queue.Admit] for something that has begun already, and so cannot be refused.
func (q *Queue) Count(asker Asker, lane Lane) (done func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.hold(q.shareOf(asker, lane))
}

func (q *Queue) hold(s share) (done func()) {
	s.add(tally{users: 1, open: 1})
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		s.add(tally{users: -1, open: -1})
	}
}

// Waiting counts the jobs that wait for a place.
func (q *Queue) Waiting() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.waiting)
}

package table

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/device/yield"
	"github.com/igroteka/igroteka/internal/store"
)

const (
	// MaxMissed is the time in a row at which a clock that runs out puts the player out. Before that it passes.
	MaxMissed = 3

	leaseTicks   = 6
	claimsAtOnce = 500
	// tablesAtOnce is how many tables the node works on by itself at a time, so that they share commits.
	tablesAtOnce = 32
)

// lease is how long a node has for a bot's turn or a clock, unless it renews, before another takes over.
func (s *Service) lease() time.Duration { return leaseTicks * s.cfg.Tick }

// sweep does all that happens with nobody asking.
func (s *Service) sweep() {
	failing := false
	for {
		err := s.tick(s.life)
		if !failing {
			s.report("clocks and bots are held up", err)
		}
		failing = err != nil
		if !yield.Sleep(s.life, s.cfg.Tick) {
			return
		}
	}
}

func (s *Service) tick(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	thinking := s.evictIdle()
	if err := s.store.Beat(ctx); err != nil {
		return err
	}
	if err := s.store.Renew(ctx, s.lease(), thinking); err != nil {
		return err
	}
	due, err := s.store.Claim(ctx, s.lease(), claimsAtOnce)
	var group errgroup.Group
	group.SetLimit(tablesAtOnce)
	for _, id := range due {
		group.Go(func() error { return s.attend(ctx, id) })
	}
	return errors.Join(err, group.Wait())
}

// evictIdle forgets the tables that nobody uses, a finished one much sooner.
// It returns those whose bots need more time than their lease has left.
func (s *Service) evictIdle() (thinking []store.Table) {
	now := time.Now()
	var slow []*live
	s.mu.Lock()
	for id, t := range s.tables {
		switch snap, idle := t.snap.Load(), now.Sub(t.released); {
		case snap == nil:
		case t.holders == 0 && (idle > s.cfg.Idle || idle > s.cfg.Tick && snap.Status == Over):
			delete(s.tables, id)
		case snap.botToMove() && now.Sub(snap.Updated) > s.lease()/2:
			slow = append(slow, t)
		}
	}
	s.mu.Unlock()
	for _, t := range slow {
		if t.bots.busy() {
			thinking = append(thinking, t.snap.Load().row)
		}
	}
	return thinking
}

// attend fires the clock of a table that is due, or moves its bot.
func (s *Service) attend(ctx context.Context, id string) error {
	t := s.hold(id)
	defer s.release(t)
	snap, err := s.update(ctx, id, Actor{}, func(e *edit) error {
		if deadline := e.before.row.Deadline; deadline == 0 || deadline > s.store.Uptime() {
			return nil
		}
		seat := &e.Seats[e.before.Turn-1]
		seat.Skips++
		if seat.Missed++; !seat.TimedOut() {
			return e.forfeit(game.Timeout)
		}
		_, err := e.play(e.before.Turn, game.Resign, game.Timeout)
		return err
	})
	if errors.Is(err, ErrUnreadable) {
		s.report("a table is left alone", err)
		return s.store.Shelve(ctx, id)
	}
	if err == nil && snap.botToMove() {
		s.wakeBots(ctx, t)
	}
	return err
}

// listen keeps the watched tables up with the other nodes.
func (s *Service) listen() {
	var group errgroup.Group
	group.SetLimit(tablesAtOnce)
	defer group.Wait() //nolint:errcheck // the functions report their own failures
	for {
		// A failure to catch up starts everything again, as does a lost connection.
		ctx, fail := context.WithCancelCause(s.life)
		catchUp := func(t *live, version int64) {
			group.Go(func() error {
				if err := s.catchUp(t, version); err != nil {
					fail(err)
				}
				return nil
			})
		}
		fail(s.store.Listen(ctx, func() {
			for _, t := range s.watched() {
				catchUp(t, 0)
			}
		}, func(id string, version int64) {
			t := s.inMemory(id)
			if t != nil && t.watched() && !t.knows(version) {
				catchUp(t, version)
			}
		}, func(id, word string) {
			s.overhearRemark(id, word)
			s.overhearNudge(id, word)
		}))
		s.report("not hearing the other nodes", context.Cause(ctx))
		if !yield.Sleep(s.life, s.cfg.Tick) {
			return
		}
	}
}

func (s *Service) watched() []*live {
	s.mu.Lock()
	defer s.mu.Unlock()
	var all []*live
	for _, t := range s.tables {
		if t.watched() {
			all = append(all, t)
		}
	}
	return all
}

func (t *live) knows(version int64) bool {
	snap := t.snap.Load()
	return snap != nil && snap.Version >= version
}

// catchUp reads a table up to a version, or for 0 whatever is new.
func (s *Service) catchUp(t *live, version int64) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if version != 0 && t.knows(version) {
		return nil
	}
	ctx, cancel := context.WithTimeout(s.life, 10*time.Second)
	defer cancel()
	err := s.refresh(ctx, t)
	if errors.Is(err, ErrNotFound) || errors.Is(err, ErrUnreadable) {
		return nil
	}
	return err
}

// report logs a failure, unless it comes of shutting down.
func (s *Service) report(what string, err error) {
	if err != nil && s.life.Err() == nil {
		s.cfg.Log.Error(what, "cause", err)
	}
}

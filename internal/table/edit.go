package table

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

// edit is a table on its way from one version to the next.
type edit struct {
	// state is a copy, to be changed at will.
	*state
	referee *referee
	// before is the version that is being changed.
	before *Snapshot
	actor  Actor
	// restart gives the seat to move its full time, though it may be the same seat as before.
	restart bool
	spawn   *store.Change
}

// update applies a change to the latest version of a table and commits it. If
// another node got there first, the change is made afresh on the newer version.
func (s *Service) update(ctx context.Context, id string, a Actor, change func(*edit) error) (*Snapshot, error) {
	t := s.hold(id)
	defer s.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	for stale := t.referee == nil; ; stale = true {
		if stale {
			if err := s.refresh(ctx, t); err != nil {
				return nil, err
			}
		}
		before := t.snap.Load()
		snap, err := s.try(ctx, t, a, change)
		// A commit proves that the copy was the latest. A refusal, or finding nothing to do, does not.
		unproven := snap == before && !stale && s.store.Shared()
		if !unproven && !errors.Is(err, store.ErrConflict) {
			return snap, err
		}
	}
}

// try returns the version that it began with if it had nothing to commit.
func (s *Service) try(ctx context.Context, t *live, a Actor, change func(*edit) error) (*Snapshot, error) {
	before := t.snap.Load()
	e := &edit{state: before.state.clone(), referee: t.referee, before: before, actor: a}
	err := before.Admit(a)
	if err == nil {
		err = change(e)
	}
	if len(t.referee.View().Lines) != len(before.View.Lines) {
		t.referee = nil // until the commit has succeeded
	} else if err == nil && e.referee == t.referee && e.same(before.state) {
		return before, nil
	}
	if err != nil {
		return before, err
	}
	t.referee = nil
	c, err := s.settle(e, before.row)
	if err == nil {
		err = s.store.Commit(c)
	}
	if err != nil {
		return nil, err
	}
	return s.committed(ctx, t, c, e), nil
}

// committed publishes a change. The node that made it holds the lease on a bot's turn that follows.
func (s *Service) committed(ctx context.Context, t *live, c *store.Change, e *edit) *Snapshot {
	before := t.snap.Load()
	snap := t.publish(c.Table, e.state, e.referee)
	s.tellTurn(before, snap)
	if snap.botToMove() {
		s.wakeBots(ctx, t)
	}
	return snap
}

// settle draws the consequences of an edit, and returns what to commit.
func (s *Service) settle(e *edit, row store.Table) (*store.Change, error) {
	now := time.Now().UnixMilli()
	e.advance(now)
	c := &store.Change{Table: row, Moves: e.referee.takeMoves(), Spawn: e.spawn}
	if e.RealDice || e.Status == Over || e.Roll != 0 {
		e.Roll = e.referee.lastRoll()
	}
	if err := e.referee.rollIfDue(e.state); err != nil {
		return nil, err
	}
	if err := s.rate(e, c); err != nil {
		return nil, err
	}
	c.Version++
	c.Seq, c.Turn, c.Updated, c.Cut = e.referee.Seq(), 0, now, e.referee.Seq() < row.Seq
	if e.Status == Playing {
		c.Turn = int(e.referee.Turn())
	}
	if e.restart = e.restart || c.Turn != row.Turn || row.Version == 0; e.restart || e.before.Paused != e.Paused {
		c.Since = now
	}
	s.setClock(e, &c.Head)
	if row.Version != 0 && e.same(e.before.state) {
		e.state = e.before.state
		return c, nil
	}
	text, err := json.Marshal(e.state)
	c.State, c.Revision, c.Guests, c.Ended, c.Unlisted = string(text), c.Version, e.guests(), e.Ended, e.Unlisted
	return c, err
}

// advance starts a game whose seats are all ready, and closes one that has ended.
func (e *edit) advance(now int64) {
	if e.Status == Waiting {
		e.Status = Playing
		for _, seat := range e.Seats {
			if !seat.Ready() {
				e.Status = Waiting
			}
		}
	}
	if e.Status == Over || e.Ending == "" && e.referee.Result() == game.Open {
		return
	}
	e.Status, e.Result, e.Ended, e.Paused = Over, e.referee.Result(), now, false
	for _, l := range e.referee.View().Lines {
		if l.Counts() {
			seat := &e.Seats[l.Seat-1]
			seat.Moves++
			seat.Resigned = l.Action == game.Resign
		}
	}
}

// setClock sets the deadline, and the time at which some node must look at the table.
func (s *Service) setClock(e *edit, h *store.Head) {
	now, left := s.store.Uptime(), e.Left
	botsTurn := h.Turn != 0 && e.Seats[h.Turn-1].Bot != ""
	switch {
	case h.Turn == 0, botsTurn && e.restart:
		left = 0
	case e.restart:
		left = int64(e.Clock) * 1000
	case h.Deadline != 0:
		left = max(h.Deadline-now, 1)
	}
	h.Deadline, h.Due, e.Left = 0, 0, 0
	switch {
	case e.Paused:
		e.Left = left
	case botsTurn:
		e.Left = left
		if !e.referee.NeedsRoll() {
			h.Due = now + s.lease().Milliseconds()
		}
	case left > 0:
		h.Deadline, h.Due = now+left, now+left
	}
}

// seat returns a seat by its number, for changing.
func (e *edit) seat(n game.Seat) (*Seat, error) {
	if n < 1 || int(n) > len(e.Seats) {
		return nil, ErrSeatNumber(n, len(e.Seats))
	}
	return &e.Seats[n-1], nil
}

// ownSeat returns the seat that the actor names, or for 0 the one that the actor plays now.
func (e *edit) ownSeat(a Actor, n game.Seat) (game.Seat, error) {
	if n == 0 {
		if n = e.before.SeatOf(a); n == 0 {
			return 0, ErrNoSeat
		}
	}
	seat, err := e.seat(n)
	if err == nil && !a.is(seat.Holder) {
		err = ErrNotYours
	}
	return n, err
}

// running refuses a table at which nobody may move now.
func (e *edit) running() error {
	switch {
	case e.Status == Waiting:
		return errNotStarted
	case e.Status == Over:
		return fault.ErrOver
	case e.Paused:
		return errPaused
	default:
		return nil
	}
}

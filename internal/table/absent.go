package table

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
)

// mayStepIn lets the owner deal with an absent player at once, and any other
// player after a while, so that an owner who leaves blocks nobody either.
func (s *Service) mayStepIn(e *edit, a Actor, n game.Seat) error {
	switch {
	case e.OwnedBy(a):
		return nil
	case !e.Knows(a):
		return ErrNoSeat
	case e.Status == Playing && e.Clock > 0, e.before.Group != "" && slices.Contains(e.Mine(a), n):
		return ErrNotOwner // the clock sees to it; nobody is absent to themselves
	case !e.before.WaitsFor(n) || time.Since(e.before.Since) < s.cfg.Patience:
		return ErrTooSoon
	default:
		return nil
	}
}

// AnySeq stands for whatever number of moves a game has reached.
const AnySeq = -1

// SkipAt passes for the player whom the table waits for. Before the start, a player who is drawing
// gets a maze by the computer, and one who has not agreed to a rematch gives way to a bot.
// It acts only after exactly seq moves, so that asking twice skips once.
func (s *Service) SkipAt(ctx context.Context, id string, a Actor, n game.Seat, seq int) error {
	return s.changeDrawnSeat(ctx, id, a, n, func(e *edit, seat *Seat) error {
		switch err := s.mayStepIn(e, a, n); {
		case err != nil:
			return err
		case seq != AnySeq && seq != e.before.Seq:
			return ErrStale
		case !e.before.WaitsFor(n) || seat.Name == "":
			return errNotWaited
		case seat.Invited:
			return e.giveToBot(n, bot.Normal)
		case e.Status == Waiting:
			seat.Drawing, seat.Undrawn = false, true
			return nil
		}
		seat.Skips++
		return e.forfeit(game.Skipped)
	})
}

// SeatBot gives a free seat to a bot, or has a bot stand in for a person until [Service.Reclaim].
// A person may ask for their own, but not while their clock runs, which they could so stop.
// In a group a stand-in spoils the person's score, so it is for the owner alone.
func (s *Service) SeatBot(ctx context.Context, id string, a Actor, n game.Seat, level bot.Level) error {
	if _, err := bot.ParseLevel(string(level)); err != nil {
		return err
	}
	snap, err := s.Get(ctx, id)
	if err != nil {
		return err
	}
	// A stand-in lets a running game go on, so only before the start is a bot refused.
	if snap.Status == Waiting {
		done, err := s.admitBots(ctx, snap.Group, []Seat{{Bot: level}})
		if err != nil {
			return err
		}
		defer done()
	}
	return s.changeDrawnSeat(ctx, id, a, n, func(e *edit, seat *Seat) error {
		own := a.is(seat.Holder) && (e.Clock == 0 || n != e.before.Turn)
		switch err := s.mayStepIn(e, a, n); {
		case e.before.Group != "" && e.Knows(a) && !e.OwnedBy(a):
			return ErrNotOwner
		case err != nil && !own:
			return err
		case e.Status == Over:
			return fault.ErrOver
		case seat.IsBot() && e.Status == Playing:
			return errNoPerson
		case seat.IsBot() || seat.Name == "", seat.Invited && !own:
			return e.giveToBot(n, level)
		}
		seat.Bot, seat.StandIn, seat.Invited = level, true, false
		if !seat.Drawing {
			return nil
		}
		seat.Drawing, seat.Undrawn = false, true
		return e.redraw(level, n)
	})
}

// giveToBot makes a seat a bot's own before the start. Whoever it was kept for has no part in the game.
func (e *edit) giveToBot(n game.Seat, level bot.Level) error {
	e.Seats[n-1] = Seat{Bot: level}
	e.nameBots()
	if e.Draw {
		return e.redraw(level, n)
	}
	// Where the computer draws every maze, they are equally hard.
	all := make([]game.Seat, len(e.Seats))
	for i := range all {
		all[i] = game.Seat(i + 1)
	}
	return e.redraw(cmp.Or(e.levels()...), all...)
}

// Reclaim takes the actor's seat back from a bot.
func (s *Service) Reclaim(ctx context.Context, id string, a Actor, n game.Seat) error {
	return s.change(ctx, id, a, func(e *edit) error {
		n, err := e.ownSeat(a, n)
		if err == nil {
			e.reclaim(n)
		}
		return err
	})
}

func (e *edit) reclaim(n game.Seat) {
	if seat := &e.Seats[n-1]; e.Status != Over {
		// A turn that the person began keeps the time that they had left.
		e.restart = e.restart || seat.StandIn && n == e.before.Turn && e.Clock > 0 && e.Left == 0
		seat.Bot, seat.StandIn, seat.Invited = "", false, false
	}
}

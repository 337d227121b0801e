package table

import (
	"context"
	"slices"
)

// manage is [Service.change] for the owner alone.
func (s *Service) manage(ctx context.Context, id string, a Actor, change func(*edit) error) error {
	return s.change(ctx, id, a, func(e *edit) error {
		if !e.OwnedBy(a) {
			return ErrNotOwner
		}
		return change(e)
	})
}

// Pause stops the moves, the bots and the clock. Like Resume and End, it does nothing to a finished table.
func (s *Service) Pause(ctx context.Context, id string, a Actor) error {
	return s.manage(ctx, id, a, func(e *edit) error {
		e.Paused = e.Status != Over
		return nil
	})
}

// Resume ends a pause. Outside a group any player may, so that an owner who pauses and leaves blocks nobody.
func (s *Service) Resume(ctx context.Context, id string, a Actor) error {
	return s.change(ctx, id, a, func(e *edit) error {
		if !e.OwnedBy(a) && (e.before.Group != "" || !e.Knows(a)) {
			return ErrNotOwner
		}
		e.Paused = false
		return nil
	})
}

// End closes a table whose game is unfinished. The result stays open.
func (s *Service) End(ctx context.Context, id string, a Actor) error {
	return s.manage(ctx, id, a, func(e *edit) error {
		if e.Status != Over {
			e.Ending = Stopped
		}
		return nil
	})
}

// Cancel closes a table whose game has not begun. Its secrets stay hidden, since a given maze may yet be played.
func (s *Service) Cancel(ctx context.Context, id string, a Actor) error {
	return s.manage(ctx, id, a, func(e *edit) error {
		if e.Status != Waiting && e.Ending != Cancelled {
			return errStarted
		}
		e.Ending, e.Sealed = Cancelled, true
		return nil
	})
}

// Unseal lets the secrets out at the end, or now if the game is over. The
// owner may unseal only as a host, who knows them anyway; else it is for [Admin].
func (s *Service) Unseal(ctx context.Context, id string, a Actor) error {
	return s.manage(ctx, id, a, func(e *edit) error {
		if !a.admin && e.Host == "" {
			return ErrSealed
		}
		e.Sealed = false
		return nil
	})
}

// UnsealWhen has [Service.Get] unseal the tables of any group for which lapsed reports true.
func (s *Service) UnsealWhen(lapsed func(group string) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lapses = append(s.lapses, lapsed)
}

func (s *Service) sealHasLapsed(snap *Snapshot) bool {
	if !snap.Sealed {
		return false
	}
	s.mu.Lock()
	lapses := s.lapses
	s.mu.Unlock()
	return slices.ContainsFunc(lapses, func(lapsed func(string) bool) bool { return lapsed(snap.Group) })
}

package table

import "context"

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

package table

import (
	"context"
	"errors"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/store"
)

// Forgotten stands in place of the name of someone who has deleted their data. It suits any language.
const Forgotten = "???"

// Forget takes a guest out of every table. A table that was theirs alone is
// deleted. At the others they resign, and their moves stay under no name.
// After a failure it may be called again.
func (s *Service) Forget(ctx context.Context, guest string) error {
	ids, err := s.store.TableIDsOf(ctx, guest)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := s.ForgetAt(ctx, id, guest); err != nil {
			return err
		}
	}
	return nil
}

// ForgetAt is [Service.Forget] for one table, which may be gone already.
func (s *Service) ForgetAt(ctx context.Context, id, guest string) error {
	err := store.ErrConflict
	for errors.Is(err, store.ErrConflict) {
		err = s.tryToForget(ctx, id, NewActor(guest, ""))
	}
	if errors.Is(err, ErrUnreadable) {
		// Nobody can open it, so it is no loss to the others.
		err = s.deleteDamaged(ctx, id)
	}
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

func (s *Service) tryToForget(ctx context.Context, id string, a Actor) error {
	snap, err := s.update(ctx, id, a, func(e *edit) error {
		if !e.before.onlyFor(a) {
			return e.forget(a)
		}
		// This stops the bots, and tells whoever is watching.
		if e.Status != Over {
			e.Ending = Stopped
		}
		return nil
	})
	if err != nil || !snap.Knows(a) {
		return err
	}
	return s.delete(ctx, snap.row)
}

// onlyFor reports whether no other person has a claim to the table.
func (s *Summary) onlyFor(a Actor) bool {
	other := func(h Holder) bool { return h != Holder{} && !a.is(h) }
	// The program itself makes the tables of a group, and keeps no token for them.
	unowned := s.Group != "" && s.Owner.Guest == ""
	return (unowned || !other(s.Owner)) && !slices.ContainsFunc(s.Seats, func(seat Seat) bool { return other(seat.Holder) })
}

func (e *edit) forget(a Actor) error {
	for _, n := range e.Mine(a) {
		if err := e.forgetSeat(n); err != nil {
			return err
		}
	}
	if !e.OwnedBy(a) {
		return nil
	}
	e.Owner = Holder{}
	if e.Host != "" {
		e.Host = Forgotten
	}
	return nil
}

func (e *edit) forgetSeat(n game.Seat) error {
	if e.Status == Waiting {
		return e.vacate(n)
	}
	seat := &e.Seats[n-1]
	seat.Name, seat.Holder = Forgotten, Holder{}
	e.Rewrites++
	if e.Status == Over || e.referee.Result() != game.Open || !e.referee.Playing(n) {
		return nil
	}
	_, err := e.play(n, game.Resign, "")
	return err
}

func (s *Service) deleteDamaged(ctx context.Context, id string) error {
	row, _, err := s.store.Load(ctx, id, store.Head{})
	if err != nil {
		return err
	}
	return s.delete(ctx, row)
}

// delete also drops this node's copy. Other nodes ask the database before they trust theirs.
func (s *Service) delete(ctx context.Context, row store.Table) error {
	if err := s.store.DeleteTable(ctx, row); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.tables, row.ID)
	return nil
}

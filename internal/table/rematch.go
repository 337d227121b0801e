package table

import (
	"context"

	"github.com/igroteka/igroteka/internal/fault"
)

// Rematch returns the id of the table that follows a finished one, with the
// same settings, new secrets and the seats moved on by one. The first to ask
// creates it; it starts when every person has asked. Tokens carry over.
func (s *Service) Rematch(ctx context.Context, id string, a Actor) (string, error) {
	snap, err := s.Get(ctx, id)
	if err != nil {
		return "", err
	}
	for err = snap.mayRematch(a); err == nil && snap.Rematch == ""; {
		snap, err = s.spawnRematch(ctx, snap, a)
	}
	if err != nil {
		return "", err
	}
	_, err = s.update(ctx, snap.Rematch, Actor{}, func(e *edit) error {
		for _, n := range e.Mine(a) {
			e.Seats[n-1].Invited = false
		}
		return nil
	})
	return snap.Rematch, err
}

func (s *Snapshot) mayRematch(a Actor) error {
	switch err := s.Admit(a); {
	case err != nil:
		return err
	case a.admin || !s.Knows(a):
		return ErrNoSeat
	case s.Status != Over:
		return errNotOver
	case s.Ending == Uploaded || s.Ending == Cancelled || s.Practice || s.Group != "":
		return fault.New("table.no-rematch", "this table has no rematch")
	default:
		return nil
	}
}

// spawnRematch deals the next game, which may wait for its turn, and only then locks the finished table.
// If that has changed meanwhile, it comes back as it is now, perhaps still with no rematch.
func (s *Service) spawnRematch(ctx context.Context, past *Snapshot, a Actor) (*Snapshot, error) {
	if err := s.CheckRoom(ctx, a); err != nil {
		return nil, err
	}
	p, owner, seats := past.state.nextGame(a)
	done, err := s.admitBots(ctx, "", seats)
	if err != nil {
		return nil, err
	}
	defer done()
	next, err := s.dealInTurn(ctx, p, owner, seats)
	if err != nil {
		return nil, err
	}
	return s.update(ctx, past.ID, a, func(e *edit) error {
		if e.before.Version != past.Version {
			return e.before.mayRematch(a)
		}
		var err error
		if e.spawn, err = s.first(next, ""); err == nil {
			e.Rematch = e.spawn.ID
		}
		return err
	})
}

// nextGame plans a rematch. Whoever asks for it owns it, so that an owner who has left is not missed.
func (st *state) nextGame(asker Actor) (Plan, Holder, []Seat) {
	p := Plan{Game: st.Game, Preset: st.Preset, Settings: st.Settings, Host: st.Host, Options: st.Options}
	p.Sealed = false
	owner := st.Owner
	seats := make([]Seat, len(st.Seats))
	for i := range seats {
		switch old := st.Seats[(i+1)%len(seats)]; {
		case old.IsBot():
			seats[i] = Seat{Bot: old.Bot}
		case old.Holder != Holder{}:
			seats[i] = Seat{Name: old.Name, Holder: old.Holder, Help: old.Help, Invited: true}
			if asker.is(old.Holder) && st.Host == "" {
				owner = old.Holder
			}
		}
	}
	return p, owner, seats
}

package table

import (
	"cmp"
	"context"
	"sync"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

// Hint returns what a strong bot would do in the actor's place and why, knowing
// no more than the actor does. The record marks the move that follows.
func (s *Service) Hint(ctx context.Context, id string, a Actor) (catalog.Advice, error) {
	snap, err := s.update(ctx, id, a, func(e *edit) error {
		n, err := e.ownSeat(a, 0)
		switch err = cmp.Or(err, e.running()); {
		case err != nil:
			return err
		case !e.MayHint(a):
			return fault.New("table.no-hints", "hints are only for a game against the computer")
		case !e.before.WaitsFor(n) || e.before.NeedsDice():
			return fault.New("table.hint-turn", "a hint is given on your turn")
		}
		if seat := &e.Seats[n-1]; !seat.Hinted {
			seat.Hinted = true
			seat.Hints++
		}
		return nil
	})
	if err != nil {
		return catalog.Advice{}, err
	}
	t := s.hold(id)
	defer s.release(t)
	h := &t.hint
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.version != snap.Version {
		var advice catalog.Advice
		err := s.think(ctx, snap, func(ctx context.Context) (err error) {
			advice, err = snap.Kind.Advise(ctx, snap.newBot(bot.Strong, s.cfg.Think), snap.View, snap.state.Verbs)
			// A bot that was cut short gives a poor move, which must not be kept.
			return cmp.Or(err, ctx.Err())
		})
		if err != nil {
			return catalog.Advice{}, err
		}
		h.version, h.advice = snap.Version, advice
	}
	return h.advice, nil
}

// hint is the last one given at a table, so that asking again and again takes no thinker's time.
type hint struct {
	mu      sync.Mutex
	version int64
	advice  catalog.Advice
}

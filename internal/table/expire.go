package table

import (
	"context"
	"errors"
	"time"

	"github.com/igroteka/igroteka/internal/device/yield"
)

const (
	// KeptAtLeast is the least time that a paused table, or one of a group, is
	// kept: somebody means to come back to it, perhaps after the summer holidays.
	KeptAtLeast = 180 * 24 * time.Hour

	expireEvery = time.Hour
	expiryPage  = 200
)

// KeepExpiring calls [Service.Expire] every hour until the service is closed. The first
// call is an hour away, so that a server which is started to finish an old game does not end it.
func (s *Service) KeepExpiring(after time.Duration) {
	s.background(func() {
		for yield.Sleep(s.life, expireEvery) {
			ended, err := s.Expire(s.life, after)
			s.report("abandoned tables were not ended", err)
			if ended > 0 {
				s.cfg.Log.Info("abandoned tables were ended", "tables", ended)
			}
		}
	})
}

// Expire ends the tables at which nothing has happened for a time, as their
// owners might have, and counts them. A running clock ends its game by itself.
// Any number of nodes may call it at once: one of them ends each table.
func (s *Service) Expire(ctx context.Context, after time.Duration) (ended int, err error) {
	for last := int64(0); ; {
		rows, err := s.store.IdleTables(ctx, time.Now().Add(-after), last, expiryPage)
		idle, err := s.summaries(rows, err)
		if err != nil || len(rows) == 0 {
			return ended, err
		}
		last = rows[len(rows)-1].Num
		for _, t := range idle {
			if !t.abandoned(after) {
				continue
			}
			switch done, err := s.expire(ctx, t.ID, after); {
			case errors.Is(err, ErrUnreadable), errors.Is(err, ErrNotFound):
			case err != nil:
				return ended, err
			case done:
				ended++
			}
		}
	}
}

// expire looks again, since a player or another node may have come first.
func (s *Service) expire(ctx context.Context, id string, after time.Duration) (done bool, err error) {
	err = s.change(ctx, id, Admin, func(e *edit) error {
		if done = e.before.abandoned(after); done {
			e.Ending = Stopped
		}
		return nil
	})
	return done, err
}

func (s *Summary) abandoned(after time.Duration) bool {
	if s.Paused || s.Group != "" {
		after = max(after, KeptAtLeast)
	}
	return s.Status != Over && time.Since(s.Updated) > after
}

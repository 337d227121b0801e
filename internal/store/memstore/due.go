package memstore

import (
	"cmp"
	"context"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

// pulse is a row like any other, since the tables' deadlines mean nothing without it.
type pulse struct {
	Uptime int64 `json:"uptime"`
	Beat   int64 `json:"beat"`
}

func (pulse) key() string { return only }

// someday is the dueness of every table that will be due.
const someday = "due"

func (h head) dueness() string {
	if h.Due > 0 {
		return someday
	}
	return ""
}

func (s *Store) uptime(now time.Time) int64 {
	return store.Pulse(cmp.Or(s.pulse.rows[only], pulse{Uptime: 1})).At(now)
}

// Uptime implements [store.Leases].
func (s *Store) Uptime() int64 {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.uptime(time.Now())
}

// Beat implements [store.Leases].
func (s *Store) Beat(ctx context.Context) error {
	return s.write(ctx, func(b *batch) error {
		if now := time.Now(); s.headsByDue.count(someday) > 0 {
			s.pulse.put(b, pulse{Uptime: s.uptime(now), Beat: now.UnixMilli()})
		}
		return nil
	})
}

// Claim implements [store.Leases].
func (s *Store) Claim(ctx context.Context, lease time.Duration, most int) ([]string, error) {
	var ids []string
	err := s.write(ctx, func(b *batch) error {
		now := s.uptime(time.Now())
		due := where(s.headsByDue.all(someday), func(h head) bool { return h.Due <= now })
		ids = atMost(list(due, func(a, b head) int { return cmp.Compare(a.Due, b.Due) }, head.key), most)
		for _, id := range ids {
			s.setDue(b, id, now+lease.Milliseconds())
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return ids, nil
}

// Renew implements [store.Leases].
func (s *Store) Renew(ctx context.Context, lease time.Duration, tables []store.Table) error {
	return s.write(ctx, func(b *batch) error {
		for _, t := range tables {
			if h := s.heads.rows[t.ID]; h.Version == t.Version && h.Due > 0 {
				s.setDue(b, t.ID, s.uptime(time.Now())+lease.Milliseconds())
			}
		}
		return nil
	})
}

// Shelve implements [store.Leases].
func (s *Store) Shelve(ctx context.Context, id string) error {
	return s.write(ctx, func(b *batch) error {
		s.setDue(b, id, 0)
		return nil
	})
}

func (s *Store) setDue(b *batch, id string, due int64) {
	s.heads.update(b, id, func(h *head) { h.Due = due })
}

package memstore

import (
	"cmp"
	"context"

	"github.com/igroteka/igroteka/internal/store"
)

type pushKeys struct {
	Pair string `json:"pair"`
}

type subscription struct {
	Endpoint string `json:"endpoint"`
	Guest    string `json:"guest_id"`
	Key      string `json:"p256dh"`
	Auth     string `json:"auth"`
	Lang     string `json:"lang"`
	Updated  int64  `json:"updated"`
}

type sighting struct {
	Guest   string `json:"guest_id"`
	Page    string `json:"page"`
	Subject string `json:"subject"`
	Seen    int64  `json:"seen"`
	Expires int64  `json:"expires"`
}

type call struct {
	Guest  string `json:"guest_id"`
	Table  string `json:"table_id"`
	Called int64  `json:"called"`
}

func (pushKeys) key() string       { return only }
func (s subscription) key() string { return s.Endpoint }
func (s sighting) key() string     { return keyOf(s.Guest, s.Page) }
func (c call) key() string         { return keyOf(c.Guest, c.Table) }

func (s subscription) latestFirst(other subscription) int {
	return cmp.Or(cmp.Compare(other.Updated, s.Updated), cmp.Compare(s.Endpoint, other.Endpoint))
}

func (s sighting) latestFirst(other sighting) int {
	return cmp.Or(cmp.Compare(other.Seen, s.Seen), cmp.Compare(s.Page, other.Page))
}

// putAmong stores a row, and drops the last of the others with its value, so that the most stay in all.
func (x *index[R]) putAmong(b *batch, row R, most int, order func(a, b R) int) {
	others := sorted(where(x.all(x.value(row)), func(other R) bool { return other.key() != row.key() }), order)
	for _, old := range others[min(len(others), most-1):] {
		x.of.delete(b, old.key())
	}
	x.of.put(b, row)
}

// PushKeys implements [store.Pushes].
func (s *Store) PushKeys(ctx context.Context, fresh string) (pair string, err error) {
	err = s.write(ctx, func(b *batch) error {
		if pair = s.pushKeys.rows[only].Pair; pair == "" {
			pair = fresh
			s.pushKeys.add(b, pushKeys{pair})
		}
		return nil
	})
	return pair, err
}

// Subscribe implements [store.Pushes].
func (s *Store) Subscribe(ctx context.Context, sub store.Subscription) error {
	return s.write(ctx, func(b *batch) error {
		s.subscriptionsOfGuest.putAmong(b, subscription(sub), store.MaxSubscriptions, subscription.latestFirst)
		return nil
	})
}

// Subscriptions implements [store.Pushes].
func (s *Store) Subscriptions(ctx context.Context, guest string) ([]store.Subscription, error) {
	return read(ctx, s, func() ([]store.Subscription, error) {
		return list(s.subscriptionsOfGuest.all(guest), subscription.latestFirst,
			func(r subscription) store.Subscription { return store.Subscription(r) }), nil
	})
}

// Unsubscribe implements [store.Pushes].
func (s *Store) Unsubscribe(ctx context.Context, guest, endpoint string) error {
	return s.write(ctx, func(b *batch) error {
		if s.subscriptions.rows[endpoint].Guest == guest {
			s.subscriptions.delete(b, endpoint)
		}
		return nil
	})
}

// NoteSighting implements [store.Pushes].
func (s *Store) NoteSighting(ctx context.Context, v store.Sighting) error {
	return s.write(ctx, func(b *batch) error {
		s.sightingsOfGuest.putAmong(b, sighting(v), store.MaxSightings, sighting.latestFirst)
		return nil
	})
}

// Sightings implements [store.Pushes].
func (s *Store) Sightings(ctx context.Context, guest string) ([]store.Sighting, error) {
	return read(ctx, s, func() ([]store.Sighting, error) {
		return list(s.sightingsOfGuest.all(guest), sighting.latestFirst, func(r sighting) store.Sighting { return store.Sighting(r) }), nil
	})
}

// NoteCall implements [store.Pushes].
func (s *Store) NoteCall(ctx context.Context, guest, table string, at, unlessSince int64) (earlier int64, err error) {
	err = s.write(ctx, func(b *batch) error {
		if last, ok := s.calls.rows[keyOf(guest, table)]; ok && last.Called >= unlessSince {
			earlier = last.Called
			return nil
		}
		for old := range s.callsOfGuest.all(guest) {
			if old.Called < at-store.CallMemory.Milliseconds() {
				s.calls.delete(b, old.key())
			}
		}
		s.calls.put(b, call{guest, table, at})
		return nil
	})
	return earlier, err
}

package memstore

import (
	"context"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

type guest struct {
	ID      string `json:"id"`
	KeyHash string `json:"key_hash"`
	Name    string `json:"name"`
	Created int64  `json:"created"`
}

func (g guest) key() string { return g.ID }

// CreateGuest implements [store.Guests].
func (s *Store) CreateGuest(ctx context.Context, name string) (store.Guest, string, error) {
	id, key := store.NewSecret(), store.NewSecret()
	return store.Guest{ID: id, Name: name}, key, s.write(ctx, func(b *batch) error {
		s.guests.add(b, guest{ID: id, KeyHash: store.Hash(key), Name: name, Created: time.Now().UnixMilli()})
		return nil
	})
}

// GuestByKey implements [store.Guests].
func (s *Store) GuestByKey(ctx context.Context, key string) (store.Guest, error) {
	return read(ctx, s, func() (store.Guest, error) {
		g, err := s.guestsByKey.get(store.Hash(key))
		return store.Guest{ID: g.ID, Name: g.Name}, err
	})
}

// RenameGuest implements [store.Guests].
func (s *Store) RenameGuest(ctx context.Context, id, name string) error {
	return s.write(ctx, func(b *batch) error {
		s.guests.update(b, id, func(g *guest) { g.Name = name })
		return nil
	})
}

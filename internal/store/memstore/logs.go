package memstore

import (
	"cmp"
	"context"

	"github.com/igroteka/igroteka/internal/store"
)

type paperLog struct {
	ID          string `json:"id"`
	Guest       string `json:"guest_id"`
	Version     int64  `json:"version"`
	Text        string `json:"text"`
	Uncorrected string `json:"uncorrected"`
	Help        string `json:"help"`
	Updated     int64  `json:"updated"`
}

func (l paperLog) key() string { return keyOf(l.Guest, l.ID) }

// Logs implements [store.Logs].
func (s *Store) Logs(ctx context.Context, guest string) ([]store.Log, error) {
	return read(ctx, s, func() ([]store.Log, error) {
		return list(s.logsOfGuest.all(guest),
			func(a, b paperLog) int { return cmp.Or(cmp.Compare(b.Updated, a.Updated), cmp.Compare(a.ID, b.ID)) },
			func(l paperLog) store.Log { return store.Log(l) }), nil
	})
}

// Log implements [store.Logs].
func (s *Store) Log(ctx context.Context, guest, id string) (store.Log, error) {
	return read(ctx, s, func() (store.Log, error) {
		l, err := s.logs.get(keyOf(guest, id))
		return store.Log(l), err
	})
}

// AddLog implements [store.Logs].
func (s *Store) AddLog(ctx context.Context, l store.Log) error {
	return s.write(ctx, func(b *batch) error {
		if s.logsOfGuest.count(l.Guest) >= store.MaxLogs {
			return store.ErrManyLogs
		}
		s.logs.add(b, paperLog(l))
		return nil
	})
}

// SaveLog implements [store.Logs].
func (s *Store) SaveLog(ctx context.Context, l store.Log) error {
	return s.write(ctx, func(b *batch) error {
		if old, ok := s.logs.rows[paperLog(l).key()]; !ok || old.Version != l.Version-1 {
			return store.ErrConflict
		}
		s.logs.put(b, paperLog(l))
		return nil
	})
}

// DeleteLog implements [store.Logs].
func (s *Store) DeleteLog(ctx context.Context, guest, id string) error {
	return s.write(ctx, func(b *batch) error {
		s.logs.delete(b, keyOf(guest, id))
		return nil
	})
}

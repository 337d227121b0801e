package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

// CreateGuest implements [store.Guests].
func (s *Store) CreateGuest(ctx context.Context, name string) (guest store.Guest, key string, err error) {
	guest, key = store.Guest{ID: store.NewSecret(), Name: name}, store.NewSecret()
	_, err = s.exec(ctx, `INSERT INTO guests (id, key_hash, name, created) VALUES ($1, $2, $3, $4)`,
		guest.ID, store.Hash(key), name, time.Now().UnixMilli())
	return guest, key, err
}

// GuestByKey implements [store.Guests].
func (s *Store) GuestByKey(ctx context.Context, key string) (store.Guest, error) {
	hash := store.Hash(key)
	read := func() (g store.Guest, err error) {
		err = s.get(ctx, `SELECT id, name FROM guests WHERE key_hash = $1`, []any{hash}, &g.ID, &g.Name)
		return g, err
	}
	if s.Shared() {
		return read()
	}
	return s.regulars.find(hash, read)
}

// RenameGuest implements [store.Guests].
func (s *Store) RenameGuest(ctx context.Context, id, name string) error {
	defer s.regulars.forget()
	_, err := s.exec(ctx, `UPDATE guests SET name = $2 WHERE id = $1`, id, name)
	return err
}

// lockGuest holds a guest's row, so that two nodes cannot both take the last place in a list of the guest's.
func lockGuest(ctx context.Context, tx *sql.Tx, guest string) error {
	_, err := tx.ExecContext(ctx, `UPDATE guests SET name = name WHERE id = $1`, guest)
	return err
}

// lockRoom locks a guest, and gives full if the query counts the most rows that they may have.
func lockRoom(ctx context.Context, tx *sql.Tx, guest string, most int, full error, query string, args ...any) error {
	if err := lockGuest(ctx, tx, guest); err != nil {
		return err
	}
	var kept int
	err := tx.QueryRowContext(ctx, query, args...).Scan(&kept)
	if err == nil && kept >= most {
		return full
	}
	return err
}

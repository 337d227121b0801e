package sqlstore

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/hex"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

const (
	// trialSize is more than a move or a new table takes.
	trialSize = 32 << 10
	// fullMemory is how long a change that found no room counts against readiness, unless a later one is stored.
	// PostgreSQL keeps free room for each relation, so the trial may find some where a move finds none.
	fullMemory = 10 * time.Second
)

// Ping implements [store.Health].
func (s *Store) Ping(ctx context.Context) error {
	return s.get(ctx, `SELECT id FROM pulse`, nil, new(int))
}

// Ready implements [store.Health]. It adds a large row and takes it away in one
// transaction, because a change to a row that is there needs no new room.
func (s *Store) Ready(ctx context.Context) error {
	if full := s.foundFull.Load(); full != nil && time.Since(*full) < fullMemory {
		return store.ErrFull
	}
	id, filling := store.NewSecret(), make([]byte, trialSize/2)
	rand.Read(filling) // so that it cannot be compressed
	return s.transact(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO guests (id, key_hash, name, created) VALUES ($1, $1, $2, 0)`, id, hex.EncodeToString(filling))
		if err == nil {
			_, err = tx.ExecContext(ctx, `DELETE FROM guests WHERE id = $1`, id)
		}
		return err
	})
}

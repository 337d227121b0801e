package sqlstore

import (
	"context"
	"database/sql"

	"github.com/igroteka/igroteka/internal/store"
)

const selectLogs = `SELECT id, guest_id, version, text, uncorrected, help, updated FROM logs WHERE guest_id = $1 `

func logFields(l *store.Log) []any {
	return []any{&l.ID, &l.Guest, &l.Version, &l.Text, &l.Uncorrected, &l.Help, &l.Updated}
}

// Logs implements [store.Logs].
func (s *Store) Logs(ctx context.Context, guest string) ([]store.Log, error) {
	return list(ctx, s, logFields, selectLogs+`ORDER BY updated DESC, id`, guest)
}

// Log implements [store.Logs].
func (s *Store) Log(ctx context.Context, guest, id string) (l store.Log, err error) {
	err = s.get(ctx, selectLogs+`AND id = $2`, []any{guest, id}, logFields(&l)...)
	return l, err
}

// AddLog implements [store.Logs].
func (s *Store) AddLog(ctx context.Context, l store.Log) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := lockRoom(ctx, tx, l.Guest, store.MaxLogs, store.ErrManyLogs,
			`SELECT COUNT(*) FROM logs WHERE guest_id = $1`, l.Guest); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO logs (id, guest_id, version, text, uncorrected, help, updated) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			l.ID, l.Guest, l.Version, l.Text, l.Uncorrected, l.Help, l.Updated)
		return err
	})
}

// SaveLog implements [store.Logs].
func (s *Store) SaveLog(ctx context.Context, l store.Log) error {
	return s.execOr(ctx, store.ErrConflict, `UPDATE logs SET version = version + 1, text = $4, uncorrected = $5, help = $6, updated = $7
		WHERE id = $1 AND guest_id = $2 AND version = $3`, l.ID, l.Guest, l.Version-1, l.Text, l.Uncorrected, l.Help, l.Updated)
}

// DeleteLog implements [store.Logs].
func (s *Store) DeleteLog(ctx context.Context, guest, id string) error {
	_, err := s.exec(ctx, `DELETE FROM logs WHERE guest_id = $1 AND id = $2`, guest, id)
	return s.scrubAfter(err)
}

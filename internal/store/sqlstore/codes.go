package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

// IssueCode implements [store.Codes].
func (s *Store) IssueCode(ctx context.Context, kind, target string, life time.Duration) (store.Code, error) {
	now := time.Now()
	code := store.Code{Kind: kind, Target: target, Expires: now.Add(life).UnixMilli()}
	err := s.transact(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM codes WHERE expires <= $1`, now.UnixMilli()); err != nil {
			return err
		}
		// The insert does nothing if the target has a code, or if the digits are taken; the update tells which.
		for {
			_, err := tx.ExecContext(ctx, `INSERT INTO codes (code, kind, target, expires) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
				store.NewDigits(), kind, target, code.Expires)
			if err != nil {
				return err
			}
			err = tx.QueryRowContext(ctx, `UPDATE codes SET expires = $3 WHERE kind = $1 AND target = $2 RETURNING code`,
				kind, target, code.Expires).Scan(&code.Digits)
			if !errors.Is(err, sql.ErrNoRows) {
				return err
			}
		}
	})
	return code, err
}

// FindCode implements [store.Codes].
func (s *Store) FindCode(ctx context.Context, digits string) (c store.Code, err error) {
	err = s.get(ctx, `SELECT code, kind, target, expires FROM codes WHERE code = $1 AND expires > $2`,
		[]any{digits, time.Now().UnixMilli()}, &c.Digits, &c.Kind, &c.Target, &c.Expires)
	return c, err
}

package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"math/big"
	"time"
)

// Code is nine digits that stand for something's id for a while. Digits can be said aloud in any language.
type Code struct {
	Digits string `json:"code"`
	// Kind says what Target is the id of, such as "table".
	Kind   string `json:"kind"`
	Target string `json:"id"`
	// Expires is in Unix milliseconds.
	Expires int64 `json:"expires"`
}

// IssueCode returns the target's code, a new one if the last has expired, and makes it last that long from now.
func (s *Store) IssueCode(ctx context.Context, kind, target string, life time.Duration) (Code, error) {
	now := time.Now()
	code := Code{Kind: kind, Target: target, Expires: now.Add(life).UnixMilli()}
	err := s.transact(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM codes WHERE expires <= $1`, now.UnixMilli()); err != nil {
			return err
		}
		// The insert does nothing if the target has a code, or if the digits are taken; the update tells which.
		for {
			n, err := rand.Int(rand.Reader, big.NewInt(1e9))
			if err != nil {
				return err
			}
			_, err = tx.ExecContext(ctx, `INSERT INTO codes (code, kind, target, expires) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
				fmt.Sprintf("%09d", n), kind, target, code.Expires)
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

// FindCode returns the code with those digits, unless it has expired.
func (s *Store) FindCode(ctx context.Context, digits string) (c Code, err error) {
	err = s.get(ctx, `SELECT code, kind, target, expires FROM codes WHERE code = $1 AND expires > $2`,
		[]any{digits, time.Now().UnixMilli()}, &c.Digits, &c.Kind, &c.Target, &c.Expires)
	return c, err
}

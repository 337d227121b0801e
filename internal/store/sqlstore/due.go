package sqlstore

import (
	"context"
	"database/sql"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

// Uptime implements [store.Leases].
func (s *Store) Uptime() int64 { return s.pulse.Load().At(time.Now()) }

// Beat implements [store.Leases].
func (s *Store) Beat(ctx context.Context) error {
	now := s.engine.now()
	gap := `(` + now + ` - beat)`
	_, err := s.exec(ctx, `UPDATE pulse SET uptime = uptime + CASE WHEN `+gap+` BETWEEN 0 AND $1 THEN `+gap+` ELSE 0 END, beat = `+now+`
		WHERE (`+gap+` > 0 OR `+gap+` + $1 < 0) AND EXISTS (SELECT 1 FROM heads WHERE due > 0)`, store.MaxBeatGap.Milliseconds())
	if err != nil {
		return err
	}
	return s.readPulse(ctx)
}

func (s *Store) readPulse(ctx context.Context) error {
	var p store.Pulse
	var gap int64
	if err := s.get(ctx, `SELECT uptime, `+s.engine.now()+` - beat FROM pulse`, nil, &p.Uptime, &gap); err != nil {
		return err
	}
	p.Beat = time.Now().UnixMilli() - gap
	s.pulse.Store(&p)
	return nil
}

// Claim implements [store.Leases].
func (s *Store) Claim(ctx context.Context, lease time.Duration, most int) (ids []string, err error) {
	now := s.Uptime()
	err = s.transact(ctx, func(tx *sql.Tx) error {
		ids, err = scan(ctx, tx, func(id *string) []any { return []any{id} }, `UPDATE heads SET due = $2
			WHERE due <= $1 AND due > 0 AND table_num IN (
				SELECT table_num FROM heads WHERE due > 0 AND due <= $1 ORDER BY due LIMIT $3`+s.engine.skipLocked()+`)
			RETURNING (SELECT id FROM tables WHERE num = table_num)`, now, now+lease.Milliseconds(), most)
		return err
	})
	return ids, err
}

// Renew implements [store.Leases].
func (s *Store) Renew(ctx context.Context, lease time.Duration, tables []store.Table) error {
	if len(tables) == 0 {
		return nil
	}
	due := s.Uptime() + lease.Milliseconds()
	return s.transact(ctx, func(tx *sql.Tx) error {
		for _, t := range tables {
			_, err := tx.ExecContext(ctx, `UPDATE heads SET due = $3 WHERE table_num IN (
				SELECT table_num FROM heads WHERE table_num = $1 AND version = $2 AND due > 0`+s.engine.skipLocked()+`)`, t.Num, t.Version, due)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Shelve implements [store.Leases].
func (s *Store) Shelve(ctx context.Context, id string) error {
	_, err := s.exec(ctx, `UPDATE heads SET due = 0 WHERE table_num = (SELECT num FROM tables WHERE id = $1)`, id)
	return err
}

package sqlstore

import (
	"context"
	"database/sql"

	"github.com/igroteka/igroteka/internal/store"
)

const (
	resultColumns = `r.guest_id, r.game, r.table_id, r.ended, r.encounters, r.number, r.points, r.deviation, r.volatility`

	// A guest who is gone gets no result, and must not keep the game from ending.
	insertResult = `INSERT INTO results (guest_id, game, table_id, ended, encounters, number, points, deviation, volatility)
		SELECT id, $2, $3, $4, $5, 0, 0, 0, 0 FROM guests WHERE id = $1`
)

func resultFields(r *store.Result) []any {
	return []any{&r.Guest, &r.Game, &r.Table, &r.Ended, &r.Encounters, &r.Number, &r.Points, &r.Deviation, &r.Volatility}
}

// Results implements [store.Ratings].
func (s *Store) Results(ctx context.Context, guest, game string, latest int) ([]store.Result, error) {
	const own = `SELECT ` + resultColumns + ` FROM results r WHERE guest_id = $1 AND game = $2`
	return list(ctx, s, resultFields, `SELECT * FROM (
			SELECT * FROM (`+own+` AND number > 0 ORDER BY number DESC LIMIT $3) counted UNION ALL `+own+` AND number = 0
		) wanted ORDER BY number = 0, number, ended, table_id`, guest, game, latest)
}

// CountResult implements [store.Ratings].
func (s *Store) CountResult(ctx context.Context, r store.Result) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := lockGuest(ctx, tx, r.Guest); err != nil {
			return err
		}
		outcome, err := tx.ExecContext(ctx, `UPDATE results SET number = $4, points = $5, deviation = $6, volatility = $7
			WHERE guest_id = $1 AND table_id = $3 AND number = 0
				AND NOT EXISTS (SELECT 1 FROM results WHERE guest_id = $1 AND game = $2 AND number = $4)`,
			r.Guest, r.Game, r.Table, r.Number, r.Points, r.Deviation, r.Volatility)
		if err != nil {
			return err
		}
		counted, err := outcome.RowsAffected()
		if err == nil && counted == 0 {
			return store.ErrConflict
		}
		return err
	})
}

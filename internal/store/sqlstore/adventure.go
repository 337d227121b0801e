package sqlstore

import (
	"context"
	"database/sql"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
)

const adventurersOfGuest = `SELECT id, guest_id, name, picture, place FROM adventurers WHERE guest_id = $1 ORDER BY place, id`

func adventurerFields(a *store.Adventurer) []any {
	return []any{&a.ID, &a.Guest, &a.Name, &a.Picture, &a.Place}
}

// Adventurers implements [store.Adventures].
func (s *Store) Adventurers(ctx context.Context, guest string) ([]store.Adventurer, error) {
	return list(ctx, s, adventurerFields, adventurersOfGuest, guest)
}

// ChangeAdventurers implements [store.Adventures].
func (s *Store) ChangeAdventurers(ctx context.Context, guest string, change func([]store.Adventurer) ([]store.Adventurer, error)) error {
	var deleted bool
	err := s.transact(ctx, func(tx *sql.Tx) error {
		// The write changes nothing, but makes other callers wait for the row.
		if err := tx.QueryRowContext(ctx, `UPDATE guests SET name = name WHERE id = $1 RETURNING id`, guest).Scan(&guest); err != nil {
			return err
		}
		before, err := scan(ctx, tx, adventurerFields, adventurersOfGuest, guest)
		if err != nil {
			return err
		}
		after, err := change(slices.Clone(before))
		if err != nil {
			return err
		}
		for _, a := range store.LeftOut(before, after) {
			deleted = true
			if _, err := tx.ExecContext(ctx, `DELETE FROM adventurers WHERE id = $1`, a.ID); err != nil {
				return err
			}
		}
		for _, a := range except(after, before) {
			_, err := tx.ExecContext(ctx, `INSERT INTO adventurers (id, guest_id, name, picture, place) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT (id) DO UPDATE SET name = $3, picture = $4, place = $5`, a.ID, guest, a.Name, a.Picture, a.Place)
			if err != nil {
				return err
			}
		}
		return nil
	})
	if deleted {
		return s.scrubAfter(err)
	}
	return err
}

// Attempts implements [store.Adventures].
func (s *Store) Attempts(ctx context.Context, guest string) ([]store.Attempt, error) {
	return list(ctx, s, func(a *store.Attempt) []any {
		return []any{&a.Guest, &a.Adventurer, &a.Level, &a.Stars, &a.Table, &a.Begun, &a.Judged}
	}, `SELECT guest_id, adventurer_id, level, stars, table_id, begun, judged FROM adventure_attempts
		WHERE guest_id = $1 ORDER BY begun DESC, table_id`, guest)
}

// BeginAttempt implements [store.Adventures].
func (s *Store) BeginAttempt(ctx context.Context, a store.Attempt, former string) error {
	query := `UPDATE adventure_attempts SET table_id = $4, begun = $5, judged = FALSE
		WHERE guest_id = $1 AND adventurer_id = $2 AND level = $3 AND table_id = $6`
	args := []any{a.Guest, a.Adventurer, a.Level, a.Table, a.Begun}
	if former == "" {
		query = `INSERT INTO adventure_attempts (guest_id, adventurer_id, level, stars, table_id, begun, judged)
			VALUES ($1, $2, $3, 0, $4, $5, FALSE) ON CONFLICT DO NOTHING`
	} else {
		args = append(args, former)
	}
	return s.execOr(ctx, store.ErrConflict, query, args...)
}

// JudgeAttempt implements [store.Adventures].
func (s *Store) JudgeAttempt(ctx context.Context, a store.Attempt) error {
	_, err := s.exec(ctx, `UPDATE adventure_attempts SET stars = CASE WHEN stars < $3 THEN $3 ELSE stars END, judged = (judged OR table_id = $4)
		WHERE adventurer_id = $1 AND level = $2`, a.Adventurer, a.Level, a.Stars, a.Table)
	return err
}

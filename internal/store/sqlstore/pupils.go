package sqlstore

import (
	"context"
	"database/sql"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
)

const pupilsOfClass = `SELECT id, coalesce(guest_id, ''), name, name_key, knocking, withdrawn, seen FROM class_pupils WHERE class_id = $1 ORDER BY name_key, id`

func pupilFields(p *store.Pupil) []any {
	return []any{&p.ID, &p.Guest, &p.Name, &p.NameKey, &p.Knocking, &p.Withdrawn, &p.Seen}
}

// Pupils implements [store.Pupils].
func (s *Store) Pupils(ctx context.Context, class string) ([]store.Pupil, error) {
	return list(ctx, s, pupilFields, pupilsOfClass, class)
}

// ChangePupils implements [store.Pupils].
func (s *Store) ChangePupils(ctx context.Context, class string, change func([]store.Pupil) ([]store.Pupil, error)) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		// The write changes nothing, but makes other callers wait for the row.
		if err := tx.QueryRowContext(ctx, `UPDATE classes SET busy = busy WHERE id = $1 RETURNING id`, class).Scan(&class); err != nil {
			return err
		}
		before, err := scan(ctx, tx, pupilFields, pupilsOfClass, class)
		if err != nil {
			return err
		}
		after, err := change(slices.Clone(before))
		if err != nil {
			return err
		}
		for _, p := range except(before, after) {
			if _, err := tx.ExecContext(ctx, `DELETE FROM class_pupils WHERE id = $1`, p.ID); err != nil {
				return err
			}
		}
		for _, p := range except(after, before) {
			_, err := tx.ExecContext(ctx, `INSERT INTO class_pupils (id, class_id, guest_id, name, name_key, knocking, withdrawn, seen)
				VALUES ($1, $2, nullif($3, ''), $4, $5, $6, $7, $8)`, p.ID, class, p.Guest, p.Name, p.NameKey, p.Knocking, p.Withdrawn, p.Seen)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// SeePupil implements [store.Pupils].
func (s *Store) SeePupil(ctx context.Context, id string, at int64) error {
	_, err := s.exec(ctx, `UPDATE class_pupils SET seen = $2 WHERE id = $1`, id, at)
	return err
}

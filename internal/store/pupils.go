package store

import (
	"context"
	"database/sql"
	"slices"
)

// Pupil is a name in a class.
type Pupil struct {
	ID string
	// Guest is empty for a pupil who has given up a shared computer.
	Guest string
	// NameKey is equal for names that count as the same.
	Name, NameKey string
	// Knocking says that the guest asks for the place of the pupil with the same NameKey.
	Knocking bool
	// Seen is when the pupil's browser last asked after the class, in Unix milliseconds.
	Seen int64
}

const pupilsOfClass = `SELECT id, coalesce(guest_id, ''), name, name_key, knocking, seen FROM class_pupils WHERE class_id = $1 ORDER BY name_key, id`

func (p *Pupil) fields() []any {
	return []any{&p.ID, &p.Guest, &p.Name, &p.NameKey, &p.Knocking, &p.Seen}
}

// Pupils lists a class by name, with those who are knocking.
func (s *Store) Pupils(ctx context.Context, class string) ([]Pupil, error) {
	return list(ctx, s, (*Pupil).fields, pupilsOfClass, class)
}

// ChangePupils replaces a class's pupils with what change makes of them, one
// caller at a time on all nodes. The function must be quick, and may edit its argument.
func (s *Store) ChangePupils(ctx context.Context, class string, change func([]Pupil) ([]Pupil, error)) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		// The write changes nothing, but makes other callers wait for the row.
		if err := tx.QueryRowContext(ctx, `UPDATE classes SET busy = busy WHERE id = $1 RETURNING id`, class).Scan(&class); err != nil {
			return err
		}
		before, err := scan(ctx, tx, (*Pupil).fields, pupilsOfClass, class)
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
			_, err := tx.ExecContext(ctx, `INSERT INTO class_pupils (id, class_id, guest_id, name, name_key, knocking, seen)
				VALUES ($1, $2, nullif($3, ''), $4, $5, $6, $7)`, p.ID, class, p.Guest, p.Name, p.NameKey, p.Knocking, p.Seen)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func except(pupils, others []Pupil) []Pupil {
	return slices.DeleteFunc(slices.Clone(pupils), func(p Pupil) bool { return slices.Contains(others, p) })
}

// SeePupil sets [Pupil.Seen].
func (s *Store) SeePupil(ctx context.Context, id string, at int64) error {
	_, err := s.exec(ctx, `UPDATE class_pupils SET seen = $2 WHERE id = $1`, id, at)
	return err
}

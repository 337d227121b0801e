package store

import (
	"context"
	"database/sql"
	"strings"
)

// Row is a row of the database, by column.
type Row map[string]any

// EachRowOf calls f with the guest's own row, and with every row that has a
// foreign key to it, one kind after another. Hashes of keys are left out, and
// the number of a table gives way to its id, as "table".
func (s *Store) EachRowOf(ctx context.Context, guest string, f func(kind string, row Row) error) error {
	relations, err := s.relations(ctx)
	if err != nil {
		return err
	}
	for _, r := range relations {
		var names, selected, owned []string
		for _, c := range r.columns {
			if c.refers == "guests" || r.name == "guests" && c.name == "id" {
				owned = append(owned, "r."+quote(c.name)+" = $1")
			}
			switch {
			case strings.HasSuffix(c.name, "_hash"):
			case c.name == "table_num":
				names, selected = append(names, "table"), append(selected, "(SELECT id FROM tables WHERE num = r.table_num)")
			default:
				names, selected = append(names, c.name), append(selected, "r."+quote(c.name))
			}
		}
		if len(owned) == 0 {
			continue
		}
		err := r.eachRow(ctx, s.reader, names, func(values []any) error {
			row := Row{}
			for i, name := range names {
				row[name] = values[i]
			}
			return f(r.name, row)
		}, `SELECT `+strings.Join(selected, ", ")+` FROM `+quote(r.name)+` r WHERE `+strings.Join(owned, " OR "), guest)
		if err != nil {
			return s.explain(err)
		}
	}
	return nil
}

// TableIDsOf lists every table that a guest owns or sits at, the oldest first.
func (s *Store) TableIDsOf(ctx context.Context, guest string) ([]string, error) {
	return list(ctx, s, func(id *string) []any { return []any{id} },
		`SELECT t.id FROM members m JOIN tables t ON t.num = m.table_num WHERE m.guest_id = $1 ORDER BY t.num`, guest)
}

// DeleteGuest deletes a guest, and every row that has a foreign key to the guest. Seats are not among those.
func (s *Store) DeleteGuest(ctx context.Context, id string) error {
	_, err := s.exec(ctx, `DELETE FROM guests WHERE id = $1`, id)
	return err
}

// DeleteTable deletes a table with its moves and notebooks. It gives [ErrConflict] if the table is at another version.
func (s *Store) DeleteTable(ctx context.Context, t Table) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		// The head goes first, as in a commit, so that the two cannot deadlock.
		result, err := tx.ExecContext(ctx, `DELETE FROM heads WHERE table_num = $1 AND version = $2`, t.Num, t.Version)
		if err != nil {
			return err
		}
		if deleted, err := result.RowsAffected(); err != nil {
			return err
		} else if deleted == 0 {
			return ErrConflict
		}
		for _, st := range []statement{
			{`DELETE FROM moves WHERE table_num = $1`, []any{t.Num}},
			{`DELETE FROM codes WHERE kind = 'table' AND target = $1`, []any{t.ID}},
			{`DELETE FROM tables WHERE num = $1`, []any{t.Num}},
		} {
			if _, err := tx.ExecContext(ctx, st.query, st.args...); err != nil {
				return err
			}
		}
		return nil
	})
}

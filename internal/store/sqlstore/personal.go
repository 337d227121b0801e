package sqlstore

import (
	"context"
	"database/sql"
	"strings"

	"github.com/igroteka/igroteka/internal/store"
)

// EachRowOf implements [store.Personal].
func (s *Store) EachRowOf(ctx context.Context, guest string, f func(kind string, row store.Row) error) error {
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
			row := store.Row{}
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

// TableIDsOf implements [store.TableLists].
func (s *Store) TableIDsOf(ctx context.Context, guest string) ([]string, error) {
	return list(ctx, s, func(id *string) []any { return []any{id} },
		`SELECT t.id FROM members m JOIN tables t ON t.num = m.table_num WHERE m.guest_id = $1 ORDER BY t.num`, guest)
}

// DeleteGuest implements [store.Personal].
func (s *Store) DeleteGuest(ctx context.Context, id string) error {
	_, err := s.exec(ctx, `DELETE FROM guests WHERE id = $1`, id)
	s.regulars.forget()
	return s.scrubAfter(err)
}

// DeleteTable implements [store.Tables].
func (s *Store) DeleteTable(ctx context.Context, t store.Table) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		// The head goes first, as in a commit, so that the two cannot deadlock.
		result, err := tx.ExecContext(ctx, `DELETE FROM heads WHERE table_num = $1 AND version = $2`, t.Num, t.Version)
		if err != nil {
			return err
		}
		if deleted, err := result.RowsAffected(); err != nil {
			return err
		} else if deleted == 0 {
			return store.ErrConflict
		}
		return execAll(ctx, tx,
			statement{`DELETE FROM moves WHERE table_num = $1`, []any{t.Num}},
			statement{`DELETE FROM codes WHERE kind = $1 AND target = $2`, []any{store.TableCode, t.ID}},
			statement{`DELETE FROM tables WHERE num = $1`, []any{t.Num}})
	})
}

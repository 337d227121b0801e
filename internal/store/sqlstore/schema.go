package sqlstore

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"slices"
	"strings"
)

// relation is a table of the database, as opposed to a table of players.
// Copying and exporting read the schema, so that they cannot miss a feature's data.
type relation struct {
	name    string
	columns []column
}

type column struct {
	relation, name, kind string
	// refers is the relation of which the column is a foreign key, or "".
	refers string
}

const (
	sqliteColumns = `SELECT m.name, c.name, c.type, coalesce(k."table", '')
		FROM sqlite_schema m JOIN pragma_table_info(m.name) c
		LEFT JOIN pragma_foreign_key_list(m.name) k ON k."from" = c.name
		WHERE m.type = 'table' AND m.name NOT LIKE 'sqlite%' AND m.name <> 'migrations' ORDER BY m.name, c.cid`
	postgresColumns = `SELECT r.relname, c.attname, format_type(c.atttypid, NULL), coalesce(parent.relname, '')
		FROM pg_class r JOIN pg_attribute c ON c.attrelid = r.oid AND c.attnum > 0 AND NOT c.attisdropped
		LEFT JOIN pg_constraint k ON k.conrelid = r.oid AND k.contype = 'f' AND c.attnum = ANY (k.conkey)
		LEFT JOIN pg_class parent ON parent.oid = k.confrelid
		WHERE r.relkind = 'r' AND r.relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
			AND r.relname <> 'migrations' ORDER BY r.relname, c.attnum`
)

// relations lists all that holds data, each after those that it refers to.
func (s *Store) relations(ctx context.Context) ([]relation, error) {
	query := sqliteColumns
	if s.Shared() {
		query = postgresColumns
	}
	columns, err := list(ctx, s, func(c *column) []any { return []any{&c.relation, &c.name, &c.kind, &c.refers} }, query)
	if err != nil {
		return nil, err
	}
	var all []relation
	for _, c := range columns {
		if len(all) == 0 || all[len(all)-1].name != c.relation {
			all = append(all, relation{name: c.relation})
		}
		all[len(all)-1].columns = append(all[len(all)-1].columns, c)
	}
	return parentsFirst(all)
}

func parentsFirst(rest []relation) (sorted []relation, err error) {
	placed := map[string]bool{"": true}
	for len(rest) > 0 {
		i := slices.IndexFunc(rest, func(r relation) bool {
			return !slices.ContainsFunc(r.columns, func(c column) bool { return !placed[c.refers] })
		})
		if i < 0 {
			return nil, errors.New("store: the foreign keys form a cycle")
		}
		placed[rest[i].name] = true
		sorted = append(sorted, rest[i])
		rest = slices.Delete(rest, i, i+1)
	}
	return sorted, nil
}

// names lists the columns for a query, each once, though one may be part of two keys.
func (r relation) names() []string {
	names := make([]string, len(r.columns))
	for i, c := range r.columns {
		names[i] = c.name
	}
	return slices.Compact(names)
}

// eachRow calls f with the values of a query that selects the named columns of r.
func (r relation) eachRow(ctx context.Context, q querier, names []string, f func([]any) error, query string, args ...any) error {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	cells := make([]any, len(names))
	for i, name := range names {
		cells[i] = new(sql.Null[any])
		// SQLite has no booleans of its own.
		if slices.ContainsFunc(r.columns, func(c column) bool { return c.name == name && strings.EqualFold(c.kind, "boolean") }) {
			cells[i] = new(sql.NullBool)
		}
	}
	for rows.Next() {
		if err := rows.Scan(cells...); err != nil {
			return err
		}
		values := make([]any, len(cells))
		for i, cell := range cells {
			if values[i], err = cell.(driver.Valuer).Value(); err != nil {
				return err
			}
		}
		if err := f(values); err != nil {
			return err
		}
	}
	return rows.Err()
}

// quote lists names from the schema for a query.
func quote(names ...string) string { return `"` + strings.Join(names, `", "`) + `"` }

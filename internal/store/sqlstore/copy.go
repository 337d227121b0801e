package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
)

// rowsAtOnce is how many rows go into one INSERT.
const rowsAtOnce = 100

// Copy fills a database that nobody has used yet with all that is in another,
// in one transaction, and counts the rows of each kind. Either may be SQLite
// or PostgreSQL. The source stays as it is, even if an earlier version wrote it.
func Copy(ctx context.Context, source, target string) (rows map[string]int, err error) {
	dir, err := os.MkdirTemp("", "igroteka-copy-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	snapshot := filepath.Join(dir, "snapshot.db")
	if err := Backup(ctx, source, snapshot); err != nil {
		return nil, err
	}
	from, err := Open(ctx, snapshot)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	to, err := Open(ctx, target)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, to.Close()) }()
	return transfer(ctx, from, to)
}

func transfer(ctx context.Context, from, to *Store) (map[string]int, error) {
	if err := checkSameSchema(ctx, from, to); err != nil {
		return nil, err
	}
	// The SQLite side is a file that was just made, so it holds no other program's tables.
	own := from
	if from.Shared() {
		own = to
	}
	relations, err := own.relations(ctx)
	if err != nil {
		return nil, err
	}
	moment, err := from.reader.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return nil, from.explain(err)
	}
	defer moment.Rollback() //nolint:errcheck // it wrote nothing
	rows := map[string]int{}
	return rows, to.transact(ctx, func(tx *sql.Tx) error {
		if err := to.vacate(ctx, tx, relations); err != nil {
			return err
		}
		for _, r := range relations {
			if rows[r.name], err = r.copy(ctx, moment, tx); err != nil {
				return err
			}
		}
		return nil
	})
}

func checkSameSchema(ctx context.Context, from, to *Store) error {
	versions := func(s *Store) ([]int64, error) {
		return list(ctx, s, func(v *int64) []any { return []any{v} }, `SELECT version_id FROM migrations ORDER BY version_id`)
	}
	found, err := versions(from)
	if err != nil {
		return errForeign(err)
	}
	known, err := versions(to)
	if err == nil && !slices.Equal(found, known) {
		return fault.New("store.other-version", "the database belongs to another version of Igroteka; use the program that serves it")
	}
	return err
}

// vacate refuses a database that has been played on, and clears the rows that a new one starts with.
func (s *Store) vacate(ctx context.Context, tx *sql.Tx, relations []relation) error {
	if s.Shared() {
		if _, err := tx.ExecContext(ctx, `LOCK TABLE guests, tables IN EXCLUSIVE MODE`); err != nil {
			return err
		}
	}
	var used bool
	if err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM guests) OR EXISTS (SELECT 1 FROM tables)`).Scan(&used); err != nil {
		return err
	}
	if used {
		return fault.New("store.not-empty", "the database to copy into has players or games already; give a new, empty one")
	}
	for _, r := range slices.Backward(relations) {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+quote(r.name)); err != nil {
			return err
		}
	}
	return nil
}

func (r relation) copy(ctx context.Context, from querier, to *sql.Tx) (rows int, err error) {
	names := r.names()
	var waiting []any
	flush := func() error {
		if len(waiting) == 0 {
			return nil
		}
		_, err := to.ExecContext(ctx, `INSERT INTO `+quote(r.name)+` (`+quote(names...)+`) VALUES `+placeholders(len(waiting), len(names)), waiting...)
		waiting = waiting[:0]
		return err
	}
	err = r.eachRow(ctx, from, names, func(values []any) error {
		waiting = append(waiting, values...)
		if rows++; rows%rowsAtOnce == 0 {
			return flush()
		}
		return nil
	}, `SELECT `+quote(names...)+` FROM `+quote(r.name))
	if err != nil {
		return 0, err
	}
	return rows, flush()
}

// placeholders returns "($1, $2), ($3, $4)" for four values in rows of two.
func placeholders(values, width int) string {
	marks := make([]string, values)
	for i := range marks {
		marks[i] = "$" + strconv.Itoa(i+1)
	}
	var rows []string
	for row := range slices.Chunk(marks, width) {
		rows = append(rows, "("+strings.Join(row, ", ")+")")
	}
	return strings.Join(rows, ", ")
}

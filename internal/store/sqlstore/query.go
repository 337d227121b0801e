package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
)

// exec runs one durable write, and counts the rows that it changed.
func (s *Store) exec(ctx context.Context, query string, args ...any) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	result, err := s.writer.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, s.explain(err)
	}
	return result.RowsAffected()
}

// execOr is [Store.exec] that gives none if it changed no row.
func (s *Store) execOr(ctx context.Context, none error, query string, args ...any) error {
	changed, err := s.exec(ctx, query, args...)
	if err == nil && changed == 0 {
		return none
	}
	return err
}

// get reads one row, or gives [store.ErrNotFound].
func (s *Store) get(ctx context.Context, query string, args []any, into ...any) error {
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	rows, err := s.queries.QueryContext(ctx, query, args...)
	if err != nil {
		return s.explain(err)
	}
	defer rows.Close()
	if !rows.Next() {
		return s.explain(cmp.Or(rows.Err(), sql.ErrNoRows))
	}
	return s.explain(rows.Scan(into...))
}

// querier is the store's reader, or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// list reads rows. Fields says where in a T the columns go.
func list[T any](ctx context.Context, s *Store, fields func(*T) []any, query string, args ...any) ([]T, error) {
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	all, err := scan(ctx, s.queries, fields, query, args...)
	return all, s.explain(err)
}

// scan is [list] within a transaction.
func scan[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var one T
		if err := rows.Scan(fields(&one)...); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// except returns the rows that are not among the others.
func except[T comparable](rows, others []T) []T {
	return slices.DeleteFunc(slices.Clone(rows), func(row T) bool { return slices.Contains(others, row) })
}

// transact runs f in one durable transaction. On SQLite all moves wait for it,
// so f must be quick, and must write through tx alone.
func (s *Store) transact(ctx context.Context, f func(tx *sql.Tx) error) error {
	conn, err := s.take(ctx, s.writer)
	if err != nil {
		return s.explain(err)
	}
	defer conn.Close()
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return s.explain(err)
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit, and adds nothing to a failure
	if err := f(tx); err != nil {
		return s.explain(err)
	}
	return s.explain(tx.Commit())
}

// take waits for a connection no longer than for a statement. The caller may then keep it for longer, and closes it.
func (s *Store) take(ctx context.Context, db *sql.DB) (*sql.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	return db.Conn(ctx)
}

// explain turns a driver's error into one of this package's, where one fits.
func (s *Store) explain(err error) error {
	switch {
	case err == nil, errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, sql.ErrNoRows):
		return store.ErrNotFound
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
	}
	if kind := s.engine.classify(err); kind != nil {
		return fmt.Errorf("%w: %w", kind, err)
	}
	return err
}

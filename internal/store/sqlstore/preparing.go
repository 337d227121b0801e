package sqlstore

import (
	"context"
	"database/sql"
	"sync"
)

// preparing is a database that parses each query once, as PostgreSQL's driver does
// by itself and SQLite's does not. No query's text holds a value, so they are few.
type preparing struct {
	*sql.DB
	statements sync.Map // of a query to *sql.Stmt
}

func (p *preparing) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if stmt, ok := p.statements.Load(query); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := p.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if earlier, raced := p.statements.LoadOrStore(query, stmt); raced {
		return earlier.(*sql.Stmt), stmt.Close()
	}
	return stmt, nil
}

// QueryContext implements [querier].
func (p *preparing) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	stmt, err := p.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return stmt.QueryContext(ctx, args...)
}

package sqlstore

import (
	"context"
	"database/sql"
	"embed"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"

	"github.com/igroteka/igroteka/internal/fault"
)

// migrationFiles are plain SQL that both databases understand. A released one is never changed.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrate applies each file that is new to the database, in a transaction of its own.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, translate *strings.Replacer) error {
	paths, err := fs.Glob(migrationFiles, "migrations/*.sql")
	if err != nil {
		return err
	}
	migrations := make([]*goose.Migration, len(paths))
	for i, path := range paths {
		version, err := goose.NumericComponent(path)
		if err != nil {
			return err
		}
		migrations[i] = goose.NewGoMigration(version, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			script, err := migrationFiles.ReadFile(path)
			if err == nil {
				_, err = tx.ExecContext(ctx, translate.Replace(string(script)))
			}
			return err
		}}, nil)
	}
	provider, err := goose.NewProvider(dialect, db, nil, goose.WithGoMigrations(migrations...),
		goose.WithTableName("migrations"), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return fault.New("store.later-version", "its schema is version %d, and this program knows version %d; update Igroteka", current, known)
	}
	_, err = provider.Up(ctx)
	return err
}

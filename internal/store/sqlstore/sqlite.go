package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

const sqliteReaders = 4

const (
	// sqliteWait is how long a lock of another program's is waited for.
	sqliteWait = "busy_timeout(3000)"
	// With synchronous(full) each commit syncs the log; fullfsync makes that true on macOS too.
	sqliteWriterOptions = "_txlock=immediate&_pragma=" + sqliteWait + "&_pragma=journal_mode(wal)" +
		"&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=foreign_keys(on)&_pragma=cache_size(-8000)&_pragma=secure_delete(on)"
	sqliteReaderOptions = "_pragma=" + sqliteWait + "&_pragma=query_only(on)"
)

type sqlite struct{ db *preparing }

func openSQLite(path string, patience time.Duration) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := createPrivate(path); err != nil {
		return nil, err
	}
	open := func(options string, connections int) (*sql.DB, error) {
		source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
		db, err := sql.Open("sqlite", source.String())
		if err != nil {
			return nil, err
		}
		return pool(db, connections), nil
	}
	writer, err := open(sqliteWriterOptions, 1)
	if err != nil {
		return nil, err
	}
	reader, err := open(sqliteReaderOptions, sqliteReaders)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	return &Store{reader: reader, queries: &preparing{DB: reader}, writer: writer, patience: patience, engine: &sqlite{db: &preparing{DB: writer}}}, nil
}

// createPrivate makes the file, if there is none, so that only its owner can read the mazes in it.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// An existing file is left unopened: closing it would drop this process's locks on it.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

func (e *sqlite) migrate(ctx context.Context) error {
	// Every SQLite integer has 64 bits, but only a key spelt INTEGER is the row's own number.
	return migrate(ctx, e.db.DB, goose.DialectSQLite3, strings.NewReplacer("BIGINT", "INTEGER"))
}

func (e *sqlite) batch(f func(sender) error) error {
	// Preparing needs the one connection, which the transaction will hold.
	prepared := make(map[string]*sql.Stmt, len(commitQueries))
	for _, query := range commitQueries {
		stmt, err := e.db.prepare(context.Background(), query)
		if err != nil {
			return err
		}
		prepared[query] = stmt
	}
	tx, err := e.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit, and adds nothing to a failure
	bound := make(map[string]*sql.Stmt, len(prepared))
	err = f(func(statements []statement) ([]int64, error) {
		counts := make([]int64, len(statements))
		for i, st := range statements {
			if bound[st.query] == nil {
				bound[st.query] = tx.Stmt(prepared[st.query])
			}
			result, err := bound[st.query].Exec(st.args...)
			if err == nil {
				counts[i], err = result.RowsAffected()
			}
			if err != nil {
				return nil, err
			}
		}
		return counts, nil
	})
	if err != nil {
		return err
	}
	return tx.Commit()
}

func (*sqlite) announce([]*store.Change) []statement { return nil }

func (*sqlite) now() string { return `CAST(unixepoch('subsec') * 1000 AS INTEGER)` }

func (*sqlite) skipLocked() string { return "" }

func (*sqlite) classify(err error) *fault.Error {
	cause, ok := errors.AsType[*driver.Error](err)
	if !ok {
		return nil
	}
	switch cause.Code() & 0xff {
	case codes.SQLITE_FULL:
		return store.ErrFull
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
		return store.ErrLocked
	case codes.SQLITE_READONLY:
		return store.ErrReadOnly
	case codes.SQLITE_IOERR, codes.SQLITE_CANTOPEN:
		// A quota or a limit on file size shows as a failed write.
		if cause.Code() == codes.SQLITE_IOERR_WRITE || cause.Code() == codes.SQLITE_IOERR_SHMSIZE {
			return store.ErrFull
		}
		return store.ErrUnavailable
	default:
		return nil
	}
}

package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
)

// Backup writes a database of either kind, as it stood at one moment, to a new
// SQLite file. Servers may go on using the database, which it does not change.
// The file appears whole or not at all.
func Backup(ctx context.Context, source, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fault.New("store.backup-exists", "%s exists already; a backup replaces nothing, so choose another name", path)
	}
	// A folder of its own keeps the file private, and takes SQLite's side files away with it.
	dir, err := os.MkdirTemp(filepath.Dir(path), ".igroteka-backup-")
	if err != nil {
		return fault.New("store.backup-place", "%s cannot be written: %v", path, errors.Unwrap(err))
	}
	defer os.RemoveAll(dir)
	draft, write := filepath.Join(dir, "draft.db"), snapshotSQLite
	if IsPostgres(source) {
		write = snapshotPostgres
	}
	if err := write(ctx, source, draft); err != nil {
		return err
	}
	if err := syncFile(draft); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// snapshotSQLite does not go through [Open], which would create a missing source and migrate an old one.
func snapshotSQLite(ctx context.Context, source, path string) error {
	source, err := filepath.Abs(source)
	if err == nil {
		_, err = os.Stat(source)
	}
	if err != nil {
		return errOpen(err)
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(source), "/"), RawQuery: "mode=rw&_pragma=busy_timeout(10000)"}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return errOpen(err)
	}
	defer db.Close()
	if err := db.QueryRowContext(ctx, `SELECT id FROM pulse`).Scan(new(int)); err != nil {
		return errForeign(err)
	}
	if err := createPrivate(path); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, path)
	return err
}

func errForeign(cause error) error {
	return fault.New("store.foreign", "this is not a database of Igroteka's, or it cannot be read: %v", cause)
}

func snapshotPostgres(ctx context.Context, source, path string) (err error) {
	from, err := openPostgres(source, usualPatience)
	if err != nil {
		return errOpen(err)
	}
	defer func() { err = errors.Join(err, from.reader.Close(), from.writer.Close()) }()
	if err := from.reader.PingContext(ctx); err != nil {
		return errOpen(err)
	}
	to, err := Open(ctx, path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, to.Close()) }()
	_, err = transfer(ctx, from, to)
	return err
}

func syncFile(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

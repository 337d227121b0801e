// Package sqltest gives tests empty databases of both kinds.
package sqltest

import (
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver "pgx"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
)

// PostgresEnv names the variable with the URL of a PostgreSQL database in which tests may create schemas.
const PostgresEnv = "IGROTEKA_TEST_POSTGRES"

// SQLite returns the source of an empty SQLite database.
func SQLite(tb testing.TB) string {
	tb.Helper()
	return filepath.Join(tb.TempDir(), "igroteka.db")
}

// Postgres returns the source of an empty schema, or skips the test. The
// schema's name is also the application_name of every connection to it.
func Postgres(tb testing.TB) string {
	tb.Helper()
	server := os.Getenv(PostgresEnv)
	if server == "" {
		tb.Skipf("PostgreSQL is not tested: %s is not set", PostgresEnv)
	}
	source, err := url.Parse(server)
	if err != nil {
		tb.Fatalf("%s: %v", PostgresEnv, err)
	}
	schema := "test_" + store.NewSecret()
	Exec(tb, server, "CREATE SCHEMA "+schema)
	tb.Cleanup(func() { Exec(tb, server, "DROP SCHEMA "+schema+" CASCADE") })
	query := source.Query()
	query.Set("search_path", schema)
	query.Set("application_name", schema)
	source.RawQuery = query.Encode()
	return source.String()
}

// Each runs a test on each kind of database.
func Each(t *testing.T, test func(t *testing.T, source string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Open opens a store until the test ends.
func Open(tb testing.TB, source string) *sqlstore.Store {
	tb.Helper()
	s, err := sqlstore.Open(tb.Context(), source)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := s.Close(); err != nil {
			tb.Error(err)
		}
	})
	return s
}

// Raw connects to a database behind the store's back. The caller closes it.
func Raw(tb testing.TB, source string) *sql.DB {
	tb.Helper()
	driver := "pgx"
	if !sqlstore.IsPostgres(source) {
		driver, source = "sqlite", source+"?_pragma=busy_timeout(5000)"
	}
	db, err := sql.Open(driver, source)
	if err != nil {
		tb.Fatal(err)
	}
	return db
}

// Exec runs one statement behind the store's back.
func Exec(tb testing.TB, source, query string, args ...any) {
	tb.Helper()
	db := Raw(tb, source)
	defer db.Close()
	if _, err := db.Exec(query, args...); err != nil {
		tb.Fatal(err)
	}
}

// Pass moves the uptime on, as if that long had passed with heartbeats. A node sees it after its next one.
func Pass(tb testing.TB, source string, d time.Duration) {
	tb.Helper()
	Exec(tb, source, `UPDATE pulse SET uptime = uptime + $1`, d.Milliseconds())
}

package sqlstore_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/store/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func commit(t *testing.T, s *sqlstore.Store, c *store.Change) *store.Change {
	t.Helper()
	if err := s.Commit(c); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T, test func(*testing.T, storetest.Subject)) {
		sqltest.Each(t, func(t *testing.T, source string) {
			test(t, storetest.Subject{
				Store: sqltest.Open(t, source), Other: sqltest.Open(t, source),
				Pass:   func(d time.Duration) { sqltest.Pass(t, source, d) },
				Outage: func(d time.Duration) { sqltest.Exec(t, source, `UPDATE pulse SET beat = beat - $1`, d.Milliseconds()) },
			})
		})
	})
}

func TestDataOutlastsReopening(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		s := sqltest.Open(t, source)
		c := storetest.NewTable()
		c.Seq, c.Moves = 1, []store.Move{{Seat: 1, Action: "go up"}}
		commit(t, s, c)
		sqltest.Pass(t, source, time.Hour)
		s.Close()
		if err := s.Commit(storetest.After(c, "a")); !errors.Is(err, store.ErrUnavailable) {
			t.Errorf("a commit to a closed store: %v", err)
		}

		s = sqltest.Open(t, source)
		row, moves, err := s.Load(t.Context(), c.ID, store.Head{})
		if err != nil || row != c.Table || !slices.Equal(moves, c.Moves) {
			t.Errorf("got %+v, %+v, %v; want %+v", row, moves, err, c)
		}
		if s.Uptime() != 1+time.Hour.Milliseconds() {
			t.Errorf("the uptime is %d", s.Uptime())
		}
	})
}

func TestGuestKeysAreStoredHashed(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		_, key, err := sqltest.Open(t, source).CreateGuest(t.Context(), "Аня")
		all := strings.Join(sqltest.Dump(t, source), "\n")
		if err != nil || strings.Contains(all, key) || !strings.Contains(all, store.Hash(key)) {
			t.Errorf("the key %s is stored as\n%s\n%v", key, all, err)
		}
	})
}

func TestNodesStartTogether(t *testing.T) {
	source := sqltest.Postgres(t)
	var wg sync.WaitGroup
	for range 6 {
		wg.Go(func() {
			s, err := sqlstore.Open(t.Context(), source)
			if err == nil {
				err = errors.Join(s.Commit(storetest.NewTable()), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
}

func TestLaterSchemaIsRefused(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		sqltest.Open(t, source).Close()
		sqltest.Exec(t, source, `INSERT INTO migrations (version_id, is_applied) VALUES (9999, TRUE)`)
		if _, err := sqlstore.Open(t.Context(), source); err == nil || !strings.Contains(err.Error(), "update Igroteka") {
			t.Errorf("got %v", err)
		}
	})
}

func TestSQLiteFiles(t *testing.T) {
	dir := t.TempDir()
	odd := filepath.Join(dir, "новая папка", "100% a#b.db")
	commit(t, sqltest.Open(t, odd), &store.Change{Table: store.Table{ID: "a", State: "s", Head: store.Head{Version: 1}}})
	if info, err := os.Stat(odd); err != nil || info.Size() == 0 {
		t.Errorf("a name that needs escaping: %v", err)
	}
	text := filepath.Join(dir, "notes.txt")
	content := strings.Repeat("not a database\n", 100)
	if err := os.WriteFile(text, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{text, dir} {
		if _, err := sqlstore.Open(t.Context(), path); fault.Code(err) != "store.open" {
			t.Errorf("%s: %v", path, err)
		}
	}
	if string(must(os.ReadFile(text))) != content {
		t.Error("a file that is no database was changed")
	}
}

func TestLockedDatabaseLosesNothing(t *testing.T) {
	t.Parallel()
	source := sqltest.SQLite(t)
	s := sqltest.Open(t, source)
	move := storetest.After(commit(t, s, storetest.NewTable()), "a")
	other := sqltest.Raw(t, source)
	defer other.Close()
	lock := must(other.Begin())
	must(lock.Exec(`UPDATE pulse SET beat = 1`))
	if err := s.Commit(move); !errors.Is(err, store.ErrLocked) {
		t.Errorf("got %v", err)
	}
	if err := lock.Rollback(); err != nil {
		t.Fatal(err)
	}
	if _, moves, err := s.Load(t.Context(), commit(t, s, move).ID, store.Head{}); err != nil || !slices.Equal(moves, move.Moves) {
		t.Errorf("the log is %+v, %v", moves, err)
	}
}

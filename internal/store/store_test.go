package store_test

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
	"github.com/igroteka/igroteka/internal/store/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func commit(t *testing.T, s *store.Store, c *store.Change) *store.Change {
	t.Helper()
	if err := s.Commit(c); err != nil {
		t.Fatal(err)
	}
	return c
}

func newTable(s *store.Store) *store.Change {
	return &store.Change{Table: store.Table{Num: s.NewNum(), ID: store.NewSecret(), State: "первое", Head: store.Head{Version: 1, Revision: 1}}}
}

// after returns the change that follows c, with those moves.
func after(c *store.Change, actions ...string) *store.Change {
	next := &store.Change{Table: c.Table}
	next.State = ""
	next.Version++
	for _, action := range actions {
		next.Moves = append(next.Moves, store.Move{Seq: next.Seq, Seat: 1, Action: action})
		next.Seq++
	}
	return next
}

func load(t *testing.T, s *store.Store, id string, known store.Head) (store.Table, string) {
	t.Helper()
	row, moves, err := s.Load(t.Context(), id, known)
	if err != nil {
		t.Fatal(err)
	}
	var actions []string
	for _, m := range moves {
		actions = append(actions, m.Action)
	}
	return row, strings.Join(actions, " ")
}

func TestTableOutlastsReopening(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		s := storetest.Open(t, source)
		c := newTable(s)
		c.Group, c.Head = "class", store.Head{Version: 1, Revision: 1, Seq: 1, Turn: 2, Updated: 3 << 40, Since: 4 << 40, Deadline: 5 << 40, Due: 6 << 40}
		c.Moves = []store.Move{{Dice: 6, Seat: 2, Action: "go 'up'; --", Reply: "стена", Hinted: true}}
		commit(t, s, c)
		s.Close()
		if err := s.Commit(after(c, "a")); !errors.Is(err, store.ErrUnavailable) {
			t.Errorf("a commit to a closed store: %v", err)
		}

		s = storetest.Open(t, source)
		row, moves, err := s.Load(t.Context(), c.ID, store.Head{})
		if err != nil || row != c.Table || !slices.Equal(moves, c.Moves) {
			t.Errorf("got %+v, %+v, %v; want %+v", row, moves, err, c)
		}
		if _, _, err := s.Load(t.Context(), "none", store.Head{}); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("an unknown id: %v", err)
		}
	})
}

func TestLoadGivesWhatIsNew(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		s := storetest.Open(t, source)
		early := commit(t, s, after(commit(t, s, newTable(s)), "a", "b"))
		late := commit(t, s, after(early, "c"))
		if row, moves := load(t, s, early.ID, early.Head); row.State != "" || moves != "c" {
			t.Errorf("within one revision: state %q, moves %q", row.State, moves)
		}
		cut := after(late)
		cut.State, cut.Revision, cut.Seq, cut.Cut = "второе", cut.Version, 1, true
		commit(t, s, after(commit(t, s, cut), "x"))
		if row, moves := load(t, s, early.ID, early.Head); row.State != "второе" || moves != "a x" {
			t.Errorf("after a new revision: state %q, moves %q", row.State, moves)
		}
	})
}

func TestOneOfManyRacersWins(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		nodes := []*store.Store{storetest.Open(t, source), storetest.Open(t, source)}
		base := commit(t, nodes[0], newTable(nodes[0]))
		racers, results := make([]*store.Change, 20), make([]error, 20)
		var wg sync.WaitGroup
		for i := range racers {
			racers[i] = after(base, string(rune('a'+i)))
			racers[i].Spawn = newTable(nodes[0])
			wg.Go(func() { results[i] = nodes[i%2].Commit(racers[i]) })
		}
		wg.Wait()
		_, stored := load(t, nodes[1], base.ID, store.Head{})
		if len(stored) != 1 {
			t.Fatalf("the log is %q", stored)
		}
		for i, c := range racers {
			_, _, spawnErr := nodes[0].Load(t.Context(), c.Spawn.ID, store.Head{})
			won := c.Moves[0].Action == stored
			if won != (results[i] == nil) || won == errors.Is(results[i], store.ErrConflict) || won != (spawnErr == nil) {
				t.Errorf("racer %d: won %v, told %v, its new table: %v", i, won, results[i], spawnErr)
			}
		}
	})
}

func TestBadChangeFailsAlone(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		s := storetest.Open(t, source)
		changes, results := make([]*store.Change, 30), make([]error, 30)
		for i := range changes {
			changes[i] = after(commit(t, s, newTable(s)), "a", "b")
		}
		const bad = 15
		changes[bad].Moves[1].Seq = 0
		var wg sync.WaitGroup
		for i, c := range changes {
			wg.Go(func() { results[i] = s.Commit(c) })
		}
		wg.Wait()
		for i, c := range changes {
			row, moves := load(t, s, c.ID, store.Head{})
			if saved := moves == "a b" && row.Version == 2; saved != (i != bad) || saved != (results[i] == nil) {
				t.Errorf("change %d: version %d, moves %q, error %v", i, row.Version, moves, results[i])
			}
		}
	})
}

func TestLists(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		s, ctx := storetest.Open(t, source), t.Context()
		for i, ended := range []int64{30, 0, 10, 20, 0, 20} {
			c := newTable(s)
			c.State, c.Guests, c.Ended, c.Group = string(rune('a'+i)), []string{"ann"}, ended, []string{"", "class"}[i%2]
			commit(t, s, c)
		}
		states := func(tables []store.Table, err error) (all string) {
			for _, table := range must(tables, err) {
				all += table.State
			}
			return all
		}
		got := []string{
			states(s.UnfinishedTables(ctx, "ann", 10)), states(s.FinishedTables(ctx, "ann", 0, 10)), states(s.FinishedTables(ctx, "ann", 20, 10)),
			states(s.FinishedTables(ctx, "ann", 0, 2)), // a page does not end between two tables that ended together
			states(s.FinishedTables(ctx, "boris", 0, 10)), states(s.TablesOfGroup(ctx, "class")), states(s.TablesOfGroup(ctx, "")),
		}
		if want := []string{"eb", "afdc", "c", "afd", "", "bdf", ""}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		if n := must(s.CountUnfinished(ctx, "ann")); n != 2 {
			t.Errorf("%d unfinished", n)
		}
	})
}

func TestGuestKeysAreStoredHashed(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		s, ctx := storetest.Open(t, source), t.Context()
		guest, key, err := s.CreateGuest(ctx, "Аня")
		if err := errors.Join(err, s.RenameGuest(ctx, guest.ID, "Анна")); err != nil {
			t.Fatal(err)
		}
		if got := must(s.GuestByKey(ctx, key)); got != (store.Guest{ID: guest.ID, Name: "Анна"}) {
			t.Errorf("got %+v", got)
		}
		db := storetest.Raw(t, source)
		defer db.Close()
		var stored string
		if err := db.QueryRow(`SELECT key_hash FROM guests`).Scan(&stored); err != nil {
			t.Fatal(err)
		}
		if _, err := s.GuestByKey(ctx, stored); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("what is stored works as a key: %v", err)
		}
	})
}

func TestCodesExpire(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		s, ctx := storetest.Open(t, source), t.Context()
		code := must(s.IssueCode(ctx, "table", "t1", time.Hour))
		if found := must(s.FindCode(ctx, code.Digits)); found != code || len(code.Digits) != 9 {
			t.Errorf("issued %+v, found %+v", code, found)
		}
		if again := must(s.IssueCode(ctx, "table", "t1", -time.Second)); again.Digits != code.Digits {
			t.Errorf("a second code %s beside %s", again.Digits, code.Digits)
		}
		if _, err := s.FindCode(ctx, code.Digits); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("an expired code: %v", err)
		}
		if fresh := must(s.IssueCode(ctx, "table", "t1", time.Hour)); fresh.Digits == code.Digits {
			t.Error("an expired code came back")
		}
	})
}

func TestNotebookVersions(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		s, ctx := storetest.Open(t, source), t.Context()
		id := commit(t, s, newTable(s)).ID
		guest, _, err := s.CreateGuest(ctx, "Ann")
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range []struct {
			notes store.Notebook
			want  error
		}{
			{store.Notebook{Version: 1, Data: "early"}, store.ErrConflict},
			{store.Notebook{Version: 0, Data: "phone"}, nil},
			{store.Notebook{Version: 0, Data: "laptop"}, store.ErrConflict},
			{store.Notebook{Version: 1, Data: "both"}, nil},
			{store.Notebook{Version: 1, Data: "stale"}, store.ErrConflict},
		} {
			if err := s.SaveNotebook(ctx, id, guest.ID, step.notes); !errors.Is(err, step.want) {
				t.Errorf("%+v: %v, want %v", step.notes, err, step.want)
			}
		}
		if got := must(s.Notebook(ctx, id, guest.ID)); got != (store.Notebook{Version: 2, Data: "both"}) {
			t.Errorf("got %+v", got)
		}
	})
}

func TestLeases(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		a, b, ctx := storetest.Open(t, source), storetest.Open(t, source), t.Context()
		c := newTable(a)
		c.Due = a.Uptime() + time.Minute.Milliseconds()
		commit(t, a, c)
		commit(t, a, newTable(a))
		// claims lets a while pass with the servers up, and counts the nodes that get the table.
		claims := func(while time.Duration) int {
			storetest.Exec(t, source, `UPDATE pulse SET uptime = uptime + $1`, while.Milliseconds())
			if err := errors.Join(a.Beat(ctx), b.Beat(ctx)); err != nil {
				t.Fatal(err)
			}
			var first, second []string
			var wg sync.WaitGroup
			wg.Go(func() { first = must(a.Claim(ctx, time.Hour, 10)) })
			wg.Go(func() { second = must(b.Claim(ctx, time.Hour, 10)) })
			wg.Wait()
			all := slices.Concat(first, second)
			if len(all) > 0 && all[0] != c.ID {
				t.Errorf("claimed %q", all)
			}
			return len(all)
		}
		got := []int{claims(0), claims(2 * time.Minute), claims(40 * time.Minute)}
		if err := a.Renew(ctx, time.Hour, []store.Table{c.Table}); err != nil {
			t.Fatal(err)
		}
		got = append(got, claims(40*time.Minute), claims(40*time.Minute))
		storetest.Exec(t, source, `UPDATE pulse SET beat = beat - $1`, (24 * time.Hour).Milliseconds())
		got = append(got, claims(0))
		// Not due; due; leased; renewed; taken over; and a day's outage that does not count.
		if want := []int{0, 1, 0, 0, 1, 0}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestNodesStartTogether(t *testing.T) {
	source := storetest.Postgres(t)
	var wg sync.WaitGroup
	for range 6 {
		wg.Go(func() {
			s, err := store.Open(t.Context(), source)
			if err == nil {
				err = errors.Join(s.Commit(newTable(s)), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
}

func TestLaterSchemaIsRefused(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		storetest.Open(t, source).Close()
		storetest.Exec(t, source, `INSERT INTO migrations (version_id, is_applied) VALUES (9999, TRUE)`)
		if _, err := store.Open(t.Context(), source); err == nil || !strings.Contains(err.Error(), "update Igroteka") {
			t.Errorf("got %v", err)
		}
	})
}

func TestSQLiteFiles(t *testing.T) {
	dir := t.TempDir()
	odd := filepath.Join(dir, "новая папка", "100% a#b.db")
	commit(t, storetest.Open(t, odd), &store.Change{Table: store.Table{ID: "a", State: "s", Head: store.Head{Version: 1}}})
	if info, err := os.Stat(odd); err != nil || info.Size() == 0 {
		t.Errorf("a name that needs escaping: %v", err)
	}
	text := filepath.Join(dir, "notes.txt")
	content := strings.Repeat("not a database\n", 100)
	if err := os.WriteFile(text, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{text, dir} {
		if _, err := store.Open(t.Context(), path); fault.Code(err) != "store.open" {
			t.Errorf("%s: %v", path, err)
		}
	}
	if string(must(os.ReadFile(text))) != content {
		t.Error("a file that is no database was changed")
	}
}

func TestLockedDatabaseLosesNothing(t *testing.T) {
	t.Parallel()
	source := storetest.SQLite(t)
	s := storetest.Open(t, source)
	move := after(commit(t, s, newTable(s)), "a")
	other := storetest.Raw(t, source)
	defer other.Close()
	lock := must(other.Begin())
	must(lock.Exec(`UPDATE pulse SET beat = 1`))
	if err := s.Commit(move); !errors.Is(err, store.ErrLocked) {
		t.Errorf("got %v", err)
	}
	if err := lock.Rollback(); err != nil {
		t.Fatal(err)
	}
	if _, moves := load(t, s, commit(t, s, move).ID, store.Head{}); moves != "a" {
		t.Errorf("the log is %q", moves)
	}
}

package sqlstore

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/store"
)

func openTemporary(t *testing.T) *Store {
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "igroteka.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func TestEveryCommitIsSynced(t *testing.T) {
	const full = 2
	var level int
	if err := openTemporary(t).writer.QueryRow(`PRAGMA synchronous`).Scan(&level); err != nil || level != full {
		t.Errorf("synchronous is %d, %v", level, err)
	}
}

func TestReadOnlyDatabaseIsNotReady(t *testing.T) {
	s := openTemporary(t)
	if _, err := s.exec(t.Context(), `PRAGMA query_only = on`); err != nil {
		t.Fatal(err)
	}
	if ping, ready := s.Ping(t.Context()), s.Ready(t.Context()); ping != nil || !errors.Is(ready, store.ErrReadOnly) {
		t.Errorf("the ping gives %v, and readiness %v", ping, ready)
	}
}

func TestFullDiskLosesNothing(t *testing.T) {
	s := openTemporary(t)
	change := func(id, state string) *store.Change {
		return &store.Change{Table: store.Table{Num: store.NewNum(), ID: id, State: state, Head: store.Head{Version: 1, Revision: 1}}}
	}
	limit := func(pages string) {
		if _, err := s.exec(t.Context(), `PRAGMA max_page_count = `+pages); err != nil {
			t.Fatal(err)
		}
	}
	early, large := change("early", "s"), change("large", strings.Repeat("s", 1<<20))
	if err := s.Commit(early); err != nil {
		t.Fatal(err)
	}
	limit("1")
	if err := s.Ready(t.Context()); !errors.Is(err, store.ErrFull) {
		t.Errorf("readiness, before any change has failed: %v", err)
	}
	if err := s.Commit(large); !errors.Is(err, store.ErrFull) {
		t.Errorf("got %v", err)
	}
	limit("100000")
	if err := s.Ready(t.Context()); !errors.Is(err, store.ErrFull) {
		t.Errorf("readiness, just after a change has failed: %v", err)
	}
	if err := errors.Join(s.Commit(large), s.Ready(t.Context())); err != nil {
		t.Errorf("with room again: %v", err)
	}
	if _, _, err := s.Load(t.Context(), "early", store.Head{}); err != nil {
		t.Error(err)
	}
}

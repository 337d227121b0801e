package store

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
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

func TestFullDiskLosesNothing(t *testing.T) {
	s := openTemporary(t)
	change := func(id, state string) *Change {
		return &Change{Table: Table{Num: s.NewNum(), ID: id, State: state, Head: Head{Version: 1, Revision: 1}}}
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
	if err := s.Commit(large); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	limit("100000")
	if err := s.Commit(large); err != nil {
		t.Errorf("with room again: %v", err)
	}
	if _, _, err := s.Load(t.Context(), "early", Head{}); err != nil {
		t.Error(err)
	}
}

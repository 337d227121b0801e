package memstore

import (
	"errors"
	"maps"
	"reflect"
	"strconv"
	"testing"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/storetest"
)

// Journalled returns an empty store. When the test ends, what its journal has kept must open as the same rows.
func Journalled(t *testing.T) *Store {
	t.Helper()
	kept := Rows{}
	s, _ := Open(nil, func(changes Rows) error {
		maps.Copy(kept, changes)
		maps.DeleteFunc(kept, func(_, text string) bool { return text == "" })
		return nil
	})
	t.Cleanup(func() {
		again, err := Open(kept, nil)
		if err != nil {
			t.Error(err)
		}
		for name, c := range s.collections {
			if was, is := rowsOf(c), rowsOf(again.collections[name]); !reflect.DeepEqual(was, is) {
				t.Errorf("%s were %v, and open as %v", name, was, is)
			}
		}
	})
	return s
}

func (c *collection[R]) anyRows() any { return c.rows }

func rowsOf(c anyCollection) any { return c.(interface{ anyRows() any }).anyRows() }

func TestWriteThatTheJournalRefusesIsNotMade(t *testing.T) {
	full := errors.New("full")
	s, _ := Open(nil, func(Rows) error { return full })
	first := storetest.NewTable()
	if err := s.Commit(first); !errors.Is(err, full) || s.tables.has(first.ID) {
		t.Errorf("got %v, and the table is there: %v", err, s.tables.has(first.ID))
	}
}

func TestDamagedRowHidesNoOther(t *testing.T) {
	s, err := Open(Rows{"guests/a": `{"id":"a"}`, "guests/b": `{"id":`, "guests/c": `{"id":"d"}`, "ghosts/e": `{}`}, nil)
	if err == nil || len(s.guests.rows) != 1 || !s.guests.has("a") {
		t.Errorf("got %v with %v", s.guests.rows, err)
	}
}

func TestMovesCrossPagesBothWays(t *testing.T) {
	s, c := Journalled(t), storetest.NewTable()
	commit := func(next *store.Change) {
		t.Helper()
		if c = next; s.Commit(c) != nil {
			t.Fatalf("version %d was refused", c.Version)
		}
		for _, known := range []int{0, c.Seq / 2, c.Seq} {
			_, moves, err := s.Load(t.Context(), c.ID, store.Head{Revision: c.Revision, Seq: known})
			if err != nil || len(moves) != c.Seq-known {
				t.Fatalf("%d moves from %d to %d: %v", len(moves), known, c.Seq, err)
			}
			for i, m := range moves {
				if m.Seq != known+i || m.Action != `say "a, b" `+strconv.Itoa(m.Seq) {
					t.Fatalf("move %d is %+v", known+i, m)
				}
			}
		}
	}
	commit(c)
	for _, back := range []int{2 * movesPerPage, movesPerPage - 1, 0} {
		for c.Seq <= 2*movesPerPage {
			commit(storetest.After(c, `say "a, b" `+strconv.Itoa(c.Seq)))
		}
		cut := storetest.After(c)
		cut.Cut, cut.Seq = true, back
		commit(cut)
	}
}

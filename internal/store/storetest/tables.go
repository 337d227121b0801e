package storetest

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

// NewTable returns a change that creates a table.
func NewTable() *store.Change {
	return &store.Change{Table: store.Table{Num: store.NewNum(), ID: store.NewSecret(), State: "первое", Head: store.Head{Version: 1, Revision: 1}}}
}

// After returns the change that follows c, with those moves.
func After(c *store.Change, actions ...string) *store.Change {
	next := &store.Change{Table: c.Table}
	next.State = ""
	next.Version++
	for _, action := range actions {
		next.Moves = append(next.Moves, store.Move{Seq: next.Seq, Seat: 1, Action: action})
		next.Seq++
	}
	return next
}

// revised returns the change that follows c, with another state.
func revised(c *store.Change, state string) *store.Change {
	next := After(c)
	next.State, next.Revision = state, next.Version
	return next
}

func (s *suite) commit(c *store.Change) *store.Change {
	s.t.Helper()
	s.ok(s.Commit(c))
	return c
}

// table commits a new table, as edited.
func (s *suite) table(edit func(*store.Change)) *store.Change {
	s.t.Helper()
	c := NewTable()
	edit(c)
	return s.commit(c)
}

// story is what a caller who knows a head is told: "STATE: ACTION ACTION", or "gone".
func (s *suite) story(id string, known store.Head) string {
	s.t.Helper()
	table, moves, err := s.Other.Load(s.ctx, id, known)
	if errors.Is(err, store.ErrNotFound) {
		return "gone"
	}
	s.ok(err)
	words := []string{table.State + ":"}
	for _, m := range moves {
		words = append(words, m.Action)
	}
	return strings.Join(words, " ")
}

func tableComesBackWhole(s *suite) {
	c := s.table(func(c *store.Change) {
		c.Group, c.Head = "class", store.Head{Version: 1, Revision: 1, Seq: 12, Turn: 2, Updated: 3 << 40, Since: 4 << 40, Deadline: 5 << 40, Due: 6 << 40}
		for seq := range c.Seq {
			c.Moves = append(c.Moves, store.Move{Seq: seq, Dice: 6, Seat: 2, Action: "go 'up'; --", Reply: "стена", Hinted: seq == 3})
		}
		c.Moves[5].Cause = "timeout"
	})
	want := slices.Clone(c.Moves)
	clear(c.Moves)
	for range 2 {
		table, moves, err := s.Other.Load(s.ctx, c.ID, store.Head{})
		s.ok(err)
		s.same("the table", table, c.Table)
		s.same("its moves, whatever callers do to their copies", moves, want)
		clear(moves)
	}
	s.same("an unknown id", s.story("none", store.Head{}), "gone")
}

func loadGivesWhatIsNew(s *suite) {
	early := s.commit(After(s.commit(NewTable()), "a", "b"))
	late := s.commit(After(early, "c"))
	s.same("to a newcomer", s.story(early.ID, store.Head{}), "первое: a b c")
	s.same("within one revision", s.story(early.ID, early.Head), ": c")
	s.same("with nothing new", s.story(early.ID, late.Head), ":")
	cut := revised(late, "второе")
	cut.Seq, cut.Cut = 1, true
	s.commit(After(s.commit(cut), "x"))
	s.same("after a new revision", s.story(early.ID, early.Head), "второе: a x")
}

func onlyTheNextVersionIsTaken(s *suite) {
	first := s.commit(NewTable())
	next := s.commit(After(first, "a"))
	s.gives("a version again", s.Commit(revised(first, "again")), store.ErrConflict)
	s.gives("a version too far", s.Commit(After(After(next), "b")), store.ErrConflict)
	s.gives("a table that is not there", s.Commit(After(NewTable(), "b")), store.ErrConflict)
	first.State = "anew"
	s.fails("creating it again", s.Commit(first))
	spawning := After(next, "b")
	spawning.Spawn = first
	s.fails("spawning it again", s.Commit(spawning))
	s.same("the table", s.story(first.ID, store.Head{}), "первое: a")
}

func oneOfManyRacersWins(s *suite) {
	base, racers := s.commit(NewTable()), make([]*store.Change, 20)
	for i := range racers {
		racers[i] = After(base, strconv.Itoa(i))
		racers[i].Spawn = NewTable()
	}
	won := s.winner(s.race(len(racers), func(node store.Store, i int) error { return node.Commit(racers[i]) }), store.ErrConflict)
	s.same("the log", s.story(base.ID, store.Head{}), "первое: "+strconv.Itoa(won))
	for i, c := range racers {
		s.same("only the winner's new table is there", s.story(c.Spawn.ID, store.Head{}) != "gone", i == won)
	}
}

func badChangeFailsAlone(s *suite) {
	changes := make([]*store.Change, 30)
	for i := range changes {
		changes[i] = After(s.commit(After(s.commit(NewTable()), "a")), "b", "c")
	}
	// One repeats a stored move's number, and one its own.
	changes[10].Moves[1].Seq, changes[20].Moves[1].Seq = 0, 1
	for i, err := range s.race(len(changes), func(node store.Store, i int) error { return node.Commit(changes[i]) }) {
		table, _, loadErr := s.Load(s.ctx, changes[i].ID, store.Head{})
		s.ok(loadErr)
		want := []any{true, int64(3), "первое: a b c"}
		if i == 10 || i == 20 {
			want = []any{false, int64(2), "первое: a"}
		}
		s.same("success, version and log of change "+strconv.Itoa(i), []any{err == nil, table.Version, s.story(table.ID, store.Head{})}, want)
	}
}

func tableIsDeletedWhole(s *suite) {
	ann := s.guest("Ann")
	furnish := func() (first, last *store.Change, digits string) {
		first = s.table(func(c *store.Change) { c.Guests, c.Group, c.Due = []string{ann}, "class", 1 })
		s.ok(s.SaveNotebook(s.ctx, first.ID, ann, store.Notebook{Data: "notes"}))
		return first, s.commit(After(first, "a")), must(s.IssueCode(s.ctx, store.TableCode, first.ID, time.Hour)).Digits
	}
	first, last, digits := furnish()
	kept, _, keptDigits := furnish()
	s.gives("at an old version", s.DeleteTable(s.ctx, first.Table), store.ErrConflict)
	s.ok(s.DeleteTable(s.ctx, last.Table))
	s.gives("a second time", s.DeleteTable(s.ctx, last.Table), store.ErrConflict)
	s.gives("a move after it", s.Commit(After(last, "b")), store.ErrConflict)
	s.gives("its code", second(s.FindCode(s.ctx, digits)), store.ErrNotFound)
	s.same("the table", s.story(first.ID, store.Head{}), "gone")
	s.same("the group", len(must(s.TablesOfGroup(s.ctx, "class"))), 1)
	s.same("what is due", must(s.Claim(s.ctx, time.Hour, 10)), []string{kept.ID})

	// Whatever was left behind would show in a table with the same id and number.
	first.Guests = nil
	s.same("the log", s.story(s.commit(first).ID, store.Head{}), "первое:")
	s.same("the notebook", must(s.Notebook(s.ctx, first.ID, ann)), store.Notebook{})
	s.same("Ann's tables", must(s.TableIDsOf(s.ctx, ann)), []string{kept.ID})

	s.same("the other table", s.story(must(s.FindCode(s.ctx, keptDigits)).Target, store.Head{}), "первое: a")
	s.same("its notebook", must(s.Notebook(s.ctx, kept.ID, ann)).Data, "notes")
}

package storetest

import (
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

// states joins the states of tables.
func states(tables []store.Table, err error) (all string) {
	for _, table := range must(tables, err) {
		all += table.State
	}
	return all
}

func listsOfTables(s *suite) {
	var ids []string
	for i, ended := range []int64{30, 0, 10, 20, 0, 20} {
		ids = append(ids, s.table(func(c *store.Change) {
			c.State, c.Guests, c.Ended, c.Group = string(rune('a'+i)), []string{"ann"}, ended, []string{"", "class"}[i%2]
		}).ID)
	}
	for _, ended := range []int64{0, 25} {
		ids = append(ids, s.table(func(c *store.Change) {
			c.State, c.Guests, c.Ended, c.Unlisted = "unlisted", []string{"ann"}, ended, true
		}).ID)
	}
	veras := s.table(func(c *store.Change) { c.Guests, c.Group, c.Turn = []string{"vera"}, "club", 2 })

	s.same("unfinished", states(s.UnfinishedTables(s.ctx, "ann", 10)), "eb")
	s.same("one unfinished", states(s.UnfinishedTables(s.ctx, "ann", 1)), "e")
	s.same("their count", must(s.CountUnfinished(s.ctx, "ann")), 2)
	s.same("finished", states(s.FinishedTables(s.ctx, "ann", 0, 10)), "afdc")
	s.same("one finished", states(s.FinishedTables(s.ctx, "ann", 0, 1)), "a")
	s.same("a page that would end between two that ended together", states(s.FinishedTables(s.ctx, "ann", 0, 2)), "afd")
	s.same("the next page", states(s.FinishedTables(s.ctx, "ann", 20, 10)), "c")
	s.same("a stranger's", states(s.FinishedTables(s.ctx, "boris", 0, 10)), "")
	s.same("a group", states(s.TablesOfGroup(s.ctx, "class")), "bdf")
	s.same("no group", states(s.TablesOfGroup(s.ctx, "")), "")
	s.same("all ids", must(s.TableIDsOf(s.ctx, "ann")), ids)
	s.same("a table in a guest's list", must(s.UnfinishedTables(s.ctx, "vera", 10)), []store.Table{veras.Table})
	s.same("a table in a group's list", must(s.TablesOfGroup(s.ctx, "club")), []store.Table{veras.Table})
}

func listsFollowTheState(s *suite) {
	lists := func(guest string) string {
		return states(s.UnfinishedTables(s.ctx, guest, 10)) + "/" + states(s.FinishedTables(s.ctx, guest, 0, 10))
	}
	all := func() []string { return []string{lists("ann"), lists("boris"), lists("vera")} }
	move := After(s.table(func(c *store.Change) { c.State, c.Guests = "a", []string{"ann", "boris"} }), "x")
	move.Guests, move.Ended = []string{"vera"}, 10
	s.commit(move)
	s.same("after a change with no state", all(), []string{"a/", "a/", "/"})
	end := revised(move, "b")
	end.Guests, end.Ended = []string{"boris", "vera"}, 10
	s.commit(end)
	s.same("after a new state", all(), []string{"/", "/b", "/b"})
}

func idleTables(s *suite) {
	add := func(state string, updated, deadline, ended int64) *store.Change {
		return s.table(func(c *store.Change) { c.State, c.Updated, c.Deadline, c.Ended = state, updated, deadline, ended })
	}
	first := add("a", 99, 0, 0)
	add("recent", 100, 0, 0)
	add("clocked", 1, 5, 0)
	add("finished", 1, 0, 1)
	add("b", 1, 0, 0)
	add("c", 50, 0, 0)
	before := time.UnixMilli(100)
	s.same("all", states(s.IdleTables(s.ctx, before, 0, 10)), "abc")
	s.same("the first page", states(s.IdleTables(s.ctx, before, 0, 1)), "a")
	s.same("the next page", states(s.IdleTables(s.ctx, before, first.Num, 1)), "b")
}

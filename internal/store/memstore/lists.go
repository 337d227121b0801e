package memstore

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

func oldestFirst(a, b table) int { return cmp.Compare(a.Num, b.Num) }

func latestFirst(a, b table) int { return cmp.Or(cmp.Compare(b.Ended, a.Ended), oldestFirst(b, a)) }

func unfinished(t table) bool { return t.Ended == 0 }

func (s *Store) listedTablesOf(guest string) iter.Seq[table] {
	return s.tablesOf(where(s.membersByGuest.all(guest), func(m member) bool { return !m.Unlisted }))
}

func (s *Store) tablesOf(members iter.Seq[member]) iter.Seq[table] {
	return func(yield func(table) bool) {
		for m := range members {
			if !yield(s.tables.rows[m.Table]) {
				return
			}
		}
	}
}

// TablesOfGroup implements [store.TableLists].
func (s *Store) TablesOfGroup(ctx context.Context, group string) ([]store.Table, error) {
	return read(ctx, s, func() ([]store.Table, error) {
		return list(s.tablesOfGroup.all(group), oldestFirst, s.withHead), nil
	})
}

// UnfinishedTables implements [store.TableLists].
func (s *Store) UnfinishedTables(ctx context.Context, guest string, most int) ([]store.Table, error) {
	return read(ctx, s, func() ([]store.Table, error) {
		return atMost(list(where(s.listedTablesOf(guest), unfinished), latestFirst, s.withHead), most), nil
	})
}

// FinishedTables implements [store.TableLists].
func (s *Store) FinishedTables(ctx context.Context, guest string, before int64, most int) ([]store.Table, error) {
	return read(ctx, s, func() (page []store.Table, _ error) {
		finished := where(s.listedTablesOf(guest), func(t table) bool { return t.Ended > 0 && (before <= 0 || t.Ended < before) })
		all := sorted(finished, latestFirst)
		for i, t := range all {
			if i >= max(most, 1) && t.Ended != all[i-1].Ended {
				break
			}
			page = append(page, s.withHead(t))
		}
		return page, nil
	})
}

// CountUnfinished implements [store.TableLists].
func (s *Store) CountUnfinished(ctx context.Context, guest string) (int, error) {
	return read(ctx, s, func() (int, error) { return count(where(s.listedTablesOf(guest), unfinished)), nil })
}

// IdleTables implements [store.TableLists].
func (s *Store) IdleTables(ctx context.Context, before time.Time, afterNum int64, most int) ([]store.Table, error) {
	return read(ctx, s, func() ([]store.Table, error) {
		idle := where(maps.Values(s.tables.rows), func(t table) bool {
			h := s.heads.rows[t.ID]
			return unfinished(t) && t.Num > afterNum && h.Updated < before.UnixMilli() && h.Deadline == 0
		})
		return atMost(list(idle, oldestFirst, s.withHead), most), nil
	})
}

// TableIDsOf implements [store.TableLists].
func (s *Store) TableIDsOf(ctx context.Context, guest string) ([]string, error) {
	return read(ctx, s, func() ([]string, error) {
		return list(s.tablesOf(s.membersByGuest.all(guest)), oldestFirst, table.key), nil
	})
}

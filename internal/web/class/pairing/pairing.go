// Package pairing says who meets whom in a tournament's next round. It is pure:
// the same players in the same order, after the same past, get the same tables.
package pairing

import (
	"cmp"
	"slices"
)

// Table is the players who meet, in the order of their first moves. One who is alone has a bye.
type Table []string

// field is the players of a round, by their index, with what the past holds of them.
type field struct {
	ids []string
	// met counts the meetings of each two.
	met          [][]int
	byes, played []int
	// lead is how often a player has moved before an opponent, less how often after. lastLead is their last table's share.
	lead, lastLead []int
}

func newField(ids []string, past []Table) *field {
	n := len(ids)
	f := &field{ids: ids, met: make([][]int, n), byes: make([]int, n), played: make([]int, n), lead: make([]int, n), lastLead: make([]int, n)}
	for i := range f.met {
		f.met[i] = make([]int, n)
	}
	f.note(past)
	return f
}

// note adds tables to the past.
func (f *field) note(tables []Table) {
	index := make(map[string]int, len(f.ids))
	for i, id := range f.ids {
		index[id] = i
	}
	for _, t := range tables {
		for seat, id := range t {
			p, here := index[id]
			switch {
			case !here:
				continue
			case len(t) == 1:
				f.byes[p]++
				continue
			}
			f.played[p]++
			f.lastLead[p] = len(t) - 1 - 2*seat
			f.lead[p] += f.lastLead[p]
			for _, other := range t {
				if q, here := index[other]; here && q != p {
					f.met[p][q]++
				}
			}
		}
	}
}

func (f *field) everybody() []int {
	all := make([]int, len(f.ids))
	for i := range all {
		all[i] = i
	}
	return all
}

func (f *field) strangers(p, q int) bool { return p != q && f.met[p][q] == 0 }

// table gives the first move to whoever has had it least, and among equals to whoever did not have it last time.
func (f *field) table(players ...int) Table {
	players = slices.Clone(players)
	slices.SortStableFunc(players, func(p, q int) int {
		return cmp.Or(cmp.Compare(f.lead[p], f.lead[q]), cmp.Compare(f.lastLead[p], f.lastLead[q]))
	})
	t := make(Table, len(players))
	for i, p := range players {
		t[i] = f.ids[p]
	}
	return t
}

func without(players []int, gone ...int) []int {
	return slices.DeleteFunc(slices.Clone(players), func(p int) bool { return slices.Contains(gone, p) })
}

// Knockout pairs neighbours. As many get a bye as will leave a power of two for the next round.
func Knockout(ids []string, past []Table) []Table {
	f, places := newField(ids, past), 2
	for places < len(ids) {
		places *= 2
	}
	byNeed := f.everybody()
	slices.SortStableFunc(byNeed, func(p, q int) int { return cmp.Compare(f.byes[p], f.byes[q]) })
	byes := byNeed[:min(places-len(ids), len(ids))]
	var tables []Table
	for pair := range slices.Chunk(without(f.everybody(), byes...), 2) {
		tables = append(tables, f.table(pair...))
	}
	for _, p := range byes {
		tables = append(tables, f.table(p))
	}
	return tables
}

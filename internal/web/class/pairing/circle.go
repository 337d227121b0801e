package pairing

import "slices"

// AllPlayAll pairs only those who have not met, and gives nothing once all have. The players
// must come in the same order each time. While nobody comes or goes, it takes the fewest rounds that
// there can be. Else several may be left over: those who have had fewest byes get one, and the others rest.
func AllPlayAll(ids []string, past []Table) []Table { return newField(ids, past).allPlayAll() }

// RoundsToMeet counts the rounds of [AllPlayAll], or of [Groups], that are needed until all have met.
func RoundsToMeet(ids []string, past []Table, inGroups bool) (rounds int) {
	f := newField(ids, past)
	next := f.allPlayAll
	if inGroups {
		next = f.groups
	}
	for ; !f.allMet(); rounds++ {
		f.note(next())
	}
	return rounds
}

func (f *field) allMet() bool {
	for p := range f.ids {
		if slices.Contains(f.met[p][:p], 0) {
			return false
		}
	}
	return true
}

func (f *field) allPlayAll() []Table {
	if f.allMet() {
		return nil
	}
	m := newMatching(len(f.ids), f.strangers)
	m.mate = f.fullestTurn()
	m.grow()
	var tables, byes []Table
	for p, q := range m.mate {
		switch {
		case q == none && f.byes[p] == slices.Min(f.byes):
			byes = append(byes, f.table(p))
		case q < p:
		// Going by parity gives everybody the first move in half of their games.
		case (p+q)%2 == 1:
			tables = append(tables, Table{f.ids[p], f.ids[q]})
		default:
			tables = append(tables, Table{f.ids[q], f.ids[p]})
		}
	}
	return append(tables, byes...)
}

// fullestTurn returns each player's opponent in that turn of the circle method which has the most pairs of strangers.
func (f *field) fullestTurn() (best []int) {
	n, most := len(f.ids), -1
	circle := n - 1 + n%2
	for turn := range circle {
		mate, pairs := slices.Repeat([]int{none}, n), 0
		for p := range circle {
			q := (turn - p + circle) % circle
			if q == p {
				q = circle // the player in the middle, if there is one
			}
			if p < q && q < n && f.strangers(p, q) {
				mate[p], mate[q], pairs = q, p, pairs+1
			}
		}
		if pairs > most {
			best, most = mate, pairs
		}
	}
	return best
}

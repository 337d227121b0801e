package pairing

import (
	"cmp"
	"math"
	"slices"
)

// Swiss pairs players who are listed from the leader down with those nearest to them in points.
// Of all the pairings that give the bye to one who has had fewest, it takes one with the fewest repeated pairs.
func Swiss(ids []string, points map[string]float64, past []Table) []Table {
	f := newField(ids, past)
	var tables, byes []Table
	rest := f.everybody()
	if len(rest)%2 == 1 {
		p := f.bye()
		rest, byes = without(rest, p), []Table{f.table(p)}
	}
	suit := func(p, q int) bool { return f.strangers(p, q) && f.owed(p, q) < 2 }
	if mostPairs(rest, suit) < len(rest)/2 {
		suit = f.strangers
	}
	// The leader takes the best opponent who leaves the others as many suitable pairs as they can have.
	for suitable := mostPairs(rest, suit); len(rest) > 0; {
		p := rest[0]
		for _, q := range f.byPreference(p, rest[1:], points) {
			others, needed := without(rest, p, q), suitable-count(suit(p, q))
			if mostPairs(others, suit) == needed {
				tables, rest, suitable = append(tables, f.table(p, q)), others, needed
				break
			}
		}
	}
	return append(tables, byes...)
}

// bye picks the lowest of those who have had fewest, unless that forces a repeated pair. A newcomer gets a game first.
func (f *field) bye() int {
	all, fewest := f.everybody(), slices.Min(f.byes)
	best, bestMerit := 0, -1
	for _, p := range slices.Backward(all) {
		if f.byes[p] > fewest {
			continue
		}
		if merit := 2*mostPairs(without(all, p), f.strangers) + count(f.played[p] > 0); merit > bestMerit {
			best, bestMerit = p, merit
		}
	}
	return best
}

// byPreference sorts a player's possible opponents from the best.
func (f *field) byPreference(p int, others []int, points map[string]float64) []int {
	gap := func(q int) float64 { return math.Abs(points[f.ids[p]] - points[f.ids[q]]) }
	others = slices.Clone(others)
	slices.SortStableFunc(others, func(a, b int) int {
		return cmp.Or(
			cmp.Compare(f.met[p][a], f.met[p][b]),
			cmp.Compare(count(f.owed(p, a) > 1), count(f.owed(p, b) > 1)),
			cmp.Compare(gap(a), gap(b)),
			cmp.Compare(f.owed(p, a), f.owed(p, b)),
		)
	})
	return others
}

// owed returns how many times both of two players are owed the same side. If they meet, one must wait again.
func (f *field) owed(p, q int) int {
	return max(0, min(f.lead[p], f.lead[q]), -max(f.lead[p], f.lead[q]))
}

// mostPairs counts the pairs that some players can form at once, of those who suit each other.
func mostPairs(players []int, suit func(p, q int) bool) int {
	return newMatching(len(players), func(a, b int) bool { return suit(players[a], players[b]) }).grow()
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

package pairing

// GroupSize is the most players in a group.
const GroupSize = 4

// Groups seats neighbours in the list in threes and fours; five make a three and a two. Players
// then change places, the nearest first, for as long as that parts some who have met.
func Groups(ids []string, past []Table) []Table { return newField(ids, past).groups() }

func (f *field) groups() []Table {
	order := f.everybody()
	// The groups are windows on the order, and groupAt has the one of each position.
	var groups, groupAt [][]int
	for rest, left := order, (len(order)+GroupSize-1)/GroupSize; left > 0; left-- {
		size := (len(rest) + left - 1) / left
		groups = append(groups, rest[:size])
		for range size {
			groupAt = append(groupAt, rest[:size])
		}
		rest = rest[size:]
	}
	for improved := true; improved; {
		improved = false
		for distance := 1; distance < len(order); distance++ {
			for i, j := 0, distance; j < len(order); i, j = i+1, j+1 {
				before := f.repeats(groupAt[i]) + f.repeats(groupAt[j])
				order[i], order[j] = order[j], order[i]
				if f.repeats(groupAt[i])+f.repeats(groupAt[j]) < before {
					improved = true
				} else {
					order[i], order[j] = order[j], order[i]
				}
			}
		}
	}
	tables := make([]Table, len(groups))
	for i, group := range groups {
		tables[i] = f.table(group...)
	}
	return tables
}

// repeats counts the pairs of a group that have met.
func (f *field) repeats(group []int) (pairs int) {
	for i, p := range group {
		for _, q := range group[:i] {
			pairs += min(f.met[p][q], 1)
		}
	}
	return pairs
}

package mazebot

import (
	"cmp"
	"math"
	"slices"

	"github.com/igroteka/igroteka/labyrinth"
)

// maxSheets bounds the time of a move. The least telling sheets are left out.
const maxSheets = 100

// How much a sheet narrows the worlds down, in rough nats.
const (
	sideTells = 0.25
	markTells = 1.0
	// A link tells something once its other end is laid.
	pitTells  = 1.0
	nearTells = 2.5
	// A change of wall must be laid before the sheets that it sets at odds.
	looseTells = 6.0
	// So must a sheet that has lately fitted no world.
	troubleTells = 2.0
)

// order sorts the sheets so that each leaves as few worlds as it can.
func (n *notes) order(trouble map[sheetName]int) []*sheet {
	tells := make([]float64, len(n.sheets))
	for i, s := range n.sheets {
		tells[i] = s.tells() + troubleTells*float64(trouble[s.name])
	}
	left := slices.Clone(n.sheets)
	var order []*sheet
	for len(left) > 0 && len(order) < maxSheets {
		best := slices.MaxFunc(left, func(a, b *sheet) int { return cmp.Compare(tells[a.id], tells[b.id]) })
		order, left = append(order, best), slices.DeleteFunc(left, func(s *sheet) bool { return s == best })
		for _, l := range best.links {
			bonus := nearTells
			if l.by == labyrinth.Pit {
				bonus = pitTells
			}
			tells[l.from.sheet.id] += bonus
			tells[l.to.sheet.id] += bonus
		}
	}
	// The sheets on which players stand are needed, however little they tell.
	for _, p := range n.walkers {
		if p.sheet != nil && !slices.Contains(order, p.sheet) {
			order = append(order, p.sheet)
		}
	}
	return order
}

func (s *sheet) tells() float64 {
	nats := -math.Log(float64(1 + len(s.origins)))
	for _, f := range s.facts {
		nats += sideTells * float64(count(f.says&(ownSides|ownSides<<openShift)))
		if f.says.kinds()&plain == 0 {
			nats += markTells
		}
	}
	if s.loose {
		nats += looseTells
	}
	return nats
}

package deduce

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
)

// A survey finds the groups of a story that lie the same way to each other in
// every maze. Those that have done so in the mazes seen so far share a class.
type survey struct {
	*inquiry
	roots []node
	// first holds where each root lay in the first maze, and is nil until there is one.
	first   []grid.Cell
	classes []int
}

func newSurvey(in *inquiry) *survey {
	s := &survey{inquiry: in, roots: in.chartedRoots()}
	s.classes = make([]int, len(s.roots))
	return s
}

// chartedRoots lists, in order, the groups that a map may show. It leaves out those
// that only keep count of the treasures, and the one that tells which is true.
func (b *board) chartedRoots() (roots []node) {
	places := slices.Clone(b.exposed)
	for n := range landmarks {
		if n != treasureNode || b.FalseTreasures == 0 {
			places = append(places, place{node: n})
		}
	}
	for _, t := range b.lying {
		places = append(places, t.at)
	}
	for _, stop := range slices.Concat(b.paths...) {
		places = append(places, stop.at)
	}
	for _, p := range places {
		if root := b.resolve(p).node; b.pins[root] != nil {
			roots = append(roots, root)
		}
	}
	slices.Sort(roots)
	return slices.Compact(roots)
}

// observe splits the classes by how far each root has moved in one more maze.
func (s *survey) observe(cellOf func(root node) grid.Cell) {
	type fate struct{ class, cols, rows int }
	leaders := map[fate]int{}
	for i, n := range s.roots {
		c := cellOf(n)
		if i == len(s.first) {
			s.first = append(s.first, c)
		}
		f := fate{s.classes[i], c.Col - s.first[i].Col, c.Row - s.first[i].Row}
		if _, ok := leaders[f]; !ok {
			leaders[f] = i
		}
		s.classes[i] = leaders[f]
	}
}

// settle returns the pairs of places that it can show to be one cell, and reports whether that is all of them.
func (s *survey) settle(allowance int64) (joins [][2]place, all bool) {
	limit, all := s.Steps+allowance, true
	// The latest paths are those that the players are on.
	for i := range slices.Backward(s.first) {
		answer := sat.Yes
		for answer == sat.Yes && s.classes[i] != i && s.Steps < limit {
			leader := s.classes[i]
			p := place{node: s.roots[i]}
			q := place{s.roots[leader], int32(s.first[i].Col - s.first[leader].Col), int32(s.first[i].Row - s.first[leader].Row)}
			if answer = s.find(s.apart(p, q), nil, (limit-s.Steps)/2); answer == sat.No {
				joins = append(joins, [2]place{p, q})
			}
		}
		all = all && (answer == sat.No || s.classes[i] == i)
	}
	return joins, all
}

// apart returns a literal that can hold only if two places are different cells.
func (b *board) apart(p, q place) sat.Lit {
	one, other, differ := b.locate(p), b.locate(q), b.ShyVar()
	for c, here := range b.cells(one) {
		cell := b.Size.Cell(c)
		b.Add(differ.Not(), here.Not(), other.inCol(cell.Col).Not(), other.inRow(cell.Row).Not())
	}
	return differ
}

package deduce

import "github.com/igroteka/igroteka/grid"

// A node is a cell whose name nobody is told: a start, the end of a fall, a
// treasure's place, or a landmark of which the maze has only one.
type node int32

const (
	nowhere      node = iota
	treasureNode      // the true treasure's place
	exitNode
	mouthNode
	arsenalNode
	robbersNode
	hospitalNode
	swampNode
	minotaurNode
	landmarks
)

// A place is a cell at a known distance from a node.
type place struct {
	node     node
	col, row int32
}

func (p place) next(d grid.Dir) place {
	step := grid.Cell{}.Next(d)
	return place{p.node, p.col + int32(step.Col), p.row + int32(step.Row)}
}

// atlas joins nodes whose distance from each other is known. It holds each
// node's place; the root of a group is its own.
type atlas struct {
	places []place
	// torn says that one cell was shown to lie in two places.
	torn bool
}

func (a *atlas) newNode() place {
	p := place{node: node(len(a.places))}
	a.places = append(a.places, p)
	return p
}

// resolve measures a place from the root of its group.
func (a *atlas) resolve(p place) place {
	from := a.places[p.node]
	if from.node != p.node {
		from = a.resolve(from)
		a.places[p.node] = from
	}
	return place{from.node, from.col + p.col, from.row + p.row}
}

// identify notes that two places are one cell, and reports whether that joins two groups.
func (a *atlas) identify(p, q place) bool {
	p, q = a.resolve(p), a.resolve(q)
	if p.node == q.node {
		a.torn = a.torn || p != q
		return false
	}
	if p.node > q.node {
		p, q = q, p
	}
	a.places[q.node] = place{p.node, p.col - q.col, p.row - q.row}
	return true
}

// box bounds the places of a group, from its root.
type box struct{ left, right, top, bottom int }

func (b *box) include(p place) {
	col, row := int(p.col), int(p.row)
	*b = box{min(b.left, col), max(b.right, col), min(b.top, row), max(b.bottom, row)}
}

// fits counts the ways to lay the box on a board.
func (b box) fits(size grid.Size) int {
	return max(0, size.Cols-b.right+b.left) * max(0, size.Rows-b.bottom+b.top)
}

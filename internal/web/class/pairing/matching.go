package pairing

import "slices"

const none = -1

// matching finds the most edges of a graph that share no vertex, by Edmonds's
// blossom algorithm. Trying pairs and backing out would take exponential time.
type matching struct {
	joined func(a, b int) bool
	mate   []int

	// The tree of one search. A vertex is outer at an even distance from the
	// root. An odd cycle, a blossom, is shrunk by giving its vertices one base.
	parent, base []int
	outer        []bool
	queue        []int
}

func newMatching(vertices int, joined func(a, b int) bool) *matching {
	return &matching{
		joined: joined, mate: slices.Repeat([]int{none}, vertices),
		parent: make([]int, vertices), base: make([]int, vertices), outer: make([]bool, vertices),
	}
}

// grow makes the matching as large as can be, and returns its size. A vertex that has a mate will still have one.
func (m *matching) grow() int {
	matched := 0
	for root := range m.mate {
		if m.mate[root] == none {
			m.flip(m.search(root))
		}
		matched += count(m.mate[root] != none)
	}
	return matched / 2
}

// search returns the free vertex at the end of an alternating path from the root, or none.
func (m *matching) search(root int) int {
	for v := range m.mate {
		m.parent[v], m.base[v], m.outer[v] = none, v, false
	}
	m.queue = m.queue[:0]
	m.reach(root)
	for len(m.queue) > 0 {
		v := m.queue[0]
		m.queue = m.queue[1:]
		for w := range m.mate {
			switch {
			case m.base[v] == m.base[w] || m.mate[v] == w || !m.joined(v, w):
			case m.outer[w]:
				m.shrink(v, w)
			case m.parent[w] == none:
				m.parent[w] = v
				if m.mate[w] == none {
					return w
				}
				m.reach(m.mate[w])
			}
		}
	}
	return none
}

func (m *matching) reach(v int) {
	if !m.outer[v] {
		m.outer[v], m.queue = true, append(m.queue, v)
	}
}

// shrink makes one vertex of the blossom that the edge between two outer vertices closes.
func (m *matching) shrink(v, w int) {
	stem, inside := m.commonBase(v, w), make([]bool, len(m.mate))
	for _, side := range [][2]int{{v, w}, {w, v}} {
		for at, from := side[0], side[1]; m.base[at] != stem; at = m.parent[from] {
			inside[m.base[at]], inside[m.base[m.mate[at]]] = true, true
			m.parent[at], from = from, m.mate[at]
		}
	}
	for u := range m.mate {
		if inside[m.base[u]] {
			m.base[u] = stem
			m.reach(u)
		}
	}
}

// commonBase returns where the ways of two outer vertices to the root meet.
func (m *matching) commonBase(v, w int) int {
	up := func(base int) int { return m.base[m.parent[m.mate[base]]] }
	onWay := make([]bool, len(m.mate))
	for v = m.base[v]; m.mate[v] != none; v = up(v) {
		onWay[v] = true
	}
	onWay[v] = true
	w = m.base[w]
	for !onWay[w] {
		w = up(w)
	}
	return w
}

// flip swaps the matched and the free edges along the path that ends at a vertex.
func (m *matching) flip(end int) {
	for end != none {
		v := m.parent[end]
		next := m.mate[v]
		m.mate[end], m.mate[v], end = v, end, next
	}
}

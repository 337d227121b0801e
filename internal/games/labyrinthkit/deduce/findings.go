package deduce

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

// findings are what a search has made certain after so many events. A map is drawn from them and a story.
type findings struct {
	events int
	places Places
	board  Sheet
	pinned map[node]grid.Cell
	joins  [][2]place
}

// outlast reports whether all events since have left the maze as it was, and the players on their pieces.
func (f *findings) outlast(s *story) bool {
	return !slices.ContainsFunc(s.events[f.events:], func(e labyrinth.Event) bool {
		o := e.Reply.Outcome
		return o.Loses() || e.Reply.Takes() || o == labyrinth.Built || o == labyrinth.Blown || o == labyrinth.Slain || o == labyrinth.Wound
	})
}

// draw is for the story of the search, or a longer one that the findings outlast.
func (f *findings) draw(s *story) *Map {
	m := &Map{Places: f.places, Sheets: []Sheet{{f.board.Size, slices.Clone(f.board.Squares)}}, story: s}
	m.Seats = slices.Clone(m.Seats)
	for i, seat := range f.places.Seats {
		then, now := s.where(seat.Seat, f.events), s.now(seat.Seat)
		m.Seats[i].Cells = slices.Clone(seat.Cells)
		for j, c := range seat.Cells {
			m.Seats[i].Cells[j] = grid.Cell{Col: c.Col + int(now.col-then.col), Row: c.Row + int(now.row-then.row)}
		}
	}
	m.layOut(f.joins, s.rootCells(f.pinned))
	m.drawTreasures()
	return m
}

// rootCells turns the cells of some nodes into those of their roots.
func (a *atlas) rootCells(cells map[node]grid.Cell) map[node]grid.Cell {
	roots := map[node]grid.Cell{}
	for n, cell := range cells {
		p := a.resolve(place{node: n})
		roots[p.node] = grid.Cell{Col: cell.Col - int(p.col), Row: cell.Row - int(p.row)}
	}
	return roots
}

// refutations are the failed literals of a board, in a form that outlasts it.
type refutations struct {
	// era is that of the walls, and squares goes by [board.squareLiterals].
	era     int
	squares []bool
	// cells says of each root on which cells it cannot lie.
	cells map[node][]bool
}

// squareLiterals lists all that can be said of the squares in an era, both ways round.
func (b *board) squareLiterals(era int) []sat.Lit {
	all := make([]sat.Lit, 0, 2*len(b.is)*(int(kinds)+3*4))
	for c := range b.is {
		for _, lits := range [][]sat.Lit{b.is[c][:], b.flows[c][:], b.exits[c][:], b.walls(era)[c][:]} {
			for _, l := range lits {
				all = append(all, l, l.Not())
			}
		}
	}
	return all
}

func (b *board) refutations() refutations {
	failed := func(lits []sat.Lit) []bool {
		list := make([]bool, len(lits))
		for i, l := range lits {
			list[i] = b.Refuted(l)
		}
		return list
	}
	r := refutations{era: b.era, squares: failed(b.squareLiterals(b.era)), cells: map[node][]bool{}}
	for n, p := range b.pins {
		if p != nil {
			r.cells[node(n)] = failed(p.cells)
		}
	}
	return r
}

func (b *board) refute(r refutations) {
	if r.squares != nil && r.era >= b.firstEra {
		for i, l := range b.squareLiterals(r.era) {
			if r.squares[i] {
				b.Add(l.Not())
			}
		}
	}
	for n := range node(len(b.places)) {
		if b.pins[b.resolve(place{node: n}).node] == nil {
			continue
		}
		for c, failed := range r.cells[n] {
			if failed {
				b.Add(b.locate(place{node: n}).on(c).Not())
			}
		}
	}
}

package deduce

// The exits and the marks that every legal maze has.

import (
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

func (b *board) layExits() {
	b.gates = none(len(b.is))
	if !b.House.Has(labyrinth.Exits) {
		b.layOnlyExit()
		return
	}
	var gaps []sat.Lit
	for side := range b.Size.OuterSides() {
		c, gap := b.Size.Index(side.Cell), b.Var()
		if b.gates[c] == sat.False {
			b.gates[c] = b.Var()
		}
		b.exits[c][side.Dir], gaps = gap, append(gaps, gap)
		b.Add(gap.Not(), b.gates[c])
	}
	for c, gate := range b.gates {
		b.Add(append(b.exits[c][:], gate.Not())...)
	}
	b.count(gaps, b.House.Of(labyrinth.Exits))
}

// layOnlyExit makes a landmark of the exit's cell.
func (b *board) layOnlyExit() {
	at, dirs := b.locate(place{node: exitNode}), b.vars(4)
	b.exactlyOne(dirs)
	for side := range b.Size.OuterSides() {
		c, gap := b.Size.Index(side.Cell), b.Var()
		b.exits[c][side.Dir] = gap
		b.Add(gap.Not(), at.on(c))
		b.Add(gap.Not(), dirs[side.Dir])
	}
	for c, here := range b.cells(at) {
		b.gates[c] = here
		b.Add(append(b.exits[c][:], here.Not())...)
	}
}

func (b *board) layMarks() {
	for k := range kinds {
		cells, n := none(len(b.is)), b.cellsOf(k)
		switch {
		case b.landmark(k) != nowhere:
			at := b.locate(place{node: b.landmark(k)})
			for c := range cells {
				cells[c] = at.on(c)
			}
		case k == plain:
			cells = b.vars(len(cells))
		case n > 0:
			cells = b.vars(len(cells))
			b.count(cells, n)
		}
		for c, l := range cells {
			b.is[c][k] = l
		}
	}
	for c := range b.is {
		b.exactlyOne(b.is[c][:])
	}
}

// chain returns a new locus for each cell of a kind.
func (b *board) chain(k kind) []locus {
	loci := make([]locus, b.cellsOf(k))
	for i := range loci {
		loci[i].pin = b.newPin(box{})
	}
	b.cover(k, loci)
	return loci
}

// cover requires that the loci are all the cells of a kind.
func (b *board) cover(k kind, loci []locus) {
	for c := range b.is {
		choices := []sat.Lit{b.is[c][k].Not()}
		for _, l := range loci {
			choices = append(choices, l.on(c))
			b.Add(l.on(c).Not(), b.is[c][k])
		}
		b.Add(choices...)
	}
}

// separate requires that no two of the loci are one cell.
func (b *board) separate(loci []locus) {
	for i, l := range loci {
		for _, other := range loci[:i] {
			for c, here := range b.cells(l) {
				b.Add(here.Not(), other.on(c).Not())
			}
		}
	}
}

func (b *board) layPits() {
	pits := b.chain(pit)
	b.separate(pits)
	for i, p := range pits {
		b.falls = append(b.falls, jump{p, pits[(i+1)%len(pits)]})
	}
}

// layRiver numbers the arrows from the source, and has each point at the next.
func (b *board) layRiver() {
	if b.River == 0 {
		return
	}
	course := append(b.chain(arrow), b.locate(place{node: mouthNode}))
	for c := range b.flows {
		for d, next := range b.neighbours[c] {
			if next != outside {
				b.flows[c][d] = b.Var()
				b.Add(b.flows[c][d].Not(), b.eras[0][c][d].Not())
				b.Add(b.flows[c][d].Not(), b.is[next][arrow], b.is[next][mouth])
			}
		}
		b.exactlyOne(append(b.flows[c][:], b.is[c][arrow].Not()))
	}
	for i := range b.River - 1 {
		b.point(course[i], course[i+1])
		b.drifts = append(b.drifts, jump{course[i], course[min(i+b.House.Of(labyrinth.Current), b.River-1)]})
	}
}

// point requires that the arrow on one place points at another.
func (b *board) point(from, to locus) {
	dirs := b.vars(4)
	b.exactlyOne(dirs)
	for d, that := range dirs {
		b.tie(that, from, to, grid.Cell{}.Next(grid.Dir(d)))
		for c, here := range b.cells(from) {
			b.Add(here.Not(), that.Not(), b.flows[c][d])
			b.Add(here.Not(), that, b.flows[c][d].Not())
		}
	}
}

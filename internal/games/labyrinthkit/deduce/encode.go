package deduce

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
)

// require narrows the board to the mazes of which the facts are true. Once the
// context has ended it only keeps the eras in step.
func (in *inquiry) require(facts []fact) {
	// The simple facts come before the costly ones, whose clauses they thin out.
	for _, topics := range [][]topic{{cellIs}, {sideIs, built, blown}, {differ, took, fell, drifted, missed, struck, refused}} {
		for i := range facts {
			if f := &facts[i]; slices.Contains(topics, f.topic) && (f.changesWall() || in.ctx.Err() == nil) {
				in.requireOne(f)
			}
		}
	}
	in.claims = append(in.claims, claim{guard: sat.True, era: in.firstEra + len(in.eras) - 1, out: true})
}

func (in *inquiry) requireOne(f *fact) {
	at := in.locate(f.at)
	switch f.topic {
	case cellIs:
		in.requireCell(at, f.kinds)
	case sideIs:
		in.requireSide(sat.True, at, f, f.sides)
	case fell:
		in.requireFall(jump{at, in.locate(f.to)})
	case drifted:
		in.requireDrift(jump{at, in.locate(f.to)})
	case differ:
		in.separate([]locus{at, in.locate(f.to)})
	case took:
		in.requireChoice(in.choices[f.choice])
	case missed:
		in.requireMiss(at, f)
	case struck:
		in.requireHit(at, f)
	case built:
		in.change(at, f)
		in.requireBuilt(at, f)
	case blown:
		// Walls only grow between grenades, so a way out now was one all that time.
		in.claims = append(in.claims, claim{guard: sat.True, era: f.era, out: true})
		in.change(at, f)
	case refused:
		in.requireRefusal(at, f)
	}
}

func (b *board) requireCell(at locus, oneOf kindSet) {
	var clause []sat.Lit
	for c, here := range b.cells(at) {
		clause = append(clause[:0], here.Not())
		for k, l := range b.is[c] {
			if oneOf.has(kind(k)) {
				clause = append(clause, l)
			}
		}
		b.Add(clause...)
	}
}

// requireSide requires, if the condition holds, that the fact's side is one of the set.
func (b *board) requireSide(condition sat.Lit, at locus, f *fact, oneOf uint8) {
	for c, here := range b.cells(at) {
		l, ifSo, ifNot := b.walls(f.era)[c][f.dir], uint8(innerWall), uint8(openSide)
		if b.neighbours[c][f.dir] == outside {
			l, ifSo, ifNot = b.exits[c][f.dir], exitSide, outerWall
		}
		if oneOf&ifSo == 0 {
			b.Add(condition.Not(), here.Not(), l.Not())
		}
		if oneOf&ifNot == 0 {
			b.Add(condition.Not(), here.Not(), l)
		}
	}
}

func (in *inquiry) requireFall(heard jump) {
	numbers := in.vars(len(in.falls))
	in.exactlyOne(numbers)
	if !in.pitsNumbered {
		// Nobody hears the numbers, so any pit may be called the first.
		in.Add(pick(numbers, 0))
		in.pitsNumbered = true
	}
	for i, that := range numbers {
		in.equate(that, heard.from, in.falls[i].from)
		in.equate(that, heard.to, in.falls[i].to)
	}
}

func (b *board) requireDrift(heard jump) {
	if !b.swift() {
		b.point(heard.from, heard.to)
		return
	}
	numbers := b.vars(len(b.drifts))
	b.exactlyOne(numbers)
	for i, that := range numbers {
		b.equate(that, heard.from, b.drifts[i].from)
		b.tie(that, heard.to, b.drifts[i].to, grid.Cell{})
	}
}

// equate makes a literal hold just when two places are one cell.
func (b *board) equate(same sat.Lit, p, q locus) {
	b.tie(same, p, q, grid.Cell{})
	for c, here := range b.cells(p) {
		b.Add(here.Not(), q.on(c).Not(), same)
	}
}

// change begins an era, in which the fact's side alone is different.
func (b *board) change(at locus, f *fact) {
	w := slices.Clone(b.walls(f.era))
	for c, here := range b.cells(at) {
		if b.neighbours[c][f.dir] == outside {
			continue
		}
		before, after := w[c][f.dir], b.ShyVar()
		b.setWall(w, c, f.dir, after)
		if f.topic == blown {
			before, after = before.Not(), after.Not()
		}
		b.Add(before.Not(), after)
		b.Add(after.Not(), before, here)
		if !f.doubted {
			b.Add(here.Not(), after)
		}
	}
	b.eras = append(b.eras, w)
}

// crossings returns the two ways in which the river may cross a side.
func (b *board) crossings(c int, d grid.Dir) (out, in sat.Lit) {
	if next := b.neighbours[c][d]; next != outside {
		return b.flows[c][d], b.flows[next][d.Opposite()]
	}
	return sat.False, sat.False
}

// Without traps no cell may lose its way out. If any does, so does one of the
// two beside the new wall, as its way led through them. So only they are asked.
var besideWall = [...]subject{nearCell, farCell}

func (in *inquiry) requireBuilt(at locus, f *fact) {
	if f.doubted {
		return
	}
	for c, here := range in.cells(at) {
		if in.neighbours[c][f.dir] == outside {
			in.Add(here.Not()) // the fact that says so may have been left out
		}
		away, toward := in.crossings(c, f.dir)
		in.Add(here.Not(), away.Not())
		in.Add(here.Not(), toward.Not())
	}
	if in.Traps {
		return
	}
	for _, who := range besideWall {
		trapped := in.ShyVar()
		in.claims = append(in.claims,
			claim{guard: trapped, who: who, about: f, era: f.era},
			claim{guard: trapped.Not(), who: who, about: f, era: f.era + 1, out: true, kept: true})
	}
}

// requireRefusal allows the three reasons: a wall or an exit, the river, and a way out at stake.
func (in *inquiry) requireRefusal(at locus, f *fact) {
	subjects := besideWall[:]
	if in.Traps {
		subjects = []subject{treasureCell}
	}
	var seals []sat.Lit
	for _, who := range subjects {
		seal := in.ShyVar()
		seals = append(seals, seal)
		in.requireSide(seal, at, f, openSide)
		in.claims = append(in.claims, claim{guard: seal, who: who, about: f, era: f.era, ifBuilt: true})
		if who != treasureCell {
			in.claims = append(in.claims, claim{guard: seal, who: who, about: f, era: f.era, out: true})
		}
	}
	in.excuses = append(in.excuses, seals...)
	for c, here := range in.cells(at) {
		away, toward := in.crossings(c, f.dir)
		in.Add(append([]sat.Lit{here.Not(), in.walls(f.era)[c][f.dir], away, toward}, seals...)...)
	}
}

// flight returns, for each cell, a literal that holds if the bullet enters it.
func (b *board) flight(from locus, f *fact) []sat.Lit {
	enters := none(len(b.is))
	for c := range b.cells(from) {
		for ; !b.Refuted(b.walls(f.era)[c][f.dir].Not()); c = b.neighbours[c][f.dir] {
			if next := b.neighbours[c][f.dir]; enters[next] == sat.False {
				enters[next] = b.Var()
			}
		}
	}
	return enters
}

func (b *board) requireMiss(from locus, f *fact) {
	if f.rivals == (fact{}).rivals && !f.minotaur {
		return
	}
	enters := b.flight(from, f)
	for c, sides := range b.walls(f.era) {
		if next := b.neighbours[c][f.dir]; next != outside {
			b.Add(from.on(c).Not(), sides[f.dir], enters[next])
			b.Add(enters[c].Not(), sides[f.dir], enters[next])
		}
	}
	b.spare(f, enters, none(len(enters)))
}

func (b *board) requireHit(from locus, f *fact) {
	enters, victim := b.flight(from, f), b.locate(f.to)
	stops := make([]sat.Lit, len(enters))
	for c, sides := range b.walls(f.era) {
		stops[c] = victim.on(c)
		onward := pick(enters, b.neighbours[c][f.dir])
		b.Add(from.on(c).Not(), stops[c].Not())
		b.Add(from.on(c).Not(), onward)
		b.Add(enters[c].Not(), stops[c], onward)
		b.Add(onward.Not(), sides[f.dir].Not())
		b.Add(onward.Not(), from.on(c), enters[c])
		b.Add(onward.Not(), stops[c].Not())
		b.Add(stops[c].Not(), enters[c])
	}
	// Implied, but it spares the search many conflicts.
	line, lines := locus.inRow, b.Size.Rows
	if f.dir == grid.Up || f.dir == grid.Down {
		line, lines = locus.inCol, b.Size.Cols
	}
	for i := range lines {
		b.Add(line(from, i).Not(), line(victim, i))
		b.Add(line(from, i), line(victim, i).Not())
	}
	b.spare(f, enters, stops)
}

// spare keeps the rivals and the minotaur off the bullet's path, but for those whom the victim shields on its own cell.
func (b *board) spare(f *fact, enters, stops []sat.Lit) {
	rivals := f.rivals[:]
	if f.minotaur {
		rivals = append(rivals, rival{at: place{node: minotaurNode}, first: true})
	}
	for _, r := range rivals {
		if r.at.node == nowhere {
			continue
		}
		for c, there := range b.cells(b.locate(r.at)) {
			shielded := stops[c]
			if r.first {
				shielded = sat.False
			}
			b.Add(enters[c].Not(), there.Not(), shielded)
		}
	}
}

package mazebot

import (
	"iter"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// ends returns where a link's ends lie once the sheet is laid; 0 is nowhere yet.
func (w *world) ends(b *board, l *link, s *sheet, origin int) (from, to int) {
	end := func(p point) int {
		if p.sheet == s {
			return origin + b.offset(p.at)
		}
		return w.spot(b, p)
	}
	return end(l.from), end(l.to)
}

// linkOdds returns the chance that the world has a link between two spots.
func (w *world) linkOdds(b *board, l *link, from, to int) float64 {
	if l.by == labyrinth.Hit {
		return w.clearShot(b, from, l.dir, to)
	}
	if lands := w.cells[from].landing(); lands == to {
		return 1
	} else if lands != 0 || w.cells[to]&fedBit != 0 || from == to {
		return 0
	}
	last, length := to, 1
	for ; w.cells[last].landing() != 0 && length < b.spots; length++ {
		last = w.cells[last].landing()
	}
	if l.by == labyrinth.Pit {
		if last == from && length != b.Pits {
			return 0
		}
		return 1 / float64(max(1, w.pitLinks-1))
	}
	d, beside := b.toward(from, to)
	if !beside || last == from || w.cells[from].walled(d) {
		return 0
	}
	// An arrow has about two river cells beside it, and no wall toward them.
	const flowChance = 0.6
	if w.cells[from].open(d) {
		return flowChance / (1 - wallChance)
	}
	return flowChance
}

// line yields the spots that a bullet may reach, each with the chance that it does.
func (w *world) line(b *board, from int, d grid.Dir) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for spot, odds := from, 1.0; b.isInner(spot, d) && !w.cells[spot].walled(d); {
			if !w.cells[spot].open(d) {
				odds *= 1 - wallChance
			}
			if spot += b.stride[d]; !yield(spot, odds) {
				return
			}
		}
	}
}

// clearShot returns the chance that a bullet flies from one spot to another.
func (w *world) clearShot(b *board, from int, d grid.Dir, to int) float64 {
	for spot, odds := range w.line(b, from, d) {
		if spot == to {
			return odds
		}
	}
	return 0
}

// join adds a link whose odds are not 0.
func (w *world) join(b *board, l *link, from, to int) {
	d := l.dir
	if l.by != labyrinth.Hit {
		if l.by == labyrinth.Pit && w.cells[from].landing() == 0 {
			w.pitLinks--
		}
		w.cells[from] |= cell(to) << landShift
		w.cells[to] |= fedBit
		if l.by == labyrinth.Pit {
			return
		}
		d, _ = b.toward(from, to)
	}
	for ; from != to; from += b.stride[d] {
		if !w.cells[from].loose(d) {
			w.setSide(b, from, d, true)
		}
	}
}

package mazebot

import (
	"iter"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// flowChance is that of an arrow pointing at a given river cell beside it: it has about two, and no wall toward them.
const flowChance = 0.6

func (l *link) isShot() bool { return l.by == labyrinth.Hit || l.by == labyrinth.Wound }

// isFast reports whether the link is a river's that may pass over cells.
func (l *link) isFast(b *board) bool { return l.by == labyrinth.River && b.current > 1 }

// ends returns where a link's ends lie once the piece is laid; 0 is nowhere yet.
func (w *world) ends(b *board, l *link, pc *piece, origin int) (from, to int) {
	end := func(p point) int {
		if p.piece == pc {
			return origin + b.offset(p.at)
		}
		return w.spot(b, p)
	}
	return end(l.from), end(l.to)
}

// linkOdds returns the chance that the world has a link between two spots.
func (w *world) linkOdds(b *board, l *link, from, to int) float64 {
	if l.isShot() {
		return w.clearShot(b, from, l.dir, to)
	}
	if lands := w.cells[from].landing(); lands == to {
		return 1
	} else if lands != 0 || w.cells[to]&fedBit != 0 && !l.isFast(b) || from == to {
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
	if last == from {
		return 0
	}
	if l.isFast(b) {
		return w.driftOdds(b, from, to)
	}
	d, beside := b.toward(from, to)
	if !beside || w.cells[from].walled(d) {
		return 0
	}
	if w.cells[from].open(d) {
		return flowChance / (1 - wallChance)
	}
	return flowChance
}

// driftOdds returns the chance that a fast river carries from one spot to another. The cells between stay unknown.
func (w *world) driftOdds(b *board, from, to int) float64 {
	far, k := b.distance(from, to), w.cells[to].kinds()
	mayBeMouth := k == mouth || k&mouth != 0 && w.mouths > 0
	if far > b.current || w.endsRiver(b, from, to) && !mayBeMouth {
		return 0
	}
	return flowChance / float64(far)
}

// endsRiver reports whether a fast river's landing can only be its mouth: it comes short, or another arrow lands there too.
func (w *world) endsRiver(b *board, from, to int) bool {
	return (b.current-b.distance(from, to))%2 == 1 || w.cells[to]&fedBit != 0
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
	if !l.isShot() {
		if l.isFast(b) && w.cells[from].landing() == 0 && w.cells[to].kinds() == water && w.endsRiver(b, from, to) {
			w.cells[to] |= only(mouth)
			w.mouths--
		}
		if l.by == labyrinth.Pit && w.cells[from].landing() == 0 {
			w.pitLinks--
		}
		w.cells[from] |= cell(to) << landShift
		w.cells[to] |= fedBit
		if l.by == labyrinth.Pit || l.isFast(b) {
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

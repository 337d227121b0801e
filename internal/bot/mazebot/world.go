package mazebot

import (
	"math"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// wallChance is the share of inner sides that are walls in a maze with loops.
const wallChance = 0.29

// A world is one way to lay sheets on the board: a maze, decided only as far as
// the sheets say. Its weight is the chance that a random maze agrees with it.
type world struct {
	cells   []cell
	origins []uint8 // by sheet; 0 for one that is not laid
	stock
	weight float64
	heirs  heirs
}

func (w *world) copyFrom(from *world) {
	w.cells, w.origins = append(w.cells[:0], from.cells...), append(w.origins[:0], from.origins...)
	w.stock, w.weight, w.heirs = from.stock, from.weight, from.heirs
}

// after returns where a step onto a spot ends, or 0 if the world does not know.
func (w *world) after(spot int) int {
	if c := w.cells[spot]; c.kinds() == pit || c.kinds() == arrow {
		return c.landing()
	}
	return spot
}

// spot returns where a point lies, or 0 if its sheet is not laid.
func (w *world) spot(b *board, p point) int {
	if p.sheet == nil || w.origins[p.sheet.id] == 0 {
		return 0
	}
	return int(w.origins[p.sheet.id]) + b.offset(p.at)
}

// sideOdds holds the chance of so many new walls and so many new openings at one cell.
var sideOdds = func() (odds [3][3]float64) {
	for walls := range odds {
		for opens := range odds[walls] {
			odds[walls][opens] = math.Pow(wallChance, float64(walls)) * math.Pow(1-wallChance, float64(opens))
		}
	}
	return odds
}()

// fit returns the chance that the world has what a sheet says at that origin,
// links aside. It takes the sheet's new marks out of left.
func (w *world) fit(b *board, s *sheet, origin int, left *stock) float64 {
	odds, outerWalls := 1.0, 0
	for _, f := range s.facts {
		spot := origin + f.offset
		had := w.cells[spot]
		both := (had | f.says).firm()
		if both == had {
			continue
		}
		if both&(both>>openShift)&allSides != 0 || both&kindBits == kindBits {
			return 0
		}
		added, inner := both&^had, b.inner[spot]
		if added&kindBits != 0 {
			if odds *= left.take(b, spot, had.kinds(), both.kinds()); odds == 0 {
				return 0
			}
		}
		odds *= sideOdds[count(added&ownSides&inner)][count(added>>openShift&ownSides&inner)]
		outerWalls += count(added & ownSides &^ inner)
	}
	switch {
	case s.exit != nil && left.outer > 0:
		odds, left.outer = odds/float64(left.outer), 0
	case s.exit != nil && !w.cells[origin+b.offset(s.exit.Cell)].open(s.exit.Dir):
		return 0
	case left.outer > 0:
		untried := max(0, left.outer-int16(outerWalls))
		odds, left.outer = odds*float64(untried)/float64(left.outer), untried
	}
	return odds
}

// places lists the origins to try for a sheet: one at most, after a known pit or arrow.
func (w *world) places(b *board, s *sheet) []int {
	if len(s.links) == 0 || s.links[0].by == labyrinth.Hit || s.links[0].to != (point{sheet: s}) {
		return s.origins
	}
	lands := w.cells[w.spot(b, s.links[0].from)].landing()
	if lands == 0 {
		return s.origins
	}
	i, found := slices.BinarySearch(s.origins, lands)
	if !found {
		return nil
	}
	return s.origins[i : i+1]
}

// odds returns the chance that the world has all of a sheet at that origin.
func (w *world) odds(b *board, s *sheet, origin int) float64 {
	odds := 1.0
	for i := range s.links {
		if from, to := w.ends(b, &s.links[i], s, origin); from != 0 && to != 0 {
			if odds *= w.linkOdds(b, &s.links[i], from, to); odds == 0 {
				return 0
			}
		}
	}
	left := w.stock
	return odds * w.fit(b, s, origin, &left)
}

// lay adds a sheet whose odds are not 0. It reports false if the sheet's links,
// which odds judges one by one, cannot all be true.
func (w *world) lay(b *board, s *sheet, origin int) bool {
	w.fit(b, s, origin, &w.stock)
	for _, f := range s.facts {
		w.cells[origin+f.offset] = (w.cells[origin+f.offset] | f.says).firm()
	}
	w.origins[s.id] = uint8(origin)
	for i := range s.links {
		l := &s.links[i]
		from, to := w.ends(b, l, s, origin)
		if from == 0 || to == 0 {
			continue
		}
		if w.linkOdds(b, l, from, to) == 0 {
			return false
		}
		w.join(b, l, from, to)
	}
	return true
}

func (w *world) setSide(b *board, spot int, d grid.Dir, open bool) {
	w.cells[spot] = w.cells[spot].withSide(d, open)
	spot += b.stride[d]
	w.cells[spot] = w.cells[spot].withSide(d.Opposite(), open)
}

// update brings loose sides up to date, and weighs what sheets cannot hold.
func (w *world) update(n *notes) {
	// Not 0, since the change that would explain it may have been forgotten.
	const unexplained = 0.01
	b := n.board
	for _, s := range n.sightings {
		spot := w.spot(b, s.from)
		if c := w.cells[spot]; spot != 0 && c.loose(s.dir) && b.isInner(spot, s.dir) {
			if !s.changed && c.withSide(s.dir, !s.open) == c {
				w.weight *= unexplained
			}
			w.setSide(b, spot, s.dir, s.open)
		}
	}
	for _, m := range n.misses {
		w.weight *= max(unexplained, w.missOdds(b, m))
	}
}

func (w *world) missOdds(b *board, m miss) float64 {
	from := w.spot(b, m.from)
	switch c := w.cells[from]; {
	case m.target.sheet != nil:
		return 1 - w.clearShot(b, from, m.dir, w.spot(b, m.target))
	case !b.isInner(from, m.dir) || c.open(m.dir) || c.loose(m.dir):
		return 1
	case c.walled(m.dir):
		return 0
	}
	return 1 - wallChance
}

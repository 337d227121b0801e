package mazebot

import (
	"math"
	"slices"

	"github.com/igroteka/igroteka/grid"
)

// wallChance is the share of inner sides that are walls in a maze with loops.
const wallChance = 0.29

// unexplained weighs what a world cannot account for. It is not 0, since the move that would explain it may have been forgotten.
const unexplained = 0.01

// A world is one way to lay pieces on the board: a maze, decided only as far as
// the pieces say. Its weight is the chance that a random maze agrees with it.
type world struct {
	cells   []cell
	origins []uint8 // by piece; 0 for one that is not laid
	stock
	hoard  hoard // once all pieces are laid
	weight float64
	heirs  heirs
}

func (w *world) copyFrom(from *world) {
	w.cells, w.origins = append(w.cells[:0], from.cells...), append(w.origins[:0], from.origins...)
	w.stock, w.weight, w.heirs = from.stock, from.weight, from.heirs
}

// after returns where a step onto a spot ends, or 0 if the world does not know.
func (w *world) after(spot int) int {
	if c := w.cells[spot]; c.carriesOff() {
		return c.landing()
	}
	return spot
}

// spot returns where a point lies, or 0 if its piece is not laid.
func (w *world) spot(b *board, p point) int {
	if p.piece == nil || w.origins[p.piece.id] == 0 {
		return 0
	}
	return int(w.origins[p.piece.id]) + b.offset(p.at)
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

// fit returns the chance that the world has what a piece says at that origin,
// links aside. It takes the piece's new marks out of left.
func (w *world) fit(b *board, pc *piece, origin int, left *stock) float64 {
	odds, outerWalls := 1.0, 0
	for _, f := range pc.facts {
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
	for _, exit := range pc.exits {
		if !w.cells[origin+b.offset(exit.Cell)].open(exit.Dir) {
			odds *= left.takeExit()
		}
	}
	return odds * left.takeOuterWalls(outerWalls)
}

// places lists the origins to try for a piece: one at most, after a known pit or arrow.
func (w *world) places(b *board, pc *piece) []int {
	if len(pc.links) == 0 || pc.links[0].isShot() || pc.links[0].to != (point{piece: pc}) {
		return pc.origins
	}
	lands := w.cells[w.spot(b, pc.links[0].from)].landing()
	if lands == 0 {
		return pc.origins
	}
	i, found := slices.BinarySearch(pc.origins, lands)
	if !found {
		return nil
	}
	return pc.origins[i : i+1]
}

// odds returns the chance that the world has all of a piece at that origin.
func (w *world) odds(b *board, pc *piece, origin int) float64 {
	odds := 1.0
	for i := range pc.links {
		if from, to := w.ends(b, &pc.links[i], pc, origin); from != 0 && to != 0 {
			if odds *= w.linkOdds(b, &pc.links[i], from, to); odds == 0 {
				return 0
			}
		}
	}
	left := w.stock
	return odds * w.fit(b, pc, origin, &left)
}

// lay adds a piece whose odds are not 0. It reports false if the piece's links,
// which odds judges one by one, cannot all be true.
func (w *world) lay(b *board, pc *piece, origin int) bool {
	w.fit(b, pc, origin, &w.stock)
	for _, f := range pc.facts {
		w.cells[origin+f.offset] = (w.cells[origin+f.offset] | f.says).firm()
	}
	w.origins[pc.id] = uint8(origin)
	for i := range pc.links {
		l := &pc.links[i]
		from, to := w.ends(b, l, pc, origin)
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

// update brings loose sides up to date, and weighs what pieces cannot hold.
func (w *world) update(n *notes) {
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
	w.followTreasures(n)
}

func (w *world) missOdds(b *board, m miss) float64 {
	from := w.spot(b, m.from)
	switch c := w.cells[from]; {
	case m.atMinotaur:
		return 1 - w.clearShot(b, from, m.dir, int(w.lair))
	case m.target.piece != nil:
		return 1 - w.clearShot(b, from, m.dir, w.spot(b, m.target))
	case !b.isInner(from, m.dir) || c.open(m.dir) || c.loose(m.dir):
		return 1
	case c.walled(m.dir):
		return 0
	}
	return 1 - wallChance
}

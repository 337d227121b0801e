package mazebot

import (
	"iter"
	"math"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// Prices in moves, chosen by games on generated mazes.
const (
	bulletPrice = 1.0 // twice that for the last
	// quickPrice is for a bullet that costs no move, and would otherwise go on any long shot.
	quickPrice = 4.0
	sackPrice  = 1.0
	// What a hit gains: a rival's life beside the extra moves, or all these and the treasure.
	lifeGain    = 1.0
	carrierGain = 12.0
	// woundPrice is the walk to a hospital, and slayGain a maze without the minotaur.
	woundPrice = 4.0
	slayGain   = 2.0
	// What it costs to stand in the line of fire: with the treasure, and on one's last life.
	carrierDanger = 5.0
	lifeDanger    = 4.0
	// blindPrice is for a place to shoot from, times the chance that a wall is in the way.
	blindPrice    = 4.0
	mostHindrance = 6.0
)

// rivals yields the other seats that a world has a place for.
func (j *judge) rivals(w *world) iter.Seq2[game.Seat, int] {
	return func(yield func(game.Seat, int) bool) {
		for seat := game.Seat(1); int(seat) <= j.view.Seats(); seat++ {
			if spot := j.spot(w, seat); seat != j.me && spot != 0 && j.view.Playing(seat) && !yield(seat, spot) {
				return
			}
		}
	}
}

// ambushes prices each spot as a place from which to shoot the carrier in flight.
func (j *judge) ambushes(w *world) []float64 {
	b, here := j.board, j.spot(w, j.me)
	for _, spot := range b.inside {
		j.stands[spot] = never
	}
	for turns, target := range j.flight {
		for _, d := range grid.Dirs() {
			for spot, odds := range w.line(b, target.from, d) {
				if !w.cells[spot].bansWeapons() {
					mistimed := math.Abs(float64(turns - b.distance(here, spot)))
					j.stands[spot] = min(j.stands[spot], 1+blindPrice*(1-odds)+mistimed)
				}
			}
		}
	}
	return j.stands[:]
}

// victim returns whom a bullet would hit, where, and the chance that no wall stops it.
func (j *judge) victim(w *world, from int, d grid.Dir) (victim game.Seat, at int, odds float64) {
	for seat, spot := range j.rivals(w) {
		reaches := w.clearShot(j.board, from, d, spot)
		if reaches == 0 || !j.view.Exposed(seat) {
			continue
		}
		if victim == 0 || j.board.distance(from, spot) < j.board.distance(from, at) || spot == at && j.view.Player(seat).Carrying {
			victim, at, odds = seat, spot, reaches
		}
	}
	return victim, at, odds
}

// shot returns the cost of shooting, given that of staying put.
func (j *judge) shot(w *world, here int, d grid.Dir, stay float64) float64 {
	missed := stay + bulletPrice
	if j.view.Player(j.me).Bullets == 1 {
		missed += bulletPrice
	}
	if j.board.weaponMoves == 0 {
		missed += quickPrice
	}
	victim, at, odds := j.victim(w, here, d)
	b, lair := j.board, int(w.lair)
	if reaches := w.clearShot(b, here, d, lair); reaches > 0 && (victim == 0 || b.distance(here, lair) < b.distance(here, at)) {
		return reaches*(j.mine.left[j.grenades(j.me)][here]-slayGain) + (1-reaches)*missed
	}
	if victim == 0 {
		return missed
	}
	return odds*j.hit(w, here, victim, at) + (1-odds)*missed
}

// hit returns the cost of hitting a rival who stands at that spot.
func (j *judge) hit(w *world, here int, victim game.Seat, at int) float64 {
	left, house := &j.mine.left[j.grenades(j.me)], j.board.House
	gain, laden := lifeGain+float64(house.Of(labyrinth.ExtraMoves)), j.view.Player(victim).Carrying
	if house.Has(labyrinth.Wounds) {
		if gain += woundPrice; laden {
			gain = max(gain, carrierGain)
		}
		return j.board.weaponMoves + left[here] - gain
	}
	cost := j.board.weaponMoves + max(left[at], left[here]-mostLoss) - gain
	if laden {
		cost = left[here] - carrierGain
	}
	if w.cells[at].kinds() == robbers {
		cost += j.mine.aim.robbers
	}
	return cost
}

// threats returns the cost of ending the turn on a spot, by the side that a bullet would come from.
func (j *judge) threats(w *world, spot int) (threats [4]float64) {
	stake := 0.0
	if me := j.view.Player(j.me); me.Carrying {
		stake = carrierDanger
	} else if j.level.wary && w.cells[spot].kinds() != hospital {
		stake = lifeDanger / float64(me.Lives)
	}
	if stake == 0 || spot == 0 || j.view.Extra() > 1 || !j.level.may(labyrinth.Shoot) {
		return threats
	}
	for seat, from := range j.rivals(w) {
		if p := j.view.Player(seat); p.Bullets > 0 && !p.InArsenal && !p.InHospital && !p.Wounded {
			for _, d := range grid.Dirs() {
				threats[d] = max(threats[d], stake*w.clearShot(j.board, spot, d, from))
			}
		}
	}
	return threats
}

// danger returns the worst threat at the end of a step.
func (j *judge) danger(w *world, here int, d grid.Dir) float64 {
	c, to := w.cells[here], here
	switch inner := j.board.isInner(here, d); {
	case inner && !c.walled(d) && here+j.board.stride[d] == int(w.lair):
		return mostLoss
	case inner && !c.walled(d):
		to = w.after(here + j.board.stride[d])
	case !inner && c.open(d):
		return 0
	}
	threats := j.threats(w, to)
	return slices.Max(threats[:])
}

// hindrance returns the moves that a wall on that side would cost a rival with the treasure.
func (j *judge) hindrance(w *world, here int, d grid.Dir) float64 {
	b, c := j.board, w.cells[here]
	if !w.exitKnown() || j.view.Player(j.me).Sacks == 0 || !c.open(d) || !b.isInner(here, d) {
		return 0
	}
	there := here + b.stride[d]
	crosses := slices.ContainsFunc(j.flight, func(s stride) bool {
		return s.Verb != labyrinth.Pass && (s.from == here && s.Dir == d || s.from == there && s.Dir == d.Opposite())
	})
	if !crosses || c.kinds() == arrow && c.landing() == there || w.cells[there].kinds() == arrow && w.cells[there].landing() == here {
		return 0
	}
	w.setSide(b, here, d, false)
	j.blocked.solve(w, j.theirs.aim)
	w.setSide(b, here, d, true)
	start, g := j.flight[0].from, j.grenades(j.quarry)
	if j.blocked.left[0][start] >= farPrice {
		return 0 // it would close the only way out, which the host seldom allows
	}
	return min(j.blocked.left[g][start]-j.theirs.left[g][start], mostHindrance)
}

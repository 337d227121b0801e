package mazebot

import (
	"math"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// A router finds the expected moves to an aim from every cell of a world.
type router struct {
	board *board
	world *world
	aim   aim
	// left and onto are the moves left from standing on a spot and from stepping
	// onto it: [0] without a grenade, [1] with one.
	left, onto [2][maxSpots]float64
	// prize is by spot, as [aim.prize] has it.
	prize [maxSpots]float64
	// These index left: after an arsenal, and after a blast.
	restocked, blasted int
}

// solve fills in the costs. Sweeps in turn from either end settle them soon.
func (r *router) solve(w *world, a aim) {
	b := r.board
	r.world, r.aim = w, a
	r.restocked, r.blasted = min(b.House.Of(labyrinth.Grenades), 1), 0
	if a.spareGrenades {
		r.blasted = 1
	}
	for _, spot := range b.inside {
		r.prize[spot] = a.prize(w.cells[spot])
	}
	for _, t := range w.hoard {
		if t.lies {
			r.prize[t.at] = min(r.prize[t.at], a.treasure)
		}
	}
	for g := range 2 {
		for _, spot := range b.inside {
			r.left[g][spot] = never
			if a.stands != nil {
				r.left[g][spot] = a.stands[spot]
			}
		}
	}
	for g := range 2 {
		for _, spot := range b.inside {
			r.onto[g][spot] = r.enter(g, spot)
		}
	}
	for sweep, changed := 0, true; changed && sweep < b.Size.Area(); sweep++ {
		changed = false
		for i, spot := range b.inside {
			if sweep%2 == 1 {
				spot = b.inside[len(b.inside)-1-i]
			}
			for g := range 2 {
				changed = r.relax(g, spot) || changed
			}
		}
	}
}

func (r *router) relax(g, spot int) bool {
	const worthASweep = 0.05
	c, inner, best := r.world.cells[spot], r.board.inner[spot], r.left[g][spot]
	for d, stride := range r.board.stride {
		cost := float64(never)
		switch dir := grid.Dir(d); {
		case inner&wallBit(dir) == 0:
			cost = r.leave(c, dir)
		case r.bitten(spot, spot+stride):
		case c.open(dir):
			cost = 1 + r.onto[g][spot+stride]
		case !c.walled(dir):
			cost = r.gamble() + r.onto[g][spot+stride]
		case g == 1 && !c.bansWeapons():
			cost = 1 + r.board.weaponMoves + r.aim.grenade + r.onto[r.blasted][spot+stride]
		}
		if cost < best { // faster than min, which minds NaN
			best = cost
		}
	}
	if r.mayRide(c) {
		best = min(best, r.ride(g, spot))
	}
	// What is left from a pit or an arrow is news for the cell that lands there, though not for a step onto it.
	landing := c.carriesOff() && best < r.left[g][spot]-worthASweep
	r.left[g][spot] = best
	before := r.onto[g][spot]
	r.onto[g][spot] = r.enter(g, spot)
	return landing || r.onto[g][spot] < before-worthASweep
}

// bitten reports whether the minotaur is on a spot, and cannot be shot from the one beside it.
func (r *router) bitten(from, spot int) bool {
	return spot == int(r.world.lair) && (r.aim.minotaur >= never || r.world.cells[from].bansWeapons())
}

func (r *router) mayRide(c cell) bool { return r.aim.rides && (c.carriesOff() || c.kinds() == water) }

// ride is the cost of a pass on a pit or the river, and on from there.
func (r *router) ride(g, spot int) float64 {
	if r.world.cells[spot].kinds() == water {
		// On the mouth the player stays, and takes nothing.
		return 1 + (r.left[g][spot]+r.leap(g, spot, arrow))/2
	}
	return 1 + r.onto[g][spot]
}

// gamble is the cost of a step through an untried side, with the risk of a wall.
func (r *router) gamble() float64 { return (1 + wallChance*r.aim.detour) / (1 - wallChance) }

// leave is the cost of a step at an outer side.
func (r *router) leave(c cell, d grid.Dir) float64 {
	switch {
	case c.open(d):
		return 1 + r.aim.exit
	case c.walled(d) || r.world.exits <= 0:
		return never
	}
	return 1 + r.aim.border
}

// enter is the cost from a step onto a spot.
func (r *router) enter(g, spot int) float64 {
	c, a, left := r.world.cells[spot], &r.aim, r.arrive(g, spot)
	switch c.kinds() {
	case pit, arrow:
		if to := c.landing(); to != 0 {
			return r.arrive(g, to)
		}
		return r.leap(g, spot, c.kinds())
	case water:
		return (left + r.leap(g, spot, arrow)) / 2
	case robbers:
		if a.carrying {
			return never / 2
		}
		return r.arrive(0, spot) + a.robbers
	case arsenal:
		return r.arrive(r.restocked, spot)
	case swamp:
		return left + a.swamp
	case minotaur:
		return left + a.minotaur
	case anyKind:
		w := r.world
		blanks := float64(max(1, w.blank))
		jumps, robbed := float64(w.pits+w.arrows())/blanks, float64(w.robbers+w.minotaurs)/blanks
		return min(a.blank, left+jumps*max(0, a.lost-left)+robbed*a.robbers)
	default:
		return left
	}
}

// arrive is the cost from a step that ends on a spot.
func (r *router) arrive(g, spot int) float64 {
	if left := r.left[g][spot]; left < r.prize[spot] {
		return left
	}
	return r.prize[spot]
}

// leap is the cost from a pit or an arrow whose landing is not known: the mean
// over the cells where it may land.
func (r *router) leap(g, from int, by kinds) float64 {
	// A landing with no known way on is taken to have an unknown one.
	const worstLanding = 8
	b, w := r.board, r.world
	sum, total := 0.0, 0.0
	offer := func(spot int, fits kinds, ifBlank float64) {
		c, weight := w.cells[spot], 1.0
		if c.kinds()&fits == 0 || c&fedBit != 0 && (c.kinds() != mouth || b.current == 1) || spot == from {
			return
		}
		if c.kinds() == anyKind {
			weight = ifBlank
		}
		sum, total = sum+weight*min(r.arrive(g, spot), r.aim.lost+worstLanding), total+weight
	}
	switch {
	case by == pit:
		for _, spot := range b.inside {
			offer(spot, pit, float64(w.pits)/float64(max(1, w.blank)))
		}
	case b.current > 1:
		for _, spot := range b.inside {
			if far := b.distance(from, spot); far <= b.current {
				offer(spot, water, float64(min(w.waters, 1))/float64(2+4*far))
			}
		}
	default:
		for _, d := range grid.Dirs() {
			if b.isInner(from, d) && !w.cells[from].walled(d) {
				offer(from+b.stride[d], water, float64(min(w.waters, 1))/2)
			}
		}
	}
	if total <= 0 {
		return r.aim.lost
	}
	return sum/total + r.aim.jump
}

// step is the cost of going that way from a spot, and on from there.
func (r *router) step(g, spot int, d grid.Dir) float64 {
	c, stay := r.world.cells[spot], 1+r.left[g][spot]
	switch {
	case !r.board.isInner(spot, d):
		return min(stay, r.leave(c, d))
	case c.walled(d):
		return stay
	case r.bitten(spot, spot+r.board.stride[d]):
		return stay + never
	}
	pass := 1 + r.onto[g][spot+r.board.stride[d]]
	if c.open(d) {
		return pass
	}
	return (1-wallChance)*pass + wallChance*(stay+r.aim.detour)
}

// walk is the cost of the best step or ride from a spot, and on from there.
func (r *router) walk(g, spot int) float64 {
	least := math.Inf(1)
	if r.mayRide(r.world.cells[spot]) {
		least = r.ride(g, spot)
	}
	for _, d := range grid.Dirs() {
		least = min(least, r.step(g, spot, d))
	}
	return least
}

// blow is the cost of throwing a grenade that way, and on from there.
func (r *router) blow(spot int, d grid.Dir) float64 {
	c, rest := r.world.cells[spot], r.left[r.blasted][spot]
	if r.board.isInner(spot, d) && !c.open(d) {
		rest = min(rest, 1+r.onto[r.blasted][spot+r.board.stride[d]])
	}
	return r.board.weaponMoves + r.aim.grenade + rest
}

// A stride is an action and the spot from which it is made.
type stride struct {
	labyrinth.Action
	from int
}

// trace returns the start of the best route, for as long as the world knows where it leads.
func (r *router) trace(g, spot int) (route []stride) {
	b := r.board
	for spot != 0 && len(route) < b.Size.Cols+b.Size.Rows {
		best := r.best(g, spot)
		next := spot + b.stride[best.Dir]
		switch {
		case best.Verb == labyrinth.Pass:
			route = append(route, stride{best, spot})
			spot = r.world.cells[spot].landing()
			continue
		case best.Verb == labyrinth.Blow:
			route, g = append(route, stride{best, spot}), r.blasted
		case r.world.cells[spot].walled(best.Dir) || !b.isInner(spot, best.Dir):
			return append(route, stride{best, spot})
		}
		if r.bitten(spot, next) {
			break
		}
		if next == int(r.world.lair) {
			route = append(route, stride{labyrinth.Action{Verb: labyrinth.Shoot, Dir: best.Dir}, spot})
		}
		route = append(route, stride{labyrinth.Action{Verb: labyrinth.Go, Dir: best.Dir}, spot})
		spot = r.world.after(next)
	}
	return route
}

func (r *router) best(g, spot int) (best labyrinth.Action) {
	c, least := r.world.cells[spot], math.Inf(1)
	for _, d := range grid.Dirs() {
		a, cost := labyrinth.Action{Verb: labyrinth.Go, Dir: d}, r.step(g, spot, d)
		if c.walled(d) {
			if g == 0 || c.bansWeapons() || !r.board.isInner(spot, d) {
				continue
			}
			a.Verb, cost = labyrinth.Blow, r.blow(spot, d)
		}
		if cost < least {
			best, least = a, cost
		}
	}
	if r.mayRide(c) && r.ride(g, spot) < least {
		return labyrinth.Action{Verb: labyrinth.Pass}
	}
	return best
}

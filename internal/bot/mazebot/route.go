package mazebot

import (
	"math"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// never is the cost of what cannot be done, or is not wanted.
const never = 200

// An aim says where a route may end, and how many moves are left to make from there.
type aim struct {
	// blank is for a step onto a cell that nobody has seen, and candidate for
	// one that may be K. lost is for being carried off to nobody knows where.
	blank, candidate, lost float64
	treasure, arsenal      float64
	// border is for a try at an outer side, and exit for a step through the known exit.
	border, exit float64
	// stands is by spot, or nil.
	stands []float64

	// carrying makes robbers the last resort: they end the route, and it starts again from K.
	carrying bool

	// What the way itself costs beyond its moves. jump is for a pit or an arrow never
	// taken before, and detour for a wall found in the way.
	robbers, grenade, jump, detour float64
}

// A router finds the expected moves to an aim from every cell of a world.
type router struct {
	board *board
	world *world
	aim   aim
	// left and onto are the moves left from standing on a spot and from stepping
	// onto it: [0] without a grenade, [1] with one.
	left, onto [2][maxSpots]float64
}

// solve fills in the costs. Sweeps in turn from either end settle them soon.
func (r *router) solve(w *world, a aim) {
	b := r.board
	r.world, r.aim = w, a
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
		case c.open(dir):
			cost = 1 + r.onto[g][spot+stride]
		case !c.walled(dir):
			cost = r.gamble() + r.onto[g][spot+stride]
		case g == 1 && c.kinds() != arsenal:
			cost = 2 + r.aim.grenade + r.onto[0][spot+stride]
		}
		if cost < best { // faster than min, which minds NaN
			best = cost
		}
	}
	r.left[g][spot] = best
	before := r.onto[g][spot]
	r.onto[g][spot] = r.enter(g, spot)
	return r.onto[g][spot] < before-worthASweep
}

// gamble is the cost of a step through an untried side, with the risk of a wall.
func (r *router) gamble() float64 { return (1 + wallChance*r.aim.detour) / (1 - wallChance) }

// leave is the cost of a step at an outer side.
func (r *router) leave(c cell, d grid.Dir) float64 {
	switch {
	case c.open(d):
		return 1 + r.aim.exit
	case c.walled(d) || r.world.exitKnown():
		return never
	}
	return 1 + r.aim.border
}

// enter is the cost from a step onto a spot.
func (r *router) enter(g, spot int) float64 {
	c, a, left := r.world.cells[spot], &r.aim, r.left[g][spot]
	switch c.kinds() {
	case plain:
		return left
	case pit, arrow:
		if to := c.landing(); to != 0 {
			return r.left[g][to]
		}
		return r.leap(g, spot, c.kinds())
	case water:
		return (left + r.leap(g, spot, arrow)) / 2
	case robbers:
		if a.carrying {
			return never / 2
		}
		return r.left[0][spot] + a.robbers
	case arsenal:
		return min(a.arsenal, r.left[1][spot])
	case treasure:
		return min(a.treasure, left)
	case plain | treasure:
		return min(a.candidate, left)
	case anyKind:
		w := r.world
		blanks := float64(max(1, w.blank))
		jumps, robbed := float64(w.pits+w.arrows())/blanks, float64(w.robbers)/blanks
		return min(a.blank, left+jumps*max(0, a.lost-left)+robbed*a.robbers)
	}
	return left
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
		if c.kinds()&fits == 0 || c&fedBit != 0 || spot == from {
			return
		}
		if c.kinds() == anyKind {
			weight = ifBlank
		}
		sum, total = sum+weight*min(r.left[g][spot], r.aim.lost+worstLanding), total+weight
	}
	if by == pit {
		for _, spot := range b.inside {
			offer(spot, pit, float64(w.pits)/float64(max(1, w.blank)))
		}
	} else {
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
	}
	pass := 1 + r.onto[g][spot+r.board.stride[d]]
	if c.open(d) {
		return pass
	}
	return (1-wallChance)*pass + wallChance*(stay+r.aim.detour)
}

// blow is the cost of throwing the grenade that way, and on from there.
func (r *router) blow(spot int, d grid.Dir) float64 {
	c, rest := r.world.cells[spot], r.left[0][spot]
	if r.board.isInner(spot, d) && !c.open(d) {
		rest = min(rest, 1+r.onto[0][spot+r.board.stride[d]])
	}
	return 1 + r.aim.grenade + rest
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
		route = append(route, stride{best, spot})
		if best.Verb == labyrinth.Blow {
			route, g = append(route, stride{labyrinth.Action{Verb: labyrinth.Go, Dir: best.Dir}, spot}), 0
		} else if r.world.cells[spot].walled(best.Dir) || !b.isInner(spot, best.Dir) {
			break
		}
		spot = r.world.after(spot + b.stride[best.Dir])
	}
	return route
}

func (r *router) best(g, spot int) (best labyrinth.Action) {
	c, least := r.world.cells[spot], math.Inf(1)
	for _, d := range grid.Dirs() {
		a, cost := labyrinth.Action{Verb: labyrinth.Go, Dir: d}, r.step(g, spot, d)
		if c.walled(d) {
			if g == 0 || c.kinds() == arsenal || !r.board.isInner(spot, d) {
				continue
			}
			a.Verb, cost = labyrinth.Blow, r.blow(spot, d)
		}
		if cost < least {
			best, least = a, cost
		}
	}
	return best
}

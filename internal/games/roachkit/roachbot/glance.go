package roachbot

import (
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/roaches"
)

// sprays is how many cells the husband can treat in a game.
const sprays = 4

// glance is what a player sees in a position without looking ahead.
type glance struct {
	tenants [roaches.Roach]roaches.Tenant
	// colonies are the cells with roaches; the first occupied of them are in use.
	colonies [roaches.MaxRoaches]colony
	occupied int
	// held counts the kitchen cells with roaches.
	held int
	// The rolls with which some roach breeds, with which two do, and with which
	// one does that no tenant can reach.
	breed, breedTwice, breedSafely rolls
	// The rolls with which each tenant crushes at least one roach, and two.
	crush, crushTwo [roaches.Roach]rolls
}

type colony struct {
	at    spot
	stack uint8
}

// nowhere is the steps of a tenant who has left.
var nowhere [spots]rolls

// take fills the glance in. It is the inner loop of every bot, so it reuses its memory.
func (g *glance) take(b *board, s *roaches.State) {
	*g = glance{}
	var steps [roaches.Roach]*[spots]rolls
	for p := range roaches.Roach {
		g.tenants[p] = s.Tenant(p)
		if steps[p] = &nowhere; !g.tenants[p].Gone {
			steps[p] = &b.step[spotOf(g.tenants[p].At)]
		}
	}
	treated := s.Sprays() < sprays
	for c, stack := range s.Stacks() {
		at := spotOf(c)
		g.colonies[g.occupied] = colony{at, uint8(stack)}
		g.occupied++
		g.held += btoi(b.floor[at].Kitchen)

		several := -rolls(btoi(stack > 1)) // every roll, or none
		var threat rolls
		for p, step := range steps {
			g.crush[p] |= step[at]
			g.crushTwo[p] |= step[at] & several
			threat |= step[at]
		}
		breeds := b.breeds[at]
		if treated && breeds != 0 {
			breeds = b.openLanes(s, at)
		}
		g.breedTwice |= breeds & (g.breed | several)
		g.breed |= breeds
		g.breedSafely |= breeds & -rolls(btoi(threat == 0))
	}
}

// openLanes returns the rolls with which a roach breeds in spite of the remedy.
func (b *board) openLanes(s *roaches.State, at spot) (open rolls) {
	for _, l := range b.lanes[at] {
		if !slices.ContainsFunc(l.way, func(c grid.Cell) bool { return s.Remedy(c) > 0 }) {
			open |= l.onTable
		}
	}
	return open
}

// crushes sums, over the six rolls, the most roaches that the tenants can crush.
func (g *glance) crushes() int {
	return (g.crush[0] | g.crush[1] | g.crush[2]).count() + (g.crushTwo[0] | g.crushTwo[1] | g.crushTwo[2]).count()
}

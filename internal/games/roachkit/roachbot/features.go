package roachbot

import (
	"slices"
	"sync"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/roaches"
)

// A piece is known to the network by the kind of its cell. Each cell of the
// standard flat is a kind of its own; those of other flats are sorted by what
// can be done from them.
const (
	standardCells = 96
	roachKinds    = standardCells + 3*2*6
	tenantKinds   = standardCells + 4*4*8

	tallies = roaches.Die + 1 // a number of rolls, from none to all
	counts  = roaches.MaxRoaches + 1
)

// The network's inputs, each a fact that holds or not. A constant is the first
// of a group, and the next constant adds the group's size.
const (
	inRules     = 0
	inCount     = inRules + 2*2
	inToSwarm   = inCount + 2*counts
	inToOverrun = inToSwarm + counts
	inToDinner  = inToOverrun + counts
	inRoach     = inToDinner + 2*25
	inTenant    = inRoach + 2*roachKinds
	inRemedy    = inTenant + 3*(tenantKinds+1)
	inWalk      = inRemedy + 2*roachKinds
	inFarthest  = inWalk + 2*40
	inLastSeat  = inFarthest + 4*16
	inBreedOn   = inLastSeat + 2*4*tallies
	inBreed     = inBreedOn + 1<<roaches.Die
	inSpare     = inBreed + 2*tallies*tallies
	inCrush     = inSpare + tallies*tallies
	inCrushBy   = inCrush + 2*(2*roaches.Die+1)
	inFlight    = inCrushBy + 3*2*tallies
	inRage      = inFlight + 3*tallies
	inSkips     = inRage + 4*2
	inSprays    = inSkips + 2*roaches.Die
	inDoses     = inSprays + 2*(sprays+1)
	inOpener    = inDoses + 4
	inputs      = inOpener + 3
)

var standardSetup = sync.OnceValue(func() roaches.Setup {
	setup, err := roaches.ReadSetup(game.Header{})
	if err != nil {
		panic("roachbot: the standard flat is broken: " + err.Error())
	}
	return setup
})

func isStandard(flat *roaches.Flat) bool {
	from, to := flat.Kitchen()
	standardFrom, standardTo := standardSetup().Flat.Kitchen()
	return from == standardFrom && to == standardTo && flat.Drawing().String() == standardSetup().Flat.Drawing().String()
}

// classify gives each cell its kinds.
func (b *board) classify(flat *roaches.Flat) {
	standard := isStandard(flat)
	for c := range flat.Size().Cells() {
		at := spotOf(c)
		if standard {
			b.roachKind[at], b.tenantKind[at] = flat.Size().Index(c), flat.Size().Index(c)
			continue
		}
		floor := b.floor[at]
		zone := btoi(floor.Kitchen) + btoi(floor.Table)
		promise := min(b.breeds[at].count(), 3) - 1
		if promise < 0 {
			promise = 3 + clamp(b.toTable[at]/(2*oneRoll)-2, 0, 2)
		}
		b.roachKind[at] = standardCells + (zone*2+btoi(floor.Furniture))*6 + promise

		watched := 0
		for _, seen := range b.sight[at] {
			watched += btoi(b.breeds[spotOf(seen)] != 0)
		}
		zone += 2 * btoi(floor.Seat)
		b.tenantKind[at] = standardCells + (zone*4+min(watched/2, 3))*8 + clamp(b.toSeat[at]/oneRoll-2, 0, 14)/2
	}
}

// describer turns positions of one game into the network's inputs.
type describer struct {
	board  *board
	setup  roaches.Setup
	glance glance
	facts  []uint16
}

func (d *describer) add(input int) { d.facts = append(d.facts, uint16(input)) }

// describe lists the facts that hold. The next call overwrites them.
func (d *describer) describe(s *roaches.State) []uint16 {
	d.facts = d.facts[:0]
	d.glance.take(d.board, s)
	turn := sideOf(s)
	d.describeScore(s, turn)
	d.describeRoaches(s, turn)
	d.describeTenants(s, turn)
	d.describeTroubles(s)
	return d.facts
}

func (d *describer) describeScore(s *roaches.State, turn int) {
	master := btoi(d.setup.Master)
	d.add(inRules + 2*master + turn)
	d.add(inCount + master*counts + s.Count())
	if d.setup.Swarm > 0 {
		d.add(inToSwarm + max(d.setup.Swarm-s.Count(), 0))
	}
	if d.setup.Swarm == 0 || d.setup.Swarm > d.board.kitchen {
		d.add(inToOverrun + min(d.board.kitchen-d.glance.held, counts-1))
	}
	d.add(inToDinner + turn*25 + 12 + clamp(s.Count()-d.setup.Dinner, -12, 12))
	d.add(inSprays + master*(sprays+1) + s.Sprays())
}

func (d *describer) describeRoaches(s *roaches.State, turn int) {
	g := &d.glance
	for _, c := range g.colonies[:g.occupied] {
		first := inRoach + 2*d.board.roachKind[c.at]
		d.add(first)
		for range c.stack - 1 {
			d.add(first + 1)
		}
	}
	d.add(inBreedOn + int(g.breed))
	d.add(inBreed + (turn*tallies+g.breed.count())*tallies + g.breedSafely.count())
	d.add(inSpare + g.breed.count()*tallies + g.breedTwice.count())
	if s.Sprays() == sprays {
		return
	}
	for _, c := range d.board.sensitive {
		if left := s.Remedy(c); left > 0 {
			d.add(inRemedy + 2*d.board.roachKind[spotOf(c)] + left - 1)
		}
	}
}

func (d *describer) describeTenants(s *roaches.State, turn int) {
	g := &d.glance
	var walk, farthest, standing int
	var last spot
	for p, t := range g.tenants {
		if t.Gone {
			d.add(inTenant + p*(tenantKinds+1) + tenantKinds)
			continue
		}
		at := spotOf(t.At)
		d.add(inTenant + p*(tenantKinds+1) + d.board.tenantKind[at])
		if g.crush[p] != 0 {
			d.add(inCrushBy + (2*p+btoi(d.afraid(roaches.Piece(p), s.Count())))*tallies + g.crush[p].count())
		}
		if rolls := d.board.toSeat[at]; rolls > 0 {
			walk, farthest, standing, last = walk+rolls, max(farthest, rolls), standing+1, at
		}
	}
	d.add(inCrush + turn*(2*roaches.Die+1) + g.crushes())
	d.add(inWalk + btoi(s.Count() > d.setup.Dinner)*40 + min(walk/oneRoll, 39))
	d.add(inFarthest + standing*16 + min(farthest/oneRoll, 15))
	if standing == 1 {
		excess := clamp(s.Count()-d.setup.Dinner+1, 0, 3)
		d.add(inLastSeat + (turn*4+excess)*tallies + d.seatingRolls(last).count())
	}
}

func (d *describer) afraid(p roaches.Piece, count int) bool {
	return d.setup.Master && (p == roaches.MotherInLaw && count > 10 || p == roaches.Wife && count > 20)
}

// seatingRolls returns the rolls that take a tenant to a free seat.
func (d *describer) seatingRolls(from spot) (seating rolls) {
	for _, seat := range d.board.seats {
		roll := d.board.step[from][spotOf(seat)]
		if roll != 0 && !slices.Contains(d.glance.tenants[:], roaches.Tenant{At: seat}) {
			seating |= roll
		}
	}
	return seating
}

// describeTroubles lists what holds in few positions.
func (d *describer) describeTroubles(s *roaches.State) {
	tenants := &d.glance.tenants
	for p, t := range tenants {
		if t.Fleeing {
			d.add(inFlight + p*tallies + d.escapingRolls(spotOf(t.At)).count())
		}
	}
	if s.Rage() > 0 {
		pounce := d.board.step[spotOf(tenants[roaches.MotherInLaw].At)][spotOf(tenants[roaches.Husband].At)]
		d.add(inRage + 2*s.Rage() + pounce.count())
	}
	for side, seat := range [...]game.Seat{roaches.Tenants, roaches.Roaches} {
		if skips := s.Skips(seat); skips > 0 {
			d.add(inSkips + side*roaches.Die + min(skips, roaches.Die) - 1)
		}
	}
	if s.Doses() > 0 {
		d.add(inDoses + s.Doses())
	}
	if opener := s.Opener(); opener != roaches.Nobody {
		d.add(inOpener + int(opener))
	}
}

// escapingRolls returns the rolls that end a tenant's flight.
func (d *describer) escapingRolls(from spot) (escaping rolls) {
	var near [roaches.MaxSide + 2]uint32 // by row and column, both from -1
	for _, c := range d.glance.colonies[:d.glance.occupied] {
		row, block := c.at/roaches.MaxSide, uint32(0b111)<<(c.at%roaches.MaxSide)
		near[row] |= block
		near[row+1] |= block
		near[row+2] |= block
	}
	safe := func(c grid.Cell) bool { return near[c.Row+1]>>(c.Col+1)&1 == 0 }
	for _, to := range d.board.sight[from] {
		if safe(to) {
			escaping |= d.board.step[from][spotOf(to)]
		}
	}
	return escaping
}

// sideOf is 0 when the tenants are to roll, and 1 when the roaches are.
func sideOf(s *roaches.State) int { return btoi(s.Turn() == roaches.Roaches) }

func clamp(n, least, most int) int { return max(least, min(n, most)) }

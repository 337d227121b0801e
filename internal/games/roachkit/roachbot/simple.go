package roachbot

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/roaches"
)

// taste is what a one-ply player cares about, in hundredths of a roach.
type taste struct {
	// roach is one more roach, and excess one more of those that prevent dinner.
	roach, excess int
	// breed and crush are a certain birth or death on the next roll.
	breed, crush int
	// walk is each expected roll of a tenant to a seat.
	walk int
	// crawl is each expected roll of an average roach to the table.
	crawl int
	// turn is a skipped turn.
	turn int
	// upset is a tenant in flight or in a rage, and loss one who has left.
	upset, loss int
	// spray is a cell's worth of remedy in hand.
	spray int
	// hold is a kitchen cell with a roach, where filling the kitchen is the only way to win.
	hold int
}

var (
	normalTaste = taste{roach: 100, excess: 20, breed: 130, crush: 75, walk: 22, crawl: 10, turn: 65, upset: 90, loss: 250, spray: 15, hold: 40}
	// easyTaste does not see what the next roll threatens.
	easyTaste = taste{roach: 100, breed: 40, walk: 30, crawl: 20, turn: 65, loss: 250, hold: 40}
)

// easyOverlooks is the share of its pieces that easy does not think of on a turn.
const easyOverlooks = 0.35

// gentleFixates is the share of turns on which gentle thinks of one piece alone. It
// costs the roaches more, who have many pieces, so they do it less.
var gentleFixates = map[game.Seat]float64{roaches.Tenants: 0.7, roaches.Roaches: 0.15}

// onePly picks the move after which the position looks best.
type onePly struct {
	board     *board
	setup     roaches.Setup
	taste     taste
	overlooks float64
	// fixates is the share of turns on which it thinks of one piece alone.
	fixates float64
	seed    uint64

	glance  glance
	actions []roaches.Action
}

func (o *onePly) choose(_ context.Context, s *roaches.State, roll, turn int) roaches.Action {
	rng := rand.New(rand.NewPCG(o.seed, uint64(turn)))
	o.actions = s.Legal(o.actions[:0], roll)
	sign := 1 - 2*btoi(s.Turn() == roaches.Roaches)
	best, bestScore, ties := o.actions[0], math.MinInt, 0
	for _, a := range o.noticed(rng) {
		next := *s
		if _, err := next.Apply(a, roll); err != nil {
			continue
		}
		score := sign * o.score(&next)
		if score > bestScore {
			bestScore, ties = score, 0
		}
		if score == bestScore {
			if ties++; rng.IntN(ties) == 0 {
				best = a
			}
		}
	}
	return best
}

// mover tells one piece from another. That of a pass is Nobody.
type mover struct {
	piece roaches.Piece
	from  grid.Cell
}

// ofOnePiece keeps the pass and the moves of one piece, which may be any that can move.
func (o *onePly) ofOnePiece(rng *rand.Rand) []roaches.Action {
	var movers []mover
	for _, a := range o.actions {
		if m := (mover{a.Piece, a.From}); a.Piece != roaches.Nobody && !slices.Contains(movers, m) {
			movers = append(movers, m)
		}
	}
	if len(movers) == 0 {
		return o.actions
	}
	chosen := movers[rng.IntN(len(movers))]
	return slices.DeleteFunc(o.actions, func(a roaches.Action) bool {
		return a.Piece != roaches.Nobody && mover{a.Piece, a.From} != chosen
	})
}

// noticed drops all the moves of the pieces that the player overlooks, but never of every piece.
func (o *onePly) noticed(rng *rand.Rand) []roaches.Action {
	if o.fixates > 0 && rng.Float64() < o.fixates {
		return o.ofOnePiece(rng)
	}
	if o.overlooks == 0 {
		return o.actions
	}
	sure := o.actions[rng.IntN(max(len(o.actions)-1, 1))] // a pass is listed last
	seen := map[mover]bool{{piece: roaches.Nobody}: true, {sure.Piece, sure.From}: true}
	var kept []roaches.Action
	for _, a := range o.actions {
		m := mover{a.Piece, a.From}
		if _, decided := seen[m]; !decided {
			seen[m] = rng.Float64() >= o.overlooks
		}
		if seen[m] {
			kept = append(kept, a)
		}
	}
	return kept
}

// score judges a position for the tenants.
func (o *onePly) score(s *roaches.State) int {
	const won = 1 << 30
	switch s.Result().Winner() {
	case roaches.Tenants:
		return won
	case roaches.Roaches:
		return -won
	}
	g, t := &o.glance, &o.taste
	g.take(o.board, s)
	score := -t.roach*s.Count() - t.excess*max(s.Count()-o.setup.Dinner, 0) + t.spray*s.Sprays()

	// A chance counts half for the side that does not roll next.
	tenantsNext := btoi(s.Turn() == roaches.Tenants)
	score += t.crush * g.crushes() * (1 + tenantsNext) / (2 * roaches.Die)
	score -= t.breed * (4*g.breed.count() + g.breedTwice.count()) * (2 - tenantsNext) / (8 * roaches.Die)
	score += t.turn * (s.Skips(roaches.Roaches) - s.Skips(roaches.Tenants) + tenantsNext)

	for _, tenant := range g.tenants {
		if tenant.Gone {
			score -= t.loss
			continue
		}
		score -= t.walk*o.board.toSeat[spotOf(tenant.At)]/oneRoll + t.upset*btoi(tenant.Fleeing)
	}
	score -= t.upset * btoi(s.Rage() > 0)

	crawl := 0
	for _, c := range g.colonies[:g.occupied] {
		crawl += int(c.stack) * o.board.toTable[c.at]
	}
	score += t.crawl * crawl / (oneRoll * s.Count())
	if o.setup.Swarm == 0 {
		score -= t.hold * g.held
	}
	return score
}

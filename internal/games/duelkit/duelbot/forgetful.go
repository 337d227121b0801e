package duelbot

import (
	"math"
	"math/rand/v2"

	"github.com/igroteka/igroteka/grid"
)

// forgetful heads straight for the treasure and keeps no map. A wall slips its
// mind after a few turns, stays longer after a second bump, and for good after
// a third, so it always gets there in the end.
type forgetful struct {
	*flood

	recall  int // the fewest turns for which a wall stays in its mind
	rng     *rand.Rand
	turn    int
	hits    []int // by side
	until   []int // the turn on which each wall is forgotten
	heading grid.Dir
	ties    tieBreak
}

// roomy is the number of cells up to which any wall may be forgotten. In a
// larger maze fewer are, or the walking to and fro would outlast the game.
const roomy = 36

const (
	gentleRecall = 1
	easyRecall   = 3
)

func newForgetful(b *board, recall int, seed uint64) *forgetful {
	f := &forgetful{
		flood: newFlood(b), recall: recall, rng: rand.New(rand.NewPCG(seed, 0)),
		hits: make([]int, len(b.sides)), until: make([]int, len(b.sides)),
	}
	f.ties.rank = [4]int(f.rng.Perm(4))
	return f
}

func (f *forgetful) tried(_ int, way door, walled bool) {
	if !walled {
		f.heading = way.dir
		return
	}
	f.turn++
	f.hits[way.side]++
	span := f.recall + f.rng.IntN(f.recall+1)
	switch hits := f.hits[way.side]; {
	case hits > 2 || f.rng.IntN(len(f.doors)) >= roomy:
		f.until[way.side] = math.MaxInt
	case hits == 2:
		f.until[way.side] = f.turn + 4*span
	default:
		f.until[way.side] = f.turn + span
	}
	f.ties.rank = [4]int(f.rng.Perm(4))
}

func (f *forgetful) step(now situation) (grid.Dir, bool) {
	for side, until := range f.until {
		f.known[side] = f.turn < until
	}
	if f.fillTo(f.known, now.at)[now.at] < 0 {
		return 0, false
	}
	return f.downhill(f.known, now.at, f.heading, f.ties).dir, true
}

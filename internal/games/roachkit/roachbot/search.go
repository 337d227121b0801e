package roachbot

import (
	"context"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/roaches"
)

// positionTime is the thinking time that buys one position's value, which
// takes an ordinary core about a third of it.
const positionTime = 3 * time.Microsecond

// A beam says which moves are searched deeper: the best few, if near the best.
type beam struct {
	width  int
	margin float64
}

var (
	// rootBeams narrow the choice before each deeper pass.
	rootBeams = [...]beam{{8, 0.08}, {4, 0.03}, {3, 0.015}, {2, 0.01}}
	innerBeam = beam{2, 0.015}
)

// keep sorts the options and returns those in the beam.
func (b beam) keep(options []option) []option {
	slices.SortStableFunc(options, byChance)
	kept := 1
	for kept < min(b.width, len(options)) && options[0].chance-options[kept].chance <= b.margin {
		kept++
	}
	return options[:kept]
}

// searcher is the strong player: expectimax over the network's values.
type searcher struct {
	*judge
	// budget is the most positions to value for a move, beyond one for each legal action.
	budget int
	// stacks hold the options at each depth.
	stacks [len(rootBeams) + 1][]option
}

func newSearcher(b *board, setup roaches.Setup, think time.Duration) *searcher {
	return &searcher{judge: newJudge(trained(), b, setup), budget: int(think / positionTime)}
}

func (e *searcher) choose(ctx context.Context, s *roaches.State, roll, _ int) roaches.Action {
	root := &e.stacks[0]
	*root = e.allOptions((*root)[:0], s, roll)
	options := *root
	e.work = 0
	for i, b := range rootBeams {
		options = b.keep(options)
		if len(options) == 1 || options[0].chance == 1 {
			break
		}
		for done := range options {
			chance, ok := e.after(ctx, s, options[done].action, roll, i+1)
			if !ok {
				// Values of different depths do not compare, and the former best came first.
				return bestOf(options[:max(done, 1)]).action
			}
			options[done].chance = chance
		}
	}
	return bestOf(options).action
}

// after returns the mover's chance after a move, looking depth turns further.
// It fails when the work or the context runs out.
func (e *searcher) after(ctx context.Context, s *roaches.State, a roaches.Action, roll, depth int) (chance float64, ok bool) {
	next := *s
	apply(&next, a, roll)
	tenants, ok := e.expect(ctx, &next, depth)
	return chanceOf(s.Turn(), tenants), ok
}

// expect returns the tenants' chance before a roll, looking at least one turn ahead.
func (e *searcher) expect(ctx context.Context, s *roaches.State, depth int) (tenants float64, ok bool) {
	if s.Result() != game.Open {
		return e.value(s), true
	}
	total, stack := 0.0, &e.stacks[depth]
	for roll := 1; roll <= roaches.Die; roll++ {
		if e.work >= e.budget || ctx.Err() != nil {
			return 0, false
		}
		*stack = e.likelyOptions((*stack)[:0], s, roll)
		options := *stack
		if depth > 1 {
			options = innerBeam.keep(options)
			for i := range options {
				if options[i].chance, ok = e.after(ctx, s, options[i].action, roll, depth-1); !ok {
					return 0, false
				}
			}
		}
		total += bestOf(options).chance
	}
	return chanceOf(s.Turn(), total/roaches.Die), true
}

package mazebot

import (
	"math"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// A verdict says what each action loses against the best way to walk on, in
// moves: in one world, or on average. Its arrays are by direction.
type verdict struct {
	loses [labyrinth.Pass][4]float64 // by verb
	// astray is what a step loses by its route alone, and exposure what it costs to stay put.
	astray   [4]float64
	exposure float64
	// rides is the chance that a pass may be a ride, and ride what it loses then, times that chance.
	rides, ride float64
	// idle is the chance that a step is known to do nothing.
	idle    [4]float64
	replies [4]forecast
	// noise is the entropy of the reply that is left when the world is known.
	noise [4]float64
}

func (v *verdict) add(other *verdict, weight float64) {
	sum := func(to, from []float64) {
		for i, x := range from {
			to[i] += weight * x
		}
	}
	for verb := range v.loses {
		sum(v.loses[verb][:], other.loses[verb][:])
	}
	for d := range v.replies {
		sum(v.replies[d][:], other.replies[d][:])
	}
	sum(v.astray[:], other.astray[:])
	sum(v.idle[:], other.idle[:])
	sum(v.noise[:], other.noise[:])
	v.exposure += weight * other.exposure
	v.rides += weight * other.rides
	v.ride += weight * other.ride
}

// cost prices an action by an average verdict.
//
// Within each world the bot seems to know where it is, so the average misses
// what it costs not to. Hence a step earns what its reply tells about the world,
// at a move a nat, and staying put does not escape the doubt of where to go.
// A quick weapon comes on top of the best step.
func (v *verdict) cost(a labyrinth.Action, quick bool) float64 {
	const surely, futile, mostDoubt = 0.95, 5, 3
	doubt := max(0, min(slices.Min(v.astray[:]), mostDoubt))
	if quick && a.Verb != labyrinth.Go && a.Verb != labyrinth.Pass {
		step := math.Inf(1)
		for _, d := range grid.Dirs() {
			step = min(step, v.cost(labyrinth.Action{Verb: labyrinth.Go, Dir: d}, quick))
		}
		return v.loses[a.Verb][a.Dir] + min(step, v.cost(labyrinth.Action{Verb: labyrinth.Pass}, quick))
	}
	switch a.Verb {
	case labyrinth.Go:
		cost := v.loses[a.Verb][a.Dir] - (v.replies[a.Dir].entropy() - v.noise[a.Dir])
		if v.idle[a.Dir] > surely {
			cost += futile
		}
		return cost
	case labyrinth.Blow:
		return v.loses[a.Verb][a.Dir]
	case labyrinth.Shoot, labyrinth.Build:
		return v.loses[a.Verb][a.Dir] + doubt
	default:
		return v.ride + (1-v.rides)*(1+v.exposure+doubt)
	}
}

package mazebot

import (
	"context"
	"math/rand/v2"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/labyrinth"
)

// NewBeginner returns a model of a person who is new to the game, by which
// levels and mazes are measured. It draws its own path without a slip, but starts
// a new map at each pit and in the river, draws nobody else's, and only ever
// walks, but for a shot at the minotaur. It is a [bot.Factory] that uses the seed and the verbs alone.
func NewBeginner(seat game.Seat, o bot.Options) bot.Player {
	return &player{seat: seat, prepare: func(v *labyrinth.View) chooser { return newNovice(v, seat, o, slips{}) }}
}

// slips are the chances of a child's mistakes.
type slips struct {
	// undrawn leaves a wall off the map, to be walked into again.
	undrawn float64
	// mirrored confuses left and right.
	mirrored float64
	// doubtful turns back to the last cell, to make sure of it.
	doubtful float64
	// potshot fires ahead while a rival has the treasure, wherever that rival is.
	potshot float64
}

var gentleSlips = slips{undrawn: 0.8, mirrored: 0.2, doubtful: 0.45, potshot: 0.05}

// withTreasure is the share of its slips that a novice still makes when it has the treasure, and takes more care.
const withTreasure = 0.2

// gentle is a novice with slips. After many moves it gets the hang of the maze
// and plays as easy does, so that it is never lost for good.
type gentle struct {
	novice *novice
	later  *thinker
}

// noviceMoves is how many moves that takes, for each cell of the maze.
const noviceMoves = 8

func newGentle(v *labyrinth.View, seat game.Seat, o bot.Options) gentle {
	o.Level = bot.Easy
	return gentle{newNovice(v, seat, o, gentleSlips), newThinker(v, seat, o)}
}

func (g gentle) choose(ctx context.Context) labyrinth.Action {
	if g.novice.catchUp(); g.novice.made >= noviceMoves*g.novice.view.Size.Area() {
		return g.later.choose(ctx)
	}
	return g.novice.choose(ctx)
}

// A novice plays from a sketch of its latest piece, and never joins two.
type novice struct {
	view   *labyrinth.View
	seat   game.Seat
	seed   uint64
	slips  slips
	shoots bool

	heard, made int // events, and its own among them
	// tally is as it was after the events heard, so that a slip does not depend on when they are read.
	tally   labyrinth.Tally
	sketch  sketch
	hunches hunches
	// last is its own latest move.
	last labyrinth.Event
}

func newNovice(v *labyrinth.View, seat game.Seat, o bot.Options, s slips) *novice {
	shoots := o.Verbs.Allow(labyrinth.Shoot.String())
	if !shoots {
		s.potshot = 0
	}
	return &novice{
		view: v, seat: seat, seed: o.Seed, slips: s, shoots: shoots, tally: v.NewTally(v.Seats()),
		sketch: newSketch(labyrinth.Passed), hunches: hunches{stale: map[grid.Side]float64{}},
	}
}

func (n *novice) carrying() bool { return n.tally.Player(n.seat).Carrying }

// slipped draws lots for a slip.
func (n *novice) slipped(chance float64, rng *rand.Rand) bool {
	if n.carrying() {
		chance *= withTreasure
	}
	return rng.Float64() < chance
}

func (n *novice) catchUp() {
	for ; n.heard < len(n.view.Events); n.heard++ {
		e := n.view.Events[n.heard]
		n.tally.Hear(e)
		if e.Reply.Outcome == labyrinth.Slain {
			n.sketch.redraw(labyrinth.Minotaur, labyrinth.Passed)
		}
		if n.hunches.hear(e); e.Seat != n.seat {
			continue
		}
		n.made, n.last = n.made+1, e
		// The seed is turned over, or the slip would depend on the choice of this very move.
		if e.Reply.Outcome != labyrinth.Wall || !n.slipped(n.slips.undrawn, rand.New(rand.NewPCG(^n.seed, uint64(n.heard)))) {
			n.hunches.tried(grid.Side{Cell: n.sketch.at, Dir: e.Action.Dir}, e.Reply.Outcome)
			n.draw(e)
		}
	}
}

// draw adds a move of its own to the sketch, with what that tells of where a treasure may lie.
func (n *novice) draw(e labyrinth.Event) {
	s := &n.sketch
	was := s.cells[s.at.Next(e.Action.Dir)]
	s.draw(e)
	switch says := e.Reply.Outcome; {
	case says == labyrinth.FalseTreasure:
		s.redraw(labyrinth.Treasure, labyrinth.Passed)
	case says != labyrinth.Passed || n.tally.Lying() == 0:
	case n.tally.Seeking(n.seat):
		s.cells[s.at] = labyrinth.Passed
	case was == untried || was == unsearched:
		s.cells[s.at] = unsearched
	}
}

func (n *novice) choose(context.Context) labyrinth.Action {
	n.catchUp()
	rng := rand.New(rand.NewPCG(n.seed, uint64(n.heard)))
	d := n.heading(rng)
	back := n.last.Action.Dir.Opposite()
	shot := labyrinth.Action{Verb: labyrinth.Shoot, Dir: d}
	switch {
	case n.sketch.expects(n.sketch.at, d) == labyrinth.Minotaur && n.shoots && n.view.Check(shot) == nil:
		return shot
	case quarry(n.view, n.seat) != 0 && n.view.Check(shot) == nil && n.slipped(n.slips.potshot, rng):
		return shot
	case n.last.Reply.Outcome == labyrinth.Passed && n.sketch.expects(n.sketch.at, back) == labyrinth.Passed && n.slipped(n.slips.doubtful, rng):
		d = back
	case (d == grid.Left || d == grid.Right) && n.slipped(n.slips.mirrored, rng):
		d = d.Opposite()
	}
	return labyrinth.Action{Verb: labyrinth.Go, Dir: d}
}

// heading is the way to its goal if that is on the sketch, else to blank
// paper nearby, else into a pit or the river.
func (n *novice) heading(rng *rand.Rand) grid.Dir {
	// A little noise settles ties, so that the seed matters.
	const noise = 0.1
	me, seeks := n.view.Player(n.seat), n.view.Seeking(n.seat) && n.view.Lying() > 0
	armed := n.shoots && me.Bullets > 0 && !me.Wounded
	isGoal := func(o labyrinth.Outcome) bool {
		return o == labyrinth.Exit && me.Carrying || o == labyrinth.Treasure && seeks ||
			o == labyrinth.Hospital && me.Wounded || o == labyrinth.Minotaur && armed
	}
	isNew := func(o labyrinth.Outcome) bool { return o == untried || o == unsearched && seeks }
	for _, wanted := range []func(labyrinth.Outcome) bool{isGoal, isNew, labyrinth.Outcome.Loses} {
		best, least := grid.Up, float64(hopelessPrice)
		for _, w := range n.sketch.walks(wanted, n.carrying()) {
			cost := float64(w.steps) + noise*rng.Float64()
			switch says, from := n.sketch.expects(w.last.Cell, w.last.Dir), n.sketch.cells[w.last.Cell]; {
			case says == untried:
				cost += n.hunches.price(w.last, &n.sketch, n.view.Size, n.carrying())
			case says == labyrinth.Minotaur && (from == labyrinth.Arsenal || from == labyrinth.Hospital):
				continue // nobody shoots from there
			}
			if cost < least {
				best, least = w.first, cost
			}
		}
		if least < hopelessPrice {
			return best
		}
	}
	// The sketch leads nowhere, so it is out of date.
	n.sketch = newSketch(labyrinth.Passed)
	return grid.Dir(rng.IntN(4))
}

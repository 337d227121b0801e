package mazebot

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/labyrinth"
)

const (
	// A reply is dull if it was at least this likely.
	dullOdds = 0.85
	// After so many dull replies in a row, a bot commits to one world.
	patience = 4
	// After a refusal it builds nothing for so many of its moves, and after a vain grenade it throws none.
	buildPause = 10
	blowPause  = 2
)

// An errand is what a bot's aim follows from. A plan lasts no longer.
type errand struct {
	quarry            game.Seat
	lying             int
	carrying, wounded bool
}

// A thinker chooses the moves of one seat.
type thinker struct {
	view  *labyrinth.View
	seat  game.Seat
	seed  uint64
	level level
	board *board
	hints hints

	heard    int // events
	errand   errand
	expected [4]forecast // for its last move, by direction
	dull     int
	// Worlds that differ in where to go can pull a bot to and fro without ever
	// being told apart. Then it follows a plan made in one, until it is surprised.
	plan            []labyrinth.Action
	noBuild, noBlow int // moves
}

func newThinker(v *labyrinth.View, seat game.Seat, o bot.Options) *thinker {
	return &thinker{view: v, seat: seat, seed: o.Seed, level: newLevel(o, v), board: newBoard(v.Brief), errand: errand{lying: v.Lying()}}
}

// choose returns a legal action.
func (t *thinker) choose(ctx context.Context) labyrinth.Action {
	t.catchUp()
	rng := rand.New(rand.NewPCG(t.seed, uint64(t.heard)))
	bl := beliefs.Get().(*belief)
	defer beliefs.Put(bl)
	j, worlds := t.imagine(ctx, bl, rng)
	if len(worlds) == 0 {
		// No maze has even its own last steps, so the host has slipped.
		return labyrinth.Action{Verb: labyrinth.Go, Dir: grid.Dir(rng.IntN(4))}
	}
	total := j.average(ctx, worlds)
	t.expected = total.replies
	if len(t.plan) == 0 && t.dull >= patience {
		t.plan, t.dull = j.plan(pick(worlds, rng)), 0
	}
	best := t.cheapest(total, rng)
	if len(t.plan) > 0 && best.Verb != labyrinth.Shoot && t.level.may(t.plan[0].Verb) && t.view.Check(t.plan[0]) == nil {
		return t.plan[0]
	}
	return best
}

// imagine returns worlds that fit what it remembers, and a judge for them. They last as long as the belief.
func (t *thinker) imagine(ctx context.Context, bl *belief, rng *rand.Rand) (*judge, []*world) {
	n := takeNotes(t.board, t.view, t.seat, t.level.forgotten(t.view, t.seat))
	if !bl.infer(ctx, n, n.walkers[t.seat].piece, &t.hints, t.level.work*3/5, rng) {
		return nil, nil
	}
	j := newJudge(t.view, n, t.seat, t.level)
	return j, bl.sample(max(4, t.level.work*2/5/j.cost()), rng)
}

// catchUp notes whether its moves since it last looked have taught it anything.
func (t *thinker) catchUp() {
	for _, e := range t.view.Events[t.heard:] {
		if e.Seat != t.seat {
			continue
		}
		says := e.Reply.Outcome
		dull := e.Action.Verb == labyrinth.Pass || e.Action.Verb == labyrinth.Go && t.expected[e.Action.Dir][classOf(says)] >= dullOdds
		if len(t.plan) > 0 && t.plan[0] == e.Action && (dull || says == labyrinth.Blown || says == labyrinth.Slain) {
			t.plan = t.plan[1:]
		} else {
			t.plan = nil
		}
		if t.dull++; !dull {
			t.dull = 0
		}
		if t.noBuild--; says == labyrinth.NotBuilt {
			t.noBuild = buildPause
		}
		if t.noBlow--; says == labyrinth.NotBlown {
			t.noBlow = blowPause
		}
	}
	t.heard = len(t.view.Events)
	me := t.view.Player(t.seat)
	if now := (errand{quarry(t.view, t.seat), t.view.Lying(), me.Carrying, me.Wounded}); t.errand != now {
		t.errand, t.dull, t.plan = now, 0, nil
	}
}

func (t *thinker) cheapest(total *verdict, rng *rand.Rand) labyrinth.Action {
	// A little noise settles ties, so that the seed matters.
	const noise = 0.001
	mayPass := t.errand.quarry != 0 && t.errand.lying == 0 && !t.errand.wounded || total.rides > 0.5
	actions := slices.DeleteFunc(t.view.Legal(nil), func(a labyrinth.Action) bool {
		return !t.level.may(a.Verb) || a.Verb == labyrinth.Pass && !mayPass ||
			a.Verb == labyrinth.Build && t.noBuild > 0 || a.Verb == labyrinth.Blow && t.noBlow > 0
	})
	best, least := actions[0], math.Inf(1)
	for _, a := range actions {
		if cost := total.cost(a, t.board.weaponMoves == 0) + noise*rng.Float64(); cost < least {
			best, least = a, cost
		}
	}
	return best
}

// pick draws a world by its weight.
func pick(worlds []*world, rng *rand.Rand) *world {
	lot := rng.Float64()
	for _, w := range worlds {
		if lot -= w.weight; lot < 0 {
			return w
		}
	}
	return worlds[0]
}

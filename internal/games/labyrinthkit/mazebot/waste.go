package mazebot

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/labyrinth"
)

// secondThought is the work for each step that [Wasted] looks at.
const secondThought = 2 * time.Millisecond

// Wasted counts a seat's steps that a strong bot would have spared, in its place and with those verbs:
// a bump into a wall or a minotaur that it knew of, a round walk that taught it nothing, and a step away from an exit that
// it knew. Only what was known before a step counts, so luck does not. Nor does a hunt, in which it may pay to wait.
func Wasted(ctx context.Context, view game.View, seat game.Seat, verbs bot.Verbs) (int, error) {
	v, err := labyrinth.ReadView(game.View{Header: view.Header})
	if err != nil {
		return 0, err
	}
	t := newThinker(v, seat, bot.Options{Level: bot.Strong, Think: secondThought, Verbs: verbs})
	var walk dullWalk
	wasted := 0
	for _, l := range view.Lines {
		if a, err := labyrinth.ParseAction(l.Action); err == nil && l.Seat == seat {
			switch odds := t.foresee(ctx, a); {
			case odds.idle > certain:
				wasted++
			case odds.plain > certain:
				wasted += walk.step(a.Dir, odds.astray > certain)
			default:
				walk = nil
			}
		}
		if err := v.Follow(l); err != nil {
			return 0, err
		}
	}
	return wasted, ctx.Err()
}

// certain leaves room for the odd world that only a bot would think of.
const certain = 0.95

// A dullWalk is the steps since the walker last learned or did anything, with its loops taken out.
type dullWalk []dullStep

type dullStep struct {
	from, to grid.Cell
	counted  bool
}

// step returns how many more steps have turned out to be wasted.
func (w *dullWalk) step(d grid.Dir, astray bool) (wasted int) {
	var at grid.Cell
	if len(*w) > 0 {
		at = (*w)[len(*w)-1].to
	}
	*w = append(*w, dullStep{at, at.Next(d), astray})
	if astray {
		wasted++
	}
	if loop := slices.IndexFunc(*w, func(s dullStep) bool { return s.from == at.Next(d) }); loop >= 0 {
		for _, s := range (*w)[loop:] {
			if !s.counted {
				wasted++
			}
		}
		*w = (*w)[:loop]
	}
	return wasted
}

// foresight holds the chances that an action does nothing, that it is a step
// onto a cell where nothing happens, and that it leads away from the exit.
type foresight struct{ idle, plain, astray float64 }

func (t *thinker) foresee(ctx context.Context, a labyrinth.Action) (odds foresight) {
	if a.Verb != labyrinth.Go || quarry(t.view, t.seat) != 0 {
		return odds
	}
	bl := beliefs.Get().(*belief)
	defer beliefs.Put(bl)
	j, worlds := t.imagine(ctx, bl, rand.New(rand.NewPCG(t.seed, uint64(len(t.view.Events)))))
	for _, w := range worlds {
		here, carrying := j.spot(w, t.seat), t.view.Player(t.seat).Carrying
		switch {
		case j.idle(w, here, a.Dir):
			odds.idle += w.weight
		case w.forecast(j.board, here, a.Dir)[saysPassed] < 1:
		case carrying:
			odds.plain += w.weight
			if w.exitKnown() && j.leadsAway(w, here, a.Dir) {
				odds.astray += w.weight
			}
		case !j.mayFind(w, here+j.board.stride[a.Dir]):
			odds.plain += w.weight
		}
	}
	return odds
}

// mayFind reports whether a step onto a spot that is plain, or a treasure's place, may find a treasure.
func (j *judge) mayFind(w *world, spot int) bool {
	c := w.cells[spot]
	unsearched := c&searchedBit == 0 && (c.kinds() != plain || w.hoard.strayed())
	return j.view.Seeking(j.me) && (unsearched || w.hoard.lyingAt(uint8(spot)) != nil)
}

// leadsAway reports whether a step is the wrong way out, both for one who
// hopes for a short cut and for one who keeps to the sides that are known.
func (j *judge) leadsAway(w *world, here int, d grid.Dir) bool {
	const cautiousDetour, wrongWay = 20, 1.5
	a, g := j.aim(w), j.grenades(j.me)
	for _, a.detour = range []float64{a.detour, cautiousDetour} {
		if j.solve(w, a); j.mine.step(g, here, d)-j.mine.left[g][here] < wrongWay {
			return false
		}
	}
	return true
}

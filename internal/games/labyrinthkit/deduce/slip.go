package deduce

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

// Slip is a reply that no maze can explain.
type Slip struct {
	Line game.Line
	// Clashes are earlier lines that cannot all be true together with it, even
	// if every other move led anywhere. There are none if it fails by itself.
	// Unless the search runs out, none can be left out.
	Clashes []game.Line
	// First says that a maze was found for all the lines before. Otherwise the
	// search ran out, and an earlier line may be impossible already.
	First bool
}

// Err words the slip as an error at its line, with a line of text for each clash.
func (s *Slip) Err() error {
	var list strings.Builder
	for _, l := range s.Clashes {
		fmt.Fprintf(&list, "\n%6d  %v", l.Number, l)
	}
	var err *fault.Error
	switch move := s.Line.String(); {
	case len(s.Clashes) == 0:
		err = fault.New("deduce.slip", "no maze with these counts explains %q", move)
	case s.First:
		err = fault.New("deduce.slip-clashes", "no maze explains %q; it clashes with these lines:%s", move, list.String())
	default:
		err = fault.New("deduce.slip-or-earlier", "no maze explains %q, and the search ran out on the lines before it; it clashes with these:%s", move, list.String())
	}
	return err.At(s.Line.Number)
}

// FindSlip returns the first line of a view that cannot be true. It returns nil
// unless it has proved that no maze fits.
func FindSlip(ctx context.Context, v *labyrinth.View, effort Effort) *Slip {
	d := detective{ctx: ctx, left: effort}
	if len(v.Events) == 0 || d.ask(tell(v, nil), 1) != sat.No {
		return nil
	}
	// The first fit events may have a maze, and the first unfit have none.
	// A log that is checked after every move goes wrong on its last, so that is tried first.
	fit, unfit, first := 0, len(v.Events), true
	d.left = effort
	for middle := unfit - 1; unfit-fit > 1; middle = (fit + unfit) / 2 {
		if answer := d.ask(tell(Before(v, middle), nil), 3); answer == sat.No {
			unfit = middle
		} else {
			fit, first = middle, answer == sat.Yes
		}
	}
	d.left, d.view = effort, Before(v, unfit)
	slip := &Slip{Line: v.Lines[fit], First: first}
	for _, i := range d.fewest() {
		slip.Clashes = append(slip.Clashes, v.Lines[i])
	}
	return slip
}

// A detective shares an effort among many stories.
type detective struct {
	ctx  context.Context
	left Effort
	// view ends on the slip. A clash is a list of its earlier events that no maze fits together with that.
	view *labyrinth.View
}

func (d *detective) spent() bool { return d.left <= 0 || d.ctx.Err() != nil }

// ask says whether a maze fits, and spends at most that fraction of what is left.
func (d *detective) ask(s *story, fraction Effort) sat.Answer {
	in := inquire(d.ctx, s, max(d.left/fraction, firstAllowance))
	answer := in.prove()
	d.left -= Effort(in.Steps)
	return answer
}

// isClash doubts every event but the slip and those listed. Its yes is proved.
func (d *detective) isClash(trusted []int) bool {
	if d.spent() {
		return false
	}
	doubted := slices.Repeat([]bool{true}, len(d.view.Events))
	doubted[len(doubted)-1] = false
	for _, i := range trusted {
		doubted[i] = false
	}
	return d.ask(tell(d.view, doubted), 16) == sat.No
}

// shrink cuts a clash down until it needs every event. It tries long runs first, each from the front of the list.
func (d *detective) shrink(clash []int) []int {
	for run := 3 * len(clash); run > 1; {
		run = (run + 2) / 3
		for i := 0; i < len(clash); {
			if rest := slices.Concat(clash[:i], clash[min(i+run, len(clash)):]); d.isClash(rest) {
				clash = rest
			} else {
				i += run
			}
		}
	}
	return clash
}

// fewest returns the shortest clash that it finds, in order. What is left after
// shrinking depends on what goes first: the early events, the late ones, or the plain steps.
func (d *detective) fewest() []int {
	var steps, others []int
	for i, e := range d.view.Events[:len(d.view.Events)-1] {
		if o := e.Reply.Outcome; o == labyrinth.Passed {
			steps = append(steps, i)
		} else if o != labyrinth.Silence || e.Action.Verb == labyrinth.Pass && d.view.House.Has(labyrinth.Ride) {
			others = append(others, i)
		}
	}
	stepsFirst := slices.Concat(steps, others)
	earlyFirst := slices.Sorted(slices.Values(stepsFirst))
	lateFirst := slices.Clone(earlyFirst)
	slices.Reverse(lateFirst)

	best := d.shrink(earlyFirst)
	d.left /= 3 // somebody is waiting, and another order seldom gains much
	for _, order := range [][]int{stepsFirst, lateFirst} {
		if len(best) < 2 {
			break
		}
		if other := d.shrink(order); len(other) < len(best) && !d.spent() {
			best = other
		}
	}
	slices.Sort(best)
	return best
}

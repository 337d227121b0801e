package deduce

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/deduce/sat"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/labyrinth"
)

// Slip is a reply that no maze can explain.
type Slip struct {
	Line game.Line
	// Clashes are earlier lines that cannot all be true together with it, even
	// if every other move led anywhere. There are none if it fails by itself.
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
	if len(v.Events) == 0 || d.ask(v, nil, 1) != sat.No {
		return nil
	}
	// The first fit events may have a maze, and the first unfit have none.
	fit, unfit, first := 0, len(v.Events), true
	for d.left = effort; unfit-fit > 1; {
		middle := (fit + unfit) / 2
		if answer := d.ask(Before(v, middle), nil, 3); answer == sat.No {
			unfit = middle
		} else {
			fit, first = middle, answer == sat.Yes
		}
	}
	d.left = effort / 2
	return &Slip{Line: v.Lines[fit], Clashes: d.clashes(Before(v, unfit)), First: first}
}

// A detective shares an effort among many stories.
type detective struct {
	ctx  context.Context
	left Effort
}

// ask says whether a maze fits, and spends at most that fraction of what is left.
func (d *detective) ask(v *labyrinth.View, doubted []bool, fraction Effort) sat.Answer {
	in := inquire(d.ctx, tell(v, doubted), max(d.left/fraction, firstAllowance))
	answer := in.prove(sat.True)
	d.left -= Effort(in.Steps)
	return answer
}

// clashes doubts as many lines as it can, all but the last, while no maze fits
// the rest. It tries long runs first, and early lines before late ones.
func (d *detective) clashes(v *labyrinth.View) (lines []game.Line) {
	doubted := make([]bool, len(v.Events))
	trusted := make([]int, len(v.Events)-1)
	for i := range trusted {
		trusted[i] = i
	}
	for run := len(trusted); run > 0; run /= 2 {
		var kept []int
		for suspects := range slices.Chunk(trusted, run) {
			trial := slices.Clone(doubted)
			for _, i := range suspects {
				trial[i] = true
			}
			if d.left > 0 && d.ctx.Err() == nil && d.ask(v, trial, 16) == sat.No {
				doubted = trial
			} else {
				kept = append(kept, suspects...)
			}
		}
		trusted = kept
	}
	for _, i := range trusted {
		if v.Events[i].Reply.Outcome != labyrinth.Silence {
			lines = append(lines, v.Lines[i])
		}
	}
	return lines
}

package deduce

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

// Prover answers many small questions, about any views, out of one effort.
// Each answer is true only if it has been proved.
type Prover struct {
	ctx  context.Context
	left Effort
	each Effort
}

// NewProver returns a prover with an effort in all, and at most so much for each question.
func NewProver(ctx context.Context, all, each Effort) *Prover {
	return &Prover{ctx: ctx, left: all, each: each}
}

// Spent reports whether the effort has run out, so that every answer is now false.
func (p *Prover) Spent() bool { return p.left <= 0 || p.ctx.Err() != nil }

// refutes reports whether no maze fits a story and a goal.
func (p *Prover) refutes(s *story, goal func(*inquiry) sat.Lit) bool {
	if p.Spent() {
		return false
	}
	in := inquire(p.ctx, s, p.each)
	answer := in.find(goal(in), nil, in.limit)
	p.left -= Effort(in.Steps)
	return answer == sat.No
}

func anyMaze(*inquiry) sat.Lit { return sat.True }

// Wall reports whether the seat to move must have a wall on that side.
func (p *Prover) Wall(v *labyrinth.View, d grid.Dir) bool {
	s := tell(v, nil)
	s.noteSide(fact{at: s.now(v.Turn()), dir: d, era: s.era}, openSide|exitSide)
	return p.refutes(s, anyMaze)
}

// Hit reports whether a shot that way by the seat to move must hit somebody.
func (p *Prover) Hit(v *labyrinth.View, d grid.Dir) bool {
	s := tell(v, nil)
	s.hear(labyrinth.Event{
		Seat: v.Turn(), Action: labyrinth.Action{Verb: labyrinth.Shoot, Dir: d}, Reply: labyrinth.Reply{Outcome: labyrinth.Miss},
	}, &v.Tally)
	return p.refutes(s, anyMaze)
}

// StartsOn reports whether the seat must have started on that cell.
func (p *Prover) StartsOn(v *labyrinth.View, seat game.Seat, start grid.Cell) bool {
	return p.refutes(tell(v, nil), func(in *inquiry) sat.Lit {
		return in.locate(in.where(seat, 0)).on(v.Size.Index(start)).Not()
	})
}

// Joined reports whether the starts of two seats must lie to each other as those two cells do.
func (p *Prover) Joined(v *labyrinth.View, seats [2]game.Seat, starts [2]grid.Cell) bool {
	return p.refutes(tell(v, nil), func(in *inquiry) sat.Lit {
		other := in.where(seats[1], 0)
		other.col += int32(starts[0].Col - starts[1].Col)
		other.row += int32(starts[0].Row - starts[1].Row)
		return in.apart(in.where(seats[0], 0), other)
	})
}

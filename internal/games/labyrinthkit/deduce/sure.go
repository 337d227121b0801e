package deduce

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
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

// ask looks for a maze that fits a story and a goal.
func (p *Prover) ask(s *story, goal func(*inquiry) sat.Lit) sat.Answer {
	if p.Spent() {
		return sat.Unknown
	}
	in := inquire(p.ctx, s, p.each)
	answer := in.find(goal(in), nil, in.limit)
	p.left -= Effort(in.Steps)
	return answer
}

func (p *Prover) refutes(s *story, goal func(*inquiry) sat.Lit) bool { return p.ask(s, goal) == sat.No }

func anyMaze(*inquiry) sat.Lit { return sat.True }

// Wall reports whether the seat to move must have a wall on that side.
func (p *Prover) Wall(v *labyrinth.View, d grid.Dir) bool {
	return p.sideIsNot(v, d, openSide|exitSide)
}

// Exit reports whether the seat to move must have an exit on that side.
func (p *Prover) Exit(v *labyrinth.View, d grid.Dir) bool {
	return p.sideIsNot(v, d, openSide|innerWall|outerWall)
}

func (p *Prover) sideIsNot(v *labyrinth.View, d grid.Dir, oneOf uint8) bool {
	s := tell(v, nil)
	s.noteSide(fact{at: s.now(v.Turn()), dir: d, era: s.era}, oneOf)
	return p.refutes(s, anyMaze)
}

// Robbers reports whether a step that way by the seat to move must meet robbers, if no wall stops it.
func (p *Prover) Robbers(v *labyrinth.View, d grid.Dir) bool { return p.meets(v, d, robbers) }

// Minotaur is [Prover.Robbers] for the living minotaur.
func (p *Prover) Minotaur(v *labyrinth.View, d grid.Dir) bool {
	return v.MinotaurLives() && p.meets(v, d, minotaur)
}

func (p *Prover) meets(v *labyrinth.View, d grid.Dir, k kind) bool {
	s := tell(v, nil)
	s.noteSide(fact{at: s.now(v.Turn()), dir: d, era: s.era}, openSide)
	s.noteCell(s.now(v.Turn()).next(d), anyKind&^(1<<k))
	return p.refutes(s, anyMaze)
}

// Hit reports whether a shot that way by the seat to move must hit a player.
func (p *Prover) Hit(v *labyrinth.View, d grid.Dir) bool {
	return p.shot(v, d, labyrinth.Miss, 0) == sat.No && (!v.MinotaurLives() || p.shot(v, d, labyrinth.Slain, 0) == sat.No)
}

// Slays reports whether a shot that way by the seat to move must kill the minotaur.
func (p *Prover) Slays(v *labyrinth.View, d grid.Dir) bool {
	if !v.MinotaurLives() || p.shot(v, d, labyrinth.Miss, 0) != sat.No {
		return false
	}
	for seat := game.Seat(1); int(seat) <= v.Seats(); seat++ {
		if p.shot(v, d, labyrinth.Hit, seat) != sat.No {
			return false
		}
	}
	return true
}

// MayHit reports whether in some maze a shot that way by the seat to move hits a rival.
func (p *Prover) MayHit(v *labyrinth.View, d grid.Dir, victim game.Seat) bool {
	return p.shot(v, d, labyrinth.Hit, victim) == sat.Yes
}

// shot asks only how a bullet flies, and not what comes of it.
func (p *Prover) shot(v *labyrinth.View, d grid.Dir, o labyrinth.Outcome, victim game.Seat) sat.Answer {
	if o == labyrinth.Hit && (victim == v.Turn() || !v.Exposed(victim)) {
		return sat.No
	}
	s := tell(v, nil)
	s.noteShot(fact{at: s.now(v.Turn()), dir: d, era: s.era}, labyrinth.Reply{Outcome: o, Victim: victim})
	return p.ask(s, anyMaze)
}

// May reports whether some maze gives a reply to an action of the seat to move.
func (p *Prover) May(v *labyrinth.View, a labyrinth.Action, r labyrinth.Reply) bool {
	if !v.Possible(a, r) {
		return false
	}
	s := tell(v, nil)
	s.hear(labyrinth.Event{Seat: v.Turn(), Action: a, Reply: r})
	return p.ask(s, anyMaze) == sat.Yes
}

// Spot says that a seat stood on a cell once that many events had happened.
type Spot struct {
	Seat   game.Seat
	Events int
	Cell   grid.Cell
}

// Pinned reports whether a spot must be so.
func (p *Prover) Pinned(v *labyrinth.View, s Spot) bool {
	return p.refutes(tell(v, nil), func(in *inquiry) sat.Lit {
		return in.locate(in.where(s.Seat, s.Events)).on(v.Size.Index(s.Cell)).Not()
	})
}

// Joined reports whether two spots must lie to each other as their cells do.
func (p *Prover) Joined(v *labyrinth.View, a, b Spot) bool {
	return p.refutes(tell(v, nil), func(in *inquiry) sat.Lit {
		moved := in.where(b.Seat, b.Events)
		moved.col += int32(a.Cell.Col - b.Cell.Col)
		moved.row += int32(a.Cell.Row - b.Cell.Row)
		return in.apart(in.where(a.Seat, a.Events), moved)
	})
}

// ByPencil reports whether a seat's cell follows from drawing alone: its path,
// with those that meet it on a landmark, spans the board both ways.
func ByPencil(v *labyrinth.View, seat game.Seat) bool {
	s := tell(v, nil)
	return s.boxes()[s.now(seat).node].fits(v.Size) == 1
}

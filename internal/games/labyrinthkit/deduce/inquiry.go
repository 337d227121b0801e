package deduce

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

const (
	// stepsPerClause sets the share of the effort that may go on writing clauses.
	stepsPerClause = 40
	// maxClauses bounds the memory, whatever the effort.
	maxClauses = 4_000_000
	// firstAllowance is what a question gets before the others have their turn.
	firstAllowance = 200_000
)

// An inquiry asks questions about the mazes that fit a story, within one effort.
type inquiry struct {
	*board
	ctx   context.Context
	limit int64

	claims       []claim
	excuses      []sat.Lit
	pitsNumbered bool

	// witness is the last maze found. Its Maze is nil if the referee refused
	// it, as it will when the earliest facts had to be left out.
	witness labyrinth.Setup
	// onModel, if set, looks at each maze found.
	onModel func()
}

func inquire(ctx context.Context, s *story, effort Effort) *inquiry {
	boxes := s.boxes()
	facts := s.digest(boxes, int(min(effort/stepsPerClause, maxClauses)))
	firstEra := s.era
	for i := range facts {
		if facts[i].changesWall() {
			firstEra--
		}
	}
	in := &inquiry{board: newBoard(s, boxes, firstEra), ctx: ctx, limit: int64(effort)}
	in.Steps += 50 * int64(len(s.facts))
	if s.torn {
		in.Add()
	}
	for i, path := range s.paths {
		in.locate(path[0].at)
		in.locate(s.now(game.Seat(i + 1)))
	}
	for _, t := range s.lying {
		in.locate(t.at)
	}
	in.require(facts)
	return in
}

// left returns the steps that the inquiry may still take.
func (in *inquiry) left() int64 { return in.limit - in.Steps }

// find looks for a maze in which the goal holds, and as many of the wishes as come easily.
func (in *inquiry) find(goal sat.Lit, wishes []sat.Lit, allowance int64) sat.Answer {
	limit := min(in.limit, in.Steps+allowance)
	for in.ctx.Err() == nil {
		if answer := in.Solve(in.ctx, limit, goal, wishes); answer != sat.Yes {
			return answer
		}
		if in.honoursClaims() {
			in.referee()
			if in.onModel != nil {
				in.onModel()
			}
			return sat.Yes
		}
		if wishes = nil; in.Steps >= limit {
			break
		}
	}
	return sat.Unknown
}

// referee replays the game in the last model, and keeps it as the witness if every reply is the same.
func (in *inquiry) referee() {
	in.witness = labyrinth.Setup{}
	in.Steps += int64(100*len(in.is) + 10*len(in.events))
	setup, err := in.setup()
	if err != nil || setup.Brief() != in.Brief {
		return
	}
	for _, start := range setup.Starts {
		if !in.Holds(in.is[in.Size.Index(start)][plain]) {
			return
		}
	}
	state := labyrinth.NewState(setup)
	for _, e := range in.events {
		if !obeys(&state, e) {
			return
		}
	}
	in.witness = setup
}

// obeys makes an event's move, and reports whether the reply is the same.
func obeys(state *labyrinth.State, e labyrinth.Event) bool {
	if e.Action.Verb == labyrinth.Resign {
		state.Resign(e.Seat)
		return true
	}
	reply, err := state.Apply(e.Action)
	return err == nil && reply == e.Reply
}

// prove looks for any maze, with all the effort that is left. Its yes has a witness.
func (in *inquiry) prove() sat.Answer {
	answer := in.find(sat.True, nil, in.limit)
	if answer == sat.Yes && in.witness.Maze == nil {
		return sat.Unknown
	}
	return answer
}

// sweep tries to refute each goal, within an allowance for them all. It
// reports whether each goal that is left has a witness.
func (in *inquiry) sweep(goals []sat.Lit, allowance int64) (exact bool) {
	limit, exact := min(in.limit, in.Steps+allowance), true
	open := slices.DeleteFunc(slices.Clone(goals), in.Refuted)
	for each := int64(firstAllowance); ; each *= 4 {
		for _, goal := range slices.Clone(open) {
			if !slices.Contains(open, goal) {
				continue
			}
			in.Steps += int64(len(open))
			if in.Steps >= limit || in.ctx.Err() != nil {
				return false
			}
			if in.find(goal, open, min(each, limit-in.Steps)) == sat.Yes {
				exact = exact && in.witness.Maze != nil
				open = slices.DeleteFunc(open, in.Holds)
			}
			open = slices.DeleteFunc(open, in.Refuted)
		}
		if len(open) == 0 {
			return exact
		}
	}
}

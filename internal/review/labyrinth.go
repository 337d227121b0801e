package review

import (
	"context"
	"slices"
	"sort"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/deduce"
	"github.com/igroteka/igroteka/internal/sketch"
	"github.com/igroteka/igroteka/labyrinth"
)

// Each of the six kinds that take proof has its own effort, so that none starves the others.
const (
	effortPerKind     = deduce.Quick
	effortPerQuestion = effortPerKind / 8
)

// The weights of Labyrinth's moments. One that involves the treasure gains forTreasure.
const (
	wallWeight = 1 + iota
	pinWeight
	robbersWeight
	joinWeight
	hitWeight
	turnWeight // the treasure changes hands
	exitWeight = 20

	forTreasure = 4
)

// proofs holds, for a kind of moment, the question that must be settled before the move.
var proofs = map[Kind]func(*deduce.Prover, *labyrinth.View, grid.Dir) bool{
	KnownWall:    (*deduce.Prover).Wall,
	KnownRobbers: (*deduce.Prover).Robbers,
	MissedExit:   (*deduce.Prover).Exit,
	SureHit:      (*deduce.Prover).Hit,
}

// A hindsight is a Labyrinth game with both its view and its secrets. Until
// the end, the Line of its moments counts events.
type hindsight struct {
	ctx   context.Context
	view  *labyrinth.View
	setup labyrinth.Setup
	// after holds where the mover stood after each event.
	after []grid.Cell
}

func labyrinthMoments(ctx context.Context, record game.Record, view game.View) (moments []Moment, err error) {
	h := hindsight{ctx: ctx}
	if h.view, err = labyrinth.ReadView(view); err != nil {
		return nil, err
	}
	if h.setup, err = labyrinth.ReadSetup(record.Header); err != nil {
		return nil, err
	}
	suspects, err := h.replay()
	if err != nil {
		return nil, err
	}
	moments = slices.Concat(h.proved(suspects), h.firstJoin(), h.firstPin())
	var lines []int
	for i, l := range view.Lines {
		if isMove(l) {
			lines = append(lines, i)
		}
	}
	for i := range moments {
		moments[i].Line = lines[moments[i].Line]
	}
	return moments, nil
}

func (h *hindsight) prover() *deduce.Prover {
	return deduce.NewProver(h.ctx, effortPerKind, effortPerQuestion)
}

// replay returns the moments that are true of the maze, whether or not they could be known.
func (h *hindsight) replay() (suspects []Moment, err error) {
	state := labyrinth.NewState(h.setup)
	for i, e := range h.view.Events {
		if e.Action.Verb == labyrinth.Resign {
			state.Resign(e.Seat)
		} else {
			for _, m := range append(mishaps(&state, e), chancesMissed(&state, e)...) {
				m.Line, m.Seat = i, e.Seat
				suspects = append(suspects, m)
			}
			if _, err := state.Apply(e.Action); err != nil {
				return nil, err
			}
		}
		h.after = append(h.after, state.At(e.Seat))
	}
	return suspects, nil
}

func stake(before *labyrinth.State, seat game.Seat) int {
	if before.Carrier() == seat {
		return forTreasure
	}
	return 0
}

func mishaps(before *labyrinth.State, e labyrinth.Event) (moments []Moment) {
	carrying := stake(before, e.Seat)
	switch r := e.Reply; {
	case r.Outcome == labyrinth.Wall:
		moments = append(moments, Moment{Kind: KnownWall, Dir: e.Action.Dir, weight: wallWeight + carrying})
	case r.Outcome == labyrinth.Robbers:
		moments = append(moments, Moment{Kind: KnownRobbers, Dir: e.Action.Dir, weight: robbersWeight + carrying})
		if carrying > 0 {
			moments = append(moments, Moment{Kind: Robbed, weight: turnWeight})
		}
	case r.Outcome == labyrinth.Hit && r.Victim == before.Carrier() && r.Then != labyrinth.Robbers:
		moments = append(moments, Moment{Kind: Stolen, Other: r.Victim, weight: turnWeight})
	}
	return moments
}

func chancesMissed(before *labyrinth.State, e labyrinth.Event) (moments []Moment) {
	if e.Reply.Outcome == labyrinth.Hit || e.Reply.Outcome == labyrinth.Escaped {
		return nil
	}
	try := func(verb labyrinth.Verb, d grid.Dir) labyrinth.Reply {
		state := *before
		reply, _ := state.Apply(labyrinth.Action{Verb: verb, Dir: d}) // an illegal action has no reply
		return reply
	}
	for _, d := range grid.Dirs() {
		if try(labyrinth.Go, d).Outcome == labyrinth.Escaped {
			moments = append(moments, Moment{Kind: MissedExit, Dir: d, weight: exitWeight})
		}
		if shot := try(labyrinth.Shoot, d); shot.Outcome == labyrinth.Hit && shot.Then != labyrinth.Robbers {
			moments = append(moments, Moment{Kind: SureHit, Dir: d, Other: shot.Victim, weight: hitWeight + stake(before, shot.Victim)})
		}
	}
	return moments
}

// proved keeps the suspects that could be known: one for a move, and one of a kind for a player.
func (h *hindsight) proved(suspects []Moment) (moments []Moment) {
	slices.SortStableFunc(suspects, byWeight)
	provers, counts := map[Kind]*deduce.Prover{}, map[Kind]int{}
	for kind := range proofs {
		provers[kind] = h.prover()
	}
	for _, m := range suspects {
		repeats := func(o Moment) bool { return o.Line == m.Line || o.Kind == m.Kind && o.Seat == m.Seat }
		if counts[m.Kind] == maxOfAKind || slices.ContainsFunc(moments, repeats) {
			continue
		}
		if p := provers[m.Kind]; p == nil || !p.Spent() && proofs[m.Kind](p, deduce.Before(h.view, m.Line), m.Dir) {
			moments = append(moments, m)
			counts[m.Kind]++
		}
	}
	return moments
}

// earliest finds the first event in [from, to) after which a thing is certain.
// What is certain stays so, and so it can halve the range.
func (h *hindsight) earliest(from, to int, certain func(*labyrinth.View) bool) (event int, ok bool) {
	if from >= to || !certain(deduce.Before(h.view, to)) {
		return 0, false
	}
	return from + sort.Search(to-1-from, func(i int) bool { return certain(deduce.Before(h.view, from+i+1)) }), true
}

func (h *hindsight) start(seat game.Seat) deduce.Spot {
	return deduce.Spot{Seat: seat, Cell: h.setup.Starts[seat-1]}
}

// firstJoin finds when two players' maps first fitted together, or a lone player's first two fragments.
func (h *hindsight) firstJoin() (first []Moment) {
	p, before := h.prover(), len(h.view.Events)-1
	try := func(m Moment, a, b deduce.Spot) {
		if event, ok := h.earliest(max(0, b.Events-1), before, func(v *labyrinth.View) bool { return p.Joined(v, a, b) }); ok {
			m.Line, m.weight = event, joinWeight
			first, before = []Moment{m}, event
		}
	}
	for b := game.Seat(2); int(b) <= h.view.Seats(); b++ {
		for a := game.Seat(1); a < b; a++ {
			try(Moment{Kind: Joined, Seat: a, Other: b}, h.start(a), h.start(b))
		}
	}
	if fragments := sketch.Fragments(h.view); h.view.Seats() == 1 && len(fragments) > 1 {
		since := fragments[1].Since
		try(Moment{Kind: JoinedOwn, Seat: 1}, h.start(1), deduce.Spot{Seat: 1, Events: since, Cell: h.after[since-1]})
	}
	return first
}

// firstPin finds when some player's start could first be named.
func (h *hindsight) firstPin() (first []Moment) {
	p, before := h.prover(), len(h.view.Events)-1
	for seat := game.Seat(1); int(seat) <= h.view.Seats(); seat++ {
		if event, ok := h.earliest(0, before, func(v *labyrinth.View) bool { return p.Pinned(v, h.start(seat)) }); ok {
			first, before = []Moment{{Kind: Pinned, Line: event, Seat: seat, weight: pinWeight}}, event
		}
	}
	return first
}

package labyrinthkit

import (
	"context"
	"slices"
	"sort"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/present/moments"
	"github.com/igroteka/igroteka/labyrinth"
)

// The kinds of moment that are Labyrinth's own.
const (
	KnownRobbers  moments.Kind = "known-robbers"
	KnownMinotaur moments.Kind = "known-minotaur"
	MissedExit    moments.Kind = "missed-exit"
	SureHit       moments.Kind = "sure-hit"
	Stolen        moments.Kind = "stolen"
	Robbed        moments.Kind = "robbed"
	Mauled        moments.Kind = "mauled"
	Dropped       moments.Kind = "dropped"
	Duped         moments.Kind = "duped"
	Joined        moments.Kind = "joined"
	JoinedOwn     moments.Kind = "joined-own"
	Pinned        moments.Kind = "pinned"
)

// Each kind that takes proof has its own effort, so that none starves the others.
const (
	effortPerKind     = deduce.Quick
	effortPerQuestion = effortPerKind / 8
)

// The weights of Labyrinth's moments. One that involves a treasure gains forTreasure.
const (
	wallWeight = 1 + iota
	pinWeight
	dangerWeight
	joinWeight
	hitWeight
	turnWeight // a treasure changes hands, or proves false
	exitWeight = 20

	forTreasure = 4
)

// proofs holds, for a kind of moment, the question that must be settled before the move.
var proofs = map[moments.Kind]func(*deduce.Prover, *labyrinth.View, grid.Dir) bool{
	moments.KnownWall: (*deduce.Prover).Wall,
	KnownRobbers:      (*deduce.Prover).Robbers,
	KnownMinotaur:     (*deduce.Prover).Minotaur,
	MissedExit:        (*deduce.Prover).Exit,
	SureHit:           (*deduce.Prover).Hit,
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

func review(ctx context.Context, record game.Record, view game.View) (r moments.Review, err error) {
	h := hindsight{ctx: ctx}
	if h.view, err = labyrinth.ReadView(view); err != nil {
		return r, err
	}
	if h.setup, err = labyrinth.ReadSetup(record.Header); err != nil {
		return r, err
	}
	suspects, err := h.replay()
	if err != nil {
		return r, err
	}
	r.Moments = slices.Concat(h.proved(suspects), h.firstJoin(), h.firstPin())
	var lines []int
	for i, l := range view.Lines {
		if l.Counts() {
			lines = append(lines, i)
		}
	}
	for i, m := range r.Moments {
		// Only a choice needs a proof that it could be known.
		r.Moments[i].Line, r.Moments[i].Outcome = lines[m.Line], proofs[m.Kind] == nil
	}
	return r, nil
}

func (h *hindsight) prover() *deduce.Prover {
	return deduce.NewProver(h.ctx, effortPerKind, effortPerQuestion)
}

// replay returns the moments that are true of the maze, whether or not they could be known.
func (h *hindsight) replay() (suspects []moments.Moment, err error) {
	state := labyrinth.NewState(h.setup)
	for i, e := range h.view.Events {
		if e.Action.Verb == labyrinth.Resign {
			state.Resign(e.Seat)
		} else {
			for _, m := range append(mishaps(&state, e), h.chancesMissed(&state, e)...) {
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
	if before.Player(seat).Carrying {
		return forTreasure
	}
	return 0
}

func mishaps(before *labyrinth.State, e labyrinth.Event) (found []moments.Moment) {
	carrying := stake(before, e.Seat)
	switch r := e.Reply; {
	case r.Outcome == labyrinth.Wall || r.Outcome == labyrinth.OuterWall:
		found = append(found, moments.Moment{Kind: moments.KnownWall, Dir: e.Action.Dir, Weight: wallWeight + carrying})
	case r.Outcome == labyrinth.Robbers:
		found = append(found, moments.Moment{Kind: KnownRobbers, Dir: e.Action.Dir, Weight: dangerWeight + carrying})
		if carrying > 0 {
			found = append(found, moments.Moment{Kind: Robbed, Weight: turnWeight})
		}
	case r.Outcome == labyrinth.Minotaur:
		found = append(found, moments.Moment{Kind: KnownMinotaur, Dir: e.Action.Dir, Weight: dangerWeight + carrying})
		if carrying > 0 {
			found = append(found, moments.Moment{Kind: Mauled, Weight: turnWeight})
		}
	case r.Outcome == labyrinth.FalseTreasure:
		found = append(found, moments.Moment{Kind: Duped, Weight: turnWeight})
	case r.Outcome == labyrinth.Wound && before.Player(r.Victim).Carrying:
		found = append(found, moments.Moment{Kind: Dropped, Other: r.Victim, Weight: turnWeight})
	case r.Outcome == labyrinth.Hit && before.Player(r.Victim).Carrying && carrying == 0 && r.Then != labyrinth.Robbers:
		found = append(found, moments.Moment{Kind: Stolen, Other: r.Victim, Weight: turnWeight})
	}
	return found
}

func (h *hindsight) chancesMissed(before *labyrinth.State, e labyrinth.Event) (found []moments.Moment) {
	// A quick weapon spends no move, so whatever could be done still can.
	quick := h.view.House.Has(labyrinth.Quick) && (e.Action.Verb == labyrinth.Shoot || e.Action.Verb == labyrinth.Blow || e.Reply.Outcome == labyrinth.Built)
	if quick || e.Reply.Victim != 0 || trail.EdgeOf(e) == trail.Exit && before.Player(e.Seat).Carrying {
		return nil
	}
	try := func(verb labyrinth.Verb, d grid.Dir) labyrinth.Reply {
		state := *before
		reply, _ := state.Apply(labyrinth.Action{Verb: verb, Dir: d}) // an illegal action has no reply
		return reply
	}
	for _, d := range grid.Dirs() {
		if try(labyrinth.Go, d).Outcome == labyrinth.Escaped {
			found = append(found, moments.Moment{Kind: MissedExit, Dir: d, Weight: exitWeight})
		}
		if shot := try(labyrinth.Shoot, d); shot.Victim != 0 && shot.Then != labyrinth.Robbers {
			found = append(found, moments.Moment{Kind: SureHit, Dir: d, Other: shot.Victim, Weight: hitWeight + stake(before, shot.Victim)})
		}
	}
	return found
}

// proved keeps the suspects that could be known: one for a move, and one of a kind for a player.
func (h *hindsight) proved(suspects []moments.Moment) (found []moments.Moment) {
	slices.SortStableFunc(suspects, moments.ByWeight)
	provers, counts := map[moments.Kind]*deduce.Prover{}, map[moments.Kind]int{}
	for kind := range proofs {
		provers[kind] = h.prover()
	}
	for _, m := range suspects {
		repeats := func(o moments.Moment) bool { return o.Line == m.Line || o.Kind == m.Kind && o.Seat == m.Seat }
		if counts[m.Kind] == moments.MaxOfAKind || slices.ContainsFunc(found, repeats) {
			continue
		}
		if p := provers[m.Kind]; p == nil || !p.Spent() && proofs[m.Kind](p, deduce.Before(h.view, m.Line), m.Dir) {
			found = append(found, m)
			counts[m.Kind]++
		}
	}
	return found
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

// firstJoin finds when two players' maps first fitted together, or a lone player's first two pieces.
func (h *hindsight) firstJoin() (first []moments.Moment) {
	p, before := h.prover(), len(h.view.Events)-1
	try := func(m moments.Moment, a, b deduce.Spot) {
		if event, ok := h.earliest(max(0, b.Events-1), before, func(v *labyrinth.View) bool { return p.Joined(v, a, b) }); ok {
			m.Line, m.Weight = event, joinWeight
			first, before = []moments.Moment{m}, event
		}
	}
	for b := game.Seat(2); int(b) <= h.view.Seats(); b++ {
		for a := game.Seat(1); a < b; a++ {
			try(moments.Moment{Kind: Joined, Seat: a, Other: b}, h.start(a), h.start(b))
		}
	}
	if pieces := trail.Pieces(h.view); h.view.Seats() == 1 && len(pieces) > 1 {
		since := pieces[1].Since
		try(moments.Moment{Kind: JoinedOwn, Seat: 1}, h.start(1), deduce.Spot{Seat: 1, Events: since, Cell: h.after[since-1]})
	}
	return first
}

// firstPin finds when some player's start could first be named.
func (h *hindsight) firstPin() (first []moments.Moment) {
	p, before := h.prover(), len(h.view.Events)-1
	for seat := game.Seat(1); int(seat) <= h.view.Seats(); seat++ {
		if event, ok := h.earliest(0, before, func(v *labyrinth.View) bool { return p.Pinned(v, h.start(seat)) }); ok {
			first, before = []moments.Moment{{Kind: Pinned, Line: event, Seat: seat, Weight: pinWeight}}, event
		}
	}
	return first
}

package worksheet

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/labyrinth"
)

// shortProof is an effort that allows a few trials, as a person would make, and no long search.
const shortProof = 200_000

// A draft is a game that may become a puzzle.
type draft struct {
	ctx   context.Context
	setup labyrinth.Setup
	state labyrinth.State
	view  *labyrinth.View
	asked game.Seat
	// tried has the sides that each seat has tried or come in by.
	tried map[attempt]bool
}

type attempt struct {
	seat game.Seat
	grid.Side
}

func newDraft(ctx context.Context, g grade, rng *rand.Rand) (*draft, error) {
	g.brief.Traps = true
	setup, err := labyrinth.Generate(g.brief, g.seats, rng)
	if err != nil {
		return nil, err
	}
	return &draft{
		ctx: ctx, setup: setup, state: labyrinth.NewState(setup), asked: game.Seat(g.seats), tried: map[attempt]bool{},
		view: &labyrinth.View{Brief: setup.Brief(), Tally: labyrinth.NewTally(g.seats, setup.Lives)},
	}, nil
}

// walk makes one move, by a side not tried before if there is one. It bumps
// less than a blind player would, to keep the sheet short. It reports false
// for an exit, which would give the answer away in a line.
func (d *draft) walk(rng *rand.Rand) bool {
	seat := d.state.Turn()
	from := d.state.At(seat)
	var best labyrinth.Action
	bestScore := -1.0
	for _, dir := range grid.Dirs() {
		a, trial, score := labyrinth.Action{Verb: labyrinth.Go, Dir: dir}, d.state, rng.Float64()
		if reply, _ := trial.Apply(a); reply.Outcome != labyrinth.Wall {
			score += 0.4
		}
		if !d.tried[attempt{seat, grid.Side{Cell: from, Dir: dir}}] {
			score += 2
		}
		if score > bestScore {
			best, bestScore = a, score
		}
	}
	reply, _ := d.state.Apply(best) // go is always legal
	d.tried[attempt{seat, grid.Side{Cell: from, Dir: best.Dir}}] = true
	d.tried[attempt{seat, grid.Side{Cell: from.Next(best.Dir), Dir: best.Dir.Opposite()}}] = true
	line := game.Line{Seat: seat, Action: best.String(), Reply: reply.String()}
	return reply.Outcome != labyrinth.Exit && reply.Outcome != labyrinth.Escaped && d.view.Follow(line) == nil
}

func (d *draft) askedHasJustMoved() bool { return d.view.Events[len(d.view.Events)-1].Seat == d.asked }

func (d *draft) byPencil() bool { return deduce.ByPencil(d.view, d.asked) }

func (d *draft) byJoining() bool {
	if !d.byPencil() {
		return false
	}
	// Each path must leave room to slide, or there would be nothing to join for.
	return !slices.ContainsFunc(trail.Pieces(d.view), func(p trail.Piece) bool {
		from, to := p.Bounds()
		return grid.Size{Cols: to.Col - from.Col + 1, Rows: to.Row - from.Row + 1} == d.view.Size
	})
}

func (d *draft) byPits() bool {
	pieces := trail.Pieces(d.view)
	if len(pieces) > mostPieces || trail.Current(pieces, d.asked).Cause != labyrinth.Pit || d.byPencil() {
		return false
	}
	now := deduce.Spot{Seat: d.asked, Events: len(d.view.Events), Cell: d.state.At(d.asked)}
	return deduce.NewProver(d.ctx, shortProof, shortProof).Pinned(d.view, now)
}

package duelkit

import (
	"context"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/present/moments"
)

// The kinds of moment that are Duel's own.
const (
	DeadEnd   moments.Kind = "dead-end"
	WrongTurn moments.Kind = "wrong-turn"
)

// A bump that could have been spared weighs more than one that could not.
const (
	sparedBump = 3
	// A wrong turn is bad luck, and is worth a word only if it costs so many bumps.
	minWrongTurn = 2
)

// A walker is one seat of a Duel, with the detours that it is on.
type walker struct {
	chart *duel.Chart
	// distances holds the true steps to the treasure, by cell index.
	distances          []int
	deadEnd, wrongTurn *detour
	found              []*moments.Moment
}

// A detour counts bumps from the step that left a cell.
type detour struct {
	moments.Moment
	from grid.Cell
}

func review(_ context.Context, record game.Record, view game.View) (r moments.Review, err error) {
	setup, err := duel.ReadSetup(record.Header)
	if err != nil {
		return r, err
	}
	v, err := duel.ReadView(game.View{Header: view.Header})
	if err != nil {
		return r, err
	}
	walkers := make([]walker, len(v.Charts))
	for i, maze := range setup.Mazes {
		walkers[i] = walker{chart: &v.Charts[i], distances: maze.Drawing().Distances(v.Charts[i].Treasure...)}
	}
	for i, l := range view.Lines {
		if a, err := duel.ParseAction(l.Action); err == nil && !a.Pass {
			m, w := moments.Moment{Line: i, Seat: l.Seat, Dir: a.Dir}, &walkers[l.Seat-1]
			if l.Reply == duel.Wall.String() {
				w.bump(m, v.At(l.Seat))
			} else {
				w.step(m, v.At(l.Seat))
			}
		}
		if err := v.Follow(l); err != nil {
			return r, err
		}
	}
	for _, w := range walkers {
		for _, m := range w.found {
			if m.Weight > 0 && (m.Kind != WrongTurn || m.Count >= minWrongTurn) {
				r.Moments = append(r.Moments, *m)
			}
		}
	}
	return r, nil
}

func (w *walker) bump(m moments.Moment, at grid.Cell) {
	if w.chart.Walls.Has(at, m.Dir) {
		m.Kind, m.Weight = moments.KnownWall, sparedBump
		w.found = append(w.found, &m)
	}
	if w.deadEnd != nil {
		w.deadEnd.Count++
		w.deadEnd.Weight += sparedBump
	} else if w.wrongTurn != nil {
		w.wrongTurn.Count++
		w.wrongTurn.Weight++
	}
}

func (w *walker) step(m moments.Moment, from grid.Cell) {
	to := from.Next(m.Dir)
	begin := func(kind moments.Kind) *detour {
		d := &detour{m, from}
		d.Kind = kind
		w.found = append(w.found, &d.Moment)
		return d
	}
	if w.wrongTurn != nil && w.distance(to) <= w.distance(w.wrongTurn.from) {
		w.wrongTurn = nil
	}
	switch {
	case w.deadEnd != nil:
		if to == w.deadEnd.from {
			w.deadEnd = nil
		}
	case w.distance(to) < w.distance(from):
	case onlyBackThrough(w.chart, from, to):
		w.deadEnd = begin(DeadEnd)
	case w.wrongTurn == nil:
		w.wrongTurn = begin(WrongTurn)
	}
}

func (w *walker) distance(c grid.Cell) int { return w.distances[w.chart.Walls.Size().Index(c)] }

package review

import (
	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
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
	moments            []*Moment
}

// A detour counts bumps from the step that left a cell.
type detour struct {
	Moment
	from grid.Cell
}

func duelMoments(record game.Record, view game.View) (moments []Moment, err error) {
	setup, err := duel.ReadSetup(record.Header)
	if err != nil {
		return nil, err
	}
	v, err := duel.ReadView(game.View{Header: view.Header})
	if err != nil {
		return nil, err
	}
	walkers := make([]walker, len(v.Charts))
	for i, maze := range setup.Mazes {
		walkers[i] = walker{chart: &v.Charts[i], distances: maze.Drawing().Distances(v.Charts[i].Treasure...)}
	}
	for i, l := range view.Lines {
		if a, err := duel.ParseAction(l.Action); err == nil && !a.Pass {
			m, w := Moment{Line: i, Seat: l.Seat, Dir: a.Dir}, &walkers[l.Seat-1]
			if l.Reply == duel.Wall.String() {
				w.bump(m, v.At(l.Seat))
			} else {
				w.step(m, v.At(l.Seat))
			}
		}
		if err := v.Follow(l); err != nil {
			return nil, err
		}
	}
	for _, w := range walkers {
		for _, m := range w.moments {
			if m.weight > 0 && (m.Kind != WrongTurn || m.Count >= minWrongTurn) {
				moments = append(moments, *m)
			}
		}
	}
	return moments, nil
}

func (w *walker) bump(m Moment, at grid.Cell) {
	if w.chart.Walls.Has(at, m.Dir) {
		m.Kind, m.weight = KnownWall, sparedBump
		w.moments = append(w.moments, &m)
	}
	if w.deadEnd != nil {
		w.deadEnd.Count++
		w.deadEnd.weight += sparedBump
	} else if w.wrongTurn != nil {
		w.wrongTurn.Count++
		w.wrongTurn.weight++
	}
}

func (w *walker) step(m Moment, from grid.Cell) {
	to := from.Next(m.Dir)
	begin := func(kind Kind) *detour {
		d := &detour{m, from}
		d.Kind = kind
		w.moments = append(w.moments, &d.Moment)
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
	case w.onlyBackThrough(from, to):
		w.deadEnd = begin(DeadEnd)
	case w.wrongTurn == nil:
		w.wrongTurn = begin(WrongTurn)
	}
}

func (w *walker) distance(c grid.Cell) int { return w.distances[w.chart.Walls.Size().Index(c)] }

// onlyBackThrough reports whether the known walls leave no way from a cell to the treasure but through the gate.
func (w *walker) onlyBackThrough(gate, c grid.Cell) bool {
	walls := w.chart.Walls.Clone()
	for _, d := range grid.Dirs() {
		walls.Set(gate, d, true)
	}
	return walls.Distances(w.chart.Treasure...)[walls.Size().Index(c)] < 0
}

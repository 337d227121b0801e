package duelkit

import (
	"context"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

func reason(_ context.Context, view game.View, action string, _ func(string) bool) (narrate.Reason, error) {
	v, err := duel.ReadView(view)
	if err != nil {
		return narrate.Reason{}, err
	}
	a, err := duel.ParseAction(action)
	if err != nil || a.Pass {
		return narrate.Reason{}, err
	}
	return whyStep(&v.Charts[v.Turn()-1], v.At(v.Turn()), a.Dir), nil
}

func whyStep(chart *duel.Chart, at grid.Cell, d grid.Dir) narrate.Reason {
	leadsOn := func(d grid.Dir) bool { return !chart.Walls.Has(at, d) && !onlyBackThrough(chart, at, at.Next(d)) }
	if !leadsOn(d) {
		return narrate.Reason{}
	}
	ways := 0
	for _, other := range grid.Dirs() {
		if leadsOn(other) {
			ways++
		}
	}
	size, distances := chart.Walls.Size(), chart.Walls.Distances(chart.Treasure...)
	left, open := distances[size.Index(at.Next(d))], chart.Tried.Has(at, d)
	switch {
	case ways == 1 && open:
		return narrate.Reason{Kind: "dead-end"}
	case ways == 1:
		return narrate.Reason{Kind: "only-way"}
	case left == 0:
		return narrate.Reason{Kind: "next-door"}
	case left < distances[size.Index(at)]:
		return narrate.Reason{Kind: "shortest", Count: left + 1}
	case open:
		return narrate.Reason{Kind: "back"}
	default:
		return narrate.Reason{Kind: "way-round"}
	}
}

// onlyBackThrough reports whether the known walls leave no way from a cell to the treasure but through the gate.
func onlyBackThrough(chart *duel.Chart, gate, c grid.Cell) bool {
	walls := chart.Walls.Clone()
	for _, d := range grid.Dirs() {
		walls.Set(gate, d, true)
	}
	return walls.Distances(chart.Treasure...)[walls.Size().Index(c)] < 0
}

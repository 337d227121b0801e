package duelbot

import (
	"slices"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
)

// Wasted counts a seat's steps that no bot with the same chart would have made: into a known wall, and through an
// untried side that is on neither a shortest route nor a likely one. Whether that side was open does not count.
func Wasted(view game.View, seat game.Seat) (int, error) {
	v, err := duel.ReadView(game.View{Header: view.Header})
	if err != nil {
		return 0, err
	}
	s, wasted := newScout(newBoard(v.Size(), v.Charts[seat-1].Errand), 0), 0
	for _, l := range view.Lines {
		if a, err := duel.ParseAction(l.Action); err == nil && l.Seat == seat && !a.Pass {
			from := v.Size().Index(v.At(seat))
			way, inner := s.door(from, a.Dir)
			if !inner || !s.isSound(v.Charts[seat-1], from, way) {
				wasted++
			}
			if inner {
				s.tried(from, way, l.Reply == duel.Wall.String())
			}
		}
		if err := v.Follow(l); err != nil {
			return 0, err
		}
	}
	return wasted, nil
}

func (s *scout) isSound(chart duel.Chart, from int, way door) bool {
	// nearly is the toll by which a lead may miss the best.
	const nearly = 0.5
	if k := s.known[from][way.dir]; k != unknown {
		return k == knownOpen
	}
	if steps := chart.Walls.Distances(chart.Treasure...); steps[way.to] < steps[from] {
		return true
	}
	leads := s.weigh()
	return slices.ContainsFunc(leads, func(l lead) bool { return l.from == from && l.door == way && l.toll < leads[0].toll+nearly })
}

package mazebot

import (
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// Prices in steps, chosen by games on generated mazes. Most only settle which of two near sides is tried first.
const (
	// stalePrice is for each time that a step was made before, and scarePrice if it met robbers or the minotaur.
	stalePrice = 0.05
	scarePrice = 0.5
	// hopePrice is for a side that may be the exit, with the treasure in hand.
	hopePrice = -0.3
	// hopelessPrice is for a side that is known to be the outer wall, and is of no use.
	hopelessPrice = 100
)

// hunches are the little that a novice carries in its head from one sketch to
// the next. Without them it would leave a pit the same few ways again and again.
type hunches struct {
	// exits has the ways that they face, once anybody has bumped into one.
	exits     [4]bool
	exitHeard bool
	// stale prices the steps that it has made, by their place on their sketches. It does not tell one pit from another.
	stale map[grid.Side]float64
}

func (h *hunches) hear(e labyrinth.Event) {
	if says := e.Reply.Outcome; says == labyrinth.Exit || says == labyrinth.FalseTreasure {
		h.exits[e.Action.Dir], h.exitHeard = true, true
	}
}

func (h *hunches) tried(side grid.Side, says labyrinth.Outcome) {
	if h.stale[side] += stalePrice; says == labyrinth.Robbers || says == labyrinth.Minotaur {
		h.stale[side] += scarePrice
	}
}

// price tells how little it fancies an untried side of a sketch.
func (h *hunches) price(side grid.Side, s *sketch, board grid.Size, carrying bool) float64 {
	atEdge, outer := s.edge(side, board)
	mayBeExit := atEdge && (!h.exitHeard || h.exits[side.Dir])
	switch {
	case mayBeExit && carrying:
		return h.stale[side] + hopePrice
	case outer && h.exitHeard:
		return hopelessPrice
	}
	return h.stale[side]
}

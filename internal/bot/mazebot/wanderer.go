package mazebot

import (
	"context"
	"math/rand/v2"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// easyMemory is how many of its own moves the easy bot keeps in mind.
const easyMemory = 40

// A wanderer plays as a beginner does. It sketches its own path, starts a new
// sheet after each pit or river, and walks to the nearest side that it has not
// tried, or has forgotten.
type wanderer struct {
	seat   game.Seat
	memory int
	rng    *rand.Rand

	heard int // events
	moves int // of its own
	at    grid.Cell
	sides map[grid.Side]note
	cells map[grid.Cell]note
}

// A note is a reply of the host, with the number of the move that got it.
type note struct {
	says labyrinth.Outcome
	move int
}

func newWanderer(seat game.Seat, memory int, rng *rand.Rand) *wanderer {
	return &wanderer{seat: seat, memory: memory, rng: rng, sides: map[grid.Side]note{}, cells: map[grid.Cell]note{}}
}

func (w *wanderer) choose(_ context.Context, v *labyrinth.View) labyrinth.Action {
	for ; w.heard < len(v.Events); w.heard++ {
		if e := v.Events[w.heard]; e.Seat == w.seat {
			w.hear(e)
		}
	}
	if shot, ok := w.potShot(v); ok {
		return shot
	}
	carrying := v.Carrier() == w.seat
	wishes := []labyrinth.Outcome{labyrinth.Silence, labyrinth.Pit}
	if carrying {
		wishes = []labyrinth.Outcome{labyrinth.Exit, labyrinth.Silence, labyrinth.Pit}
	} else if v.Carrier() == 0 {
		wishes = []labyrinth.Outcome{labyrinth.Treasure, labyrinth.Silence, labyrinth.Pit}
	}
	for _, wish := range wishes {
		if d, ok := w.head(wish, !carrying); ok {
			return labyrinth.Action{Verb: labyrinth.Go, Dir: d}
		}
	}
	// Shut in, as far as it knows: try the grenade, or doubt the sheet.
	blow := labyrinth.Action{Verb: labyrinth.Blow, Dir: grid.Dir(w.rng.IntN(4))}
	if v.Check(blow) == nil && w.beyond(w.at, blow.Dir) == labyrinth.Wall {
		return blow
	}
	clear(w.sides)
	return labyrinth.Action{Verb: labyrinth.Go, Dir: blow.Dir}
}

func (w *wanderer) hear(e labyrinth.Event) {
	w.moves++
	d := e.Action.Dir
	switch says := e.Reply.Outcome; says {
	case labyrinth.Wall, labyrinth.Exit:
		w.noteSide(d, says)
	case labyrinth.Built:
		w.noteSide(d, labyrinth.Wall)
	case labyrinth.Blown:
		w.noteSide(d, labyrinth.Passed)
	case labyrinth.Passed, labyrinth.Arsenal, labyrinth.Robbers, labyrinth.Treasure, labyrinth.Mouth:
		w.noteSide(d, labyrinth.Passed)
		w.at = w.at.Next(d)
		w.cells[w.at] = note{says, w.moves}
	case labyrinth.Pit, labyrinth.River:
		w.newSheet(labyrinth.Pit)
	case labyrinth.Hit:
		w.newSheet(labyrinth.Passed)
	}
}

func (w *wanderer) noteSide(d grid.Dir, says labyrinth.Outcome) {
	w.sides[grid.Side{Cell: w.at, Dir: d}] = note{says, w.moves}
	w.sides[grid.Side{Cell: w.at.Next(d), Dir: d.Opposite()}] = note{says, w.moves}
}

func (w *wanderer) newSheet(underfoot labyrinth.Outcome) {
	clear(w.sides)
	clear(w.cells)
	w.cells[w.at] = note{underfoot, w.moves}
}

// recall returns what a note says, or Silence once it has faded.
func (w *wanderer) recall(n note) labyrinth.Outcome {
	if w.moves-n.move > w.memory {
		return labyrinth.Silence
	}
	return n.says
}

// beyond returns the reply that it expects to a step, or Silence for a step
// into the unknown. Pit stands for all that carries a player off the sheet.
func (w *wanderer) beyond(c grid.Cell, d grid.Dir) labyrinth.Outcome {
	side := w.recall(w.sides[grid.Side{Cell: c, Dir: d}])
	if side == labyrinth.Wall || side == labyrinth.Exit {
		return side
	}
	cell := w.recall(w.cells[c.Next(d)])
	if side == labyrinth.Silence && cell != labyrinth.Silence && cell != labyrinth.Pit {
		return labyrinth.Wall // not worth a try: it has been on the other side
	}
	return cell
}

// head returns the first step toward the nearest place where it expects that reply.
func (w *wanderer) head(wish labyrinth.Outcome, pastRobbers bool) (grid.Dir, bool) {
	first := map[grid.Cell]grid.Dir{w.at: 0}
	for queue := []grid.Cell{w.at}; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		for _, i := range w.rng.Perm(4) {
			d, step := grid.Dir(i), first[c]
			if c == w.at {
				step = d
			}
			switch says := w.beyond(c, d); says {
			case wish:
				return step, true
			case labyrinth.Silence, labyrinth.Wall, labyrinth.Exit, labyrinth.Pit:
			default:
				if _, seen := first[c.Next(d)]; !seen && (pastRobbers || says != labyrinth.Robbers) {
					first[c.Next(d)], queue = step, append(queue, c.Next(d))
				}
			}
		}
	}
	return 0, false
}

// potShot now and then fires down an open side, while a rival has the treasure.
func (w *wanderer) potShot(v *labyrinth.View) (labyrinth.Action, bool) {
	const oneIn = 3
	shot := labyrinth.Action{Verb: labyrinth.Shoot, Dir: grid.Dir(w.rng.IntN(4))}
	open := w.recall(w.sides[grid.Side{Cell: w.at, Dir: shot.Dir}]) == labyrinth.Passed
	hunting := v.Carrier() != 0 && v.Carrier() != w.seat
	return shot, open && hunting && v.Check(shot) == nil && w.rng.IntN(oneIn) == 0
}

package houses

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// Treasure is one treasure as the host knows it. One that neither lies nor has a carrier is out of the game.
type Treasure struct {
	Place, At grid.Cell
	Lies      bool
	Carrier   game.Seat
}

// Treasures follows each treasure through a game's events, with no code of the deduction that it judges.
func Treasures(s labyrinth.Setup, events []labyrinth.Event) (all []Treasure) {
	d := s.Maze.Drawing()
	for _, c := range append(d.Find(rune(labyrinth.FalseTreasure.Marks()[0])), s.Maze.Treasure()) {
		all = append(all, Treasure{Place: c, At: c, Lies: true})
	}
	// One that changes hands goes to the end, so the first on a cell has lain there longest.
	change := func(which func(Treasure) bool, how func(*Treasure)) {
		if i := slices.IndexFunc(all, which); i >= 0 {
			t := all[i]
			t.Lies, t.Carrier = false, 0
			how(&t)
			all = append(slices.Delete(all, i, i+1), t)
		}
	}
	of := func(seat game.Seat) func(Treasure) bool { return func(t Treasure) bool { return t.Carrier == seat } }
	sendBack := func(t *Treasure) { t.At, t.Lies = t.Place, true }
	state := labyrinth.NewState(s)
	for _, e := range events {
		laden, take := state.Player(e.Seat).Carrying, func(t *Treasure) { t.Carrier = e.Seat }
		if e.Action.Verb == labyrinth.Resign {
			state.Resign(e.Seat)
		} else {
			_, _ = state.Apply(e.Action) // it has been refereed before
		}
		switch r := e.Reply; {
		case r.Outcome == labyrinth.FalseTreasure:
			change(of(e.Seat), func(*Treasure) {})
		case r.Outcome == labyrinth.Wound:
			change(of(r.Victim), func(t *Treasure) { t.At, t.Lies = state.At(r.Victim), true })
		case r.Outcome == labyrinth.Hit && laden:
			change(of(r.Victim), sendBack)
		case r.Outcome == labyrinth.Hit:
			change(of(r.Victim), take)
		}
		if !state.Player(e.Seat).Carrying || e.Reply.Takes() {
			change(of(e.Seat), sendBack)
		}
		if e.Reply.Takes() {
			change(func(t Treasure) bool { return t.Lies && t.At == state.At(e.Seat) }, take)
		}
	}
	return all
}

// Package sketch draws Labyrinth paths as a player with a pencil would: in
// fragments, because a pit or the river puts the walker nobody knows where.
package sketch

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// Edge is what is known of a cell's side.
type Edge uint8

// The edges.
const (
	Unknown Edge = iota
	Open
	Wall
	Exit
)

// Fragment is an unbroken stretch of one player's path. Its cells are counted
// from where it begins, the zero Cell, and so may be negative.
type Fragment struct {
	Seat game.Seat
	// Number counts the seat's fragments from 1.
	Number int
	// Cause is the reply that began it: Pit, River or Hit, or Silence at the start.
	Cause labyrinth.Outcome
	// Since is the index of the first event that it can show.
	Since int
	// Path lists the cells stepped onto, from the zero Cell. It ends where the
	// player stands, or on the pit or river cell that took them away.
	Path []grid.Cell
	// Marks has each cell of the path: Passed for a plain one, else Arsenal,
	// Robbers, Treasure, Pit, River or Mouth.
	Marks map[grid.Cell]labyrinth.Outcome
	// Edges has what was last heard of each side, under both of its cells.
	Edges map[grid.Side]Edge
}

// At returns the last cell of the path.
func (f *Fragment) At() grid.Cell { return f.Path[len(f.Path)-1] }

// Bounds returns the top left and bottom right corners of the path.
func (f *Fragment) Bounds() (from, to grid.Cell) {
	for c := range f.Marks {
		from = grid.Cell{Col: min(from.Col, c.Col), Row: min(from.Row, c.Row)}
		to = grid.Cell{Col: max(to.Col, c.Col), Row: max(to.Row, c.Row)}
	}
	return from, to
}

// Fragments returns every fragment in the order in which they began, so an
// index stays good as the game goes on. The first ones are the seats' starts.
func Fragments(v *labyrinth.View) []Fragment {
	all := make([]Fragment, 0, v.Seats())
	current := make([]int, v.Seats()+1) // an index into all, by seat
	for i := range v.Seats() {
		current[i+1] = i
		all = append(all, begin(Fragment{Seat: game.Seat(i + 1), Number: 1}, labyrinth.Passed))
	}
	for i, e := range v.Events {
		f := &all[current[e.Seat]]
		f.draw(e)
		mark := e.Reply.Outcome
		switch mark {
		case labyrinth.Pit, labyrinth.River:
		case labyrinth.Hit:
			victim := &all[current[e.Reply.Victim]]
			if mark = victim.Marks[victim.At()]; e.Reply.Then != labyrinth.Silence {
				mark = e.Reply.Then
			}
		default:
			continue
		}
		current[e.Seat] = len(all)
		all = append(all, begin(Fragment{Seat: e.Seat, Number: f.Number + 1, Cause: e.Reply.Outcome, Since: i + 1}, mark))
	}
	return all
}

// Current picks the fragment that a seat is on.
func Current(fragments []Fragment, seat game.Seat) *Fragment {
	for i := len(fragments) - 1; i >= 0; i-- {
		if fragments[i].Seat == seat {
			return &fragments[i]
		}
	}
	return nil
}

func begin(f Fragment, mark labyrinth.Outcome) Fragment {
	f.Path = []grid.Cell{{}}
	f.Marks = map[grid.Cell]labyrinth.Outcome{{}: mark}
	f.Edges = map[grid.Side]Edge{}
	return f
}

func (f *Fragment) draw(e labyrinth.Event) {
	switch o, d := e.Reply.Outcome, e.Action.Dir; o {
	case labyrinth.Wall, labyrinth.Built:
		f.setEdge(d, Wall)
	case labyrinth.Exit, labyrinth.Escaped:
		f.setEdge(d, Exit)
	case labyrinth.Blown, labyrinth.Hit:
		f.setEdge(d, Open)
	case labyrinth.Passed, labyrinth.Arsenal, labyrinth.Robbers, labyrinth.Treasure, labyrinth.Pit, labyrinth.River, labyrinth.Mouth:
		f.setEdge(d, Open)
		f.Path = append(f.Path, f.At().Next(d))
		// K sounds like a plain cell once the treasure is taken.
		if o != labyrinth.Passed || f.Marks[f.At()] != labyrinth.Treasure {
			f.Marks[f.At()] = o
		}
	case labyrinth.Silence, labyrinth.Miss, labyrinth.NotBuilt, labyrinth.NotBlown:
	}
}

func (f *Fragment) setEdge(d grid.Dir, edge Edge) {
	f.Edges[grid.Side{Cell: f.At(), Dir: d}] = edge
	f.Edges[grid.Side{Cell: f.At().Next(d), Dir: d.Opposite()}] = edge
}

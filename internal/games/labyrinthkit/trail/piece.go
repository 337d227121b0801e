// Package trail follows Labyrinth paths: whole, as the host knows them, and in
// pieces, as a player with a pencil would draw them, because a pit or the river
// puts the walker nobody knows where.
package trail

import (
	"cmp"
	"fmt"
	"slices"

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
	// Outer is a wall that the host has called outer.
	Outer
)

var edgeNames = []string{Open: "open", Wall: "wall", Exit: "exit", Outer: "outer"}

// String returns the edge's name, or "" if it is unknown.
func (e Edge) String() string { return edgeNames[e] }

// MarshalText writes the edge's name.
func (e Edge) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads an edge's name.
func (e *Edge) UnmarshalText(name []byte) error {
	i := slices.Index(edgeNames, string(name))
	if i < 0 {
		return fmt.Errorf("%q is no edge", name)
	}
	*e = Edge(i)
	return nil
}

// Piece is an unbroken stretch of one player's path. Its cells are counted
// from where it begins, the zero Cell, and so may be negative.
type Piece struct {
	Seat game.Seat
	// Number counts the seat's pieces from 1.
	Number int
	// Cause is the reply that began it: Pit, River or Hit, or Silence at the start.
	Cause labyrinth.Outcome
	// Since is the index of the first event that it can show.
	Since int
	// Path lists the cells stepped onto, from the zero Cell. It ends where the
	// player stands, or on the pit or river cell that took them away.
	Path []grid.Cell
	// Marks has each cell of the path, and the minotaur's beside it: Passed for a plain
	// one, else the reply that names its kind. Treasure is wherever one was picked up.
	Marks map[grid.Cell]labyrinth.Outcome
	// Edges has what was last heard of each side, under both of its cells.
	Edges map[grid.Side]Edge
}

// At returns the last cell of the path.
func (p *Piece) At() grid.Cell { return p.Path[len(p.Path)-1] }

// Bounds returns the top left and bottom right corners of the marked cells.
func (p *Piece) Bounds() (from, to grid.Cell) {
	for c := range p.Marks {
		from = grid.Cell{Col: min(from.Col, c.Col), Row: min(from.Row, c.Row)}
		to = grid.Cell{Col: max(to.Col, c.Col), Row: max(to.Row, c.Row)}
	}
	return from, to
}

// Pencils draws the paths as the game goes on. It keeps only the piece that each seat is on.
type Pencils struct {
	on     []*Piece
	events int
}

// NewPencils returns pencils that stand on the starts.
func NewPencils(seats int) *Pencils {
	ps := new(Pencils)
	for i := range seats {
		ps.on = append(ps.on, begin(Piece{Seat: game.Seat(i + 1), Number: 1}, labyrinth.Passed))
	}
	return ps
}

// On returns the piece that a seat is on.
func (ps *Pencils) On(seat game.Seat) *Piece { return ps.on[seat-1] }

// Hear draws the next event. If that ends the mover's piece, it returns the piece.
func (ps *Pencils) Hear(e labyrinth.Event) (ended *Piece) {
	ps.events++
	p, mark := ps.On(e.Seat), e.Reply.Outcome
	if p.draw(e); !mark.Loses() {
		return nil
	}
	if mark == labyrinth.Hit {
		victim := ps.On(e.Reply.Victim)
		mark = cmp.Or(e.Reply.Then, victim.Marks[victim.At()])
	}
	ps.on[e.Seat-1] = begin(Piece{Seat: e.Seat, Number: p.Number + 1, Cause: e.Reply.Outcome, Since: ps.events}, mark)
	return p
}

// Pieces returns every piece in the order in which they began, so an
// index stays good as the game goes on. The first ones are the seats' starts.
func Pieces(v *labyrinth.View) []Piece {
	pencils := NewPencils(v.Seats())
	begun := slices.Clone(pencils.on)
	for _, e := range v.Events {
		if pencils.Hear(e) != nil {
			begun = append(begun, pencils.On(e.Seat))
		}
	}
	all := make([]Piece, len(begun))
	for i, p := range begun {
		all[i] = *p
	}
	return all
}

// Current picks the piece that a seat is on.
func Current(pieces []Piece, seat game.Seat) *Piece {
	for i := range slices.Backward(pieces) {
		if pieces[i].Seat == seat {
			return &pieces[i]
		}
	}
	return nil
}

func begin(p Piece, mark labyrinth.Outcome) *Piece {
	p.Path = []grid.Cell{{}}
	p.Marks = map[grid.Cell]labyrinth.Outcome{{}: mark}
	p.Edges = map[grid.Side]Edge{}
	return &p
}

// EdgeOf returns what a move tells of the side in its direction.
func EdgeOf(e labyrinth.Event) Edge {
	switch e.Reply.Outcome {
	case labyrinth.Wall, labyrinth.Built:
		return Wall
	case labyrinth.OuterWall:
		return Outer
	case labyrinth.Exit, labyrinth.Escaped, labyrinth.FalseTreasure:
		return Exit
	case labyrinth.Passed, labyrinth.Arsenal, labyrinth.Robbers, labyrinth.Treasure, labyrinth.Pit, labyrinth.River, labyrinth.Mouth,
		labyrinth.Hospital, labyrinth.Swamp, labyrinth.Minotaur, labyrinth.Blown, labyrinth.Hit, labyrinth.Wound, labyrinth.Slain:
		if !e.Rides() {
			return Open
		}
	case labyrinth.Silence, labyrinth.Miss, labyrinth.NotBuilt, labyrinth.NotBlown:
	}
	return Unknown
}

func (p *Piece) draw(e labyrinth.Event) {
	o, next := e.Reply.Outcome, p.At().Next(e.Action.Dir)
	if edge := EdgeOf(e); edge != Unknown {
		p.setEdge(e.Action.Dir, edge)
	}
	switch {
	case o == labyrinth.Minotaur:
		p.Marks[next] = o
	case e.Action.Verb == labyrinth.Go && o.Moves():
		p.Path = append(p.Path, next)
		// K sounds like a plain cell once the treasure is taken.
		if o != labyrinth.Passed || p.Marks[next] != labyrinth.Treasure {
			p.Marks[next] = o
		}
	}
}

func (p *Piece) setEdge(d grid.Dir, edge Edge) {
	p.Edges[grid.Side{Cell: p.At(), Dir: d}] = edge
	p.Edges[grid.Side{Cell: p.At().Next(d), Dir: d.Opposite()}] = edge
}

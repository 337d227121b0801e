package labyrinthkit

import (
	"cmp"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/labyrinth"
)

// Spot is a cell of a piece or a sheet. On a piece it counts from where that begins.
type Spot struct {
	Col int `json:"col"`
	Row int `json:"row"`
}

// Piece is a [trail.Piece] as the pages get it.
type Piece struct {
	Number int `json:"number"`
	// Cause is the reply that began it, or "" at the start.
	Cause string      `json:"cause"`
	Cells []KnownCell `json:"cells"`
	// Fresh lists the last cells stepped onto.
	Fresh []Spot `json:"fresh"`
}

// KnownCell is a cell of which something is known.
type KnownCell struct {
	Spot
	// Mark is the reply that the cell gives, or "" if that is unknown.
	Mark string `json:"mark"`
	// Flow is the way that the river goes, if that is known.
	Flow  string `json:"flow,omitzero"`
	Sides Sides  `json:"sides"`
	// Changed lists the sides that were built or blown from here, which others may have found otherwise.
	Changed []grid.Dir `json:"changed,omitzero"`
	// Dropped says that the player was wounded here and let a treasure fall. It may have been taken since.
	Dropped bool `json:"dropped,omitzero"`
}

// Sides has those of a cell that are known.
type Sides struct {
	Down  trail.Edge `json:"down,omitzero"`
	Left  trail.Edge `json:"left,omitzero"`
	Right trail.Edge `json:"right,omitzero"`
	Up    trail.Edge `json:"up,omitzero"`
}

func sidesOf(edge func(grid.Dir) trail.Edge) Sides {
	return Sides{Down: edge(grid.Down), Left: edge(grid.Left), Right: edge(grid.Right), Up: edge(grid.Up)}
}

// Pieces returns so many of each seat's latest pieces, seat 1 first and the current one last.
func Pieces(v *labyrinth.View, most int) [][]Piece {
	s, tally := newScribe(v.Seats(), v.House, most), v.NewTally(v.Seats())
	for _, e := range v.Events {
		s.hear(e, &tally)
		tally.Hear(e)
	}
	all := make([][]Piece, v.Seats())
	for i := range all {
		all[i] = s.pieces(game.Seat(i + 1))
	}
	return all
}

// scribe keeps the latest pieces of each path, and draws a piece again only if it was touched.
type scribe struct {
	pencils *trail.Pencils
	house   labyrinth.HouseRules
	most    int
	pads    []pad
}

// pad is what a scribe has of one seat.
type pad struct {
	// pieces is replaced and never changed, as scenes share it. It lacks the current piece unless that is drawn.
	pieces []Piece
	drawn  bool
	// notes has what the player learned or did on the cells of the current piece, other than by steps.
	notes map[grid.Cell]KnownCell
}

func newScribe(seats int, house labyrinth.HouseRules, most int) *scribe {
	return &scribe{pencils: trail.NewPencils(seats), house: house, most: most, pads: make([]pad, seats)}
}

// hear takes in an event, with the tally as it was before.
func (s *scribe) hear(e labyrinth.Event, before *labyrinth.Tally) {
	p, own := s.pencils.On(e.Seat), &s.pads[e.Seat-1]
	own.rubOut()
	switch o, victim := e.Reply.Outcome, e.Reply.Victim; {
	case o == labyrinth.Wound && before.Player(victim).Carrying:
		s.note(victim, func(c *KnownCell) { c.Dropped = true })
	case o == labyrinth.Built || o == labyrinth.Blown:
		s.note(e.Seat, func(c *KnownCell) { c.Changed = append(c.Changed, e.Action.Dir) })
	case e.Action.Verb == labyrinth.Pass && !e.Rides() && s.house.Has(labyrinth.Ride) && p.Marks[p.At()] == labyrinth.River:
		// Any other cell of the river would have carried the player on.
		s.note(e.Seat, func(c *KnownCell) { c.Mark = labyrinth.Mouth.String() })
	}
	if ended := s.pencils.Hear(e); ended != nil {
		*own = pad{pieces: scene.Tail(own.with(ended), s.most-1)}
	}
	p.Path = scene.Tail(p.Path, scene.FreshSteps)
}

// note changes what is noted of the cell on which a seat stands.
func (s *scribe) note(seat game.Seat, change func(*KnownCell)) {
	own, at := &s.pads[seat-1], s.pencils.On(seat).At()
	if own.rubOut(); own.notes == nil {
		own.notes = map[grid.Cell]KnownCell{}
	}
	cell := own.notes[at]
	change(&cell)
	own.notes[at] = cell
}

func (s *scribe) pieces(seat game.Seat) []Piece {
	own := &s.pads[seat-1]
	if !own.drawn {
		own.pieces, own.drawn = own.with(s.pencils.On(seat)), true
	}
	return own.pieces
}

// rubOut takes the current piece off the pad.
func (p *pad) rubOut() {
	if p.drawn {
		p.pieces, p.drawn = p.pieces[:len(p.pieces)-1], false
	}
}

func (p *pad) with(current *trail.Piece) []Piece {
	return slices.Concat(p.pieces, []Piece{pieceOf(current, p.notes)})
}

func pieceOf(p *trail.Piece, notes map[grid.Cell]KnownCell) Piece {
	path := scene.Tail(p.Path, scene.FreshSteps)
	piece := Piece{Number: p.Number, Cause: p.Cause.String(), Cells: make([]KnownCell, 0, len(p.Marks)), Fresh: make([]Spot, len(path))}
	for c, mark := range p.Marks {
		cell := notes[c]
		cell.Spot, cell.Mark = Spot(c), cmp.Or(cell.Mark, mark.String())
		cell.Sides = sidesOf(func(d grid.Dir) trail.Edge { return p.Edges[grid.Side{Cell: c, Dir: d}] })
		piece.Cells = append(piece.Cells, cell)
	}
	slices.SortFunc(piece.Cells, func(a, b KnownCell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	for i, c := range path {
		piece.Fresh[i] = Spot(c)
	}
	return piece
}

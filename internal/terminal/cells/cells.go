// Package cells is squared paper for terminals. It draws boards in characters,
// as large as the room allows, and leaves colours to the caller.
package cells

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

// Ink says what a character stands for. Everything is also legible without it.
type Ink uint8

// The inks. Each seat has one more; see [SeatInk].
const (
	Pencil Ink = iota
	Faint
	Gold
	Red
	Green
	Blue
	firstSeat
)

// SeatInk returns a seat's own ink.
func SeatInk(seat game.Seat) Ink { return firstSeat + Ink(seat-1) }

// Cell is what is written in a square.
type Cell struct {
	// Text is up to three characters, which are centred. The smallest form shows two.
	Text string
	Ink  Ink
	// Ground fills the rest of the square.
	Ground    rune
	GroundInk Ink
	// Lit picks the square out, as a cursor does.
	Lit bool
}

// EdgeKind is what lies between two squares.
type EdgeKind uint8

// The kinds of edge.
const (
	// Blank is off the drawing.
	Blank EdgeKind = iota
	Unknown
	Open
	Wall
)

// Edge is a side of a square.
type Edge struct {
	Kind EdgeKind
	// Sign is written on an open edge: an exit's arrow, or a footprint.
	Sign rune
	Ink  Ink
	// Double draws a wall with two lines, where the form has room.
	Double bool
}

// Sheet is a drawing. Its cells may have negative coordinates.
type Sheet struct {
	// From is the top left cell.
	From grid.Cell
	Size grid.Size
	// Labels names the columns and rows.
	Labels bool
	// Dotted marks the empty squares in the forms that have no grid.
	Dotted bool
	// Focus stays in sight when the sheet has to be cropped.
	Focus grid.Cell
	Cells map[grid.Cell]Cell

	edges map[grid.Side]Edge
}

// New returns a blank sheet.
func New(from grid.Cell, size grid.Size) *Sheet {
	return &Sheet{From: from, Size: size, Cells: map[grid.Cell]Cell{}, edges: map[grid.Side]Edge{}}
}

// Edge returns a side of a cell.
func (s *Sheet) Edge(c grid.Cell, d grid.Dir) Edge { return s.edges[grid.Side{Cell: c, Dir: d}] }

// SetEdge draws a side, for the cells on both sides of it.
func (s *Sheet) SetEdge(c grid.Cell, d grid.Dir, e Edge) {
	s.edges[grid.Side{Cell: c, Dir: d}] = e
	s.edges[grid.Side{Cell: c.Next(d), Dir: d.Opposite()}] = e
}

// Write puts text in a square, over its ground.
func (s *Sheet) Write(c grid.Cell, text string, ink Ink) {
	cell := s.Cells[c]
	cell.Text, cell.Ink = text, ink
	s.Cells[c] = cell
}

// Light picks a square out, and keeps it in sight.
func (s *Sheet) Light(c grid.Cell) {
	cell := s.Cells[c]
	cell.Lit, cell.Ground = true, 0
	s.Cells[c], s.Focus = cell, c
}

// Arrow returns the arrow that points in a direction.
func Arrow(d grid.Dir) rune { return []rune("↑→↓←")[d] }

package cells

import (
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/labyrinth"
)

// Maybe shades the cells on which a player may stand.
const Maybe = '░'

// Deduced returns one of the sheets of the cartographer's map, as it concerns
// a seat. Other players show as their seats' numbers.
func Deduced(m *deduce.Map, index int, seat game.Seat) *Sheet {
	known, onBoard := m.Sheets[index], index == deduce.Board
	s := New(grid.Cell{}, known.Size)
	s.Labels, s.Dotted = onBoard, onBoard
	for c := range s.Size.Cells() {
		square := known.At(c)
		if square.Arrow != 0 {
			s.Mark(c, square.Arrow)
		} else if square.Is != labyrinth.Silence {
			s.hear(c, square.Is, Faint)
		}
		for _, d := range grid.Dirs() {
			// Off the board, unvisited squares are only the paper around the pieces.
			heard := square.Sides[d]
			if (heard != trail.Unknown || onBoard || square.Is != labyrinth.Silence) && s.Edge(c, d).Sign == 0 {
				s.SetEdge(c, d, heardEdge(heard, d))
			}
		}
	}
	for _, other := range m.Seats {
		if at := m.Now(other.Seat); at.Sheet == index && other.Seat != seat {
			s.Write(at.Cell, s.markOn(at.Cell)+strconv.Itoa(int(other.Seat)), SeatInk(other.Seat))
		}
	}
	if at := m.Now(seat); at.Sheet == index {
		s.Stand(seat, at.Cell)
	} else if onBoard {
		for _, c := range m.Seats[seat-1].Cells {
			cell := s.Cells[c]
			cell.Ground, cell.GroundInk = Maybe, SeatInk(seat)
			s.Cells[c], s.Focus = cell, c
		}
	}
	return s
}

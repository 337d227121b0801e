package duelkit

import (
	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/present/svg"
)

const startGlyph svg.Glyph = `<path d="M-1.6 3v-6l4.4 1.6-4.4 1.6" fill="#fff"/>`

func paint(record game.Record, view game.View) (*svg.Picture, error) {
	setup, err := duel.ReadSetup(record.Header)
	if err != nil {
		return nil, err
	}
	known, err := duel.ReadView(view)
	if err != nil {
		return nil, err
	}
	both := new(svg.Picture)
	for i, maze := range setup.Mazes {
		board := walked(maze.Drawing(), known.Charts[i], i)
		both.Place(both.Width, 0, 1, board)
		both.Width, both.Height = both.Width+board.Width, board.Height
	}
	return both, nil
}

// walked draws the maze that a seat walked, with the walls that it ran into.
func walked(d grid.Drawing, chart duel.Chart, index int) *svg.Picture {
	p := svg.Board(d.Size())
	p.Walls(d.Walls)
	for side := range d.Size().InnerSides() {
		if chart.Walls.Has(side.Cell, side.Dir) {
			p.Side(side, 1.5, svg.SeatColour(index))
		}
	}
	for c := range d.Size().Cells() {
		for _, dir := range [...]grid.Dir{grid.Right, grid.Down} {
			if chart.Tried.Has(c, dir) && !chart.Walls.Has(c, dir) {
				x1, y1 := svg.Centre(c)
				x2, y2 := svg.Centre(c.Next(dir))
				p.Line(x1, y1, x2, y2, 0.55, svg.SeatColour(index))
			}
		}
	}
	for c := range d.Size().Cells() {
		switch d.Mark(c) {
		case duel.MarkStart:
			p.StampOn(c, startGlyph)
		case duel.MarkTreasure:
			p.StampOn(c, svg.Treasure)
		}
	}
	x, y := svg.Centre(chart.Trail[len(chart.Trail)-1])
	p.Pawn(x+2.6, y+2.6, 1.9, index)
	return p
}

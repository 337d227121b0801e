package svg

import (
	"strconv"

	"github.com/igroteka/igroteka/grid"
)

// margin leaves room around a board for its coordinates.
const margin = 6.0

// Paper is squared paper without a border.
func Paper(size grid.Size) *Picture {
	p := New(float64(size.Cols)*cell+1, float64(size.Rows)*cell+1)
	p.rule(0.5, size)
	return p
}

// Room is an empty board with its outer wall and coordinates.
func Room(size grid.Size) *Picture {
	p := Board(size)
	p.Walls(grid.NewWalls(size))
	return p
}

// Board is an empty board with its coordinates.
func Board(size grid.Size) *Picture {
	p := New(float64(size.Cols)*cell+2*margin, float64(size.Rows)*cell+2*margin)
	for col := range size.Cols {
		c := grid.Cell{Col: col}
		x, _ := Centre(c)
		p.Text(x, margin/2, 3, Ink, c.Column())
	}
	for row := range size.Rows {
		_, y := Centre(grid.Cell{Row: row})
		p.Text(margin/2, y, 3, Ink, strconv.Itoa(row+1))
	}
	return p
}

func (p *Picture) rule(from float64, size grid.Size) {
	right, bottom := from+float64(size.Cols)*cell, from+float64(size.Rows)*cell
	for col := range size.Cols + 1 {
		p.Line(from+float64(col)*cell, from, from+float64(col)*cell, bottom, 0.12, faint)
	}
	for row := range size.Rows + 1 {
		p.Line(from, from+float64(row)*cell, right, from+float64(row)*cell, 0.12, faint)
	}
}

// Centre returns the middle of a cell of a [Board].
func Centre(c grid.Cell) (x, y float64) {
	return margin + (float64(c.Col)+0.5)*cell, margin + (float64(c.Row)+0.5)*cell
}

// Shade fills a cell.
func (p *Picture) Shade(c grid.Cell, fill string) {
	x, y := Centre(c)
	p.rect(x-cell/2, y-cell/2, cell, cell, fill)
}

// StampOn draws a glyph on a cell.
func (p *Picture) StampOn(c grid.Cell, g Glyph) {
	x, y := Centre(c)
	p.Stamp(x, y, 1, g)
}

// Walls rules the board and draws its walls, over any shading.
func (p *Picture) Walls(w grid.Walls) {
	p.rule(margin, w.Size())
	draw := func(s grid.Side) bool {
		if w.Has(s.Cell, s.Dir) {
			p.Side(s, 0.9, Ink)
		}
		return true
	}
	w.Size().OuterSides()(draw)
	w.Size().InnerSides()(draw)
}

// Side draws a line along a side of a cell.
func (p *Picture) Side(s grid.Side, width float64, colour string) {
	x, y := middle(s)
	if s.Dir == grid.Up || s.Dir == grid.Down {
		p.Line(x-cell/2, y, x+cell/2, y, width, colour)
	} else {
		p.Line(x, y-cell/2, x, y+cell/2, width, colour)
	}
}

func middle(s grid.Side) (x, y float64) {
	x1, y1 := Centre(s.Cell)
	x2, y2 := Centre(s.Cell.Next(s.Dir))
	return (x1 + x2) / 2, (y1 + y2) / 2
}

// Pawn draws a seat's numbered ring, from seat 1 at index 0. It is white, as a pit is not.
func (p *Picture) Pawn(x, y, radius float64, index int) {
	p.Addf(`<circle cx="%g" cy="%g" r="%g" fill="%s" stroke="%s" stroke-width=".4"/>`, x, y, radius, White, seatColours[index])
	p.Text(x, y, radius*1.45, seatColours[index], strconv.Itoa(index+1))
}

// Lane shifts a seat off the cell's centre, so that trails do not hide each other.
func Lane(index, seats int) float64 {
	return (float64(index) - float64(seats-1)/2) * min(1.2, 5/float64(seats))
}

// Stride draws one step of a seat's trail; a jump is dotted.
func (p *Picture) Stride(from, to grid.Cell, index, seats int, jump bool) {
	x1, y1 := Centre(from)
	x2, y2 := Centre(to)
	shift, pen := Lane(index, seats), `stroke-width=".55"`
	if jump {
		pen = `stroke-width=".3" stroke-dasharray=".1 1"`
	}
	p.Addf(`<path d="M%g %gL%g %g" stroke="%s" %s/>`, x1+shift, y1+shift, x2+shift, y2+shift, seatColours[index], pen)
}

// Exits draws an arrow out through each gap in the outer wall.
func (p *Picture) Exits(gaps []grid.Side) {
	for _, exit := range gaps {
		x, y := middle(exit)
		p.Addf(`<path transform="translate(%g %g) rotate(%d)" d="M0-1.5l2.4 2.2h-1.3v1.5h-2.2v-1.5h-1.3z" fill="%s"/>`, x, y, 90*int(exit.Dir), Ink)
	}
}

// Tokens lays out squares that are a little smaller than a cell, with lines to cut along.
func Tokens(count, perRow int, draw func(p *Picture, x, y float64, i int)) *Picture {
	const side = 8.4
	p := New(float64(perRow)*side+1, float64((count+perRow-1)/perRow)*side+1)
	for i := range count {
		x, y := 0.5+float64(i%perRow)*side, 0.5+float64(i/perRow)*side
		p.Addf(`<rect x="%.1f" y="%.1f" width="%g" height="%g" stroke="%s" stroke-width=".12"/>`, x, y, side, side, Ink)
		draw(p, x+side/2, y+side/2, i)
	}
	return p
}

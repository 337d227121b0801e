package picture

import (
	"strconv"

	"github.com/igroteka/igroteka/grid"
)

// margin leaves room around a board for its coordinates.
const margin = 6.0

// Paper is squared paper without a border.
func Paper(size grid.Size) *Picture {
	p := newPicture(float64(size.Cols)*cell+1, float64(size.Rows)*cell+1)
	p.rule(0.5, size)
	return p
}

// Room is an empty board with its outer wall and coordinates.
func Room(size grid.Size) *Picture {
	p := newBoard(size)
	p.walls(grid.NewWalls(size))
	return p
}

func newBoard(size grid.Size) *Picture {
	p := newPicture(float64(size.Cols)*cell+2*margin, float64(size.Rows)*cell+2*margin)
	for col := range size.Cols {
		c := grid.Cell{Col: col}
		x, _ := centre(c)
		p.text(x, margin/2, 3, ink, c.Column())
	}
	for row := range size.Rows {
		_, y := centre(grid.Cell{Row: row})
		p.text(margin/2, y, 3, ink, strconv.Itoa(row+1))
	}
	return p
}

func (p *Picture) rule(from float64, size grid.Size) {
	right, bottom := from+float64(size.Cols)*cell, from+float64(size.Rows)*cell
	for col := range size.Cols + 1 {
		p.line(from+float64(col)*cell, from, from+float64(col)*cell, bottom, 0.12, faint)
	}
	for row := range size.Rows + 1 {
		p.line(from, from+float64(row)*cell, right, from+float64(row)*cell, 0.12, faint)
	}
}

func centre(c grid.Cell) (x, y float64) {
	return margin + (float64(c.Col)+0.5)*cell, margin + (float64(c.Row)+0.5)*cell
}

func (p *Picture) shade(c grid.Cell, fill string) {
	x, y := centre(c)
	p.rect(x-cell/2, y-cell/2, cell, cell, fill)
}

func (p *Picture) stampOn(c grid.Cell, g glyph) {
	x, y := centre(c)
	p.stamp(x, y, 1, g)
}

// walls rules the board and draws its walls, over any shading.
func (p *Picture) walls(w grid.Walls) {
	p.rule(margin, w.Size())
	draw := func(s grid.Side) bool {
		if w.Has(s.Cell, s.Dir) {
			p.side(s, 0.9, ink)
		}
		return true
	}
	w.Size().OuterSides()(draw)
	w.Size().InnerSides()(draw)
}

func (p *Picture) side(s grid.Side, width float64, colour string) {
	x, y := middle(s)
	if s.Dir == grid.Up || s.Dir == grid.Down {
		p.line(x-cell/2, y, x+cell/2, y, width, colour)
	} else {
		p.line(x, y-cell/2, x, y+cell/2, width, colour)
	}
}

func middle(s grid.Side) (x, y float64) {
	x1, y1 := centre(s.Cell)
	x2, y2 := centre(s.Cell.Next(s.Dir))
	return (x1 + x2) / 2, (y1 + y2) / 2
}

// pawn draws a seat's numbered ring, from seat 1 at index 0. It is white, as a pit is not.
func (p *Picture) pawn(x, y, radius float64, index int) {
	p.addf(`<circle cx="%g" cy="%g" r="%g" fill="%s" stroke="%s" stroke-width=".4"/>`, x, y, radius, white, seatColours[index])
	p.text(x, y, radius*1.45, seatColours[index], strconv.Itoa(index+1))
}

// lane shifts a seat off the cell's centre, so that trails do not hide each other.
func lane(index, seats int) float64 {
	return (float64(index) - float64(seats-1)/2) * min(1.2, 5/float64(seats))
}

// stride draws one step of a seat's trail; a jump is dotted.
func (p *Picture) stride(from, to grid.Cell, index, seats int, jump bool) {
	x1, y1 := centre(from)
	x2, y2 := centre(to)
	shift, pen := lane(index, seats), `stroke-width=".55"`
	if jump {
		pen = `stroke-width=".3" stroke-dasharray=".1 1"`
	}
	p.addf(`<path d="M%g %gL%g %g" stroke="%s" %s/>`, x1+shift, y1+shift, x2+shift, y2+shift, seatColours[index], pen)
}

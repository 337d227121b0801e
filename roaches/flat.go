package roaches

import (
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// The marks of a flat's drawing.
const (
	MarkFurniture = '#'
	MarkTable     = 'O'
)

const minSeats = 3

// spot is a cell's index on a board of the greatest size, whatever the flat's own.
type spot uint8

const spots = MaxSide * MaxSide

// strides lead from a spot to its neighbour; the sums wrap round.
var strides = [4]spot{grid.Up: spots - MaxSide, grid.Right: 1, grid.Down: MaxSide, grid.Left: spots - 1}

func spotOf(c grid.Cell) spot { return spot(c.Row*MaxSide + c.Col) }

func (s spot) cell() grid.Cell { return grid.Cell{Col: int(s % MaxSide), Row: int(s / MaxSide)} }

// Floor says what a cell of the flat is.
type Floor struct {
	Furniture, Table, Kitchen bool
	// Seat marks a seat at the table.
	Seat bool
}

// Flat is a board that keeps the rules. It never changes.
type Flat struct {
	drawing grid.Drawing
	corners [2]grid.Cell
	kitchen []spot
	floor   [spots]Floor
	// reach holds how far a piece can run before a wall, and for a tenant also before furniture.
	roachReach, tenantReach [spots][4]uint8
}

// NewFlat judges a drawing and a kitchen, which is given by two opposite corners.
func NewFlat(d grid.Drawing, corner, opposite grid.Cell) (*Flat, error) {
	size, top := d.Size(), d.SideLine(grid.Side{Dir: grid.Up})
	if !size.Within(1, MaxSide) {
		return nil, fault.New("roaches.size", "the flat is %v; a side may have at most %d cells", size, MaxSide).At(top)
	}
	if err := d.CheckMarks("#O"); err != nil {
		return nil, err
	}
	if err := d.CheckClosed(); err != nil {
		return nil, err
	}
	from := grid.Cell{Col: min(corner.Col, opposite.Col), Row: min(corner.Row, opposite.Row)}
	to := grid.Cell{Col: max(corner.Col, opposite.Col), Row: max(corner.Row, opposite.Row)}
	if !size.Contains(from) || !size.Contains(to) {
		return nil, fault.New("roaches.kitchen-outside", "the kitchen %v-%v does not fit in the %v flat", from, to, size).At(top)
	}
	f := &Flat{drawing: d.Clone(), corners: [2]grid.Cell{from, to}}
	seats := 0
	for c := range size.Cells() {
		floor := f.survey(c)
		if floor.Table && !floor.Kitchen {
			return nil, fault.New("roaches.table-outside", "the table on %v is outside the kitchen %v-%v", c, from, to).At(d.Line(c))
		}
		if floor.Seat {
			seats++
		}
	}
	if seats < minSeats {
		return nil, fault.New("roaches.few-seats", "the table (O) needs %d seats, and has %d; a seat is a free kitchen cell beside it", minSeats, seats).At(top)
	}
	return f, nil
}

// survey fills in the tables for one cell.
func (f *Flat) survey(c grid.Cell) Floor {
	d, from, to, s := f.drawing, f.corners[0], f.corners[1], spotOf(c)
	floor := Floor{
		Furniture: d.Mark(c) == MarkFurniture,
		Table:     d.Mark(c) == MarkTable,
		Kitchen:   from.Col <= c.Col && c.Col <= to.Col && from.Row <= c.Row && c.Row <= to.Row,
	}
	for _, dir := range grid.Dirs() {
		if floor.Kitchen && d.Mark(c) == grid.Blank && !d.Has(c, dir) && d.Mark(c.Next(dir)) == MarkTable {
			floor.Seat = true
		}
		free := true
		for at := c; !d.Has(at, dir); at = at.Next(dir) {
			f.roachReach[s][dir]++
			if free = free && d.Mark(at.Next(dir)) != MarkFurniture; free {
				f.tenantReach[s][dir]++
			}
		}
	}
	if floor.Kitchen {
		f.kitchen = append(f.kitchen, s)
	}
	f.floor[s] = floor
	return floor
}

// Drawing returns a copy of the flat's drawing.
func (f *Flat) Drawing() grid.Drawing { return f.drawing.Clone() }

// Size returns the flat's extent.
func (f *Flat) Size() grid.Size { return f.drawing.Size() }

// Kitchen returns the kitchen's top left and bottom right cells.
func (f *Flat) Kitchen() (from, to grid.Cell) { return f.corners[0], f.corners[1] }

// Floor says what a cell of the flat is.
func (f *Flat) Floor(c grid.Cell) Floor { return f.floor[spotOf(c)] }

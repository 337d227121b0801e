package grid

// The micromouse formats. They list the walls of each cell X, Y, from 0 and from the bottom left.

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/igroteka/igroteka/internal/fault"
)

const mouseFileSide = 16

// compass is the order of a cell's walls: north, east, south, west.
var compass = [...]Dir{Up, Right, Down, Left}

// mouseCell is what a file says of one cell.
type mouseCell struct {
	x, y  int
	walls byte // a bit for each of the compass
	line  int
}

func isMouseFile(data string) bool {
	return strings.TrimSpace(data) != "" && !strings.ContainsFunc(data, func(r rune) bool { return r >= 1<<len(compass) })
}

// parseMouseFile reads a byte for each cell, column by column.
func parseMouseFile(data string) (Drawing, error) {
	const length = mouseFileSide * mouseFileSide
	if len(data) != length {
		return Drawing{}, fault.New("drawing.mouse-length", "a binary micromouse file has %d bytes, and this has %d", length, len(data))
	}
	cells := make([]mouseCell, length)
	for i := range cells {
		cells[i] = mouseCell{x: i / mouseFileSide, y: i % mouseFileSide, walls: data[i]}
	}
	return drawMouseCells(cells)
}

func (r row) numbers() []string {
	return strings.FieldsFunc(string(r.text), func(c rune) bool { return isOneOf(c, " ,;") })
}

// isNumbers takes a line with a number too few for one of the list, so that it is refused and not passed over.
func (r row) isNumbers() bool { return r.hasOnly("0123456789 ,;") && len(r.numbers()) > len(compass) }

// parseNumbers reads the lines "X Y N E S W" of the mms simulator.
func parseNumbers(rows []row) (Drawing, error) {
	rows, below := leading(rows, func(r row) bool { return unicode.IsDigit(r.text[0]) && !r.hasWord() })
	if err := checkEnd(below, row.isNumbers); err != nil {
		return Drawing{}, err
	}
	cells := make([]mouseCell, len(rows))
	for i, r := range rows {
		var ok bool
		if cells[i], ok = r.mouseCell(); !ok {
			return Drawing{}, fault.New("drawing.mouse-line", "%q is not a cell; write X Y N E S W, with 1 for a wall and 0 for none", fault.Clip(string(r.text))).At(r.line)
		}
		if max(cells[i].x, cells[i].y) >= MaxSide {
			return Drawing{}, errTooLarge().At(r.line)
		}
	}
	return drawMouseCells(cells)
}

func (r row) mouseCell() (cell mouseCell, ok bool) {
	numbers := r.numbers()
	if !r.isNumbers() || len(numbers) != 2+len(compass) {
		return cell, false
	}
	for bit, wall := range numbers[2:] {
		if wall != "0" && wall != "1" {
			return cell, false
		}
		cell.walls |= (wall[0] - '0') << bit
	}
	// These are digits, and too many of them give the largest int.
	cell.x, _ = strconv.Atoi(numbers[0])
	cell.y, _ = strconv.Atoi(numbers[1])
	cell.line = r.line
	return cell, true
}

// drawMouseCells demands every cell once, and that neighbours agree on the wall between them.
func drawMouseCells(cells []mouseCell) (Drawing, error) {
	var size Size
	for _, m := range cells {
		size = Size{Cols: max(size.Cols, m.x+1), Rows: max(size.Rows, m.y+1)}
	}
	d, listed := NewDrawing(size), map[Cell]bool{}
	for _, m := range cells {
		c := Cell{Col: m.x, Row: size.Rows - 1 - m.y}
		if listed[c] {
			return Drawing{}, fault.New("drawing.mouse-twice", "the cell X %d, Y %d is listed twice", m.x, m.y).At(m.line)
		}
		listed[c] = true
		for bit, dir := range compass {
			walled := m.walls&(1<<bit) != 0
			if listed[c.Next(dir)] && d.Has(c, dir) != walled {
				return Drawing{}, fault.New("drawing.mouse-wall", "the cell X %d, Y %d and its neighbour, going %v, disagree on the wall between them", m.x, m.y, dir).At(m.line)
			}
			d.Set(c, dir, walled)
		}
	}
	for c := range size.Cells() {
		if !listed[c] {
			return Drawing{}, fault.New("drawing.mouse-missing", "the list of cells lacks X %d, Y %d", c.Col, size.Rows-1-c.Row).At(cells[len(cells)-1].line)
		}
	}
	return d, nil
}

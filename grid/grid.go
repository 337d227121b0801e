// Package grid holds what boards on squared paper share: cells, directions,
// walls, and the text drawings that show them.
//
// Start with [ParseDrawing], as the example does. A [Drawing] is [Walls] with
// marks in its cells, and prints as text again.
package grid

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
)

// MaxSide is the most cells that a grid has along a side.
const MaxSide = 32

// Dir is one of the four directions on the paper.
type Dir uint8

// The directions, clockwise.
const (
	Up Dir = iota
	Right
	Down
	Left
)

var (
	dirNames = [4]string{"up", "right", "down", "left"}
	dirSteps = [4]Cell{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
)

// Dirs returns the four directions, clockwise from [Up].
func Dirs() [4]Dir { return [4]Dir{Up, Right, Down, Left} }

// ParseDir reads "up", "down", "left" or "right".
func ParseDir(s string) (Dir, error) {
	for d, name := range dirNames {
		if strings.EqualFold(s, name) {
			return Dir(d), nil
		}
	}
	return 0, fault.New("grid.direction", "%q is not a direction; use up, down, left or right", fault.Clip(s))
}

// Opposite returns the direction that leads back.
func (d Dir) Opposite() Dir { return (d + 2) & 3 }

func (d Dir) String() string { return dirNames[d&3] }

// MarshalText writes the direction's name.
func (d Dir) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the direction's name.
func (d *Dir) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDir(string(text))
	return err
}

// Cell is a square of the paper. The zero Cell is the top left one, a1.
type Cell struct{ Col, Row int }

// ParseCell reads a cell's name, such as "a1" or "ab17".
func ParseCell(s string) (Cell, error) {
	name := strings.ToLower(s)
	digits := strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyz")
	letters := name[:len(name)-len(digits)]
	row, err := strconv.ParseUint(digits, 10, 8)
	if err != nil || row == 0 || letters == "" || len(letters) > 2 {
		return Cell{}, fault.New("grid.cell", "%q is not a cell; write a Latin letter and a row, such as b3", fault.Clip(s))
	}
	col := 0
	for _, letter := range letters {
		col = col*26 + int(letter-'a') + 1
	}
	return Cell{Col: col - 1, Row: int(row) - 1}, nil
}

// Next returns the neighbouring cell, which may lie outside the grid.
func (c Cell) Next(d Dir) Cell {
	step := dirSteps[d&3]
	return Cell{Col: c.Col + step.Col, Row: c.Row + step.Row}
}

// Distance counts the columns plus the rows between two cells.
func (c Cell) Distance(to Cell) int {
	return max(c.Col-to.Col, to.Col-c.Col) + max(c.Row-to.Row, to.Row-c.Row)
}

// Column returns the letters of the cell's column: a … z, aa, ab …
func (c Cell) Column() string {
	var letters []byte
	for n := c.Col + 1; n > 0; n = (n - 1) / 26 {
		letters = append([]byte{'a' + byte((n-1)%26)}, letters...)
	}
	return string(letters)
}

func (c Cell) String() string { return c.Column() + strconv.Itoa(c.Row+1) }

// MarshalText writes the cell's name.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the cell's name.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}

// FormatCells writes cells with spaces between them.
func FormatCells(cells []Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.String()
	}
	return strings.Join(names, " ")
}

// Size is the extent of a grid.
type Size struct{ Cols, Rows int }

// ParseSize reads "6x5", columns first, or "6" for a square.
func ParseSize(s string) (Size, error) {
	// The second x is Cyrillic.
	plain := strings.NewReplacer("×", "x", "х", "x", " ", "").Replace(strings.ToLower(s))
	across, down, found := strings.Cut(plain, "x")
	if !found {
		down = across
	}
	cols, _ := strconv.Atoi(across)
	rows, _ := strconv.Atoi(down)
	size := Size{Cols: cols, Rows: rows}
	if !size.Within(1, MaxSide) {
		return Size{}, fault.New("grid.size", "%q is not a size; write columns and rows up to %d, such as 6x6", fault.Clip(s), MaxSide)
	}
	return size, nil
}

// Within reports whether both sides have from least to most cells.
func (s Size) Within(least, most int) bool {
	return min(s.Cols, s.Rows) >= least && max(s.Cols, s.Rows) <= most
}

// Area counts the cells.
func (s Size) Area() int { return s.Cols * s.Rows }

// Contains reports whether the cell lies in the grid.
func (s Size) Contains(c Cell) bool {
	return uint(c.Col) < uint(s.Cols) && uint(c.Row) < uint(s.Rows)
}

// Index numbers a cell of the grid from 0, row by row.
func (s Size) Index(c Cell) int { return c.Row*s.Cols + c.Col }

// Cell is the inverse of [Size.Index].
func (s Size) Cell(index int) Cell { return Cell{Col: index % s.Cols, Row: index / s.Cols} }

// Cells yields every cell, row by row.
func (s Size) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range s.Area() {
			if !yield(s.Cell(i)) {
				return
			}
		}
	}
}

// ParseCells reads cells of this grid, with spaces or commas between them.
func (s Size) ParseCells(list string) ([]Cell, error) {
	var cells []Cell
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		c, err := ParseCell(name)
		if err != nil {
			return nil, err
		}
		if !s.Contains(c) {
			return nil, fault.New("grid.outside", "%v lies outside the %v board", c, s)
		}
		cells = append(cells, c)
	}
	return cells, nil
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Cols, s.Rows) }

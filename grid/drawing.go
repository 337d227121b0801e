package grid

import (
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
)

// Blank is the mark of a cell that has none.
const Blank = ' '

// Drawing is walls and marks as they stand on paper, before any game has
// judged them. Copies share their storage; [Drawing.Clone] makes one that does not.
type Drawing struct {
	Walls
	marks []rune
	lines []int         // where each row of the text came from; nil unless parsed
	typed map[Cell]rune // the marks as the text had them
}

// NewDrawing returns an empty room without marks.
func NewDrawing(size Size) Drawing {
	return Drawing{Walls: NewWalls(size), marks: slices.Repeat([]rune{Blank}, size.Area())}
}

// Clone returns an independent copy.
func (d Drawing) Clone() Drawing {
	return Drawing{Walls: d.Walls.Clone(), marks: slices.Clone(d.marks), lines: d.lines, typed: d.typed}
}

// Mark returns a cell's mark, or [Blank].
func (d Drawing) Mark(c Cell) rune { return d.marks[d.size.Index(c)] }

// SetMark replaces a cell's mark.
func (d Drawing) SetMark(c Cell, mark rune) { d.marks[d.size.Index(c)] = mark }

// Find lists the cells that bear a mark, row by row.
func (d Drawing) Find(mark rune) []Cell {
	var cells []Cell
	for i, m := range d.marks {
		if m == mark {
			cells = append(cells, d.size.Cell(i))
		}
	}
	return cells
}

// CheckMarks refuses the first mark that is not among the known ones.
func (d Drawing) CheckMarks(known string) error {
	for c := range d.size.Cells() {
		if mark := d.Mark(c); mark != Blank && !strings.ContainsRune(known, mark) {
			if typed := d.typed[c]; cleanMark(typed) == mark {
				mark = typed
			}
			list := strings.Join(strings.Split(known, ""), " ")
			return fault.New("drawing.unknown-mark", "unknown mark %q on %v; the marks here are %s", string(mark), c, list).At(d.Line(c))
		}
	}
	return nil
}

// CheckClosed refuses the first gap in the outer wall.
func (d Drawing) CheckClosed() error {
	gaps := d.Gaps()
	if len(gaps) == 0 {
		return nil
	}
	gap := gaps[0]
	return fault.New("drawing.open", "the outer wall is open at %v, going %v; close it", gap.Cell, gap.Dir).At(d.SideLine(gap))
}

// Line returns the line of the input on which a cell was drawn, or 0 if the
// drawing was not parsed.
func (d Drawing) Line(c Cell) int { return d.SideLine(Side{Cell: c, Dir: Left}) }

// SideLine is [Drawing.Line] for a side of a cell.
func (d Drawing) SideLine(s Side) int {
	if d.lines == nil {
		return 0
	}
	return d.lines[2*s.Cell.Row+1+dirSteps[s.Dir].Row]
}

// String writes the drawing in its clean form. Every line ends in a newline.
func (d Drawing) String() string {
	var b strings.Builder
	d.writePosts(&b, 0, Up)
	for row := range d.size.Rows {
		d.writeCells(&b, row)
		d.writePosts(&b, row, Down)
	}
	return b.String()
}

func (d Drawing) writePosts(b *strings.Builder, row int, side Dir) {
	for col := range d.size.Cols {
		if d.Has(Cell{Col: col, Row: row}, side) {
			b.WriteString("+---")
		} else {
			b.WriteString("+   ")
		}
	}
	b.WriteString("+\n")
}

func (d Drawing) writeCells(b *strings.Builder, row int) {
	bar := func(c Cell, side Dir) rune {
		if d.Has(c, side) {
			return '|'
		}
		return ' '
	}
	line := append(make([]rune, 0, 4*d.size.Cols+1), bar(Cell{Row: row}, Left))
	for col := range d.size.Cols {
		c := Cell{Col: col, Row: row}
		line = append(line, ' ', d.Mark(c), ' ', bar(c, Right))
	}
	b.WriteString(strings.TrimRight(string(line), " "))
	b.WriteByte('\n')
}

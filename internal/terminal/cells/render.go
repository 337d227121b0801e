package cells

import (
	"fmt"
	"math"
	"strings"

	"github.com/igroteka/igroteka/grid"
)

// Style is how a stretch of characters is to look.
type Style struct {
	Ink Ink
	Lit bool
	// Underlined stands for a wall beneath, in the forms that have no line for it.
	Underlined bool
}

type glyph struct {
	r rune
	Style
}

// scale is the characters and lines that a square takes, with one of its walls.
type scale struct{ width, height int }

var (
	roomy   = scale{4, 2}
	compact = scale{4, 1}
	slim    = scale{3, 1}
)

const gutter = 3 // for the rows' numbers

// Render draws the sheet in at most width characters by height lines. It takes
// the largest form that fits; failing that it shows the part around the focus,
// with a triangle on each side that goes on.
func (s *Sheet) Render(width, height int, paint func(Style, string) string) string {
	if s.Labels {
		width, height = width-gutter, height-1
	}
	w := window{Sheet: s}
	for _, w.scale = range []scale{roomy, compact, slim} {
		w.cols = max(1, min(s.Size.Cols, (width-1)/w.width))
		w.rows = max(1, min(s.Size.Rows, (height-1)/w.height))
		if w.cols == s.Size.Cols && (w.rows == s.Size.Rows || w.scale != roomy) {
			break
		}
	}
	w.origin = grid.Cell{
		Col: s.From.Col + max(0, min(s.Focus.Col-s.From.Col-w.cols/2, s.Size.Cols-w.cols)),
		Row: s.From.Row + max(0, min(s.Focus.Row-s.From.Row-w.rows/2, s.Size.Rows-w.rows)),
	}
	lines := w.draw()
	w.markCuts(lines)
	if s.Labels {
		lines = w.label(lines)
	}
	painted := make([]string, len(lines))
	for i, line := range lines {
		painted[i] = paintLine(line, paint)
	}
	return strings.Join(painted, "\n")
}

// String draws the whole sheet without colour.
func (s *Sheet) String() string {
	return s.Render(math.MaxInt, math.MaxInt, func(_ Style, text string) string { return text })
}

func paintLine(line []glyph, paint func(Style, string) string) string {
	var out, run strings.Builder
	for i, g := range line {
		run.WriteRune(g.r)
		if i+1 == len(line) || line[i+1].Style != g.Style {
			out.WriteString(paint(g.Style, run.String()))
			run.Reset()
		}
	}
	return out.String()
}

func glyphs(text string, ink Ink) []glyph {
	var line []glyph
	for _, r := range text {
		line = append(line, glyph{r, Style{Ink: ink}})
	}
	return line
}

// window is the part of a sheet that is shown.
type window struct {
	*Sheet
	scale
	origin     grid.Cell
	cols, rows int
}

func (w window) draw() (lines [][]glyph) {
	for row := w.origin.Row - 1; row < w.origin.Row+w.rows; row++ {
		above := row < w.origin.Row
		var cells, floor []glyph
		for col := w.origin.Col - 1; col < w.origin.Col+w.cols; col++ {
			c := grid.Cell{Col: col, Row: row}
			if col >= w.origin.Col {
				cells, floor = append(cells, w.square(c, above)...), append(floor, w.floor(c)...)
			}
			cells, floor = append(cells, w.upright(c, above)), append(floor, w.post(c))
		}
		if !above || w.scale != roomy {
			lines = append(lines, cells)
		}
		if w.scale == roomy {
			lines = append(lines, floor)
		}
	}
	return lines
}

// square draws a cell. In the low forms the wall beneath it is drawn in it too,
// so the row above the window is drawn for the sake of that wall alone.
func (w window) square(c grid.Cell, above bool) []glyph {
	cell, beneath := w.Cells[c], w.Edge(c, grid.Down)
	if above {
		cell = Cell{}
	} else if w.scale != roomy && w.Dotted && cell == (Cell{}) {
		cell = Cell{Text: "·", Ink: Faint}
	}
	out := glyphs(strings.Repeat(string(max(cell.Ground, ' ')), w.width-1), cell.GroundInk)
	text := glyphs(cell.Text, cell.Ink)
	copy(out[max(0, len(out)-len(text))/2:], text)
	for i, g := range out {
		switch {
		case cell.Lit:
			out[i].Style = Style{Ink: cell.Ink, Lit: true}
		case g.r == ' ':
			out[i].Ink = Pencil
		}
		if w.scale == roomy || beneath.Kind != Wall {
			continue
		}
		if out[i].Underlined = g.r != ' '; g.r == ' ' {
			out[i].r = '_'
		}
	}
	if last := len(out) - 1; w.scale != roomy && beneath.Sign != 0 && beneath.Sign != Footprint && out[last].r == ' ' {
		out[last] = glyph{beneath.Sign, Style{Ink: beneath.Ink}}
	}
	return out
}

// upright draws a cell's right side.
func (w window) upright(c grid.Cell, above bool) glyph {
	e := w.Edge(c, grid.Right)
	if above {
		e = Edge{}
	}
	switch {
	case e.Double:
		return glyph{r: '║'}
	case e.Kind == Wall && w.scale == roomy:
		return glyph{r: '┃'}
	case e.Kind == Wall:
		return glyph{r: '│'}
	case e.Sign != 0 && (e.Sign != Footprint || w.scale == roomy):
		return glyph{e.Sign, Style{Ink: e.Ink}}
	case e.Kind == Unknown && w.scale == roomy:
		return glyph{'╎', Style{Ink: Faint}}
	case w.scale != roomy && w.Edge(c, grid.Down).Kind == Wall && w.Edge(c.Next(grid.Right), grid.Down).Kind == Wall:
		return glyph{r: '_'}
	}
	return glyph{r: ' '}
}

// floor draws a cell's lower side in the roomy form.
func (w window) floor(c grid.Cell) []glyph {
	switch e := w.Edge(c, grid.Down); {
	case e.Double:
		return glyphs("═══", Pencil)
	case e.Kind == Wall:
		return glyphs("━━━", Pencil)
	case e.Sign != 0:
		return glyphs(" "+string(e.Sign)+" ", e.Ink)
	case e.Kind == Unknown:
		return glyphs("╌╌╌", Faint)
	}
	return glyphs("   ", Pencil)
}

// junctions is indexed by the walls that meet: up 1, right 2, down 4, left 8.
var junctions = []rune(" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋")

// post draws the corner at a cell's bottom right.
func (w window) post(c grid.Cell) glyph {
	across := c.Next(grid.Right).Next(grid.Down)
	walls, drawn := 0, false
	for i, e := range []Edge{w.Edge(c, grid.Right), w.Edge(across, grid.Up), w.Edge(across, grid.Left), w.Edge(c, grid.Down)} {
		drawn = drawn || e.Kind != Blank
		if e.Kind == Wall {
			walls |= 1 << i
		}
	}
	if walls == 0 && drawn {
		return glyph{'·', Style{Ink: Faint}}
	}
	return glyph{r: junctions[walls]}
}

func (w window) markCuts(lines [][]glyph) {
	bottom, right := len(lines)-1, len(lines[0])-1
	middle := w.cols / 2 * w.width // on a post, where it hides no cell
	mark := func(cut bool, row, col int, r rune) {
		if cut {
			lines[row][col] = glyph{r, Style{Ink: Gold}}
		}
	}
	mark(w.origin.Row > w.From.Row, 0, middle, '▲')
	mark(w.origin.Row+w.rows < w.From.Row+w.Size.Rows, bottom, middle, '▼')
	mark(w.origin.Col > w.From.Col, bottom/2, 0, '◂')
	mark(w.origin.Col+w.cols < w.From.Col+w.Size.Cols, bottom/2, right, '▸')
}

func (w window) label(lines [][]glyph) [][]glyph {
	top := glyphs(strings.Repeat(" ", gutter+w.width/2), Faint)
	for col := range w.cols {
		top = append(top, glyphs(fmt.Sprintf("%-*s", w.width, grid.Cell{Col: w.origin.Col + col}.Column()), Faint)...)
	}
	labelled := [][]glyph{top[:gutter+len(lines[0])]}
	for i, line := range lines {
		number := ""
		if i > 0 && (i-1)%w.height == 0 {
			number = fmt.Sprint(w.origin.Row + (i-1)/w.height + 1)
		}
		labelled = append(labelled, append(glyphs(fmt.Sprintf("%*s ", gutter-1, number), Faint), line...))
	}
	return labelled
}

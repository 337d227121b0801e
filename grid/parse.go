package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/igroteka/igroteka/internal/fault"
)

const (
	cellWidth = 4
	// maxLineBytes leaves room for the widest drawing, indented, in any alphabet.
	maxLineBytes = 4096

	posts  = "+oO.*·•┼├┤┬┴┌┐└┘"
	dashes = "-─–—−=_"
	bars   = "|│¦"
)

// lookalikes maps what people type to the mark that they mean. The first four are Cyrillic.
var lookalikes = map[rune]rune{
	'К': 'K', 'А': 'A', 'Р': 'R', 'О': 'O',
	'P': 'R', 'G': 'K', 'V': 'v',
	'↑': '^', '→': '>', '↓': 'v', '←': '<',
}

// row is one line of a drawing.
type row struct {
	line   int
	indent int
	text   []rune // without the spaces around it
}

// ParseDrawing reads a drawing as people type it: indented or not, with blank
// lines, a title, and marks in either case or alphabet. Errors count lines
// from firstLine.
func ParseDrawing(text string, firstLine int) (Drawing, error) {
	rows, err := splitRows(text, firstLine)
	if err != nil {
		return Drawing{}, err
	}
	size, err := measure(rows)
	if err != nil {
		return Drawing{}, err
	}
	d := NewDrawing(size)
	for i, r := range rows {
		d.lines = append(d.lines, r.line)
		if i%2 == 0 {
			err = d.readPosts(r, i/2)
		} else {
			err = d.readCells(r, i/2, rows[i+1].indent)
		}
		if err != nil {
			return Drawing{}, fault.AtLine(err, r.line)
		}
	}
	return d, nil
}

// splitRows returns the lines from the top wall on, without blank ones.
func splitRows(text string, firstLine int) ([]row, error) {
	var rows []row
	line := firstLine - 1
	for raw := range strings.Lines(text) {
		line++
		if len(raw) > maxLineBytes {
			return nil, fault.New("drawing.long-line", "the line is longer than %d bytes", maxLineBytes).At(line)
		}
		if strings.TrimSpace(raw) == "" {
			continue
		}
		r := newRow(raw, line)
		switch {
		case r.text[0] == '#' && !isOneOf(r.text[len(r.text)-1], bars): // a comment
		case len(rows) > 2*MaxSide:
			return nil, errTooLarge().At(line)
		case len(rows) > 0 || r.isTopWall():
			rows = append(rows, r)
		case isOneOf(r.text[0], bars):
			return nil, fault.New("drawing.no-top", "the drawing has no top wall, such as +---+---+").At(line)
		}
	}
	if len(rows) == 0 {
		return nil, fault.New("drawing.missing", "there is no drawing here; one begins with a line such as +---+---+").At(firstLine)
	}
	return rows, nil
}

func newRow(raw string, line int) row {
	if drawn, _, remarked := strings.Cut(raw, " <- "); remarked && strings.ContainsAny(drawn, dashes) {
		raw = drawn // beside a row of posts; align sees to a row of cells, whose end may be a gap
	}
	var text []rune
	for _, r := range strings.TrimRightFunc(raw, unicode.IsSpace) {
		if !unicode.IsSpace(r) {
			text = append(text, r)
			continue
		}
		text = append(text, ' ')
		for r == '\t' && len(text)%cellWidth != 0 {
			text = append(text, ' ')
		}
	}
	indent := slices.IndexFunc(text, func(r rune) bool { return r != ' ' })
	return row{line: line, indent: indent, text: text[indent:]}
}

// hasPosts tells a row of posts, even a misdrawn one, from cells and from prose.
func (r row) hasPosts() bool {
	if len(r.text) <= cellWidth || !isOneOf(r.text[0], posts) || !isOneOf(r.text[1], dashes+" ") {
		return false
	}
	return isOneOf(r.text[cellWidth], posts) && isOneOf(r.text[2], dashes+" ") ||
		!slices.ContainsFunc(r.text, func(c rune) bool { return !isOneOf(c, posts+dashes+" ") })
}

// isTopWall passes over an ornament under a title, such as "* * *".
func (r row) isTopWall() bool {
	return r.hasPosts() && (r.text[0] == '+' || strings.ContainsAny(string(r.text), dashes))
}

// measure checks that posts and cells take turns, and finds the size.
func measure(rows []row) (Size, error) {
	last := len(rows) - 1
	for i, r := range rows {
		switch {
		case i%2 == 0 && !r.hasPosts():
			return Size{}, fault.New("drawing.no-posts", "a row of posts, such as +---+   +, is missing before this line").At(r.line)
		case i%2 == 1 && r.hasPosts() && r.text[0] == rows[0].text[0]:
			return Size{}, fault.New("drawing.no-cells", "a row of cells, such as |   |   |, is missing before this line").At(r.line)
		case i%2 == 1 && i == last, last == 0:
			return Size{}, fault.New("drawing.no-bottom", "a drawing must end with its bottom wall, such as +---+---+").At(r.line)
		}
	}
	width := commonWidth(rows)
	size := Size{Cols: (width + 1) / cellWidth, Rows: len(rows) / 2}
	if size.Cols > MaxSide {
		return Size{}, errTooLarge().At(rows[0].line)
	}
	return size, nil
}

// commonWidth is the width that most rows of posts have, so that the odd one
// out takes the blame even when it is the first.
func commonWidth(rows []row) int {
	votes := map[int]int{}
	best := len(rows[0].text)
	for i := 0; i < len(rows); i += 2 {
		width := len(rows[i].text)
		if votes[width]++; votes[width] > votes[best] {
			best = width
		}
	}
	return best
}

// readPosts reads the walls above a row of cells, or below the last.
func (d Drawing) readPosts(r row, rowBelow int) error {
	if len(r.text) != d.width() {
		return d.errRagged(len(r.text))
	}
	for col := range d.size.Cols {
		c, side := Cell{Col: col, Row: rowBelow}, Up
		if rowBelow == d.size.Rows {
			c, side = c.Next(Up), Down
		}
		span := r.text[col*cellWidth:][:cellWidth+1]
		wall := string(span[1:cellWidth])
		walled := strings.Trim(wall, dashes) == ""
		if !isOneOf(span[0], posts) || !isOneOf(span[cellWidth], posts) || !walled && strings.TrimSpace(wall) != "" {
			return fault.New("drawing.bad-wall", "%q at %v, going %v, is neither a wall +---+ nor a gap +   +", string(span), c, side)
		}
		d.Set(c, side, walled)
	}
	return nil
}

func (d Drawing) readCells(r row, rowIndex, indent int) error {
	text, err := d.align(r, indent)
	if err != nil {
		return err
	}
	for col := range d.size.Cols {
		c := Cell{Col: col, Row: rowIndex}
		span := text[col*cellWidth:][:cellWidth+1]
		left, right := span[0], span[cellWidth]
		marks := []rune(strings.ReplaceAll(string(span[1:cellWidth]), " ", ""))
		switch {
		case !isOneOf(left, bars+" "), !isOneOf(right, bars+" "), strings.ContainsAny(string(marks), bars):
			return fault.New("drawing.misaligned", "the row is ragged at %v: a cell is 4 characters wide, and only | may stand under a post", c)
		case len(marks) > 1:
			return fault.New("drawing.two-marks", "%v has more than one mark: %q", c, string(marks))
		case len(marks) == 1:
			d.SetMark(c, cleanMark(marks[0]))
		}
		d.Set(c, Left, left != ' ')
		d.Set(c, Right, right != ' ')
	}
	return nil
}

// align pads a row of cells to the drawing's width. A gap in the outer wall
// leaves spaces at the row's edge, which editors trim.
func (d Drawing) align(r row, indent int) ([]rune, error) {
	text, width := r.text, d.width()
	opensWithWall, endsWithWall := isOneOf(text[0], bars), isOneOf(text[len(text)-1], bars)
	lead := r.indent - indent
	switch {
	case opensWithWall && endsWithWall && len(text) == width:
		lead = 0
	case !opensWithWall && endsWithWall && r.indent == 0:
		lead = max(0, width-len(text))
	}
	if lead < 0 {
		return nil, fault.New("drawing.indent", "the row is ragged: it begins left of the posts")
	}
	text = append(slices.Repeat([]rune{' '}, lead), text...)
	if len(text) > width && !isRemark(text[width:]) {
		return nil, d.errRagged(len(text))
	}
	return append(text, slices.Repeat([]rune{' '}, max(0, width-len(text)))...), nil
}

// isRemark recognises a note in the margin, such as "  <- the exit".
func isRemark(margin []rune) bool {
	note := strings.TrimSpace(string(margin))
	return margin[0] == ' ' && (strings.HasPrefix(note, "<-") || strings.HasPrefix(note, "# "))
}

func (d Drawing) width() int { return d.size.Cols*cellWidth + 1 }

func (d Drawing) errRagged(width int) error {
	return fault.New("drawing.ragged", "the row is ragged: its width is %d, and the drawing's is %d", width, d.width())
}

func errTooLarge() *fault.Error {
	return fault.New("drawing.too-large", "the drawing has more than %d cells a side", MaxSide)
}

func cleanMark(mark rune) rune {
	mark = unicode.ToUpper(mark)
	if meant, ok := lookalikes[mark]; ok {
		return meant
	}
	return mark
}

func isOneOf(r rune, set string) bool { return strings.ContainsRune(set, r) }

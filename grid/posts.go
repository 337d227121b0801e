package grid

// The usual form, in which rows of posts and rows of cells take turns.

import (
	"slices"
	"strings"
	"unicode"

	"github.com/igroteka/igroteka/internal/fault"
)

const (
	usualCellWidth = 4

	posts  = "+oO.*·•┼├┤┬┴┌┐└┘"
	dashes = "-─–—−=_"
	bars   = "|│¦"
)

// lookalikes maps what people type to the mark that they mean. The first two lines are Cyrillic.
var lookalikes = map[rune]rune{
	'К': 'K', 'А': 'A', 'Р': 'R', 'О': 'O',
	'Н': 'H', 'Г': 'H', 'Л': 'F', 'Б': 'B', 'М': 'M',
	'P': 'R', 'G': 'K', 'V': 'v',
	'↑': '^', '→': '>', '↓': 'v', '←': '<',
}

// parsePosts reads the rows from the top wall on.
func parsePosts(rows []row) (Drawing, error) {
	rows = restoreEmptyRows(rows)
	if err := checkTurns(rows); err != nil {
		return Drawing{}, err
	}
	return readRows(rows)
}

// restoreEmptyRows takes an empty line between two rows of posts for a row of cells with
// a gap at each end. Between two solid walls it is the space between two drawings.
func restoreEmptyRows(rows []row) []row {
	all := rows[:1:1]
	for _, r := range rows[1:] {
		above := all[len(all)-1]
		if len(all)%2 == 1 && r.line > above.line+1 && above.hasPosts() && r.hasPosts() &&
			r.text[0] == above.text[0] && len(r.text) == len(above.text) && (r.hasAny(" ") || above.hasAny(" ")) {
			all = append(all, row{line: above.line + 1, indent: r.indent, text: spaces(1)})
		}
		all = append(all, r)
	}
	return all
}

// readRows reads rows of posts with rows of cells between them. Other forms are redrawn as such rows.
func readRows(rows []row) (Drawing, error) {
	cellWidth, width := measure(rows)
	size := Size{Cols: max(1, (width-1+cellWidth/2)/cellWidth), Rows: len(rows) / 2}
	if !size.Within(1, MaxSide) {
		return Drawing{}, errTooLarge().At(rows[0].line)
	}
	d := postReader{Drawing: NewDrawing(size), cellWidth: cellWidth}
	d.typed = map[Cell]rune{}
	for i, r := range rows {
		d.lines = append(d.lines, r.line)
		var err error
		if i%2 == 0 {
			err = d.readPosts(r, i/2)
		} else if err = d.readCells(r, i/2, rows[i+1].indent); err != nil {
			err = blamePicture(r, err)
		}
		if err != nil {
			return Drawing{}, fault.AtLine(err, r.line)
		}
	}
	return d.Drawing, nil
}

// hasPosts tells a row of posts, even a misdrawn one, from cells and from prose.
func (r row) hasPosts() bool {
	if len(r.text) <= usualCellWidth || !isOneOf(r.text[0], posts) || !isOneOf(r.text[1], dashes+" ") {
		return false
	}
	return isOneOf(r.text[usualCellWidth], posts) && isOneOf(r.text[2], dashes+" ") || r.hasOnly(posts+dashes+" ")
}

// isTopWall passes over an ornament under a title, such as "* * *".
func (r row) isTopWall() bool { return r.hasPosts() && (r.text[0] == '+' || r.hasAny(dashes)) }

// isCaption reports whether the first of the rows, which stands under a row of posts, is prose and not cells.
func isCaption(rows []row) bool {
	r := rows[0]
	if r.opensWithBar() || r.endsWithBar() || r.isTopWall() {
		return false
	}
	return len(rows) == 1 || !rows[1].hasPosts() || r.hasWord() && !r.hasAny(bars)
}

// checkTurns checks that posts and cells take turns, down to a bottom wall.
func checkTurns(rows []row) error {
	last := len(rows) - 1
	for i, r := range rows {
		switch postsDue := i%2 == 0; {
		case !postsDue && isCaption(rows[i:]) && i > 1:
			return checkEnd(rows[i:], row.isTopWall)
		case i > 2*MaxSide:
			return errTooLarge().At(r.line)
		case postsDue && !r.hasPosts() && hasTallCells(rows):
			return fault.New("drawing.tall", "the cells are more than one line high; leave one line for each row of cells").At(r.line)
		case postsDue && !r.hasPosts():
			return fault.New("drawing.no-posts", "a row of posts, such as +---+   +, is missing before this line").At(r.line)
		case !postsDue && r.hasPosts() && r.text[0] == rows[0].text[0]:
			if !r.hasAny(" ") && !rows[i-1].hasAny(" ") && i > 1 && i < last {
				return errSeveral().At(r.line)
			}
			return fault.New("drawing.no-cells", "a row of cells, such as |   |   |, is missing before this line").At(r.line)
		case !postsDue && i == last, last == 0:
			return fault.New("drawing.no-bottom", "a drawing must end with its bottom wall, such as +---+---+").At(r.line)
		}
	}
	return nil
}

// hasTallCells reports whether the first two rows of cells take up the same several lines.
func hasTallCells(rows []row) bool {
	height := 1 + slices.IndexFunc(rows[1:], row.hasPosts)
	return height > 2 && 1+slices.IndexFunc(rows[height+1:], row.hasPosts) == height
}

// measure returns the widths that most cells and most rows of posts have, so
// that the odd one out takes the blame even when it is the first.
func measure(rows []row) (cellWidth, width int) {
	var cellWidths, widths []int
	for i := 0; i < len(rows); i += 2 {
		widths = append(widths, len(rows[i].text))
		before := 0
		for at, c := range rows[i].text {
			if isOneOf(c, posts) {
				if at-before > 1 {
					cellWidths = append(cellWidths, at-before)
				}
				before = at
			}
		}
	}
	return commonest(cellWidths, usualCellWidth), commonest(widths, widths[0])
}

func commonest(values []int, best int) int {
	votes := map[int]int{}
	for _, value := range values {
		votes[value]++
	}
	for _, value := range values {
		if votes[value] > votes[best] {
			best = value
		}
	}
	return best
}

// postReader fills in a drawing from its rows.
type postReader struct {
	Drawing
	cellWidth int // from one post to the next
}

// readPosts reads the walls above a row of cells, or below the last.
func (d postReader) readPosts(r row, rowBelow int) error {
	if len(r.text) != d.width() {
		return errRagged(len(r.text), d.width())
	}
	for col := range d.size.Cols {
		c, side := Cell{Col: col, Row: rowBelow}, Up
		if rowBelow == d.size.Rows {
			c, side = c.Next(Up), Down
		}
		span := r.text[col*d.cellWidth:][:d.cellWidth+1]
		wall := string(span[1:d.cellWidth])
		walled := strings.Trim(wall, dashes) == ""
		if !isOneOf(span[0], posts) || !isOneOf(span[d.cellWidth], posts) || !walled && strings.TrimSpace(wall) != "" {
			return fault.New("drawing.bad-wall", "%q at %v, going %v, is neither a wall +---+ nor a gap +   +", string(span), c, side)
		}
		d.Set(c, side, walled)
	}
	return nil
}

func (d postReader) readCells(r row, rowIndex, indent int) error {
	text, err := d.align(r, indent)
	if err != nil {
		return err
	}
	for col := range d.size.Cols {
		c := Cell{Col: col, Row: rowIndex}
		span := text[col*d.cellWidth:][:d.cellWidth+1]
		left, right := span[0], span[d.cellWidth]
		marks := []rune(strings.ReplaceAll(string(span[1:d.cellWidth]), " ", ""))
		switch {
		case !isOneOf(left, bars+" "):
			return errUnderPost(left, c)
		case !isOneOf(right, bars+" "):
			return errUnderPost(right, c)
		case strings.ContainsAny(string(marks), bars):
			return fault.New("drawing.misaligned", "the row is ragged at %v: a cell is %d characters wide, and only | may stand under a post", c, d.cellWidth)
		case len(marks) > 1:
			return fault.New("drawing.two-marks", "%v has more than one mark: %q", c, string(marks))
		case len(marks) == 1:
			d.SetMark(c, cleanMark(marks[0]))
			d.typed[c] = marks[0]
		}
		d.Set(c, Left, left != ' ')
		d.Set(c, Right, right != ' ')
	}
	return nil
}

// align pads a row of cells to the drawing's width. A gap in the outer wall
// leaves spaces at the row's edge, which editors trim.
func (d postReader) align(r row, indent int) ([]rune, error) {
	text, width := r.text, d.width()
	opensWithWall, endsWithWall := r.opensWithBar(), r.endsWithBar()
	lead := r.indent - indent
	switch {
	case opensWithWall && endsWithWall && len(text) == width:
		lead = 0
	case !opensWithWall && endsWithWall && r.indent == 0:
		lead = max(0, width-len(text))
	}
	if lead < 0 {
		return nil, errIndent()
	}
	text = append(spaces(lead), text...)
	if len(text) > width && !isRemark(text[width:]) {
		return nil, errRagged(len(text), width)
	}
	return append(text, spaces(width-len(text))...), nil
}

// isRemark recognises a note in the margin, such as "  <- the exit".
func isRemark(margin []rune) bool {
	note := strings.TrimSpace(string(margin))
	return margin[0] == ' ' && (strings.HasPrefix(note, "<-") || strings.HasPrefix(note, "# "))
}

func (d postReader) width() int { return d.size.Cols*d.cellWidth + 1 }

func errUnderPost(sign rune, c Cell) error {
	return fault.New("drawing.under-post", "%q stands under a post beside %v; a wall there is |, and a mark belongs inside its cell", string(sign), c)
}

// blamePicture names an emoji as the cause of a row's fault: it looks two characters wide, and may be any number.
func blamePicture(r row, err error) error {
	const firstPicture = '\u2600'
	if i := slices.IndexFunc(r.text, func(c rune) bool { return c >= firstPicture && unicode.IsSymbol(c) }); i >= 0 {
		return fault.New("drawing.picture", "%q cannot be a mark; a mark is one letter, digit or sign, such as K", string(r.text[i]))
	}
	return err
}

func cleanMark(mark rune) rune {
	mark = unicode.ToUpper(mark)
	if meant, ok := lookalikes[mark]; ok {
		return meant
	}
	return mark
}

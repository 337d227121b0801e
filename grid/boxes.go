package grid

// Drawings in box-drawing characters, which show a post only where a wall ends or turns.

import (
	"slices"

	"github.com/igroteka/igroteka/internal/fault"
)

const (
	junctions = "┌┐└┘├┤┬┴┼╴╵╶╷"
	boxSigns  = junctions + "─│"

	// Each of the first is drawn thick, double or round, and means the one under it.
	fancyBoxSigns = "━┃┏┓┗┛┣┫┳┻╋╸╹╺╻═║╔╗╚╝╠╣╦╩╬╟╢╤╧┠┨┯┷╭╮╰╯"
	plainBoxSigns = "─│┌┐└┘├┤┬┴┼╴╵╶╷─│┌┐└┘├┤┬┴┼├┤┬┴├┤┬┴┌┐└┘"

	compactCellWidth = 2
)

// arms lists the signs from whose middle a line leaves in each direction.
var arms = map[Dir]string{Up: "│└┘├┤┴┼╵", Right: "─┌└├┬┴┼╶", Down: "│┌┐├┤┬┼╷", Left: "─┐┘┤┬┴┼╴"}

var fancyBoxes, plainBoxes = []rune(fancyBoxSigns), []rune(plainBoxSigns)

// thin returns the plain form of a box-drawing character, and any other as it is.
func thin(sign rune) rune {
	if i := slices.Index(fancyBoxes, sign); i >= 0 {
		return plainBoxes[i]
	}
	return sign
}

func (r row) isBoxTop() bool {
	return len(r.text) > compactCellWidth && isOneOf(r.text[0], "┌╶╷") && r.hasOnly(boxSigns+" ")
}

// parseBoxes reads the rows from the top wall on.
func parseBoxes(rows []row) (Drawing, error) {
	drawn, below := leading(rows, func(r row) bool { return r.hasAny(boxSigns + bars + "+") })
	step := junctionStep(drawn)
	unmarked := !slices.ContainsFunc(drawn, func(r row) bool { return !r.hasOnly(boxSigns + " ") })
	if len(drawn) > 1 && (step == compactCellWidth && unmarked || step <= compactCellWidth && drawn[1].hasAny(junctions)) {
		if err := checkEnd(below, row.isBoxTop); err != nil {
			return Drawing{}, err
		}
		return parseCompact(drawn)
	}
	if step < 2 || step%usualCellWidth == 0 {
		step = usualCellWidth
	}
	for i, r := range drawn {
		if r.hasAny(junctions+"─") || i%2 == 0 && r.hasOnly("│ ") {
			r.addPosts(step)
		}
	}
	return parsePosts(rows)
}

// junctionStep returns the greatest distance of which every junction's column is a multiple.
func junctionStep(rows []row) (step int) {
	for _, r := range rows {
		for at, sign := range r.text {
			for at != 0 && isOneOf(sign, junctions) {
				step, at = at, step%at
			}
		}
	}
	return step
}

// addPosts writes a post wherever one is due.
func (r row) addPosts(cellWidth int) {
	for at := 0; at < len(r.text); at += cellWidth {
		if isOneOf(r.text[at], boxSigns+" ") {
			r.text[at] = '+'
		}
	}
}

// parseCompact reads a line for each row of posts. The walls between two rows are the arms of their signs.
func parseCompact(rows []row) (Drawing, error) {
	signs := make([][]rune, len(rows))
	for i, r := range rows {
		if !r.hasOnly(boxSigns + " ") {
			return Drawing{}, fault.New("drawing.compact-mark", "a drawing with one line for each row of posts has no room for marks; give its cells lines of their own").At(r.line)
		}
		var err error
		if signs[i], err = r.under(rows[0]); err != nil {
			return Drawing{}, err
		}
	}
	var redrawn []row
	for y, r := range rows {
		if x := looseEnd(signs, y); x >= 0 {
			return Drawing{}, fault.New("drawing.loose-end", "the line of %q, at character %d, does not meet its neighbour", string(signs[y][x]), rows[0].indent+x+1).At(r.line)
		}
		walls, cells := spaces(len(signs[y])), spaces(len(signs[y]))
		for x, sign := range signs[y] {
			if x%compactCellWidth != 0 {
				walls[x] = sign
			} else if walls[x] = '+'; isOneOf(sign, arms[Down]) {
				cells[x] = '|'
			}
		}
		redrawn = append(redrawn, row{line: r.line, text: walls}, row{line: r.line, text: cells})
	}
	return readRows(redrawn[:len(redrawn)-1])
}

// looseEnd returns the column of the first sign of a line with an arm that nothing meets, or -1.
func looseEnd(signs [][]rune, y int) int {
	size := Size{Cols: len(signs[y]), Rows: len(signs)}
	for x, sign := range signs[y] {
		for _, d := range Dirs() {
			next := Cell{Col: x, Row: y}.Next(d)
			if isOneOf(sign, arms[d]) && (!size.Contains(next) || !isOneOf(signs[next.Row][next.Col], arms[d.Opposite()])) {
				return x
			}
		}
	}
	return -1
}

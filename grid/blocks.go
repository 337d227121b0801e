package grid

// Drawings with one character for each post, wall and cell.

import (
	"slices"

	"github.com/igroteka/igroteka/internal/fault"
)

const (
	blocks = "#█▓■"
	floors = " ."
)

func (r row) isBlockWall() bool {
	return len(r.text) > 3 && r.hasOnly(blocks+floors) && isOneOf(r.text[0], blocks) && isOneOf(r.text[2], blocks)
}

// parseBlocks reads the rows from the top wall on.
func parseBlocks(rows []row) (Drawing, error) {
	rows, below := leading(rows, func(r row) bool { return r.hasAny(blocks) && !r.hasWord() })
	if err := checkEnd(below, row.isBlockWall); err != nil {
		return Drawing{}, err
	}
	top := rows[0]
	if width := len(top.text); width%2 == 0 || len(rows)%2 == 0 || len(rows) == 1 {
		return Drawing{}, fault.New("drawing.blocks-size", "this drawing in blocks is %d by %d; with one character for each post, wall and cell, both numbers are odd, and at least 3", width, len(rows)).At(top.line)
	}
	redrawn := slices.Clone(rows)
	for y, r := range rows {
		text, err := r.under(top)
		if err != nil {
			return Drawing{}, err
		}
		for x, sign := range text {
			var ok bool
			if text[x], ok = redrawBlock(sign, x, y); !ok {
				return Drawing{}, fault.New("drawing.blocks-place", "%q at character %d is out of place: in a drawing in blocks, walls and cells take turns", string(sign), top.indent+x+1).At(r.line)
			}
		}
		redrawn[y] = row{line: r.line, text: text}
	}
	return readRows(redrawn)
}

// redrawBlock returns what stands for a sign in a drawing with posts, and whether the sign may be in that place.
func redrawBlock(sign rune, x, y int) (rune, bool) {
	solid, empty := isOneOf(sign, blocks), isOneOf(sign, floors)
	switch {
	case x%2 == 0 && y%2 == 0:
		return '+', solid || empty
	case empty:
		return ' ', true
	case x%2 == 0:
		return '|', solid
	case y%2 == 0:
		return '-', solid
	default:
		return sign, !solid
	}
}

package grid

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/igroteka/igroteka/internal/fault"
)

const (
	// maxLineBytes leaves room for the widest drawing, indented, in any alphabet.
	maxLineBytes = 4096
	maxLines     = 10_000
)

// row is one line of a text that is not blank.
type row struct {
	line   int
	indent int
	text   []rune // without the spaces around it
}

// ParseDrawing reads a drawing as people type it: indented or not, with blank
// lines, a title, and marks in either case or alphabet. Its cells may have any
// width, and its walls may be box-drawing characters or blocks. It also reads
// the two micromouse formats, the list of numbers and the binary one.
//
// Text below the drawing is refused. Errors count lines from firstLine.
func ParseDrawing(text string, firstLine int) (Drawing, error) {
	if isMouseFile(text) {
		return parseMouseFile(text)
	}
	text = unquote(text)
	d, err := parseText(text, firstLine, 4)
	if !strings.Contains(text, "\t") {
		return d, err
	}

	// With the wrong tab stops rows come out too long, or so short that the outer wall has gaps.
	wide, wideErr := parseText(text, firstLine, 8)
	switch {
	case err != nil && (wideErr == nil || lineOf(wideErr) > lineOf(err)):
		return wide, wideErr
	case err != nil || wideErr != nil || len(d.Gaps()) < len(wide.Gaps()):
		return d, err
	case len(d.Gaps()) == len(wide.Gaps()) && d.String() != wide.String():
		return Drawing{}, fault.New("drawing.tabs", "the tabs in this drawing could be 4 or 8 characters wide; put spaces in their place").At(d.lines[0])
	default:
		return wide, nil
	}
}

func lineOf(err error) int {
	if f, ok := errors.AsType[*fault.Error](err); ok {
		return f.Line
	}
	return 0
}

var quotedWall = regexp.MustCompile(`(?m)^[ \t]*(//|[*>;%])[ \t]*[+o]-+[+o]`)

// unquote blanks the sign that begins each line of a drawing in a comment or a letter.
func unquote(text string) string {
	match := quotedWall.FindStringSubmatch(text)
	if match == nil {
		return text
	}
	var plain strings.Builder
	for line := range strings.Lines(text) {
		if sign := match[1]; strings.HasPrefix(strings.TrimLeft(line, " \t"), sign) {
			line = strings.Replace(line, sign, "  "[:len(sign)], 1)
		}
		plain.WriteString(line)
	}
	return plain.String()
}

func parseText(text string, firstLine, tabStop int) (Drawing, error) {
	rows, err := splitRows(text, firstLine, tabStop)
	if err != nil {
		return Drawing{}, err
	}
	// Blocks look like comments, and numbers like a title, so lines come first.
	lined := slices.DeleteFunc(slices.Clone(rows), row.isComment)
	top := slices.IndexFunc(lined, func(r row) bool { return r.isTopWall() || r.isBoxTop() || r.opensWithBar() })
	if top >= 0 {
		return parseLined(lined[top:])
	}
	if top := slices.IndexFunc(rows, row.isNumbers); top >= 0 {
		return parseNumbers(rows[top:])
	}
	if top := slices.IndexFunc(rows, row.isBlockWall); top >= 0 {
		return parseBlocks(rows[top:])
	}
	return Drawing{}, fault.New("drawing.missing", "there is no drawing here; one begins with a line such as +---+---+").At(firstLine)
}

func parseLined(rows []row) (Drawing, error) {
	switch top := rows[0]; {
	case top.isBoxTop():
		return parseBoxes(rows)
	case top.isTopWall():
		return parsePosts(rows)
	case slices.ContainsFunc(rows, func(r row) bool { return r.opensWithBar() && r.hasAny("_") }):
		return Drawing{}, fault.New("drawing.underscores", "a maze drawn with _ and | alone is not read; draw it with posts, such as +---+---+").At(top.line)
	default:
		return Drawing{}, fault.New("drawing.no-top", "the drawing has no top wall, such as +---+---+").At(top.line)
	}
}

func splitRows(text string, firstLine, tabStop int) ([]row, error) {
	var rows []row
	line := firstLine - 1
	for raw := range strings.Lines(text) {
		line++
		switch {
		case len(raw) > maxLineBytes:
			return nil, fault.New("drawing.long-line", "the line is longer than %d bytes", maxLineBytes).At(line)
		case strings.TrimSpace(raw) == "":
		case len(rows) == maxLines:
			return nil, fault.New("drawing.many-lines", "the drawing and the text around it have more than %d lines", maxLines).At(line)
		default:
			rows = append(rows, newRow(raw, line, tabStop))
		}
	}
	return rows, nil
}

func newRow(raw string, line, tabStop int) row {
	if drawn, _, remarked := strings.Cut(raw, " <- "); remarked && strings.ContainsAny(drawn, dashes) {
		raw = drawn // beside a row of posts; align sees to a row of cells, whose end may be a gap
	}
	var text []rune
	for _, r := range strings.TrimRightFunc(raw, unicode.IsSpace) {
		if !unicode.IsSpace(r) {
			text = append(text, thin(r))
			continue
		}
		text = append(text, ' ')
		for r == '\t' && len(text)%tabStop != 0 {
			text = append(text, ' ')
		}
	}
	indent := slices.IndexFunc(text, func(r rune) bool { return r != ' ' })
	return row{line: line, indent: indent, text: text[indent:]}
}

func (r row) isComment() bool    { return r.text[0] == '#' && !r.endsWithBar() }
func (r row) opensWithBar() bool { return isOneOf(r.text[0], bars) }
func (r row) endsWithBar() bool  { return isOneOf(r.text[len(r.text)-1], bars) }

func (r row) hasAny(set string) bool { return strings.ContainsAny(string(r.text), set) }

func (r row) hasOnly(set string) bool { return strings.Trim(string(r.text), set) == "" }

var word = regexp.MustCompile(`\pL\pL`)

func (r row) hasWord() bool { return word.MatchString(string(r.text)) }

// under returns the row's text in the columns of the top row.
func (r row) under(top row) ([]rune, error) {
	lead, width := r.indent-top.indent, len(top.text)
	switch {
	case lead < 0:
		return nil, errIndent().At(r.line)
	case lead+len(r.text) > width:
		return nil, errRagged(lead+len(r.text), width).At(r.line)
	default:
		return slices.Concat(spaces(lead), r.text, spaces(width-lead-len(r.text))), nil
	}
}

// checkEnd refuses the rows that are left below a drawing. A top wall among them means that more is drawn.
func checkEnd(below []row, isTop func(row) bool) error {
	switch {
	case len(below) == 0:
		return nil
	case slices.ContainsFunc(below, isTop):
		return errSeveral().At(below[0].line)
	default:
		return fault.New("drawing.text-below", "%q is no part of the drawing above it", fault.Clip(string(below[0].text))).At(below[0].line)
	}
}

// leading returns the rows before the first that does not belong, and the rest.
func leading(rows []row, belongs func(row) bool) (drawn, below []row) {
	end := 0
	for end < len(rows) && belongs(rows[end]) {
		end++
	}
	return rows[:end], rows[end:]
}

func errSeveral() *fault.Error {
	return fault.New("drawing.several", "the drawing ends before this line, and more is drawn below; keep one drawing, in one piece")
}

func errIndent() *fault.Error {
	return fault.New("drawing.indent", "the row is ragged: it begins left of the posts")
}

func errRagged(width, wanted int) *fault.Error {
	return fault.New("drawing.ragged", "the row is ragged: its width is %d, and the drawing's is %d", width, wanted)
}

func errTooLarge() *fault.Error {
	return fault.New("drawing.too-large", "the drawing has more than %d cells a side", MaxSide)
}

func spaces(n int) []rune { return slices.Repeat([]rune{' '}, max(0, n)) }

func isOneOf(r rune, set string) bool { return strings.ContainsRune(set, r) }

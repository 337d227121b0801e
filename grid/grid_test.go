package grid_test

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/gametest"
)

const clean = `+---+---+---+
| K |     1 |
+   +---+   +
      A   v |
+---+   +   +
| 2       R
+---+---+---+
`

func changed(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func TestDrawingsAsPeopleTypeThem(t *testing.T) {
	for name, text := range map[string]string{
		"clean":                  clean,
		"no final newline":       strings.TrimSpace(clean),
		"a title":                "Vera's maze - 3 x 3\no rly\n\n" + clean,
		"blank lines":            changed("\n", "\n\n"),
		"trailing spaces":        changed("\n", "      \n"),
		"indented":               "    " + changed("\n", "\n    "),
		"indented by a tab":      "\t" + changed("\n", "\n\t"),
		"indented but the first": changed("\n", "\n  "),
		"leading spaces trimmed": changed("      A", "A"),
		"no-break spaces":        changed(" ", "\u00a0"),
		"lower case":             strings.ToLower(clean),
		"upper case":             strings.ToUpper(clean),
		"Cyrillic":               changed("K", "К", "A", "а", "R", "Р"),
		"P and G":                changed("R", "P", "K", "G"),
		"marks off the middle":   changed("| K |", "|K  |", " 1 |", "  1|"),
		"other posts":            changed("+", "o"),
		"box drawing":            changed("+", "┼", "-", "─", "|", "│"),
		"an ornament":            "Our maze\n* * *\n. . . . .\n" + clean,
		"in a line comment":      "// " + changed("\n", "\n// "),
		"in a block comment":     "/*\n * " + changed("\n", "\n * "),
		"under an old version":   "# +---+---+\n#########\n" + clean,
		"a remark by the posts":  changed("+---+---+---+", "+---+---+---+  <- the outer wall"),
		"a remark in the margin": changed("R\n", "R      <- the exit\n"),
	} {
		t.Run(name, func(t *testing.T) {
			d, err := grid.ParseDrawing(text, 1)
			if err != nil {
				t.Fatal(err)
			}
			if d.String() != clean {
				t.Errorf("read as\n%v", d)
			}
		})
	}
}

func TestBrokenDrawings(t *testing.T) {
	for _, test := range []struct {
		text, code string
		line       int
	}{
		{"", "drawing.missing", 1},
		{"just words", "drawing.missing", 1},
		{clean[14:], "drawing.no-top", 1},
		{clean[:len(clean)-14], "drawing.no-bottom", 6},
		{clean + "and some words\n", "drawing.text-below", 8},
		{clean + "\n" + clean, "drawing.several", 9},
		{clean + "and another\n" + clean, "drawing.several", 8},
		{changed("| 2 ", "oops\n| 2 "), "drawing.several", 6},
		{changed("|\n", "|\n|           |\n"), "drawing.tall", 3},
		{changed("|", "!"), "drawing.under-post", 2},
		{changed(" K ", "💎 "), "drawing.picture", 2},
		{" _ _\n|_  |\n|_ _|\n", "drawing.underscores", 2},
		{"+---+---+---+\n|\tK\n+---+---+---+\n", "drawing.under-post", 2},
		{"+---+---+---+\n|\t  K\n+---+---+---+\n", "drawing.tabs", 1},
		{strings.Repeat("words\n", 10_001), "drawing.many-lines", 10_001},
		{changed("+   +---+   +\n", ""), "drawing.no-posts", 3},
		{changed("| K |     1 |\n", ""), "drawing.no-cells", 2},
		{changed("+   +---+   +", "+   +---+"), "drawing.ragged", 3},
		{"+---" + clean, "drawing.ragged", 1},
		{changed("1 |", "1 |   |"), "drawing.ragged", 2},
		{changed("| K |     1 |", "| K |    1 |"), "drawing.misaligned", 2},
		{changed("+   +---+", "+   +- -+"), "drawing.bad-wall", 3},
		{changed(" K ", "KA "), "drawing.two-marks", 2},
		{grid.NewDrawing(grid.Size{Cols: 33, Rows: 2}).String(), "drawing.too-large", 1},
		{grid.NewDrawing(grid.Size{Cols: 2, Rows: 33}).String(), "drawing.too-large", 66},
		{strings.Repeat("+---", 2000), "drawing.long-line", 1},
	} {
		t.Run(test.code, func(t *testing.T) {
			_, err := grid.ParseDrawing(test.text, 1)
			gametest.WantRefusal(t, err, test.code, test.line)
		})
	}
}

func TestCellNames(t *testing.T) {
	for name, want := range map[string]grid.Cell{"a1": {}, "z3": {Col: 25, Row: 2}, "aa1": {Col: 26}, "af32": {Col: 31, Row: 31}} {
		if got, err := grid.ParseCell(strings.ToUpper(name)); err != nil || got != want || got.String() != name {
			t.Errorf("%s: got %#v, %v", name, got, err)
		}
	}
	for _, name := range []string{"", "a", "1", "a0", "a+1", "1a", "aaa1", "б2", "a99999999999999999999"} {
		if c, err := grid.ParseCell(name); err == nil {
			t.Errorf("%q is read as %v", name, c)
		}
	}
}

func FuzzParseDrawing(f *testing.F) {
	f.Add(clean)
	f.Add("title\n\to---o\n\t| G\n\to   o\n")
	for _, text := range otherForms {
		f.Add(text)
	}
	f.Add(compact)
	f.Add(numbers)
	for _, text := range gametest.Texts(f, "typed/small.*", "typed/*.maz") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := grid.ParseDrawing(text, 1)
		// Every game refuses these drawings, and their clean form can be ambiguous.
		if gametest.Refused(t, err) || len(d.Gaps()) > 1 || d.CheckMarks("KARSO#123456789^>v<~") != nil {
			return
		}
		again, err := grid.ParseDrawing(d.String(), 1)
		if err != nil || again.String() != d.String() {
			t.Errorf("\n%vcomes back as %v", d, err)
		}
	})
}

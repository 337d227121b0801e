package grid_test

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/gametest"
)

const blocks = `#######
#K#  1#
# ### #
   A v#
### # #
#2   R
#######
`

// Each of these is the clean drawing.
var otherForms = map[string]string{
	"blocks":            blocks,
	"solid, with a dot": "Maze #3\n" + strings.NewReplacer("#", "█", " ", ".").Replace(blocks),
	"cells of 2":        "+-+-+-+\n|K|  1|\n+ +-+ +\n   A v|\n+-+ + +\n|2   R\n+-+-+-+\n",
	"cells of 3":        "+--+--+--+\n|K |   1 |\n+  +--+  +\n    A  v |\n+--+  +  +\n|2      R\n+--+--+--+\n",
	"cells of 6": `
+-----+-----+-----+
|  K  |        1  |
+     +-----+     +
         A     v  |
+-----+     +     +
|  2           R
+-----+-----+-----+`,
	"boxes with no posts": `
╔═══╦═══════╗
║ K ║     1 ║
╵   ╚═══╸   ║
      A   v ║
┌───╴       ╵
│ 2       R
╰───────────╴`,
	"tabs of 4": changed("|     1", "|\t  1", "      A", "\t  A", "2       R", "2\t\t  R"),
	"tabs of 8": changed("|     1", "|\t  1", "A   v", "A\t  v"),
}

const (
	twoByTwo = "+---+---+\n|       |\n+---+   +\n|       |\n+---+---+\n"
	compact  = "┌───┐\n├─╴ │\n└───┘\n"
	numbers  = "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 1 1 0\n1 1 1 1 0 0\n"
)

func wantDrawing(t *testing.T, name, text, want string) {
	t.Helper()
	if d, err := grid.ParseDrawing(text, 1); err != nil {
		t.Errorf("%s: %v", name, err)
	} else if d.String() != want {
		t.Errorf("%s is read as\n%v", name, d)
	}
}

func TestOtherFormsGiveTheOneDrawing(t *testing.T) {
	for name, text := range otherForms {
		wantDrawing(t, name, text, clean)
	}
	wantDrawing(t, "compact", compact, twoByTwo)
	wantDrawing(t, "numbers", numbers, twoByTwo)
	wantDrawing(t, "a table of numbers", "x;y;n;e;s;w\n"+strings.ReplaceAll(numbers, " ", ";"), twoByTwo)
}

func TestBrokenFormsAreNamed(t *testing.T) {
	for _, test := range []struct {
		text, old, new, code string
		line                 int
	}{
		{blocks, "#######\n", "########\n", "drawing.blocks-size", 1},
		{blocks, "#2 ", "## ", "drawing.blocks-place", 6},
		{blocks, "#2 ", "# 2", "drawing.blocks-place", 6},
		{blocks, "1#", "1##", "drawing.ragged", 2},
		{compact, "╴ ", "╴K", "drawing.compact-mark", 2},
		{compact, "├─╴", "├─┐", "drawing.loose-end", 2},
		{compact, "└───┘\n", "", "drawing.loose-end", 2},
		{numbers, "0 1 1 0 1 1", "0 1 1 0 1", "drawing.mouse-line", 2},
		{numbers, "0 1 1 0 1 1", "0 1 1 0 2 1", "drawing.mouse-line", 2},
		{numbers, "0 1 1 0 1 1", "0 0 1 0 1 1", "drawing.mouse-twice", 2},
		{numbers, "0 1 1 0 1 1", "0 1 1 0 0 1", "drawing.mouse-wall", 2},
		{numbers, "0 1 1 0 1 1\n", "", "drawing.mouse-missing", 3},
		{numbers, "0 1 1 0 1 1", "0 99999999999999999999 1 0 1 1", "drawing.too-large", 2},
		{strings.Repeat("\x0f", 256), "\x0f", "", "drawing.mouse-length", 0},
		{strings.Repeat("\x0f", 256), "\x0f", "\x0e", "drawing.mouse-wall", 0},
	} {
		t.Run(test.code, func(t *testing.T) {
			_, err := grid.ParseDrawing(strings.Replace(test.text, test.old, test.new, 1), 1)
			gametest.WantRefusal(t, err, test.code, test.line)
		})
	}
}

func TestForeignMarkIsNamedAsItWasTyped(t *testing.T) {
	d, err := grid.ParseDrawing("+---+---+\n| S   p |\n+---+---+\n", 1)
	if err == nil {
		err = d.CheckMarks("SK")
	}
	if want := `unknown mark "p" on b1; the marks here are S K`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

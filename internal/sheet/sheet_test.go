package sheet_test

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/sheet"
)

func TestASheetTakesTheLargestFormThatFits(t *testing.T) {
	drawing, err := grid.ParseDrawing(`
+---+---+---+
| K |     1 |
+   +---+   +
|     A      
+---+   +   +
| 2       R |
+---+---+---+`, 1)
	if err != nil {
		t.Fatal(err)
	}
	maze := sheet.Maze(drawing)
	maze.Focus = grid.Cell{Col: 2, Row: 2}
	for _, c := range []struct {
		width, height int
		want          string
	}{
		{16, 8, `
     a   b   c
   ┏━━━┳━━━━━━━┓
 1 ┃ K ┃     1 ┃
   ┃   ┗━━━╸   ╹
 2 ┃     A     →
   ┣━━━╸   ·   ╻
 3 ┃ 2       R ┃
   ┗━━━━━━━━━━━┛`},
		{16, 7, `
     a   b   c
    ___________
 1 │ K │___  1 │
 2 │___  A     →
 3 │_2_______R_│`},
		{10, 4, `
    b  c
    __▲
 2 ◂A    →
 3 ____R_│`},
	} {
		var got string
		for line := range strings.Lines(maze.Render(c.width, c.height, func(_ sheet.Style, s string) string { return s })) {
			got += "\n" + strings.TrimRight(line, " \n")
		}
		if got != c.want {
			t.Errorf("in %d×%d:%s\nwant:%s", c.width, c.height, got, c.want)
		}
	}
}

package cells_test

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/terminal/cells"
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
	maze := cells.Maze(drawing)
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
		var got strings.Builder
		for line := range strings.Lines(maze.Render(c.width, c.height, func(_ cells.Style, s string) string { return s })) {
			got.WriteString("\n" + strings.TrimRight(line, " \n"))
		}
		if got.String() != c.want {
			t.Errorf("in %d×%d:%s\nwant:%s", c.width, c.height, &got, c.want)
		}
	}
}

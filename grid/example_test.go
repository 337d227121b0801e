package grid_test

import (
	"fmt"
	"log"

	"github.com/igroteka/igroteka/grid"
)

// Read a drawing, find the way between its marks, and take down a wall.
func Example() {
	d, err := grid.ParseDrawing(`
+---+---+---+
| S | K     |
+   +---+   +
|           |
+---+---+---+`, 1)
	if err != nil {
		log.Fatal(err)
	}
	start, treasure := d.Find('S')[0], d.Find('K')[0]
	steps := func() int { return d.Distances(start)[d.Size().Index(treasure)] }
	fmt.Printf("steps from %v to %v: %d\n", start, treasure, steps())

	d.Set(start, grid.Right, false)
	fmt.Println("without the wall:", steps())
	fmt.Println(d)
	// Output:
	// steps from a1 to b1: 5
	// without the wall: 1
	// +---+---+---+
	// | S   K     |
	// +   +---+   +
	// |           |
	// +---+---+---+
}

package duelbot

import "math"

// circuit treats the unexplored part of a maze as a net of equal resistors: a
// side that may be open is a wire, the explored cells are the ground, and a
// current is fed in at the treasure. By Kirchhoff's theorem that answers two
// questions about all the loopless mazes that fit, each as likely as another.
// The voltage of a cell is the chance that the true route enters it through a
// given door, and its resistance to ground the chance that the door is open.
type circuit struct {
	*board

	// factor is the Cholesky factor of the net's matrix. That is a band as wide
	// as the maze: row i holds the columns from i-width to i.
	factor  []float64
	width   int
	voltage []float64
	scratch []float64
}

// leak grounds every cell a little, so that one that is walled off does not make the matrix singular.
const leak = 1e-9

func newCircuit(b *board) *circuit {
	cells, width := len(b.doors), b.size.Cols
	return &circuit{board: b, width: width, factor: make([]float64, cells*(width+1)), voltage: make([]float64, cells), scratch: make([]float64, width+cells)}
}

func (c *circuit) row(i int) []float64 { return c.factor[i*(c.width+1):][:c.width+1] }

// solve finds the voltages. That of a cell is exactly 0 if all ways from it to
// the treasure lead through explored cells.
func (c *circuit) solve(walled, explored []bool) {
	clear(c.factor)
	for i := range c.doors {
		row := c.row(i)
		if explored[i] {
			row[c.width] = 1
			continue
		}
		row[c.width] = leak
		for _, way := range c.doors[i] {
			if !walled[way.side] {
				row[c.width]++
				if way.to < i && !explored[way.to] {
					row[c.width-(i-way.to)] = -1
				}
			}
		}
		c.eliminate(i, explored)
	}

	clear(c.scratch)
	for _, cell := range c.treasure {
		c.scratch[c.width+cell] = 1 / float64(len(c.treasure))
	}
	c.substitute(0)
	for i := len(c.voltage) - 1; i >= 0; i-- {
		row := c.row(i)
		c.voltage[i] = c.scratch[c.width+i] / row[c.width]
		for k, v := range row[:c.width] {
			c.scratch[i+k] -= v * c.voltage[i]
		}
	}
}

func (c *circuit) eliminate(i int, explored []bool) {
	row := c.row(i)
	for k := max(c.width-i, 0); k < c.width; k++ {
		if j := i - c.width + k; !explored[j] {
			above := c.row(j)
			row[k] = (row[k] - dot(row[:k], above[c.width-k:])) / above[c.width]
		}
	}
	row[c.width] = math.Sqrt(row[c.width] - dot(row[:c.width], row))
}

// substitute divides scratch, whose cells before first are 0, by the factor.
func (c *circuit) substitute(first int) {
	for i := first; i < len(c.voltage); i++ {
		row := c.row(i)
		c.scratch[c.width+i] = (c.scratch[c.width+i] - dot(row[:c.width], c.scratch[i:])) / row[c.width]
	}
}

// resistance is that between an unexplored cell and the ground, by the last solve.
func (c *circuit) resistance(cell int) float64 {
	clear(c.scratch)
	c.scratch[c.width+cell] = 1
	c.substitute(cell)
	return dot(c.scratch, c.scratch)
}

// dot multiplies a by as much of b.
func dot[T float32 | float64](a, b []T) (sum T) {
	b = b[:len(a)]
	for i, v := range a {
		sum += v * b[i]
	}
	return sum
}

package duelbot

import "math"

// corridors guesses at every unknown side from one fact: mazes are made of
// corridors, so most cells have two open sides. Each cell tells its neighbours
// what it makes of the sides that they share (belief propagation), and so a
// known wall has a say some way off.
type corridors struct {
	*board

	// told has the odds that a side is open, by what the cell beyond it says.
	told [][4]float64
	// toll is, for each side, minus the logarithm of the chance that it is open.
	toll []float64
	// rest is the least sum of tolls from an unexplored cell to the treasure:
	// that of the route that is likeliest to be open all the way.
	rest  []float64
	queue []int
}

// How much likelier a cell is to have so many open sides, against two in a bend.
const (
	deadEnd  = 0.2
	fork     = 0.35
	crossing = 0.03
)

// sweeps is the number of rounds. More gain nothing.
const sweeps = 2

// certain stands for the odds of a side that is known to be open.
const certain = 1e6

func newCorridors(b *board) *corridors {
	return &corridors{board: b, told: make([][4]float64, len(b.doors)), toll: make([]float64, len(b.sides)), rest: make([]float64, len(b.doors))}
}

// guess sets the tolls. Straight weighs a straight corridor against a bend.
func (c *corridors) guess(known [][4]knowledge, straight float64) {
	for cell, doors := range c.doors {
		for _, way := range doors {
			c.told[cell][way.dir] = [...]float64{unknown: 1, knownOpen: certain, knownWall: 0}[known[cell][way.dir]]
		}
	}
	for range sweeps {
		for cell, doors := range c.doors {
			for _, way := range doors {
				if known[cell][way.dir] != unknown {
					continue
				}
				told := &c.told[cell]
				left, back, right := told[(way.dir+1)%4], told[(way.dir+2)%4], told[(way.dir+3)%4]
				one, two, three := left+back+right, (left+right)*back+left*right, left*back*right
				open := deadEnd + left + right + straight*back + fork*two + crossing*three
				shut := 1/certain + deadEnd*one + (left+right)*back + straight*left*right + fork*three
				c.told[way.to][way.dir.Opposite()] = min(open/shut, 50)
			}
		}
	}
	for i, s := range c.sides {
		c.toll[i] = math.Log1p(1 / (c.told[c.ends[i][0]][s.Dir] * c.told[c.ends[i][1]][s.Dir.Opposite()]))
	}
}

// route finds the rest of the way from each cell, which is infinite where all ways lead through explored cells.
func (c *corridors) route(explored []bool) {
	for cell := range c.rest {
		c.rest[cell] = math.Inf(1)
	}
	c.queue = append(c.queue[:0], c.treasure...)
	for _, cell := range c.treasure {
		c.rest[cell] = 0
	}
	for i := 0; i < len(c.queue); i++ {
		from := c.queue[i]
		for _, way := range c.doors[from] {
			if sum := c.rest[from] + c.toll[way.side]; !explored[way.to] && sum < c.rest[way.to] {
				c.rest[way.to], c.queue = sum, append(c.queue, way.to)
			}
		}
	}
}

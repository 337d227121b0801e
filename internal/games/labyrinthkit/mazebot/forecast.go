package mazebot

import (
	"math"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// The classes of reply to a step.
const (
	saysWall = iota
	saysPassed
	saysPit
	saysRiver
	saysOther
	saysOuterWall
	classes
)

// A forecast holds the chance of each class of reply.
type forecast [classes]float64

func classOf(o labyrinth.Outcome) int {
	switch o {
	case labyrinth.OuterWall:
		return saysOuterWall
	case labyrinth.Wall:
		return saysWall
	case labyrinth.Passed:
		return saysPassed
	case labyrinth.Pit:
		return saysPit
	case labyrinth.River:
		return saysRiver
	default:
		return saysOther
	}
}

// forecast foretells the reply to a step.
func (w *world) forecast(b *board, spot int, d grid.Dir) (f forecast) {
	c, open := w.cells[spot], 1-wallChance
	switch {
	case !b.isInner(spot, d) && c.open(d):
		return forecast{saysOther: 1}
	case !b.isInner(spot, d) && b.House.Has(labyrinth.Outer):
		return forecast{saysOuterWall: 1}
	case !b.isInner(spot, d) || c.walled(d):
		return forecast{saysWall: 1}
	case c.open(d):
		open = 1
	}
	f[saysWall] = 1 - open
	switch w.cells[spot+b.stride[d]].kinds() {
	case plain, plain | treasure, treasure:
		f[saysPassed] = open
	case pit:
		f[saysPit] = open
	case arrow, water:
		f[saysRiver] = open
	case anyKind:
		each := open / float64(max(1, w.blank))
		f[saysPit], f[saysRiver] = each*float64(w.pits), each*float64(w.arrows())
		f[saysOther] = each * float64(w.mouths+w.arsenals+w.robbers+w.hospitals+w.swamps+w.minotaurs)
		f[saysPassed] = open - f[saysPit] - f[saysRiver] - f[saysOther]
	default:
		f[saysOther] = open
	}
	return f
}

// entropy is in nats.
func (f forecast) entropy() (nats float64) {
	for _, p := range f {
		if p > 0 && p < 1 {
			nats -= p * math.Log(p)
		}
	}
	return nats
}

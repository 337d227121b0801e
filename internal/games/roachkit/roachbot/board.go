package roachbot

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/roaches"
)

// spot numbers a cell on a flat of the greatest size, so that tables need no bounds check.
type spot uint8

const spots = roaches.MaxSide * roaches.MaxSide

func spotOf(c grid.Cell) spot { return spot(c.Row*roaches.MaxSide + c.Col) }

// rolls is a set of the die's faces.
type rolls uint8

func face(roll int) rolls { return 1 << (roll - 1) }

func (r rolls) count() int { return bits.OnesCount8(uint8(r)) }

// Expected rolls are whole numbers of hundredths, which every processor computes alike.
const (
	oneRoll = 100
	// hopeless stands for a goal that is out of reach.
	hopeless = 60 * oneRoll
)

// lane is a roach's straight way to the table.
type lane struct {
	// onTable are the rolls that end the run on the table.
	onTable rolls
	// way is what a treated cell would cut.
	way []grid.Cell
}

// board is what the bots work out about a flat before they play on it.
type board struct {
	floor [spots]roaches.Floor
	// toSeat and toTable are the expected rolls of a lone tenant and a lone roach.
	toSeat, toTable [spots]int
	// step holds the roll that takes a tenant from one spot to another, if any does.
	step  [spots][spots]rolls
	sight [spots][]grid.Cell
	lanes [spots][]lane
	// breeds joins the rolls of a spot's lanes.
	breeds  [spots]rolls
	seats   []grid.Cell
	kitchen int
	// sensitive are the cells on which the remedy hinders breeding or dining.
	sensitive []grid.Cell

	roachKind, tenantKind [spots]int
}

// runs holds, for each spot and direction, the cells that a piece passes on the highest roll.
type runs [spots][4][]grid.Cell

var standardBoard = sync.OnceValue(func() *board { return newBoard(standardSetup().Flat) })

// boardOf returns a flat's board, which is safe to share.
func boardOf(flat *roaches.Flat) *board {
	if isStandard(flat) {
		return standardBoard()
	}
	return newBoard(flat)
}

func newBoard(flat *roaches.Flat) *board {
	b, drawing := &board{}, flat.Drawing()
	cells := slices.Collect(flat.Size().Cells())
	var tenant, roach runs
	for _, c := range cells {
		b.floor[spotOf(c)] = flat.Floor(c)
		for _, d := range grid.Dirs() {
			var run []grid.Cell
			for at := c; len(run) < roaches.Die && !drawing.Has(at, d); at = at.Next(d) {
				run = append(run, at.Next(d))
			}
			roach[spotOf(c)][d] = run
			if i := slices.IndexFunc(run, func(c grid.Cell) bool { return flat.Floor(c).Furniture }); i >= 0 {
				run = run[:i]
			}
			tenant[spotOf(c)][d] = run
		}
	}
	for _, c := range cells {
		b.survey(c, tenant[spotOf(c)], roach[spotOf(c)])
	}
	b.toSeat = tenant.expectedRolls(cells, func(at spot) bool { return b.floor[at].Seat })
	b.toTable = roach.expectedRolls(cells, func(at spot) bool { return b.floor[at].Table })
	for _, seat := range b.seats {
		b.toSeat[spotOf(seat)] = 0
	}
	b.classify(flat)
	return b
}

func (b *board) survey(c grid.Cell, tenantRuns, roachRuns [4][]grid.Cell) {
	at := spotOf(c)
	for _, run := range tenantRuns {
		for i, to := range run {
			b.step[at][spotOf(to)] = face(i + 1)
		}
		b.sight[at] = append(b.sight[at], run...)
	}
	for _, run := range roachRuns {
		var l lane
		for i, to := range run {
			if !b.floor[spotOf(to)].Table {
				continue
			}
			if l.onTable == 0 {
				l.way = run[:i]
			}
			l.onTable |= face(i + 1)
		}
		if l.onTable != 0 {
			b.lanes[at] = append(b.lanes[at], l)
			b.breeds[at] |= l.onTable
		}
	}
	floor := b.floor[at]
	b.kitchen += btoi(floor.Kitchen)
	if floor.Seat {
		b.seats = append(b.seats, c)
	}
	if b.breeds[at] != 0 && !floor.Table {
		b.sensitive = append(b.sensitive, c)
	}
}

// expectedRolls finds, by value iteration, how many turns a lone piece needs to
// end a move on a goal. It may pass, and a faint costs the turns skipped.
func (r *runs) expectedRolls(cells []grid.Cell, goal func(spot) bool) (expected [spots]int) {
	for changed := true; changed; {
		changed = false
		for _, c := range cells {
			at, total := spotOf(c), 0
			for roll := 1; roll <= roaches.Die; roll++ {
				best := expected[at]
				for _, run := range r[at] {
					if steps := min(roll, len(run)); steps > 0 {
						to := spotOf(run[steps-1])
						best = min(best, (roll-steps)*oneRoll+expected[to]*btoi(!goal(to)))
					}
				}
				total += best
			}
			if next := min(oneRoll+total/roaches.Die, hopeless); next != expected[at] {
				expected[at], changed = next, true
			}
		}
	}
	return expected
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

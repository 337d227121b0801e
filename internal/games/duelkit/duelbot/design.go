package duelbot

import (
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
)

// Design draws a maze. A normal one is as [duel.Generate] draws it. An easy one
// has few walls in the way of heading straight for the treasure, a gentle one
// fewer still, and a strong one as many as a short search can put there.
func Design(size grid.Size, level bot.Level, rng *rand.Rand) (*duel.Maze, error) {
	maze, err := duel.Generate(size, rng)
	if err != nil || level == bot.Normal {
		return maze, err
	}
	d := newDraft(maze, rng)
	// Judging a maze takes time in proportion to the square of its area.
	tries := min(max(designWork/(size.Area()*size.Area()), leastTries), mostTries)
	switch level {
	case bot.Gentle:
		d.search(tries, func(bumps int) bool { return bumps > (size.Cols+size.Rows)/5 }, -1)
	case bot.Easy:
		d.search(tries, func(bumps int) bool { return bumps > (size.Cols+size.Rows)/3 }, -1)
	default:
		d.search(tries, func(int) bool { return true }, 1)
	}
	return d.maze()
}

const (
	designWork = 4_000_000
	leastTries = 10
	mostTries  = 600
)

// draft is a maze that is being changed. Every cell stays within reach.
type draft struct {
	*flood

	walled []bool
	rng    *rand.Rand
}

func newDraft(m *duel.Maze, rng *rand.Rand) *draft {
	b := newBoard(m.Size(), m.Errand())
	return &draft{flood: newFlood(b), walled: b.flatten(m.Drawing().Walls), rng: rng}
}

// judges are four ways of breaking ties that have little in common. A maze that
// is hard for all of them is hard for the others too.
var judges = [...]tieBreak{
	{rank: [4]int{0, 1, 2, 3}},
	{rank: [4]int{3, 2, 1, 0}},
	{rank: [4]int{2, 0, 3, 1}, straight: true},
	{rank: [4]int{1, 3, 0, 2}, straight: true},
}

// cost returns the judges' bumps in all.
func (d *draft) cost() (total int) {
	for _, ties := range judges {
		total += d.bumps(d.walled, ties)
	}
	return total
}

// Bumps tells how hard a maze is: the walls that flood fill walks into on average, rounded down.
func Bumps(m *duel.Maze) int { return newDraft(m, nil).cost() / len(judges) }

// search moves one wall at a time, and keeps each change that does not take the
// cost against sign. It goes on while the mean bumps leave something wanted.
func (d *draft) search(tries int, wanted func(bumps int) bool, sign int) {
	best, kept := d.cost(), slices.Clone(d.walled)
	for ; tries > 0 && wanted(best/len(judges)); tries-- {
		d.moveWall()
		if cost := d.cost(); sign*cost >= sign*best {
			best = cost
			copy(kept, d.walled)
		} else {
			copy(d.walled, kept)
		}
	}
}

// moveWall closes a random side and opens another: one that joins the two
// parts again if the maze fell apart, else any.
func (d *draft) moveWall() {
	closed := d.pick(func(side int) bool { return !d.walled[side] })
	d.walled[closed] = true
	steps := d.fill(d.walled)
	whole := !slices.Contains(steps, -1)
	d.walled[d.pick(func(side int) bool {
		return d.walled[side] && (whole || (steps[d.ends[side][0]] < 0) != (steps[d.ends[side][1]] < 0))
	})] = false
}

// pick returns a random side that fits. There must be one.
func (d *draft) pick(fits func(side int) bool) int {
	for {
		if side := d.rng.IntN(len(d.sides)); fits(side) {
			return side
		}
	}
}

func (d *draft) maze() (*duel.Maze, error) {
	drawing := grid.NewDrawing(d.size)
	for i, s := range d.sides {
		drawing.Set(s.Cell, s.Dir, d.walled[i])
	}
	drawing.SetMark(d.size.Cell(d.start), duel.MarkStart)
	for _, cell := range d.treasure {
		drawing.SetMark(d.size.Cell(cell), duel.MarkTreasure)
	}
	return duel.NewMaze(drawing)
}

package duelbot

import (
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
)

// Design draws a maze. A normal one is as [duel.Generate] draws it, an easy one
// has few walls in the way of heading straight for the treasure, and a strong
// one has as many as a short search can put there.
func Design(size grid.Size, level bot.Level, rng *rand.Rand) (*duel.Maze, error) {
	maze, err := duel.Generate(size, rng)
	if err != nil || level == bot.Normal {
		return maze, err
	}
	d := newDraft(maze, rng)
	if level == bot.Easy {
		d.improve(20, -1)
	} else {
		d.improve(searchWork/(size.Area()*size.Area()), 1)
	}
	return d.maze()
}

// searchWork bounds the search: judging a maze takes time in proportion to the square of its area.
const searchWork = 600_000

type draft struct {
	*flood

	drawing grid.Drawing
	walled  []bool
	rng     *rand.Rand
}

func newDraft(m *duel.Maze, rng *rand.Rand) *draft {
	b := newBoard(m.Size(), m.Errand())
	return &draft{flood: newFlood(b), drawing: m.Drawing(), walled: b.flatten(m.Drawing().Walls), rng: rng}
}

func (d *draft) score() int {
	return d.bumps(d.walled, tieBreak{rank: [4]int{0, 1, 2, 3}}) + d.bumps(d.walled, tieBreak{rank: [4]int{3, 2, 1, 0}})
}

func (d *draft) improve(tries, sign int) {
	best := sign * d.score()
	for range tries {
		a, b := d.rng.IntN(len(d.walled)), d.rng.IntN(len(d.walled))
		if d.walled[a] == d.walled[b] {
			continue
		}
		d.walled[a], d.walled[b] = d.walled[b], d.walled[a]
		if !slices.Contains(d.toDrawing().Distances(grid.Cell{}), -1) {
			if score := sign * d.score(); score >= best {
				best = score
				continue
			}
		}
		d.walled[a], d.walled[b] = d.walled[b], d.walled[a]
	}
}

func (d *draft) toDrawing() grid.Drawing {
	for i, s := range d.sides {
		d.drawing.Set(s.Cell, s.Dir, d.walled[i])
	}
	return d.drawing
}

func (d *draft) maze() (*duel.Maze, error) { return duel.NewMaze(d.toDrawing()) }

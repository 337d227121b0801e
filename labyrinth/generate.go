package labyrinth

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/mazegen"
)

const (
	// fairSpread is how much the starts' shortest wins may differ.
	fairSpread = 2
	// After fussyTries drafts a crowded maze settles for the rules' promises alone.
	fussyTries = 2_000
	maxTries   = 20_000
)

// Generate draws a maze with the brief's size and marks, and picks fair starts.
// Every cell has a way out and a way to the treasure. Where the size allows,
// no start is in sight of another, the shortest wins differ by at most 2 moves,
// and the treasure is well away from the exits. Every cell has a way to a
// hospital, if there is one, and no promise takes a step onto the minotaur.
func Generate(b Brief, seats int, rng *rand.Rand) (Setup, error) {
	if err := b.check(); err != nil {
		return Setup{}, err
	}
	for try := range maxTries {
		drawing, ok := draft(b, rng)
		if !ok {
			continue
		}
		m, err := b.House.NewMaze(drawing)
		if err != nil || !m.keepsPromises() {
			continue
		}
		fussy := try < fussyTries
		if fussy && !m.worthPlaying() {
			continue
		}
		starts, err := m.FairStarts(seats, rng)
		if err != nil {
			return Setup{}, err
		}
		if !fussy || m.apart(starts) {
			return Setup{Maze: m, Starts: starts, Lives: cmp.Or(b.Lives, defaultLives), Traps: b.Traps}, nil
		}
	}
	return Setup{}, b.errCrowded()
}

// draft draws walls and marks at random. It fails where the river winds into a corner.
func draft(b Brief, rng *rand.Rand) (grid.Drawing, bool) {
	d := grid.NewDrawing(b.Size)
	river, ok := draftRiver(d, b.River, rng)
	if !ok {
		return d, false
	}
	mazegen.Tree(d.Walls, river, 0.55, rng)
	// Marks block corridors, so a maze with more of them needs more ways round.
	mazegen.Loops(d.Walls, b.Size.Area()/7+(b.Pits+b.River)/3+b.Minotaurs+rng.IntN(2), rng)
	draftExits(d, b.House.Of(Exits), rng)

	marks := append([]rune{MarkTreasure}, []rune(pitMarks[:b.Pits])...)
	for _, kind := range kinds {
		if kind.Key != "" && len(kind.Marks) == 1 {
			marks = append(marks, slices.Repeat([]rune(kind.Marks), b.Count(kind.Reply))...)
		}
	}
	free := d.Find(grid.Blank)
	for i, place := range rng.Perm(len(free))[:len(marks)] {
		d.SetMark(free[place], marks[i])
	}
	return d, true
}

// draftExits opens the outer wall, in places that are well apart while there is room for that.
func draftExits(d grid.Drawing, n int, rng *rand.Rand) {
	size := d.Size()
	outer := slices.Collect(size.OuterSides())
	for ; n > 0; n-- {
		i := rng.IntN(len(outer))
		exit := outer[i]
		d.Set(exit.Cell, exit.Dir, false)
		outer = slices.Delete(outer, i, i+1)
		near := func(s grid.Side) bool { return s.Cell.Distance(exit.Cell) <= (size.Cols+size.Rows)/6 }
		if far := slices.DeleteFunc(slices.Clone(outer), near); len(far) >= n {
			outer = far
		}
	}
}

// draftRiver marks a river from its mouth upstream, and returns its cells.
func draftRiver(d grid.Drawing, length int, rng *rand.Rand) ([]grid.Cell, bool) {
	if length == 0 {
		return nil, true
	}
	c := d.Size().Cell(rng.IntN(d.Size().Area()))
	d.SetMark(c, MarkMouth)
	river := []grid.Cell{c}
	for len(river) < length {
		upstream, ok := mazegen.Wander(d.Size(), c, rng, func(next grid.Cell) bool { return d.Mark(next) == grid.Blank })
		if !ok {
			return nil, false
		}
		c = c.Next(upstream)
		d.SetMark(c, Arrow(upstream.Opposite()))
		river = append(river, c)
	}
	return river, true
}

func (m *Maze) keepsPromises() bool {
	goals := [][]grid.Cell{m.exitCells(), {m.treasure}}
	if hospitals := m.find(Hospital); len(hospitals) > 0 {
		goals = append(goals, hospitals)
	}
	for _, cells := range goals {
		if r := m.routesTo(&m.walls, dangers, cells...); slices.Contains(r[:m.size.Area()], 0) {
			return false
		}
	}
	return m.treasureToExit() > 1
}

// treasureToExit is the distance to the nearest exit, whatever walls are between.
func (m *Maze) treasureToExit() int {
	least := maxCells
	for _, exit := range m.exits {
		least = min(least, m.treasure.Distance(exit.Cell))
	}
	return least
}

// worthPlaying asks for a real walk with the treasure, a dead end, and no
// harmless cell that nobody can get to.
func (m *Maze) worthPlaying() bool {
	// Each further exit leaves less of the maze far from them all.
	treasure, halfWay := m.size.Index(m.treasure), (m.size.Cols+m.size.Rows)/2-(len(m.exits)-1)
	if int(m.waysOut(&m.walls)[treasure]) < halfWay || m.treasureToExit() < halfWay/2 {
		return false
	}
	deadEnd := false
	for i := range m.size.Area() {
		if harmless.has(m.kind[i]) && m.routesTo(&m.walls, dangers, m.size.Cell(i))[treasure] == 0 {
			return false
		}
		open := ^m.walls[i] & 0b1111
		deadEnd = deadEnd || open&(open-1) == 0
	}
	return deadEnd
}

// apart reports whether the starts keep as much distance as the maze has room
// for: no two on one cell, and better still, nobody open to a first shot.
func (m *Maze) apart(starts []grid.Cell) bool {
	room := len(m.drawing.Find(grid.Blank)) / len(starts)
	for i, c := range starts {
		if room >= 3 && slices.Contains(starts[:i], c) {
			return false
		}
		for _, d := range grid.Dirs() {
			for seen := c; room >= 4 && !m.walls.has(m.size.Index(seen), d); {
				if seen = seen.Next(d); slices.Contains(starts, seen) {
					return false
				}
			}
		}
	}
	return true
}

// FairStarts picks a start for each seat, so that the shortest wins differ by
// at most 2 moves. It keeps them off the treasure's doorstep and away from each
// other; where the maze has too few such cells, starts coincide.
func (m *Maze) FairStarts(seats int, rng *rand.Rand) ([]grid.Cell, error) {
	bold, wary := m.waysToTreasure()
	plain := m.drawing.Find(grid.Blank)
	var best []grid.Cell
	bestScore := -1.0
	for nearest := 1; nearest <= int(slices.Max(bold[:])); nearest++ {
		band := slices.DeleteFunc(slices.Clone(plain), func(c grid.Cell) bool {
			i := m.size.Index(c)
			return int(bold[i]) < nearest || int(max(bold[i], wary[i])) > nearest+fairSpread
		})
		// Enough cells matter most, then a few moves' distance; chance settles the rest.
		score := float64(10*min(len(band), seats)+2*min(nearest, 4)) + rng.Float64()
		if len(band) > 0 && score > bestScore {
			best, bestScore = band, score
		}
	}
	if best == nil {
		return nil, fault.New("labyrinth.no-start", "no unmarked cell leads to the treasure, so there is nowhere to start")
	}
	return scatter(best, seats, rng), nil
}

// scatter picks n of the cells, each as far from those before as it can be.
func scatter(cells []grid.Cell, n int, rng *rand.Rand) []grid.Cell {
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	var picked []grid.Cell
	room := func(c grid.Cell) int {
		// Beyond 3 cells all are alike, or starts would always be in the corners.
		least := 3
		for _, other := range picked[len(picked)/len(cells)*len(cells):] {
			least = min(least, c.Distance(other))
		}
		return least
	}
	for len(picked) < n {
		picked = append(picked, slices.MaxFunc(cells, func(a, b grid.Cell) int { return room(a) - room(b) }))
	}
	rng.Shuffle(n, func(i, j int) { picked[i], picked[j] = picked[j], picked[i] })
	return picked
}

package design

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/mazegen"
	"github.com/igroteka/igroteka/labyrinth"
)

// The search: so many rounds, each of which takes the best of some drafts and tries changes to its walls.
const (
	rounds      = 4
	draftsEach  = 40
	changesEach = 400
	// mostSearches bounds the shortest wins that are played out, where false treasures or the minotaur make that slow.
	mostSearches = 200
	illegal      = math.MaxInt
	costCutOff   = 100_000 // a start with no way to the treasure
	costUnfair   = 200     // each move of a start's handicap
	costDeadCell = 10      // a cell with no way out, or none to the treasure
	costWarning  = 20      // a hospital out of reach, or the minotaur in the way
	costShort    = 3       // each step that the treasure is too near to the exit
)

// Finish completes a maze for so many seats. It only adds: every wall, mark,
// start and exit stay as they were drawn. It returns by how many moves the
// starts' shortest wins differ, which is over [FairSpread] only if it found no better.
func (d Design) Finish(seats int, rng *rand.Rand) (Design, int, error) {
	if err := d.Game.CheckSeats(seats); err != nil {
		return Design{}, 0, err
	}
	f := &finisher{Design: d, rules: d.house()}
	best := attempt{cost: illegal}
	for round := 0; round < rounds && best.cost > 0; round++ {
		// Pits and robbers that nobody asked for must not stand in the way of a fair maze.
		frills := round < rounds/2 || best.cost < costUnfair
		if next := f.improve(f.bestDraft(frills, rng), rng); next.cost <= best.cost {
			best = next
		}
	}
	d.drawing = best.drawing
	report := d.Check()
	if err := report.Err(); err != nil {
		return Design{}, 0, err
	}
	if first := report.Findings[0]; fault.Code(first.Cause) == "labyrinth.start-cut-off" {
		return Design{}, 0, fault.New("design.walled-in", "what is drawn leaves no way from the start %v to the treasure; rub out a wall, or move the start", first.Cells[0])
	}
	starts, err := d.startsFor(slices.Clone(d.Starts()), seats, rng)
	if err != nil {
		return Design{}, 0, err
	}
	d.places = map[string][]grid.Cell{catalog.StartsKey: starts}
	return d, spread(winsFrom(best.maze, starts)), nil
}

// attempt is one way to finish a maze. Its cost is 0 if nothing is wrong with it.
type attempt struct {
	drawing grid.Drawing
	maze    *labyrinth.Maze
	cost    int
}

// finisher is one search for a way to finish a design.
type finisher struct {
	Design
	rules    labyrinth.HouseRules
	searches int
}

func (f *finisher) rate(drawing grid.Drawing) attempt {
	maze, err := f.rules.NewMaze(drawing)
	if err != nil {
		return attempt{drawing: drawing, cost: illegal}
	}
	size, plain := drawing.Size(), withoutObstacles(maze)
	cost := f.unfairness(plain) + costWarning*len(labyrinth.Setup{Maze: maze}.Warnings())
	for c := range size.Cells() {
		if _, reaches := plain.ShortestWin(c); !reaches && c != maze.Treasure() || !maze.HasWayOut(c) {
			cost += costDeadCell
		}
	}
	if len(f.drawing.Gaps()) == 0 || len(f.drawing.Find(labyrinth.MarkTreasure)) == 0 {
		for _, exit := range maze.Exits() {
			cost += costShort * max(0, (size.Cols+size.Rows)/(2+len(maze.Exits()))-maze.Treasure().Distance(exit.Cell))
		}
	}
	if cost < costUnfair && plain != maze && f.searches < mostSearches {
		f.searches += len(f.Starts())
		cost += f.unfairness(maze)
	}
	return attempt{drawing, maze, cost}
}

func (f *finisher) unfairness(maze *labyrinth.Maze) int {
	wins := winsFrom(maze, f.Starts())
	cost := costCutOff * (len(f.Starts()) - len(wins))
	for _, win := range wins {
		cost += costUnfair * max(0, slices.Max(wins)-FairSpread-win)
	}
	return cost
}

// withoutObstacles clears a maze of false treasures and the minotaur. Its shortest wins are then quick to count, and seldom far off.
func withoutObstacles(maze *labyrinth.Maze) *labyrinth.Maze {
	drawing, cleared := maze.Drawing(), false
	for _, mark := range labyrinth.FalseTreasure.Marks() + labyrinth.Minotaur.Marks() {
		for _, c := range drawing.Find(mark) {
			drawing.SetMark(c, grid.Blank)
			cleared = true
		}
	}
	if cleared {
		maze, _ = maze.House().NewMaze(drawing) // no rule needs those marks
	}
	return maze
}

func (f *finisher) bestDraft(frills bool, rng *rand.Rand) attempt {
	best := attempt{cost: illegal}
	for i := 0; i < draftsEach && best.cost > 0; i++ {
		s := draft{Drawing: f.drawing.Clone(), starts: f.Starts(), rng: rng}
		s.addRiver()
		if f.rules.Has(labyrinth.Wounds) {
			s.add(0, labyrinth.Hospital.Marks())
		}
		s.addMarks(frills)
		s.addExit()
		s.addWalls()
		if next := f.rate(s.Drawing); next.cost <= best.cost {
			best = next
		}
	}
	return best
}

// improve puts up and takes down walls that are not the author's, and keeps each change that does no harm.
func (f *finisher) improve(best attempt, rng *rand.Rand) attempt {
	free := slices.DeleteFunc(slices.Collect(f.drawing.Size().InnerSides()), func(s grid.Side) bool { return f.drawing.Has(s.Cell, s.Dir) })
	// Only a change that helped is kept for good, so that a hopeless search leaves the walls as they were drafted.
	current := best
	for i := 0; i < changesEach && best.cost > 0 && len(free) > 0; i++ {
		changed, s := current.drawing.Clone(), free[rng.IntN(len(free))]
		changed.Set(s.Cell, s.Dir, !changed.Has(s.Cell, s.Dir))
		if next := f.rate(changed); next.cost <= current.cost {
			current = next
		}
		if current.cost < best.cost {
			best = current
		}
	}
	return best
}

// draft adds at random what a drawing lacks.
type draft struct {
	grid.Drawing
	starts []grid.Cell
	rng    *rand.Rand
}

func (s draft) isFree(c grid.Cell) bool {
	return s.Size().Contains(c) && s.Mark(c) == grid.Blank && !slices.Contains(s.starts, c)
}

func (s draft) freeCells() []grid.Cell {
	return slices.DeleteFunc(s.Find(grid.Blank), func(c grid.Cell) bool { return !s.isFree(c) })
}

// addRiver leads a river that was begun to a mouth, and makes it long enough.
func (s draft) addRiver() {
	const shortest = 3
	var river []grid.Cell
	fed := map[grid.Cell]bool{}
	for c := range s.Size().Cells() {
		if flow, ok := labyrinth.Flow(s.Mark(c)); ok {
			river, fed[c.Next(flow)] = append(river, c), true
			if s.isFree(c.Next(flow)) && len(s.Find(labyrinth.MarkMouth)) == 0 {
				s.SetMark(c.Next(flow), labyrinth.MarkMouth)
			}
		}
	}
	river = append(river, s.Find(labyrinth.MarkMouth)...)
	i := slices.IndexFunc(river, func(c grid.Cell) bool { return !fed[c] })
	if i < 0 {
		return
	}
	for source, length := river[i], len(river); length < shortest; length++ {
		upstream, ok := mazegen.Wander(s.Size(), source, s.rng, func(c grid.Cell) bool {
			return s.isFree(c) && !s.Has(source, mazegen.Toward(source, c))
		})
		if !ok {
			return
		}
		source = source.Next(upstream)
		s.SetMark(source, labyrinth.Arrow(upstream.Opposite()))
	}
}

// addMarks adds the treasure and the pits that the rules demand. With frills it
// adds, where there is room, each traditional kind of mark that is missing.
func (s draft) addMarks(frills bool) {
	pits, pitMarks := 0, labyrinth.Pit.Marks()
	for i, mark := range pitMarks {
		if len(s.Find(mark)) > 0 {
			pits = max(2, i+1)
		}
	}
	s.add(0, string(labyrinth.MarkTreasure)+pitMarks[:pits])
	if !frills {
		return
	}
	const roomForFourPits = 25
	area, traditional := s.Size().Area(), 2
	if area >= roomForFourPits {
		traditional = 4
	}
	for _, marks := range []string{string(labyrinth.MarkArsenal), string(labyrinth.MarkRobbers), pitMarks[:cmp.Or(pits, traditional)]} {
		s.add(area/3, marks)
	}
}

// add puts those of the marks that are missing on free cells, if that leaves so many spare.
func (s draft) add(spare int, marks string) {
	missing := slices.DeleteFunc([]rune(marks), func(mark rune) bool { return len(s.Find(mark)) > 0 })
	free := s.freeCells()
	if len(free)-len(missing) < spare {
		return
	}
	for i, place := range s.rng.Perm(len(free))[:len(missing)] {
		s.SetMark(free[place], missing[i])
	}
}

func (s draft) addExit() {
	if outer := slices.Collect(s.Size().OuterSides()); len(s.Gaps()) == 0 {
		exit := outer[s.rng.IntN(len(outer))]
		s.Set(exit.Cell, exit.Dir, false)
	}
}

// addWalls borrows walls from a random maze until it has as many, but none that shuts cells off or dams the river.
func (s draft) addWalls() {
	size := s.Size()
	model := grid.NewWalls(size)
	mazegen.Tree(model, nil, 0.55, s.rng)
	mazegen.Loops(model, size.Area()/7+2, s.rng)
	var offered []grid.Side
	wanted := 0
	for side := range size.InnerSides() {
		switch drawn, modelled := s.Has(side.Cell, side.Dir), model.Has(side.Cell, side.Dir); {
		case drawn && !modelled:
			wanted--
		case modelled && !drawn:
			wanted++
			offered = append(offered, side)
		}
	}
	s.rng.Shuffle(len(offered), func(i, j int) { offered[i], offered[j] = offered[j], offered[i] })
	for _, side := range offered {
		c, beyond := side.Cell, side.Cell.Next(side.Dir)
		if wanted <= 0 || s.Mark(c) == labyrinth.Arrow(side.Dir) || s.Mark(beyond) == labyrinth.Arrow(side.Dir.Opposite()) {
			continue
		}
		s.Set(c, side.Dir, true)
		if s.Distances(c)[size.Index(beyond)] < 0 {
			s.Set(c, side.Dir, false)
		} else {
			wanted--
		}
	}
}

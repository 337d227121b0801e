package duelbot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/carve"
)

// These are the kinds of maze that the network learns from.

var sixBySix = grid.Size{Cols: 6, Rows: 6}

type generator func(*rand.Rand) *draft

func draftOf(w grid.Walls, rng *rand.Rand, start grid.Cell, treasure ...grid.Cell) *draft {
	b := newBoard(w.Size(), duel.Errand{Start: start, Treasure: treasure})
	return &draft{flood: newFlood(b), walled: b.flatten(w), rng: rng}
}

// dig opens a depth-first tree from a root. Liking weighs each turn by the last two steps.
func dig(w grid.Walls, root grid.Cell, solid []grid.Cell, rng *rand.Rand, liking func(at grid.Cell, d, last, before grid.Dir) float64) {
	size := w.Size()
	for s := range size.InnerSides() {
		w.Set(s.Cell, s.Dir, true)
	}
	seen := make([]bool, size.Area())
	for _, c := range solid {
		seen[size.Index(c)] = true
	}
	var visit func(c grid.Cell, last, before grid.Dir)
	visit = func(c grid.Cell, last, before grid.Dir) {
		seen[size.Index(c)] = true
		dirs, wait := grid.Dirs(), [4]float64{}
		for _, d := range dirs {
			wait[d] = rng.ExpFloat64() / liking(c, d, last, before)
		}
		slices.SortFunc(dirs[:], func(a, b grid.Dir) int { return cmp.Compare(wait[a], wait[b]) })
		for _, d := range dirs {
			if next := c.Next(d); size.Contains(next) && !seen[size.Index(next)] {
				w.Set(c, d, false)
				visit(next, d, last)
			}
		}
	}
	visit(root, grid.Up, grid.Up)
}

func anyTurn(grid.Cell, grid.Dir, grid.Dir, grid.Dir) float64 { return 1 }

func anyCell(size grid.Size, rng *rand.Rand) grid.Cell { return size.Cell(rng.IntN(size.Area())) }

// knock takes down n walls, wherever they are.
func knock(w grid.Walls, n int, rng *rand.Rand) {
	walls := slices.DeleteFunc(slices.Collect(w.Size().InnerSides()), func(s grid.Side) bool { return !w.Has(s.Cell, s.Dir) })
	for _, i := range rng.Perm(len(walls))[:min(n, len(walls))] {
		w.Set(walls[i].Cell, walls[i].Dir, false)
	}
}

// placing is a way to put the two marks into a maze.
type placing int

const (
	anywhere placing = iota
	corners
	farApart // on the paper
	farthest // through the maze
	placings
)

func (p placing) mark(w grid.Walls, start grid.Cell, rng *rand.Rand) *draft {
	size, treasure := w.Size(), start
	switch p {
	case corners:
		treasure = grid.Cell{Col: size.Cols - 1 - start.Col, Row: size.Rows - 1 - start.Row}
	case farthest:
		steps := w.Distances(start)
		treasure = size.Cell(slices.Index(steps, slices.Max(steps)))
	default:
		for treasure == start || p == farApart && treasure.Distance(start) < (size.Cols+size.Rows)/3 {
			treasure = anyCell(size, rng)
		}
	}
	return draftOf(w, rng, start, treasure)
}

func (p placing) start(size grid.Size, rng *rand.Rand) grid.Cell {
	if p == corners {
		return grid.Cell{Col: rng.IntN(2) * (size.Cols - 1), Row: rng.IntN(2) * (size.Rows - 1)}
	}
	return anyCell(size, rng)
}

// depthFirst makes the textbook maze with a loop or two, dug from the start, a corner or anywhere.
func depthFirst(size grid.Size, p placing) generator {
	return func(rng *rand.Rand) *draft {
		w, start := grid.NewWalls(size), p.start(size, rng)
		dig(w, []grid.Cell{start, {}, {}, anyCell(size, rng), anyCell(size, rng), anyCell(size, rng)}[rng.IntN(6)], nil, rng, anyTurn)
		knock(w, 1+rng.IntN(2), rng)
		return p.mark(w, start, rng)
	}
}

// generated makes the mazes that a table is dealt.
func generated(size grid.Size) generator {
	return func(rng *rand.Rand) *draft {
		maze, err := duel.Generate(size, rng)
		if err != nil {
			panic(err)
		}
		return newDraft(maze, rng)
	}
}

// branching makes mazes with more forks, and with any number of loops.
func branching(size grid.Size) generator {
	return func(rng *rand.Rand) *draft {
		w, p := grid.NewWalls(size), placing(rng.IntN(int(placings)))
		carve.Tree(w, nil, rng.Float64(), rng)
		knock(w, rng.IntN(2+size.Area()/8), rng)
		return p.mark(w, p.start(size, rng), rng)
	}
}

// spiteful makes another kind of maze harder for flood fill.
func spiteful(kind generator, tries int) generator {
	return func(rng *rand.Rand) *draft {
		d := kind(rng)
		d.search(tries, func(int) bool { return true }, 1)
		return d
	}
}

// The motifs of which the districts of a micromouse maze are built.
const (
	winding = iota
	across
	down
	rising
	falling
	rings
	motifs
)

// districts gives each cell the motif of the nearest of a few random centres.
func districts(size grid.Size, rng *rand.Rand) func(grid.Cell) int {
	type district struct {
		centre grid.Cell
		motif  int
	}
	all := make([]district, 4+rng.IntN(14))
	for i := range all {
		all[i] = district{anyCell(size, rng), []int{winding, winding, across, down, rising, falling, rings, rings}[rng.IntN(8)]}
	}
	return func(c grid.Cell) int {
		return slices.MinFunc(all, func(a, b district) int { return a.centre.Distance(c) - b.centre.Distance(c) }).motif
	}
}

// suits reports whether a motif has a passage at a right or a lower side.
func suits(motif int, s grid.Side, size grid.Size) bool {
	odd := (s.Cell.Col+s.Cell.Row)%2 == 1
	depth := func(c grid.Cell) int { return min(c.Col, c.Row, size.Cols-1-c.Col, size.Rows-1-c.Row) }
	return [motifs]bool{
		across:  s.Dir == grid.Right,
		down:    s.Dir == grid.Down,
		rising:  odd,
		falling: odd == (s.Dir == grid.Right),
		rings:   depth(s.Cell) == depth(s.Cell.Next(s.Dir)),
	}[motif]
}

// weave opens a tree by Kruskal's method, the sides that suit their district first.
func weave(w grid.Walls, solid []grid.Cell, rng *rand.Rand) {
	size := w.Size()
	motifAt, order, rim := districts(size, rng), 0.2+0.7*rng.Float64(), 0.2+0.8*rng.Float64()
	sides := slices.Collect(size.InnerSides())
	wait := make(map[grid.Side]float64, len(sides))
	for _, s := range sides {
		w.Set(s.Cell, s.Dir, true)
		if wait[s] = rng.Float64(); suits(motifAt(s.Cell), s, size) {
			wait[s] -= order
		}
		if s.Dir == grid.Right && s.Cell.Row%(size.Rows-1) == 0 || s.Dir == grid.Down && s.Cell.Col%(size.Cols-1) == 0 {
			wait[s] -= rim * rng.Float64()
		}
	}
	slices.SortFunc(sides, func(a, b grid.Side) int { return cmp.Compare(wait[a], wait[b]) })
	parent := make([]int, size.Area())
	root := func(c grid.Cell) int {
		i := size.Index(c)
		for parent[i] > 0 {
			i = parent[i] - 1
		}
		return i
	}
	for _, s := range sides {
		next := s.Cell.Next(s.Dir)
		if a, b := root(s.Cell), root(next); a != b && !slices.Contains(solid, s.Cell) && !slices.Contains(solid, next) {
			parent[a] = b + 1
			w.Set(s.Cell, s.Dir, false)
		}
	}
}

// tunnel opens a depth-first tree that runs straight in some districts and climbs stairs in others.
func tunnel(w grid.Walls, solid []grid.Cell, rng *rand.Rand) {
	motifAt, order := districts(w.Size(), rng), 1.5+8*rng.Float64()*rng.Float64()
	dig(w, grid.Cell{Col: rng.IntN(w.Size().Cols)}, solid, rng, func(at grid.Cell, d, last, before grid.Dir) float64 {
		motif := motifAt(at)
		stairs := motif == rising || motif == falling
		onRim := !w.Size().Contains(at.Next((d+1)%4)) || !w.Size().Contains(at.Next((d+3)%4))
		if d == last && (onRim || motif != winding && !stairs) || stairs && !onRim && d == before && d != last {
			return order
		}
		return 1
	})
}

// micromouse makes mazes by the rules and the customs of the contests: from a
// corner that is walled on three sides to a central room with one entrance, a
// wall at every post, straights and staircases, and several routes, all long.
func micromouse(size grid.Size) generator {
	return func(rng *rand.Rand) *draft {
		start, c := grid.Cell{Row: size.Rows - 1}, grid.Cell{Col: size.Cols/2 - 1, Row: size.Rows/2 - 1}
		room := []grid.Cell{c, c.Next(grid.Right), c.Next(grid.Right).Next(grid.Down), c.Next(grid.Down)}
		wanted := size.Area() * (22 + rng.IntN(20)) / 100
		for ; ; wanted-- {
			w := grid.NewWalls(size)
			[]func(grid.Walls, []grid.Cell, *rand.Rand){weave, weave, tunnel}[rng.IntN(3)](w, append(room, start), rng)
			w.Set(start, grid.Up, false)
			for i, c := range room {
				w.Set(c, grid.Dir(i+1)%4, false)
			}
			i := rng.IntN(len(room))
			w.Set(room[i], grid.Dir(i+3*rng.IntN(2))%4, false)
			if d := draftOf(w, rng, start, room...); d.fill(d.walled)[d.start] >= wanted {
				d.addRoutes(size.Area()*(2+rng.IntN(9))/100, wanted)
				return d
			}
		}
	}
}

// addRoutes takes down up to n walls, so long as no route gets shorter than least, nor any post bare.
func (d *draft) addRoutes(n, least int) {
	for _, side := range d.rng.Perm(len(d.sides)) {
		ends := d.ends[side]
		if n == 0 || !d.walled[side] || slices.ContainsFunc(ends[:], func(c int) bool { return d.isGoal[c] || c == d.start }) {
			continue
		}
		steps := d.fill(d.walled)
		if apart := steps[ends[0]] - steps[ends[1]]; max(apart, -apart) < 2 && d.rng.IntN(3) > 0 {
			continue
		}
		d.walled[side] = false
		if d.fill(d.walled)[d.start] < least || d.baresPost(side) {
			d.walled[side] = true
		} else {
			n--
		}
	}
}

// baresPost reports whether an open side is one of four round a post.
func (d *draft) baresPost(side int) bool {
	for _, turn := range []grid.Dir{1, 3} {
		at, dir, open := d.ends[side][0], d.sides[side].Dir, 0
		for way, ok := d.door(at, dir); ok && !d.walled[way.side] && open < 4; way, ok = d.door(at, dir) {
			at, dir, open = way.to, (dir+turn)%4, open+1
		}
		if open == 4 {
			return true
		}
	}
	return false
}

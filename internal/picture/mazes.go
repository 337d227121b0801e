package picture

import (
	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/sketch"
	"github.com/igroteka/igroteka/labyrinth"
)

const water = "#dcecf8"

var markGlyphs = map[rune]glyph{
	labyrinth.MarkTreasure: treasureGlyph,
	labyrinth.MarkArsenal:  arsenalGlyph,
	labyrinth.MarkRobbers:  robbersGlyph,
	labyrinth.MarkMouth:    mouthGlyph,
	duel.MarkStart:         startGlyph,
}

// Maze draws a Labyrinth maze with each seat's number on its start.
func Maze(d grid.Drawing, starts []grid.Cell) *Picture {
	p := mazeFloor(d)
	p.marks(d)
	p.pawns(starts)
	return p
}

// Trails draws a Labyrinth game as it stands, with the way that everyone came.
func Trails(truth *sketch.Truth) *Picture {
	d := truth.State.Drawing()
	p := mazeFloor(d)
	ends := make([]grid.Cell, len(truth.Trails))
	for i, trail := range truth.Trails {
		drawn := map[[2]grid.Cell]bool{}
		for j, step := range trail[1:] {
			if way := [2]grid.Cell{trail[j].Cell, step.Cell}; !drawn[way] {
				drawn[way] = true
				p.stride(way[0], way[1], i, len(ends), step.Jump != labyrinth.Silence)
			}
		}
		x, y := centre(trail[0].Cell)
		p.addf(`<circle cx="%g" cy="%g" r="1" fill="%s" stroke="%s" stroke-width=".5"/>`, x+lane(i, len(ends)), y+lane(i, len(ends)), white, seatColours[i])
		ends[i] = trail[len(trail)-1].Cell
	}
	p.marks(d)
	p.pawns(ends)
	return p
}

// duelMaze draws the maze that a seat walked, with the walls that it ran into.
func duelMaze(d grid.Drawing, chart duel.Chart, index int) *Picture {
	p := mazeFloor(d)
	for side := range d.Size().InnerSides() {
		if chart.Walls.Has(side.Cell, side.Dir) {
			p.side(side, 1.5, seatColours[index])
		}
	}
	for c := range d.Size().Cells() {
		for _, dir := range [...]grid.Dir{grid.Right, grid.Down} {
			if chart.Tried.Has(c, dir) && !chart.Walls.Has(c, dir) {
				x1, y1 := centre(c)
				x2, y2 := centre(c.Next(dir))
				p.line(x1, y1, x2, y2, 0.55, seatColours[index])
			}
		}
	}
	p.marks(d)
	x, y := centre(chart.Trail[len(chart.Trail)-1])
	p.pawn(x+2.6, y+2.6, 1.9, index)
	return p
}

func mazeFloor(d grid.Drawing) *Picture {
	p := newBoard(d.Size())
	for c := range d.Size().Cells() {
		if _, flows := labyrinth.Flow(d.Mark(c)); flows || d.Mark(c) == labyrinth.MarkMouth {
			p.shade(c, water)
		}
	}
	p.walls(d.Walls)
	for _, exit := range d.Gaps() {
		x, y := middle(exit)
		p.addf(`<path transform="translate(%g %g) rotate(%d)" d="M0-1.5l2.4 2.2h-1.3v1.5h-2.2v-1.5h-1.3z" fill="%s"/>`, x, y, 90*int(exit.Dir), ink)
	}
	return p
}

func (p *Picture) marks(d grid.Drawing) {
	for c := range d.Size().Cells() {
		x, y := centre(c)
		p.mark(x, y, d.Mark(c))
	}
}

func (p *Picture) mark(x, y float64, mark rune) {
	if flow, ok := labyrinth.Flow(mark); ok {
		p.addf(`<g transform="rotate(%d %g %g)">`, 90*int(flow), x, y)
		p.stamp(x, y, 1, arrowGlyph)
		p.addf(`</g>`)
	} else if g, ok := markGlyphs[mark]; ok {
		p.stamp(x, y, 1, g)
	} else if mark != grid.Blank {
		p.stamp(x, y, 1, pitGlyph)
		p.text(x, y, 4.2, white, string(mark))
	}
}

// pawns puts each seat's ring in a corner of its cell, clear of the mark and of the other seats.
func (p *Picture) pawns(cells []grid.Cell) {
	places := [...][2]float64{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}}
	taken := map[grid.Cell]int{}
	for i, c := range cells {
		x, y := centre(c)
		p.pawn(x+2.7*places[taken[c]][0], y+2.7*places[taken[c]][1], 1.7, i)
		taken[c]++
	}
}

// Mark draws one mark of a maze, for a legend.
func Mark(mark rune) *Picture {
	p := newPicture(8, 8)
	p.mark(4, 4, mark)
	return p
}

// MazeTokens draws a piece for each seat and one for the treasure, to cut out.
func MazeTokens(seats int) *Picture {
	return tokens(seats+1, seats+1, func(p *Picture, x, y float64, i int) {
		if i == seats {
			p.stamp(x, y, 0.9, treasureGlyph)
		} else {
			p.pawn(x, y, 3, i)
		}
	})
}

// tokens lays out squares that are a little smaller than a cell, with lines to cut along.
func tokens(count, perRow int, draw func(p *Picture, x, y float64, i int)) *Picture {
	const side = 8.4
	p := newPicture(float64(perRow)*side+1, float64((count+perRow-1)/perRow)*side+1)
	for i := range count {
		x, y := 0.5+float64(i%perRow)*side, 0.5+float64(i/perRow)*side
		p.addf(`<rect x="%.1f" y="%.1f" width="%g" height="%g" stroke="%s" stroke-width=".12"/>`, x, y, side, side, ink)
		draw(p, x+side/2, y+side/2, i)
	}
	return p
}

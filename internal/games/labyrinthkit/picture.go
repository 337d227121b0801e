package labyrinthkit

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/present/svg"
	"github.com/igroteka/igroteka/labyrinth"
)

const (
	water = "#dcecf8"
	// unknownPit is a pit on a player's map, who is not told its number.
	unknownPit = '?'
)

// glyphs has a drawing for each kind of marked cell.
var glyphs = map[labyrinth.Outcome]svg.Glyph{
	labyrinth.Treasure: svg.Treasure,
	labyrinth.Arsenal:  arsenalGlyph,
	labyrinth.Robbers:  robbersGlyph,
	labyrinth.Pit:      pitGlyph,
	labyrinth.River:    arrowGlyph,
	labyrinth.Mouth:    mouthGlyph,

	labyrinth.Hospital:      hospitalGlyph,
	labyrinth.FalseTreasure: falseTreasureGlyph,
	labyrinth.Swamp:         swampGlyph,
	labyrinth.Minotaur:      minotaurGlyph,
}

// DrawMaze draws a Labyrinth maze with each seat's number on its start.
func DrawMaze(d grid.Drawing, starts []grid.Cell) *svg.Picture {
	p := mazeFloor(d)
	drawMarks(p, d)
	drawPawns(p, starts)
	return p
}

// DrawTrails draws a Labyrinth game as it stands, with the way that everyone came.
func DrawTrails(truth *trail.Truth) *svg.Picture {
	d := truth.State.Drawing()
	p := mazeFloor(d)
	ends := make([]grid.Cell, len(truth.Trails))
	for i, trail := range truth.Trails {
		drawn := map[[2]grid.Cell]bool{}
		for j, step := range trail[1:] {
			if way := [2]grid.Cell{trail[j].Cell, step.Cell}; !drawn[way] {
				drawn[way] = true
				p.Stride(way[0], way[1], i, len(ends), step.Jump != labyrinth.Silence)
			}
		}
		x, y := svg.Centre(trail[0].Cell)
		p.Addf(`<circle cx="%g" cy="%g" r="1" fill="%s" stroke="%s" stroke-width=".5"/>`, x+svg.Lane(i, len(ends)), y+svg.Lane(i, len(ends)), svg.White, svg.SeatColour(i))
		ends[i] = trail[len(trail)-1].Cell
	}
	drawMarks(p, d)
	drawPawns(p, ends)
	return p
}

func drawMarks(p *svg.Picture, d grid.Drawing) {
	for c := range d.Size().Cells() {
		x, y := svg.Centre(c)
		drawMark(p, x, y, d.Mark(c))
	}
}

func drawMark(p *svg.Picture, x, y float64, mark rune) {
	kind := labyrinth.OutcomeOf(mark)
	if mark == unknownPit {
		kind = labyrinth.Pit
	}
	if flow, flows := labyrinth.Flow(mark); flows {
		p.Addf(`<g transform="rotate(%d %g %g)">`, 90*int(flow), x, y)
		defer p.Addf(`</g>`)
	}
	if g, marked := glyphs[kind]; marked {
		p.Stamp(x, y, 1, g)
	}
	if kind == labyrinth.Pit {
		p.Text(x, y, 4.2, svg.White, string(mark))
	}
}

// drawPawns puts each seat's ring in a corner of its cell, clear of the mark and of the other seats.
func drawPawns(p *svg.Picture, cells []grid.Cell) {
	places := [...][2]float64{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}}
	taken := map[grid.Cell]int{}
	for i, c := range cells {
		x, y := svg.Centre(c)
		p.Pawn(x+2.7*places[taken[c]][0], y+2.7*places[taken[c]][1], 1.7, i)
		taken[c]++
	}
}

// DrawMark draws one mark of a maze, or "?" for a pit with no number, for a legend.
func DrawMark(mark rune) *svg.Picture {
	p := svg.New(8, 8)
	drawMark(p, 4, 4, mark)
	return p
}

// DrawTokens draws a token for each seat and one for the treasure, to cut out.
func DrawTokens(seats int) *svg.Picture {
	return svg.Tokens(seats+1, seats+1, func(p *svg.Picture, x, y float64, i int) {
		if i == seats {
			p.Stamp(x, y, 0.9, svg.Treasure)
		} else {
			p.Pawn(x, y, 3, i)
		}
	})
}

func mazeFloor(d grid.Drawing) *svg.Picture {
	p := svg.Board(d.Size())
	for c := range d.Size().Cells() {
		if o := labyrinth.OutcomeOf(d.Mark(c)); o == labyrinth.River || o == labyrinth.Mouth {
			p.Shade(c, water)
		}
	}
	p.Walls(d.Walls)
	p.Exits(d.Gaps())
	return p
}

func paint(record game.Record, _ game.View) (*svg.Picture, error) {
	truth, err := trail.Trails(record)
	if err != nil {
		return nil, err
	}
	return DrawTrails(truth), nil
}

package worksheet

import (
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/labyrinth"
)

// mostPieces is the most pieces that the paths of a puzzle are broken into.
const mostPieces = 5

// A spot is a cell of a piece, counted from where that piece begins.
type spot struct {
	piece int
	cell  grid.Cell
}

// A deed is how a player came to learn a fact.
type deed uint8

const (
	began deed = iota
	bumped
	stepped
	landed
)

// A fact is one thing that is told of a piece. A fall is two: the step into one pit, and the landing on the other.
type fact struct {
	deed deed
	// move counts from 1, and is 0 for a start.
	move int
	// at is where the player then stood. A bump or a step went from there or to there by dir.
	at  spot
	dir grid.Dir
	// mark is the reply that tells what is on the cell.
	mark labyrinth.Outcome
	// carried says that the treasure's cell sounded plain then.
	carried bool
}

// factsOf lists the facts in the order in which they were told. The pieces are numbered as [trail.Pieces] does.
func factsOf(v *labyrinth.View) (facts []fact) {
	now, pieces := make([]spot, v.Seats()), v.Seats()
	for i := range now {
		now[i].piece = i
		facts = append(facts, fact{deed: began, at: now[i], mark: labyrinth.Passed})
	}
	tally := v.NewTally(v.Seats())
	for i, e := range v.Events {
		at := &now[e.Seat-1]
		f := fact{deed: bumped, move: i + 1, dir: e.Action.Dir, mark: e.Reply.Outcome, carried: tally.Carrier() != 0}
		if f.mark != labyrinth.Wall {
			f.deed, at.cell = stepped, at.cell.Next(f.dir)
		}
		f.at = *at
		facts = append(facts, f)
		if f.mark == labyrinth.Pit {
			*at = spot{piece: pieces}
			pieces++
			facts = append(facts, fact{deed: landed, move: f.move, at: *at, mark: f.mark})
		}
		tally.Hear(e)
	}
	return facts
}

// A drawing is the pieces of all paths, as far as they have been joined into figures. A copy is joined further by itself.
type drawing struct {
	brief  labyrinth.Brief
	pieces []trail.Piece
	facts  []fact
	// origins has where each piece begins, as a spot of the first piece of its figure.
	origins [mostPieces]spot
}

func newDrawing(v *labyrinth.View) drawing {
	d := drawing{brief: v.Brief, pieces: trail.Pieces(v), facts: factsOf(v)}
	for i := range d.origins {
		d.origins[i].piece = i
	}
	return d
}

// resolve gives a spot as one of its figure's first piece.
func (d *drawing) resolve(s spot) spot {
	origin := d.origins[s.piece]
	return spot{origin.piece, plus(origin.cell, s.cell)}
}

// join makes one cell of two spots, unless they are of one figure already. It reports whether it did.
func (d *drawing) join(a, b spot) bool {
	if a, b = d.resolve(a), d.resolve(b); a.piece > b.piece {
		a, b = b, a
	}
	if a.piece == b.piece {
		return false
	}
	for i, origin := range d.origins {
		if origin.piece == b.piece {
			d.origins[i] = spot{a.piece, plus(origin.cell, minus(a.cell, b.cell))}
		}
	}
	return true
}

// places lists the cells of the maze on which a spot may lie with all of its figure inside.
func (d *drawing) places(s spot) (cells []grid.Cell) {
	s = d.resolve(s)
	for c := range d.brief.Size.Cells() {
		fits := true
		for _, f := range d.facts {
			at := d.resolve(f.at)
			fits = fits && (at.piece != s.piece || d.brief.Size.Contains(plus(c, minus(at.cell, s.cell))))
		}
		if fits {
			cells = append(cells, c)
		}
	}
	return cells
}

func plus(a, b grid.Cell) grid.Cell  { return grid.Cell{Col: a.Col + b.Col, Row: a.Row + b.Row} }
func minus(a, b grid.Cell) grid.Cell { return grid.Cell{Col: a.Col - b.Col, Row: a.Row - b.Row} }

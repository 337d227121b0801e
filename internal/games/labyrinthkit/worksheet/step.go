package worksheet

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
)

// Step is one thought on the way to an answer. Its words can be followed without its picture.
type Step struct {
	Text string `json:"text"`
	// Moves are those that it names, counted from 1. Of a clash, the first is the one that cannot be.
	Moves   []int    `json:"moves"`
	Figures []Figure `json:"figures"`

	// key is the message of a join, and clash what is wrong with a supposition.
	key   string
	clash clash
}

// Figure is some pieces on one paper.
type Figure struct {
	// InMaze says that the cells are the maze's own, though some may lie beyond its edge.
	InMaze bool      `json:"inMaze"`
	Pieces []Placing `json:"pieces"`
	// Joints are the cells on which pieces have just been joined.
	Joints []labyrinthkit.Spot `json:"joints,omitzero"`
	Wrong  *Wrong              `json:"wrong,omitzero"`
}

// Placing is where one of a seat's pieces begins. They are numbered from 1.
type Placing struct {
	labyrinthkit.Spot
	Seat   game.Seat `json:"seat"`
	Number int       `json:"number"`
}

// Wrong is what cannot be: a cell, or a move from it that way.
type Wrong struct {
	labyrinthkit.Spot
	Dir string `json:"dir,omitzero"`
}

// Paths draws each piece by itself, which is where any reasoning begins.
func (s *Sheet) Paths() []Figure { return s.apart.onPaper() }

func (d *drawing) placing(piece int, origin grid.Cell) Placing {
	return Placing{labyrinthkit.Spot(origin), d.pieces[piece].Seat, d.pieces[piece].Number}
}

// onPaper draws each figure on a paper of its own.
func (d *drawing) onPaper(joints ...spot) (figures []Figure) {
	for first := range d.pieces {
		var f Figure
		for i, origin := range d.origins[:len(d.pieces)] {
			if origin.piece == first {
				f.Pieces = append(f.Pieces, d.placing(i, origin.cell))
			}
		}
		for _, joint := range joints {
			if at := d.resolve(joint); at.piece == first {
				f.Joints = append(f.Joints, labyrinthkit.Spot(at.cell))
			}
		}
		if len(f.Pieces) > 0 {
			figures = append(figures, f)
		}
	}
	return figures
}

// inMaze draws the figures that are laid.
func (d *drawing) inMaze(l layout) []Figure {
	f := Figure{InMaze: true}
	for i, origin := range d.origins[:len(d.pieces)] {
		if figure := l[origin.piece]; figure.laid {
			f.Pieces = append(f.Pieces, d.placing(i, plus(figure.origin, origin.cell)))
		}
	}
	return []Figure{f}
}

// clashing draws a layout with what goes wrong in it.
func (d *drawing) clashing(c clash) []Figure {
	figures := d.inMaze(c.layout)
	if c.flaw == noRoom {
		return figures
	}
	wrong := &Wrong{Spot: labyrinthkit.Spot(c.cell)}
	if c.fact < len(d.facts) {
		switch f := d.facts[c.fact]; {
		case f.deed == bumped && c.flaw != outside:
			wrong.Dir = f.dir.String()
		case f.deed == stepped && (c.flaw == outside || c.flaw == throughWall):
			wrong = &Wrong{labyrinthkit.Spot(c.cell.Next(f.dir.Opposite())), f.dir.String()}
		}
	}
	figures[0].Wrong = wrong
	return figures
}

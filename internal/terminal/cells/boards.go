package cells

import (
	"cmp"
	"strconv"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// The signs that boards share.
const (
	Walker    = "@"
	Footprint = '•'
)

// Room returns a labelled sheet with the walls on it.
func Room(walls grid.Walls) *Sheet {
	s := New(grid.Cell{}, walls.Size())
	s.Labels = true
	for c := range s.Size.Cells() {
		for _, d := range grid.Dirs() {
			switch {
			case walls.Has(c, d):
				s.SetEdge(c, d, Edge{Kind: Wall})
			case s.Size.Contains(c.Next(d)):
				s.SetEdge(c, d, Edge{Kind: Open})
			default:
				s.SetEdge(c, d, exit(d))
			}
		}
	}
	return s
}

func exit(d grid.Dir) Edge { return Edge{Kind: Open, Sign: Arrow(d), Ink: Gold} }

// Maze returns a maze of either game with its marks.
func Maze(d grid.Drawing) *Sheet {
	s := Room(d.Walls)
	for c := range s.Size.Cells() {
		if mark := d.Mark(c); mark != grid.Blank {
			s.Mark(c, mark)
		}
	}
	return s
}

// inks has those of the kinds of cell that are not blue.
var inks = map[labyrinth.Outcome]Ink{
	labyrinth.Treasure: Gold, labyrinth.FalseTreasure: Gold,
	labyrinth.Arsenal: Green, labyrinth.Hospital: Green,
	labyrinth.Robbers: Red, labyrinth.Minotaur: Red,
}

// Mark writes one of a maze's marks in its own ink.
func (s *Sheet) Mark(c grid.Cell, mark rune) {
	ink := cmp.Or(inks[labyrinth.OutcomeOf(mark)], Blue)
	if mark == duel.MarkStart {
		ink = Green
	}
	s.Write(c, string(mark), ink)
}

// Tread leaves a seat's footprints on a cell, and on the open edge that it came in by.
func (s *Sheet) Tread(seat game.Seat, from, to grid.Cell) {
	if text := s.Cells[to].Text; text == "" || text == string(Footprint) {
		s.Write(to, string(Footprint), SeatInk(seat))
	}
	for _, d := range grid.Dirs() {
		if from.Next(d) == to && s.Edge(from, d).Kind == Open {
			s.SetEdge(from, d, Edge{Kind: Open, Sign: Footprint, Ink: SeatInk(seat)})
		}
	}
}

// Stand puts a seat on a cell, beside any mark there.
func (s *Sheet) Stand(seat game.Seat, c grid.Cell) {
	s.Write(c, Walker+s.markOn(c), SeatInk(seat))
	s.Light(c)
}

// markOn returns the maze's mark on a cell, without any player or footprint.
func (s *Sheet) markOn(c grid.Cell) string {
	if cell := s.Cells[c]; cell.Ink < firstSeat && cell.Text != string(Footprint) {
		return cell.Text
	}
	return ""
}

// hear writes the mark that a reply tells of, or a footprint for a plain cell.
func (s *Sheet) hear(c grid.Cell, heard labyrinth.Outcome, plain Ink) {
	if mark, marked := heardMark(heard); marked {
		s.Mark(c, mark)
	} else {
		s.Write(c, string(Footprint), plain)
	}
}

// heardMark returns the mark of a cell that gave a reply. A reply tells neither a pit's number nor the river's way.
func heardMark(heard labyrinth.Outcome) (mark rune, marked bool) {
	switch marks := heard.Marks(); {
	case heard == labyrinth.Pit:
		return 'O', true
	case heard == labyrinth.River:
		return '≈', true
	case marks == "":
		return 0, false
	default:
		return rune(marks[0]), true
	}
}

// Piece returns a sheet with one piece of a player's path in Labyrinth.
func Piece(p *trail.Piece) *Sheet {
	from, to := p.Bounds()
	s := New(from, grid.Size{Cols: to.Col - from.Col + 1, Rows: to.Row - from.Row + 1})
	for c, heard := range p.Marks {
		s.hear(c, heard, SeatInk(p.Seat))
		for _, d := range grid.Dirs() {
			s.SetEdge(c, d, heardEdge(p.Edges[grid.Side{Cell: c, Dir: d}], d))
		}
	}
	s.Stand(p.Seat, p.At())
	return s
}

func heardEdge(e trail.Edge, d grid.Dir) Edge {
	switch e {
	case trail.Open:
		return Edge{Kind: Open}
	case trail.Wall:
		return Edge{Kind: Wall}
	case trail.Outer:
		return Edge{Kind: Wall, Double: true}
	case trail.Exit:
		return exit(d)
	default:
		return Edge{Kind: Unknown}
	}
}

// Chart returns what a seat's moves have shown of its maze in Duel. With the
// true walls, it shows those too.
func Chart(v *duel.View, seat game.Seat, truth *grid.Walls) *Sheet {
	chart := v.Charts[seat-1]
	var s *Sheet
	if truth != nil {
		s = Room(*truth)
	} else {
		s = Room(chart.Walls)
		for side := range s.Size.InnerSides() {
			if !chart.Tried.Has(side.Cell, side.Dir) {
				s.SetEdge(side.Cell, side.Dir, Edge{Kind: Unknown})
			}
		}
	}
	s.Dotted = truth == nil
	s.Mark(chart.Start, duel.MarkStart)
	for _, c := range chart.Treasure {
		s.Mark(c, duel.MarkTreasure)
	}
	for i, c := range chart.Trail[1:] {
		s.Tread(seat, chart.Trail[i], c)
	}
	s.Stand(seat, v.At(seat))
	return s
}

// The signs of a flat.
const (
	Roach     = "¤"
	Furniture = '░'
	Table     = '▓'
	Treated   = '×'
	Chair     = "○"
)

// Flat returns a position in Roaches. The tenants are their initials.
func Flat(lang i18n.Lang, state *roaches.State) *Sheet {
	flat := state.Setup().Flat
	s := Room(flat.Drawing().Walls)
	s.Dotted = true
	pieces := map[grid.Cell]string{}
	for piece := range roaches.Roach {
		if tenant := state.Tenant(piece); !tenant.Gone {
			pieces[tenant.At] = lang.T("play.initial." + piece.String())
		}
	}
	for c := range s.Size.Cells() {
		var cell Cell
		switch floor := flat.Floor(c); {
		case state.Remedy(c) > 0:
			cell.Ground, cell.GroundInk = Treated, Gold
		case floor.Furniture:
			cell.Ground, cell.GroundInk = Furniture, Green
		case floor.Table:
			cell.Ground, cell.GroundInk = Table, Red
		case floor.Seat:
			cell.Text, cell.Ink = Chair, Faint
		}
		if swarm := stack(state.Stack(c)); pieces[c] != "" {
			cell.Text, cell.Ink = pieces[c]+swarm, SeatInk(roaches.Tenants)
		} else if swarm != "" {
			cell.Text, cell.Ink = swarm, SeatInk(roaches.Roaches)
		}
		s.Cells[c] = cell
	}
	return s
}

func stack(count int) string {
	switch count {
	case 0:
		return ""
	case 1:
		return Roach
	default:
		return Roach + strconv.Itoa(count)
	}
}

package mazebot

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// A sheet is a piece of the map, drawn from one unbroken walk. Its cells are
// counted from the walk's first, whose place in the maze is unknown.
type sheet struct {
	id      int // its place in notes.sheets
	name    sheetName
	facts   []fact
	links   []link
	lo, hi  grid.Cell // the corners of what must lie inside the maze
	exit    *grid.Side
	loose   bool  // it holds a side that was built or blown
	origins []int // the spots on which its first cell may lie, in order
}

// A sheetName stays the same from move to move: the sheet was the nth that an event began.
type sheetName struct{ event, nth int }

// A fact is what a sheet says of the cell at an offset from its first.
type fact struct {
	offset int
	says   cell
}

// A point is a cell of a sheet. The zero point is on none.
type point struct {
	sheet *sheet
	at    grid.Cell
}

func (p point) next(d grid.Dir) point { return point{p.sheet, p.at.Next(d)} }

// A link is a jump between two points: by a pit, the river, or a hit along dir.
type link struct {
	by       labyrinth.Outcome
	from, to point
	dir      grid.Dir
}

// A sighting is the state of a side at one time. It matters on loose sides alone.
type sighting struct {
	from          point
	dir           grid.Dir
	open, changed bool
}

// A miss is a bullet that did not reach a target or, without a target, a grenade
// that found no inner wall.
type miss struct {
	from, target point
	dir          grid.Dir
}

// notes holds all that a bot remembers of a game.
type notes struct {
	board     *board
	sheets    []*sheet
	walkers   bySeat[point]
	sightings []sighting
	misses    []miss
	nextName  sheetName
}

// How many of the latest are checked against each world.
const (
	maxSightings = 48
	maxMisses    = 24
)

// takeNotes draws the view's moves, but for each seat's first few, which are forgotten.
func takeNotes(b *board, v *labyrinth.View, me game.Seat, forgotten bySeat[int]) *notes {
	n := &notes{board: b}
	tally := labyrinth.NewTally(v.Seats(), v.Lives)
	var made bySeat[int]
	for i, e := range v.Events {
		n.nextName = sheetName{event: i}
		if made[e.Seat]++; made[e.Seat] > forgotten[e.Seat] {
			n.locate(e.Seat, forgotten[e.Seat] == 0)
			n.hear(e, &tally, e.Seat == me)
		} else {
			n.walkers[e.Seat] = point{}
		}
		tally.Hear(e)
	}
	n.nextName = sheetName{event: len(v.Events)}
	n.locate(me, forgotten[me] == 0)
	if v.Carrier() != 0 {
		n.locate(v.Carrier(), false)
	}
	// A change stays true for long, so old sightings of other kinds give way to it.
	old := max(0, len(n.sightings)-maxSightings/2)
	changes := slices.DeleteFunc(slices.Clone(n.sightings[:old]), func(s sighting) bool { return !s.changed })
	n.sightings = append(changes[max(0, len(changes)-maxSightings/2):], n.sightings[old:]...)
	n.misses = n.misses[max(0, len(n.misses)-maxMisses):]
	for _, s := range n.sheets {
		s.findOrigins(b)
	}
	return n
}

// locate gives a seat a new sheet, unless it is on one.
func (n *notes) locate(seat game.Seat, atStart bool) point {
	if n.walkers[seat].sheet == nil {
		underfoot := anyKind
		if atStart {
			underfoot = plain
		}
		n.walkers[seat] = n.newSheet(underfoot)
	}
	return n.walkers[seat]
}

func (n *notes) newSheet(underfoot kinds) point {
	p := point{sheet: &sheet{id: len(n.sheets), name: n.nextName}}
	n.nextName.nth++
	n.sheets = append(n.sheets, p.sheet)
	n.mark(p, underfoot)
	return p
}

// hear takes in an event, with the tally from before it.
func (n *notes) hear(e labyrinth.Event, tally *labyrinth.Tally, mine bool) {
	here, d := n.walkers[e.Seat], e.Action.Dir
	switch says := e.Reply.Outcome; says {
	case labyrinth.Wall:
		n.see(sighting{from: here, dir: d}, mine)
	case labyrinth.Exit, labyrinth.Escaped:
		n.see(sighting{from: here, dir: d, open: true}, false)
		here.sheet.exit = &grid.Side{Cell: here.at, Dir: d}
	case labyrinth.Built, labyrinth.Blown:
		n.see(sighting{from: here, dir: d, open: says == labyrinth.Blown, changed: true}, mine)
		n.mark(here.next(d), anyKind)
	case labyrinth.Hit:
		n.jump(e.Seat, link{by: says, from: here, to: n.locate(e.Reply.Victim, false), dir: d})
	case labyrinth.Miss:
		for seat, target := range n.walkers {
			if s := game.Seat(seat); target.sheet != nil && s != e.Seat && tally.Playing(s) && !tally.Player(s).Down {
				n.misses = append(n.misses, miss{from: here, target: target, dir: d})
			}
		}
	case labyrinth.NotBlown:
		n.misses = append(n.misses, miss{from: here, dir: d})
	case labyrinth.Silence, labyrinth.NotBuilt:
	default:
		there := here.next(d)
		n.see(sighting{from: here, dir: d, open: true}, mine)
		n.mark(there, kindsFor(says, tally.Carrier() == 0))
		n.walkers[e.Seat] = there
		switch says {
		case labyrinth.Pit:
			n.jump(e.Seat, link{by: says, from: there, to: n.newSheet(pit)})
		case labyrinth.River:
			n.jump(e.Seat, link{by: says, from: there, to: n.newSheet(water)})
		}
	}
}

// kindsFor returns what a cell may be if a step onto it gets that reply.
func kindsFor(says labyrinth.Outcome, treasureLies bool) kinds {
	switch says {
	case labyrinth.Treasure:
		return treasure
	case labyrinth.Arsenal:
		return arsenal
	case labyrinth.Robbers:
		return robbers
	case labyrinth.Pit:
		return pit
	case labyrinth.River:
		return arrow
	case labyrinth.Mouth:
		return mouth
	}
	if treasureLies {
		return plain
	}
	return plain | treasure
}

func (n *notes) jump(seat game.Seat, l link) {
	l.from.sheet.links = append(l.from.sheet.links, l)
	if l.to.sheet != l.from.sheet {
		l.to.sheet.links = append(l.to.sheet.links, l)
	}
	n.walkers[seat] = l.to
}

func (n *notes) mark(p point, k kinds) {
	*n.says(p) |= only(k)
	s := p.sheet
	s.lo = grid.Cell{Col: min(s.lo.Col, p.at.Col), Row: min(s.lo.Row, p.at.Row)}
	s.hi = grid.Cell{Col: max(s.hi.Col, p.at.Col), Row: max(s.hi.Row, p.at.Row)}
}

// see draws a side. One that differs from the sheet was changed by somebody else.
func (n *notes) see(s sighting, mine bool) {
	before := *n.says(s.from)
	differs := s.open && before.walled(s.dir) || !s.open && before.open(s.dir)
	draw := func(c *cell, d grid.Dir) {
		if *c = c.withSide(d, s.open); s.changed || differs {
			*c |= looseBit(d)
		}
		*c = c.firm()
	}
	draw(n.says(s.from), s.dir)
	draw(n.says(s.from.next(s.dir)), s.dir.Opposite())
	s.from.sheet.loose = s.from.sheet.loose || s.changed
	if s.changed || differs || mine && len(n.sightings) > 0 {
		n.sightings = append(n.sightings, s)
	}
}

// says returns the sheet's entry for a point, which is good until the next call.
func (n *notes) says(p point) *cell {
	s, offset := p.sheet, n.board.offset(p.at)
	i := slices.IndexFunc(s.facts, func(f fact) bool { return f.offset == offset })
	if i < 0 {
		i, s.facts = len(s.facts), append(s.facts, fact{offset: offset})
	}
	return &s.facts[i].says
}

func (s *sheet) findOrigins(b *board) {
	for row := -s.lo.Row; row+s.hi.Row < b.Size.Rows; row++ {
		for col := -s.lo.Col; col+s.hi.Col < b.Size.Cols; col++ {
			spot := b.spot(grid.Cell{Col: col, Row: row})
			if s.exit == nil || !b.isInner(spot+b.offset(s.exit.Cell), s.exit.Dir) {
				s.origins = append(s.origins, spot)
			}
		}
	}
}

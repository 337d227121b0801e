package mazebot

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// A piece is an unbroken stretch of one player's path. Its cells are
// counted from its first, whose place in the maze is unknown.
type piece struct {
	id      int // its place in notes.pieces
	name    pieceName
	facts   []fact
	links   []link
	lo, hi  grid.Cell // the corners of what must lie inside the maze
	exits   []grid.Side
	rim     []grid.Side // the sides that are known to be outer, exits among them
	loose   bool        // it holds a side that was built or blown
	origins []int       // the spots on which its first cell may lie, in order
}

// A pieceName stays the same from move to move: the piece was the nth that an event began.
type pieceName struct{ event, nth int }

// A fact is what a piece says of the cell at an offset from its first.
type fact struct {
	offset int
	says   cell
}

// A point is a cell of a piece. The zero point is on none.
type point struct {
	piece *piece
	at    grid.Cell
}

func (p point) next(d grid.Dir) point { return point{p.piece, p.at.Next(d)} }

// A link is a jump between two points: by a pit, the river, or a bullet along dir.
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
	atMinotaur   bool // he is the target, wherever he is
}

// notes holds all that a bot remembers of a game.
type notes struct {
	board     *board
	pieces    []*piece
	walkers   bySeat[point]
	sightings []sighting
	misses    []miss
	nextName  pieceName
	ledger
	// minotaurLives is as of the last move: a dead one is drawn as a plain cell throughout.
	minotaurLives bool
}

// How many of the latest are checked against each world.
const (
	maxSightings = 48
	maxMisses    = 24
)

// takeNotes draws the view's moves, but for each seat's first few, which are forgotten.
func takeNotes(b *board, v *labyrinth.View, me game.Seat, forgotten bySeat[int]) *notes {
	n := &notes{board: b, minotaurLives: v.MinotaurLives()}
	tally := v.NewTally(v.Seats())
	var made bySeat[int]
	for i, e := range v.Events {
		n.nextName = pieceName{event: i}
		if made[e.Seat]++; made[e.Seat] > forgotten[e.Seat] {
			n.locate(e.Seat, forgotten[e.Seat] == 0)
			n.hear(e, &tally, e.Seat == me)
		} else {
			n.walkers[e.Seat] = point{}
		}
		n.account(e, &tally)
		tally.Hear(e)
	}
	n.nextName = pieceName{event: len(v.Events)}
	n.locate(me, forgotten[me] == 0)
	for seat := game.Seat(1); int(seat) <= v.Seats(); seat++ {
		if v.Player(seat).Carrying {
			n.locate(seat, false)
		}
	}
	for _, p := range n.searched {
		if p.piece != nil {
			*n.says(p) |= searchedBit
		}
	}
	// A change stays true for long, so old sightings of other kinds give way to it.
	old := max(0, len(n.sightings)-maxSightings/2)
	changes := slices.DeleteFunc(slices.Clone(n.sightings[:old]), func(s sighting) bool { return !s.changed })
	n.sightings = append(changes[max(0, len(changes)-maxSightings/2):], n.sightings[old:]...)
	n.misses = n.misses[max(0, len(n.misses)-maxMisses):]
	for _, pc := range n.pieces {
		pc.findOrigins(b)
	}
	return n
}

// locate gives a seat a new piece, unless it is on one.
func (n *notes) locate(seat game.Seat, atStart bool) point {
	if n.walkers[seat].piece == nil {
		underfoot := anyKind
		if atStart {
			underfoot = plain
		}
		n.walkers[seat] = n.newPiece(underfoot)
	}
	return n.walkers[seat]
}

func (n *notes) newPiece(underfoot kinds) point {
	p := point{piece: &piece{id: len(n.pieces), name: n.nextName}}
	n.nextName.nth++
	n.pieces = append(n.pieces, p.piece)
	n.mark(p, underfoot)
	return p
}

func (n *notes) mark(p point, k kinds) {
	*n.says(p) |= only(k)
	pc := p.piece
	pc.lo = grid.Cell{Col: min(pc.lo.Col, p.at.Col), Row: min(pc.lo.Row, p.at.Row)}
	pc.hi = grid.Cell{Col: max(pc.hi.Col, p.at.Col), Row: max(pc.hi.Row, p.at.Row)}
}

// see draws a side. One that differs from the piece was changed by somebody else.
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
	s.from.piece.loose = s.from.piece.loose || s.changed
	if s.changed || differs || mine && len(n.sightings) > 0 {
		n.sightings = append(n.sightings, s)
	}
}

// says returns the piece's entry for a point, which is good until the next call.
func (n *notes) says(p point) *cell {
	pc, offset := p.piece, n.board.offset(p.at)
	i := slices.IndexFunc(pc.facts, func(f fact) bool { return f.offset == offset })
	if i < 0 {
		i, pc.facts = len(pc.facts), append(pc.facts, fact{offset: offset})
	}
	return &pc.facts[i].says
}

func (pc *piece) findOrigins(b *board) {
	for row := -pc.lo.Row; row+pc.hi.Row < b.Size.Rows; row++ {
		for col := -pc.lo.Col; col+pc.hi.Col < b.Size.Cols; col++ {
			spot := b.spot(grid.Cell{Col: col, Row: row})
			if !slices.ContainsFunc(pc.rim, func(s grid.Side) bool { return b.isInner(spot+b.offset(s.Cell), s.Dir) }) {
				pc.origins = append(pc.origins, spot)
			}
		}
	}
}

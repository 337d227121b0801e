package mazebot

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// hear draws an event, with the tally from before it.
func (n *notes) hear(e labyrinth.Event, tally *labyrinth.Tally, mine bool) {
	here, d := n.walkers[e.Seat], e.Action.Dir
	pc, side := here.piece, grid.Side{Cell: here.at, Dir: d}
	switch says := e.Reply.Outcome; says {
	case labyrinth.Wall:
		if n.see(sighting{from: here, dir: d}, mine); n.board.House.Has(labyrinth.Outer) {
			n.mark(here.next(d), anyKind)
		}
	case labyrinth.OuterWall:
		n.see(sighting{from: here, dir: d}, mine)
		pc.rim = include(pc.rim, side)
	case labyrinth.Exit, labyrinth.Escaped, labyrinth.FalseTreasure:
		n.see(sighting{from: here, dir: d, open: true}, false)
		pc.rim, pc.exits = include(pc.rim, side), include(pc.exits, side)
	case labyrinth.Built, labyrinth.Blown:
		n.see(sighting{from: here, dir: d, open: says == labyrinth.Blown, changed: true}, mine)
		n.mark(here.next(d), anyKind)
	case labyrinth.Minotaur, labyrinth.Slain:
		n.see(sighting{from: here, dir: d, open: true}, mine)
		n.mark(here.next(d), n.kindsFor(e, tally))
	case labyrinth.Hit, labyrinth.Wound:
		n.connect(e.Seat, link{by: says, from: here, to: n.locate(e.Reply.Victim, false), dir: d})
	case labyrinth.Miss:
		n.hearMiss(e, tally)
	case labyrinth.NotBlown:
		n.misses = append(n.misses, miss{from: here, dir: d})
	case labyrinth.Passed, labyrinth.Arsenal, labyrinth.Robbers, labyrinth.Treasure, labyrinth.Pit, labyrinth.River, labyrinth.Mouth,
		labyrinth.Hospital, labyrinth.Swamp:
		n.hearStep(e, tally, mine)
	case labyrinth.Silence:
		if e.Action.Verb == labyrinth.Pass && n.board.House.Has(labyrinth.Ride) && n.says(here).kinds() == water {
			n.mark(here, mouth)
		}
	case labyrinth.NotBuilt:
	}
}

func include(sides []grid.Side, side grid.Side) []grid.Side {
	if slices.Contains(sides, side) {
		return sides
	}
	return append(sides, side)
}

func (n *notes) hearMiss(e labyrinth.Event, tally *labyrinth.Tally) {
	here, d := n.walkers[e.Seat], e.Action.Dir
	for seat, target := range n.walkers {
		if s := game.Seat(seat); target.piece != nil && s != e.Seat && tally.Exposed(s) {
			n.misses = append(n.misses, miss{from: here, target: target, dir: d})
		}
	}
	if n.minotaurLives {
		n.misses = append(n.misses, miss{from: here, dir: d, atMinotaur: true})
	}
}

// hearStep draws a step onto the next cell or, for a ride, onto the walker's own.
func (n *notes) hearStep(e labyrinth.Event, tally *labyrinth.Tally, mine bool) {
	there, says := n.walkers[e.Seat], e.Reply.Outcome
	if !e.Rides() {
		n.see(sighting{from: there, dir: e.Action.Dir, open: true}, mine)
		there = there.next(e.Action.Dir)
	}
	n.mark(there, n.kindsFor(e, tally))
	switch {
	case says == labyrinth.Pit:
		n.connect(e.Seat, link{by: says, from: there, to: n.newPiece(pit)})
	case says == labyrinth.River && n.board.River <= n.board.current+1:
		n.connect(e.Seat, link{by: says, from: there, to: n.newPiece(mouth)})
	case says == labyrinth.River:
		n.connect(e.Seat, link{by: says, from: there, to: n.newPiece(water)})
	default:
		n.walkers[e.Seat] = there
	}
}

// namedKinds has the replies that say for certain what a cell is.
var namedKinds = map[labyrinth.Outcome]kinds{
	labyrinth.Arsenal: arsenal, labyrinth.Robbers: robbers, labyrinth.Pit: pit, labyrinth.River: arrow, labyrinth.Mouth: mouth,
	labyrinth.Hospital: hospital, labyrinth.Swamp: swamp,
}

// kindsFor returns what the cell that an event meets may be.
func (n *notes) kindsFor(e labyrinth.Event, tally *labyrinth.Tally) kinds {
	switch says := e.Reply.Outcome; {
	case says == labyrinth.Passed && tally.Seeking(e.Seat) && n.allInPlace(tally), says == labyrinth.Minotaur && !n.minotaurLives:
		return plain
	case says == labyrinth.Treasure && n.fallen == 0:
		return treasure
	case says == labyrinth.Passed, says == labyrinth.Treasure:
		return plain | treasure
	case says == labyrinth.Minotaur:
		return minotaur
	case says == labyrinth.Slain:
		return anyKind // he may have been further on
	default:
		return namedKinds[says]
	}
}

// connect adds a link, and takes the seat along it if the reply does.
func (n *notes) connect(seat game.Seat, l link) {
	l.from.piece.links = append(l.from.piece.links, l)
	if l.to.piece != l.from.piece {
		l.to.piece.links = append(l.to.piece.links, l)
	}
	if l.by.Moves() {
		n.walkers[seat] = l.to
	}
}

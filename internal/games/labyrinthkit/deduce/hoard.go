package deduce

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

// A hoard follows the treasures through a story. They look alike, so each goes
// by its home, the place where it starts. The true one's is [treasureNode].
type hoard struct {
	homes []place
	// lying has those that nobody carries, in the order in which they were put down.
	lying []trove
	// untouched counts the first of them, which no reply has told from each other.
	untouched int
	// carried holds the home of each seat's treasure, and exposed that of each false one that is gone.
	carried [labyrinth.MaxSeats + 1]place
	exposed []place
	choices []*choice
}

// A trove is a lying treasure.
type trove struct{ at, home place }

func (t trove) fallen() bool { return t.at != t.home }

// A choice is the taking of one of several treasures, without a word of which.
type choice struct {
	taken trove
	// The first of before that it may be has the index first. After lacks the one taken.
	first         int
	before, after []trove
}

func (s *story) hideTreasures() {
	s.homes = []place{{node: treasureNode}}
	if s.FalseTreasures > 0 {
		s.homes = nil
		for range 1 + s.FalseTreasures {
			s.homes = append(s.homes, s.newNode())
		}
	}
	for _, home := range s.homes {
		s.lying = append(s.lying, trove{home, home})
	}
	s.untouched = len(s.lying)
}

func (h *hoard) anyFallen() bool { return slices.ContainsFunc(h.lying, trove.fallen) }

// allHome reports whether every treasure's place has its treasure.
func (h *hoard) allHome() bool { return len(h.lying) == len(h.homes) && !h.anyFallen() }

// search notes what a player who would take a treasure finds on a cell of one of the kinds.
func (s *story) search(seat game.Seat, at place, oneOf kindSet, takes bool) {
	switch {
	case takes && !s.anyFallen():
		oneOf &= 1 << treasure
	case !takes && s.allHome():
		oneOf &^= 1 << treasure
	}
	s.noteCell(at, oneOf)
	if takes {
		s.take(seat, at)
		return
	}
	for _, t := range s.lying {
		if t.fallen() || oneOf.has(treasure) {
			s.noteApart(at, t.at)
		}
	}
}

// take gives a seat the treasure that has lain longest on a place.
func (s *story) take(seat game.Seat, at place) {
	// Untouched treasures can swap names, so the last of them may stand for all.
	first, last := max(0, s.untouched-1), len(s.lying)-1
	if i := slices.IndexFunc(s.lying, func(t trove) bool { return s.resolve(t.at) == s.resolve(at) }); i >= first && !s.anyFallen() {
		first, last = i, i
	}
	switch {
	case first > last:
		return
	case first == last:
		s.identify(at, s.lying[first].at)
		s.carried[seat] = s.lying[first].home
		s.lying = slices.Delete(s.lying, first, first+1)
	default:
		c := &choice{taken: s.newTrove(at), first: first, before: s.lying, after: slices.Clone(s.lying[:first])}
		for range last - first {
			c.after = append(c.after, s.newTrove(s.newNode()))
		}
		s.facts = append(s.facts, fact{topic: took, at: at, choice: int32(len(s.choices))})
		s.choices = append(s.choices, c)
		s.carried[seat], s.lying = c.taken.home, slices.Clone(c.after)
	}
	s.untouched = min(s.untouched, first)
}

// newTrove returns a trove that may be any of those lying.
func (s *story) newTrove(at place) trove {
	if s.anyFallen() {
		return trove{at, s.newNode()}
	}
	return trove{at, at}
}

// drop puts down a seat's treasure, if it has one.
func (h *hoard) drop(seat game.Seat, at place) {
	if home := h.release(seat); home.node != nowhere {
		h.lying = append(h.lying, trove{at, home})
	}
}

func (h *hoard) sendBack(seat game.Seat) { h.drop(seat, h.carried[seat]) }

func (h *hoard) release(seat game.Seat) (home place) {
	home, h.carried[seat] = h.carried[seat], place{}
	return home
}

// forfeit lets go of the treasures that an event takes from their carriers. A wounded player's falls on the place given.
func (h *hoard) forfeit(e labyrinth.Event, fall place) {
	r := e.Reply
	switch {
	case r.Outcome == labyrinth.Wound:
		h.drop(r.Victim, fall)
	case r.Outcome == labyrinth.Hit && h.carried[e.Seat].node == nowhere:
		h.carried[e.Seat] = h.release(r.Victim)
	case r.Outcome == labyrinth.Hit:
		h.sendBack(r.Victim)
	case r.Outcome == labyrinth.FalseTreasure:
		h.exposed = append(h.exposed, h.release(e.Seat))
	}
	if r.Outcome == labyrinth.Robbers || r.Then == labyrinth.Robbers || r.Outcome == labyrinth.Minotaur || e.Action.Verb == labyrinth.Resign {
		h.sendBack(e.Seat)
	}
}

// layTreasures gives each of several treasures a cell, and makes one of them the true one.
func (b *board) layTreasures() {
	if len(b.homes) == 1 {
		return
	}
	homes := make([]locus, len(b.homes))
	for i, home := range b.homes {
		homes[i] = b.locate(home)
	}
	b.cover(treasure, homes)
	b.separate(homes)
	b.requireCell(b.locate(place{node: treasureNode}), 1<<treasure)
}

func (b *board) requireChoice(c *choice) {
	chosen := append(none(c.first), b.vars(len(c.before)-c.first)...)
	b.exactlyOne(chosen)
	same := func(condition sat.Lit, t, u trove) {
		b.tie(condition, b.locate(t.at), b.locate(u.at), grid.Cell{})
		if t.fallen() || u.fallen() {
			b.tie(condition, b.locate(t.home), b.locate(u.home), grid.Cell{})
		}
	}
	for i, t := range c.before {
		// No treasure is taken while one that was put down before it lies on its cell.
		for cell, here := range b.cells(b.locate(c.taken.at)) {
			b.Add(append([]sat.Lit{here.Not(), b.locate(t.at).on(cell).Not()}, chosen[:i+1]...)...)
		}
		if i < c.first {
			continue
		}
		same(chosen[i], c.taken, t)
		for j, left := range slices.Concat(c.before[c.first:i], c.before[i+1:]) {
			same(chosen[i], c.after[c.first+j], left)
		}
	}
}

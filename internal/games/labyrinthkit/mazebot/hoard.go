package mazebot

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/labyrinth"
)

// A deed is what a player does with a treasure. Only a world can tell which treasure that is.
type deed struct {
	does     doing
	seat, to game.Seat
	at       point // or the zero point, if the move is forgotten
}

type doing uint8

const (
	takes doing = iota
	findsNothing
	drops     // where it stands
	sendsBack // to the treasure's own place
	handsOver
	unmasks // a false one, at an exit
)

// A ledger is the part of the notes that follows the treasures.
type ledger struct {
	deeds []deed
	// fallen is the most treasures that may lie away from their places.
	fallen int
	// searched has the points where a seeker has been since a treasure was last put down, and putDown says that one was.
	searched []point
	putDown  bool
}

// allInPlace reports whether every treasure lies where it started.
func (n *notes) allInPlace(tally *labyrinth.Tally) bool {
	return n.fallen == 0 && tally.Lying() == 1+n.board.FalseTreasures
}

// account enters an event that has been drawn or forgotten, with the tally from before it.
func (n *notes) account(e labyrinth.Event, tally *labyrinth.Tally) {
	says, victim, here := e.Reply.Outcome, e.Reply.Victim, n.walkers[e.Seat]
	laden := tally.Player(e.Seat).Carrying
	switch {
	case victim == 0 || !tally.Player(victim).Carrying:
	case says == labyrinth.Wound:
		n.fallen++
		n.putAway(deed{does: drops, seat: victim, at: n.walkers[victim]})
	case laden:
		n.putAway(deed{does: sendsBack, seat: victim})
	default:
		n.deeds, laden = append(n.deeds, deed{does: handsOver, seat: victim, to: e.Seat}), true
	}
	robbed := says == labyrinth.Robbers || e.Reply.Then == labyrinth.Robbers || says == labyrinth.Minotaur || e.Action.Verb == labyrinth.Resign
	if laden && robbed {
		n.putAway(deed{does: sendsBack, seat: e.Seat})
	}
	switch {
	case says == labyrinth.FalseTreasure:
		n.deeds = append(n.deeds, deed{does: unmasks, seat: e.Seat})
	case e.Reply.Takes():
		if says != labyrinth.Treasure {
			n.fallen = max(0, n.fallen-1)
		}
		n.fallen = min(n.fallen, max(0, tally.Lying()-1))
		n.deeds, n.searched = append(n.deeds, deed{does: takes, seat: e.Seat, at: here}), append(n.searched, here)
	case here.piece == nil || !says.Moves() || laden || !tally.Seeking(e.Seat) && says != labyrinth.Hospital:
	case tally.Lying() > 0 && !n.allInPlace(tally):
		if n.searched = append(n.searched, here); n.putDown {
			n.deeds = append(n.deeds, deed{does: findsNothing, at: here})
		}
	}
}

func (l *ledger) putAway(d deed) {
	l.deeds, l.searched, l.putDown = append(l.deeds, d), l.searched[:0], true
}

// A hoard has the treasures of a world. They look alike, so any may be the true one.
type hoard [5]loot

// A loot is one treasure. Its spots are 0 while they are unknown.
type loot struct {
	place, at    uint8
	carrier      uint8
	lies, fallen bool
}

// followTreasures fills in the hoard, and weighs the deeds that the world does not explain.
func (w *world) followTreasures(n *notes) {
	w.hoard = hoard{}
	for i := range 1 + n.board.FalseTreasures {
		w.hoard[i].lies = true
	}
	for _, d := range n.deeds {
		spot, seat := uint8(w.spot(n.board, d.at)), uint8(d.seat)
		switch t := w.hoard.find(func(t loot) bool { return t.carrier == seat }); d.does {
		case takes:
			w.pickUp(seat, spot)
		case findsNothing:
			if t = w.hoard.lyingAt(spot); t != nil && spot != 0 {
				t.at, w.weight = 0, w.weight*unexplained
			}
		case drops:
			*t = loot{place: t.place, at: spot, lies: true, fallen: true}
		case sendsBack:
			*t = loot{place: t.place, at: t.place, lies: true}
		case handsOver:
			t.carrier = uint8(d.to)
		case unmasks:
			t.carrier = 0
		}
	}
}

// pickUp gives a seat the treasure that is likeliest to have lain on a spot.
func (w *world) pickUp(seat, spot uint8) {
	h := &w.hoard
	t := h.lyingAt(spot)
	if t == nil || spot == 0 {
		vacant := spot == 0 || w.cells[spot].kinds()&treasure != 0 && h.find(func(t loot) bool { return t.place == spot }) == nil
		t = h.find(func(t loot) bool { return t.lies && t.at == 0 && (t.fallen || vacant) })
	}
	if t == nil {
		if t = h.find(func(t loot) bool { return t.lies }); spot != 0 {
			w.weight *= unexplained
		}
	}
	if !t.fallen && spot != 0 {
		t.place = spot
	}
	*t = loot{place: t.place, carrier: seat}
}

func (h *hoard) find(match func(loot) bool) *loot {
	if i := slices.IndexFunc(h[:], match); i >= 0 {
		return &h[i]
	}
	return nil
}

func (h *hoard) lyingAt(spot uint8) *loot {
	return h.find(func(t loot) bool { return t.lies && t.at == spot })
}

// located reports whether some treasure is known to lie somewhere.
func (h *hoard) located() bool {
	return h.find(func(t loot) bool { return t.lies && t.at != 0 }) != nil
}

// strayed reports whether a treasure has fallen on an unknown cell.
func (h *hoard) strayed() bool {
	return h.find(func(t loot) bool { return t.fallen && t.at == 0 }) != nil
}

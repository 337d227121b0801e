package labyrinth

import "github.com/igroteka/igroteka/game"

// Indexes into a hoard.
const (
	noTreasure   = -1
	trueTreasure = 0
)

// A hoard says where each treasure is: the true one, and then the false ones.
type hoard struct {
	treasures [maxTreasures]treasure
	clock     int32 // counts the times that one was put down
}

// A treasure lies on a cell, is carried, or with neither is out of the game.
type treasure struct {
	lies    bool
	cell    uint8
	carrier uint8
	since   int32
}

func newHoard(places []uint8) (h hoard) {
	for i, cell := range places {
		h.treasures[i] = treasure{lies: true, cell: cell}
	}
	return h
}

func (h *hoard) carriedBy(seat game.Seat) int {
	for i := range h.treasures {
		if game.Seat(h.treasures[i].carrier) == seat {
			return i
		}
	}
	return noTreasure
}

// take gives a seat the treasure that has lain longest on a cell, if any lies there.
func (h *hoard) take(seat game.Seat, cell int) bool {
	oldest := noTreasure
	for i := range h.treasures {
		if t := &h.treasures[i]; t.lies && int(t.cell) == cell && (oldest == noTreasure || t.since < h.treasures[oldest].since) {
			oldest = i
		}
	}
	if oldest != noTreasure {
		h.hand(oldest, seat)
	}
	return oldest != noTreasure
}

func (h *hoard) hand(i int, seat game.Seat) { h.treasures[i] = treasure{carrier: uint8(seat)} }

func (h *hoard) put(i, cell int) {
	h.clock++
	h.treasures[i] = treasure{lies: true, cell: uint8(cell), since: h.clock}
}

func (h *hoard) remove(i int) { h.treasures[i] = treasure{} }

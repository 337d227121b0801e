package labyrinthkit

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/labyrinth"
)

// Explorer is what everybody knows of one player.
type Explorer struct {
	Lives      int8 `json:"lives"`
	Bullets    int8 `json:"bullets"`
	Sacks      int8 `json:"sacks"`
	Grenades   int8 `json:"grenades"`
	Down       bool `json:"down"`
	InArsenal  bool `json:"inArsenal"`
	InHospital bool `json:"inHospital,omitzero"`
	// Carrying says that the player has a treasure, be it true or false.
	Carrying bool `json:"carrying,omitzero"`
	Wounded  bool `json:"wounded,omitzero"`
	// Stuck says that a swamp is yet to cost the player a turn, and Skipped that it just has.
	Stuck   bool `json:"stuck,omitzero"`
	Skipped bool `json:"skipped,omitzero"`
	// Rides is "pit" or "river" where a pass may carry the player on.
	Rides string `json:"rides,omitzero"`
	// PieceCount counts all the pieces of the path.
	PieceCount int `json:"pieces"`
	// Pieces has the latest of them, the current one last. An unaided viewer
	// gets none. Its name in JSON is that of release 0.1.
	Pieces []Piece `json:"sketches"`
}

// hearsay is what is known of a player beyond the tally.
type hearsay struct {
	// broughtBy is the pit or the river that last moved the player, or the victim whose cell they took.
	broughtBy labyrinth.Outcome
	// skipped says that a swamp has taken the player's turn since the last move.
	skipped bool
}

// overhear takes in an event that the view has followed, with the tally as it was before.
func (h *stagehand) overhear(e labyrinth.Event, before *labyrinth.Tally) {
	switch o, own := e.Reply.Outcome, &h.heard[e.Seat-1]; {
	case o == labyrinth.Hit:
		own.broughtBy = h.heard[e.Reply.Victim-1].broughtBy
	case o.Loses():
		own.broughtBy = o
	}
	for i := range h.heard {
		seat := game.Seat(i + 1)
		sank := before.Player(seat).Stuck || seat == e.Seat && e.Reply.Outcome == labyrinth.Swamp
		// A lone player loses nothing.
		h.heard[i].skipped = sank && !h.view.Player(seat).Stuck && h.view.Playing(seat) && len(h.heard) > 1
	}
}

func (h *stagehand) explorers(unaided bool) []Explorer {
	explorers := make([]Explorer, len(h.heard))
	for i, heard := range h.heard {
		seat := game.Seat(i + 1)
		p := h.view.Player(seat)
		explorers[i] = Explorer{
			Lives: p.Lives, Bullets: p.Bullets, Sacks: p.Sacks, Grenades: p.Grenades,
			Down: p.Down, InArsenal: p.InArsenal, InHospital: p.InHospital, Carrying: p.Carrying, Wounded: p.Wounded,
			Stuck: p.Stuck, Skipped: heard.skipped, PieceCount: h.scribe.pencils.On(seat).Number, Pieces: []Piece{},
		}
		if p.MayRide {
			explorers[i].Rides = heard.broughtBy.String()
		}
		if !unaided {
			explorers[i].Pieces = h.scribe.pieces(seat)
		}
	}
	return explorers
}

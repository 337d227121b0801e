package scene

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

// Draft is the stage before the first move, while the players draw mazes.
type Draft struct {
	// Drafting is always true. It tells this stage from the game's.
	Drafting bool `json:"drafting"`
	Cols     int  `json:"cols"`
	Rows     int  `json:"rows"`
	// Drawn is the maze that the viewer has handed in, or "".
	Drawn string `json:"drawn"`
}

// Drafting returns the scene in which a seat draws a maze of that size. Drawn
// is the drawing that it has handed in already, or "". A spectator has seat 0.
func (b Builder) Drafting(players []string, seat game.Seat, size grid.Size, drawn string) *Scene {
	return &Scene{
		Board: b.Board(), Players: players, Seat: seat, Log: []Entry{},
		Stage: Draft{Drafting: true, Cols: size.Cols, Rows: size.Rows, Drawn: drawn},
	}
}

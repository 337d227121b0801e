package scene

import (
	"fmt"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

// freshSteps is how much of a walker's latest path stands out.
const freshSteps = 12

// Duel is the stage of a game of Duel.
type Duel struct {
	// Walks has a walk for each seat.
	Walks []Walk `json:"walks"`
	// LastTurn says that seat 2 is playing for a draw.
	LastTurn bool `json:"lastTurn"`
}

// Walk is one seat's way through the maze that it walks.
type Walk struct {
	At    grid.Cell `json:"at"`
	Bumps int       `json:"bumps"`
	// Known is a drawing of the start, the treasure and the walls bumped into.
	Known string `json:"known"`
	// Tried is a drawing with a wall on every side that was tried, walled or open.
	Tried string `json:"tried"`
	// Fresh lists the last cells stood on.
	Fresh []grid.Cell `json:"fresh"`
	// Truth is the maze itself, or "" for a viewer who may not see it.
	Truth string `json:"truth"`
}

func stageDuel(s *Scene, view game.View, viewer Viewer) error {
	v, err := duel.ReadView(view)
	if err != nil {
		return err
	}
	stage := Duel{LastTurn: v.LastTurn() && !s.Over}
	secrets := game.Header{Fields: viewer.Secrets}
	for i, chart := range v.Charts {
		seat := game.Seat(i + 1)
		known, tried := drawingOf(chart.Walls), drawingOf(chart.Tried)
		known.SetMark(chart.Start, duel.MarkStart)
		for _, c := range chart.Treasure {
			known.SetMark(c, duel.MarkTreasure)
		}
		truth, _ := secrets.Field(fmt.Sprintf("maze %d", seat))
		stage.Walks = append(stage.Walks, Walk{
			At: v.At(seat), Bumps: v.Bumps(seat), Known: known.String(), Tried: tried.String(),
			Fresh: tail(chart.Trail, freshSteps), Truth: truth.Value,
		})
	}
	s.Turn, s.Stage = v.Turn(), stage
	return nil
}

func drawingOf(walls grid.Walls) grid.Drawing {
	d := grid.NewDrawing(walls.Size())
	d.Walls = walls
	return d
}

// tail returns the last n items, or all if there are fewer.
func tail[T any](items []T, n int) []T { return items[max(0, len(items)-n):] }

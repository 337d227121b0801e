package duelkit

import (
	"fmt"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/present/scene"
)

// Stage is what the board of Duel draws.
type Stage struct {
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

type stagehand struct {
	view *duel.View
	// walks are without their truth. That of a seat that has moved since it was drawn is zero.
	walks []Walk
}

func newStagehand(opening game.View) (scene.Stagehand, error) {
	v, err := duel.ReadView(opening)
	return &stagehand{view: v, walks: make([]Walk, opening.Seats())}, err
}

func (h *stagehand) Follow(l game.Line) error {
	if err := h.view.Follow(l); err != nil {
		return err
	}
	chart := &h.view.Charts[l.Seat-1]
	chart.Trail, h.walks[l.Seat-1] = scene.Tail(chart.Trail, scene.FreshSteps), Walk{}
	return nil
}

func (h *stagehand) Stage(view game.View, viewer scene.Viewer) (any, game.Seat, error) {
	stage := Stage{LastTurn: h.view.LastTurn() && view.Result == game.Open}
	secrets := game.Header{Fields: viewer.Secrets}
	for i, walk := range h.walks {
		if walk.Known == "" {
			walk = walkOf(h.view, game.Seat(i+1))
			h.walks[i] = walk
		}
		truth, _ := secrets.Field(fmt.Sprintf("maze %d", i+1))
		walk.Truth = truth.Value
		stage.Walks = append(stage.Walks, walk)
	}
	return stage, h.view.Turn(), nil
}

func walkOf(v *duel.View, seat game.Seat) Walk {
	chart := v.Charts[seat-1]
	known, tried := drawingOf(chart.Walls), drawingOf(chart.Tried)
	known.SetMark(chart.Start, duel.MarkStart)
	for _, c := range chart.Treasure {
		known.SetMark(c, duel.MarkTreasure)
	}
	return Walk{At: v.At(seat), Bumps: v.Bumps(seat), Known: known.String(), Tried: tried.String(), Fresh: chart.Trail}
}

func drawingOf(walls grid.Walls) grid.Drawing {
	d := grid.NewDrawing(walls.Size())
	d.Walls = walls
	return d
}

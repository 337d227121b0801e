package tui

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/sheet"
	"github.com/igroteka/igroteka/internal/sketch"
	"github.com/igroteka/igroteka/internal/status"
)

// revealBoard shows Labyrinth's maze after the end, with everybody's trail.
type revealBoard struct {
	*table
	record game.Record
	truth  *sketch.Truth
	// only is the seat whose trail alone is shown, or 0.
	only game.Seat
	// rewound counts the steps of that trail that are taken back.
	rewound int
}

func (b *revealBoard) follow() (err error) {
	b.truth, err = sketch.Trails(b.record)
	return err
}

func (b *revealBoard) press(k key) bool {
	switch {
	case k.turn() != 0:
		b.only, b.rewound = game.Seat(around(int(b.only), k.turn(), len(b.truth.Trails)+1)), 0
	case k.is("left", "right") && b.only != 0:
		step := 1
		if k.is("right") {
			step = -1
		}
		b.rewound = around(b.rewound, step, len(b.truth.Trails[b.only-1]))
	default:
		return false
	}
	return true
}

// trail returns the steps of a seat that are shown.
func (b *revealBoard) trail(seat game.Seat) []sketch.Step {
	if b.only != 0 && b.only != seat {
		return nil
	}
	steps := b.truth.Trails[seat-1]
	return steps[:len(steps)-b.rewound]
}

func (b *revealBoard) draw(width, height int) boardPage {
	const panel = 26
	paper := sheet.Maze(b.truth.State.Drawing())
	side := []string{""}
	for i, all := range b.truth.Trails {
		seat := game.Seat(i + 1)
		steps := b.trail(seat)
		from := all[0].Cell
		for _, step := range steps {
			if step.Jump != 0 {
				from = step.Cell
			}
			paper.Tread(seat, from, step.Cell)
			from = step.Cell
		}
		if len(steps) == 0 {
			from = all[len(all)-1].Cell
		}
		side = append(side, box(nameTag(seat, b.name(seat), seat == b.only), panel-10, 1)+" "+route(all[0].Cell, from))
	}
	for i := range b.truth.Trails {
		if steps := b.trail(game.Seat(i + 1)); len(steps) > 0 {
			paper.Stand(game.Seat(i+1), steps[len(steps)-1].Cell)
		}
	}
	side = append(side, "", sideBySide("  ", faint.Render(b.lang.T("tui.reveal.legend"))))
	keys := b.lang.T("tui.keys.reveal")
	if b.only != 0 {
		keys += " | " + b.lang.T("tui.keys.reveal.steps")
	}
	body := sideBySide(paper.Render(width-panel-1, height, paint), " ", stacked(side...))
	return boardPage{caption: status.Brief(b.lang, b.truth.Setup.Brief()), body: middle(body, width, height), keys: keys}
}

func route(from, to grid.Cell) string { return from.String() + " → " + to.String() }

package plain

import (
	"context"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/deduce"
	"github.com/igroteka/igroteka/internal/local"
	"github.com/igroteka/igroteka/internal/sheet"
	"github.com/igroteka/igroteka/internal/sketch"
	"github.com/igroteka/igroteka/labyrinth"
)

// drawMap prints the board as the player to move knows it.
func (t *table) drawMap(ctx context.Context) {
	view, seat := t.session.View(), t.session.Turn()
	if flat, ok := t.flat(); ok {
		t.say(sheet.Flat(t.lang, &flat.State).String())
	} else if v, err := duel.ReadView(view); err == nil {
		t.say(sheet.Chart(v, seat, nil).String())
	} else if v, err := labyrinth.ReadView(view); err == nil {
		switch t.session.Plan.MapHelp {
		case local.Paper:
			t.say(t.lang.T("play.paper"))
			return
		case local.Scribe:
			t.say(sheet.Sketch(sketch.Current(sketch.Fragments(v), seat)).String())
		case local.Cartographer:
			t.drawDeduced(ctx, v, seat)
		}
	}
	t.say(t.lang.T("play.legend." + view.Game))
}

func (t *table) drawDeduced(ctx context.Context, v *labyrinth.View, seat game.Seat) {
	chart, err := deduce.Chart(ctx, v, deduce.Quick)
	if err != nil {
		t.refuse(err)
		return
	}
	t.say(t.lang.T("plain.maybe", "Cells", grid.FormatCells(chart.Seats[seat-1].Cells)), sheet.Deduced(chart, deduce.Board, seat).String())
	if island := chart.Now(seat).Sheet; island != deduce.Board {
		t.say(sheet.Deduced(chart, island, seat).String())
	}
}

// trails lists the cells that each seat really stood on.
func (t *table) trails(record game.Record) {
	var trails [][]grid.Cell
	if v, err := duel.ReadView(t.session.View()); err == nil {
		for _, chart := range v.Charts {
			trails = append(trails, chart.Trail)
		}
	} else if truth, err := sketch.Trails(record); err == nil {
		trails = make([][]grid.Cell, len(truth.Trails))
		for i, steps := range truth.Trails {
			for _, step := range steps {
				trails[i] = append(trails[i], step.Cell)
			}
		}
	}
	for i, trail := range trails {
		t.say(t.lang.T("plain.trail", "Name", record.Players[i], "Cells", grid.FormatCells(trail)))
	}
}

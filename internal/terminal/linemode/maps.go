package linemode

import (
	"cmp"
	"context"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/terminal/cells"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/labyrinth"
)

// drawMap prints the board as the person who moves next knows it.
func (t *table) drawMap(ctx context.Context) {
	view, seat := t.session.View(), cmp.Or(append(t.session.People(), t.session.Turn())...)
	if flat, ok := t.flat(); ok {
		t.say(cells.Flat(t.lang, &flat.State).String())
	} else if v, err := duel.ReadView(view); err == nil {
		t.say(cells.Chart(v, seat, nil).String())
	} else if v, err := labyrinth.ReadView(view); err == nil {
		switch t.session.Help() {
		case catalog.Paper:
			t.say(t.lang.T("play.paper"))
			return
		case catalog.Scribe:
			t.say(cells.Piece(trail.Current(trail.Pieces(v), seat)).String())
		case catalog.Cartographer:
			t.drawDeduced(ctx, v, seat)
		}
	}
	t.say(phrases.Legend(t.lang, view.Header))
}

func (t *table) drawDeduced(ctx context.Context, v *labyrinth.View, seat game.Seat) {
	chart, err := deduce.Chart(ctx, v, deduce.Quick)
	if err != nil {
		t.refuse(err)
		return
	}
	t.say(t.lang.T("plain.maybe", "Cells", grid.FormatCells(chart.Seats[seat-1].Cells)), cells.Deduced(chart, deduce.Board, seat).String())
	if sheet := chart.Now(seat).Sheet; sheet != deduce.Board {
		t.say(cells.Deduced(chart, sheet, seat).String())
	}
}

// trails lists the cells that each seat really stood on.
func (t *table) trails(record game.Record) {
	var trails [][]grid.Cell
	if v, err := duel.ReadView(t.session.View()); err == nil {
		for _, chart := range v.Charts {
			trails = append(trails, chart.Trail)
		}
	} else if truth, err := trail.Trails(record); err == nil {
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

package printout

import (
	"cmp"
	"context"
	"html/template"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/duelkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/worksheet"
	"github.com/igroteka/igroteka/internal/games/roachkit"
	"github.com/igroteka/igroteka/internal/present/svg"
	"github.com/igroteka/igroteka/roaches"
)

// deal returns the header of the game that the order describes.
func (o Order) deal(g catalog.Game) (game.Header, error) {
	preset, err := g.Preset(o.Preset)
	if err != nil {
		return game.Header{}, err
	}
	seats := cmp.Or(o.Seats, preset.Seats)
	changes, err := g.CleanOptions(o.Settings)
	if err != nil {
		return game.Header{}, err
	}
	if o.Board != nil {
		seats = cmp.Or(o.Seats, o.Board.Seats, preset.Seats)
		maps.Copy(changes, o.Board.For(seats))
	}
	match, err := g.Deal(slices.Repeat([]string{"-"}, seats), preset.With(seats, changes), rand.New(rand.NewPCG(o.Seed, 0)))
	if err != nil {
		return game.Header{}, err
	}
	return match.Record().Header, nil
}

func duelSheet(_ context.Context, o Order) (any, error) {
	o.Seats = 2
	h, err := o.deal(duelkit.Game())
	if err != nil {
		return nil, err
	}
	setup, err := duel.ReadSetup(h)
	if err != nil {
		return nil, err
	}
	room := svg.Room(setup.Mazes[0].Size())
	return inline(room, room.ScaleToFit(108, 108), o.Lang.T("print.paper")), nil
}

func roachesSheet(_ context.Context, o Order) (any, error) {
	o.Seats = 2
	h, err := o.deal(roachkit.Game())
	if err != nil {
		return nil, err
	}
	setup, err := roaches.ReadSetup(h)
	if err != nil {
		return nil, err
	}
	state := roaches.NewState(setup)
	flat := roachkit.DrawFlat(&state)
	scale := min(flat.ScaleToFit(pageWidth, 170), 1.8)
	return map[string]any{
		"Setup":  setup,
		"Flat":   inline(flat, scale, o.Lang.T("print.roaches")),
		"Tokens": inline(roachkit.DrawTokens(pageWidth/scale), scale, o.Lang.T("print.tokens")),
	}, nil
}

type puzzle struct {
	*worksheet.Sheet
	// Number ties a puzzle to its key.
	Number              uint64
	Room, Paper, Answer template.HTML
}

func puzzleSheets(ctx context.Context, o Order) (any, error) {
	puzzles := make([]puzzle, cmp.Or(o.Count, 1))
	for i := range puzzles {
		number := o.Seed + uint64(i)
		s, err := worksheet.New(ctx, o.Lang, cmp.Or(o.Grade, 1), number)
		if err != nil {
			return nil, err
		}
		room, answer := svg.Room(s.Brief.Size), labyrinthkit.DrawTrails(s.Truth)
		puzzles[i] = puzzle{
			Sheet: s, Number: number,
			Room:   inline(room, room.ScaleToFit(66, 66), o.Lang.T("print.map")),
			Paper:  inline(svg.Paper(grid.Size{Cols: 14, Rows: 11}), 0.8, o.Lang.T("print.paper")),
			Answer: inline(answer, answer.ScaleToFit(62, 62), s.Key),
		}
	}
	return puzzles, nil
}

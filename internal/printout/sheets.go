package printout

import (
	"cmp"
	"context"
	"html/template"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/narrate"
	"github.com/igroteka/igroteka/internal/picture"
	"github.com/igroteka/igroteka/internal/worksheet"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// deal returns the header of the game that the order describes.
func (o Order) deal(gameName string) (game.Header, error) {
	g, err := catalog.All().Find(gameName)
	if err != nil {
		return game.Header{}, err
	}
	preset, err := g.Preset(o.Preset)
	if err != nil {
		return game.Header{}, err
	}
	seats := cmp.Or(o.Seats, preset.Seats)
	var changes catalog.Settings
	if o.Board != nil {
		seats = cmp.Or(o.Seats, o.Board.Seats, preset.Seats)
		changes = o.Board.For(seats)
	}
	match, err := g.Deal(slices.Repeat([]string{"-"}, seats), preset.With(seats, changes), rand.New(rand.NewPCG(o.Seed, 0)))
	if err != nil {
		return game.Header{}, err
	}
	return match.Record().Header, nil
}

func (o Order) labyrinth() (labyrinth.Setup, error) {
	h, err := o.deal("labyrinth")
	if err != nil {
		return labyrinth.Setup{}, err
	}
	return labyrinth.ReadSetup(h)
}

// crib lists the host's cases. The message of each has a line for each column.
var crib = []struct{ Key, Mark string }{
	{"wall", ""}, {"passed", ""}, {"treasure", "K"}, {"arsenal", "A"}, {"robbers", "R"}, {"pit", "1"},
	{"river", ">"}, {"mouth", "~"}, {"exit", ""}, {"miss", ""}, {"hit", ""}, {"build", ""}, {"blow", ""},
}

func hostSheet(_ context.Context, o Order) (any, error) {
	setup, err := o.labyrinth()
	if err != nil {
		return nil, err
	}
	maze := picture.Maze(setup.Maze.Drawing(), setup.Starts)
	scale := maze.ScaleToFit(pageWidth, 168)
	return map[string]any{
		"Brief": setup.Brief(), "Seats": numbered(len(setup.Starts)), "Crib": crib,
		"Maze":   inline(maze, scale, o.Lang.T("print.host")),
		"Tokens": inline(picture.MazeTokens(len(setup.Starts)), min(scale, 2)*0.8, o.Lang.T("print.tokens")),
		// A hundred boxes would not fit; so many lives are not worth counting.
		"Lives": strings.Repeat("♡ ", min(setup.Lives, 10)),
	}, nil
}

func mapSheet(_ context.Context, o Order) (any, error) {
	setup, err := o.labyrinth()
	if err != nil {
		return nil, err
	}
	room := picture.Room(setup.Maze.Size())
	return map[string]any{
		"Brief": setup.Brief(),
		"Room":  inline(room, room.ScaleToFit(80, 80), o.Lang.T("print.map")),
		"Paper": inline(picture.Paper(grid.Size{Cols: 23, Rows: 18}), 0.79, o.Lang.T("print.paper")),
	}, nil
}

func duelSheet(_ context.Context, o Order) (any, error) {
	o.Seats = 2
	h, err := o.deal("duel")
	if err != nil {
		return nil, err
	}
	setup, err := duel.ReadSetup(h)
	if err != nil {
		return nil, err
	}
	room := picture.Room(setup.Mazes[0].Size())
	return inline(room, room.ScaleToFit(108, 108), o.Lang.T("print.paper")), nil
}

func roachesSheet(_ context.Context, o Order) (any, error) {
	o.Seats = 2
	h, err := o.deal("roaches")
	if err != nil {
		return nil, err
	}
	setup, err := roaches.ReadSetup(h)
	if err != nil {
		return nil, err
	}
	state := roaches.NewState(setup)
	flat := picture.Flat(&state)
	scale := min(flat.ScaleToFit(pageWidth, 170), 1.8)
	return map[string]any{
		"Setup":  setup,
		"Flat":   inline(flat, scale, o.Lang.T("print.roaches")),
		"Tokens": inline(picture.FlatTokens(pageWidth/scale), scale, o.Lang.T("print.tokens")),
	}, nil
}

type puzzle struct {
	*worksheet.Sheet
	// Number ties a puzzle to its key.
	Number              uint64
	Moves               []string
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
		room, answer := picture.Room(s.Brief.Size), picture.Trails(s.Truth)
		puzzles[i] = puzzle{
			Sheet: s, Number: number,
			Room:   inline(room, room.ScaleToFit(66, 66), o.Lang.T("print.map")),
			Paper:  inline(picture.Paper(grid.Size{Cols: 14, Rows: 11}), 0.8, o.Lang.T("print.paper")),
			Answer: inline(answer, answer.ScaleToFit(62, 62), s.Key),
		}
		for _, l := range s.View.Lines {
			puzzles[i].Moves = append(puzzles[i].Moves, narrate.Line(o.Lang, s.View.Header, l))
		}
	}
	return puzzles, nil
}

package narrate_test

import (
	"slices"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

var header = game.Header{Players: []string{"Ann", "Boris"}}

func TestMoveMadeForAPlayerIsToldAsSuch(t *testing.T) {
	for want, line := range map[string]game.Line{
		"Ann passes.": {Action: game.Pass},
		"Ann runs out of time and misses the turn.":    {Action: game.Pass, Cause: game.Timeout},
		"The turn is skipped without waiting for Ann.": {Action: game.Pass, Cause: game.Skipped},
		"Ann passes. (A bot stood in.)":                {Action: game.Pass, Cause: game.StandIn},
		"Ann runs out of time again and is out.":       {Action: game.Resign, Cause: game.Timeout},
		"Ann is removed from the game.":                {Action: game.Resign, Cause: game.Removed},
	} {
		line.Seat = 1
		if got := (narrate.Narrator{}).Line(i18n.English, header, line); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestResultSaysHowTheLoserLeft(t *testing.T) {
	resigns := func(cause game.Cause) game.Line { return game.Line{Seat: 1, Action: game.Resign, Cause: cause} }
	for want, lines := range map[string][]game.Line{
		"Boris wins: Ann has resigned.":                           {resigns("")},
		"Boris wins: Ann has run out of time.":                    {resigns(game.Timeout)},
		"Boris wins: Ann was removed from the game.":              {resigns(game.Removed)},
		"Boris wins: Ann has resigned. A bot stood in for Boris.": {{Seat: 2, Action: game.Pass, Cause: game.StandIn}, resigns("")},
	} {
		view := game.View{Header: header, Lines: lines, Result: game.Win(2)}
		if got := (narrate.Narrator{}).Result(i18n.English, view); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLimitIsToldAsItNears(t *testing.T) {
	for moves, want := range map[int]string{
		59: "",
		60: "40 moves are left for all players together. Then it is a draw.",
		99: "1 move is left. Then it is a draw.",
	} {
		lines := slices.Repeat([]game.Line{{Dice: 3}, {Seat: 1, Action: game.OfferDraw}, {Seat: 1, Action: game.Pass}}, moves)
		if got := narrate.Limit(i18n.English, game.View{Header: header.With("limit", "100"), Lines: lines}); got != want {
			t.Errorf("after %d moves: got %q, want %q", moves, got, want)
		}
	}
}

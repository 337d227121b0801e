// Package sticks is a tiny fourth game, which only tests play. It follows the
// steps for adding a game in docs/developers/architecture.md, and so keeps them true.
//
// Players take one or two sticks from a heap, and who takes the last one wins.
package sticks

import (
	"cmp"
	"context"
	"embed"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/moments"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/internal/web/site"
)

var (
	//go:embed locales
	words embed.FS
	//go:embed board.js
	board embed.FS
)

// Game returns the kit.
func Game() catalog.Game {
	return catalog.Game{
		Rules:    rules,
		Options:  []catalog.Option{heapOption},
		Presets:  []catalog.Preset{{Name: "short", Seats: 2, MovesEach: 20, Settings: catalog.Settings{"heap": "7"}}},
		NewBot:   func(game.Seat, bot.Options) bot.Player { return counter{} },
		Words:    words,
		Narrator: narrate.Narrator{Move: tellMove, Label: label},
		Stager:   func(game.View) (scene.Stagehand, error) { return stagehand{}, nil },
		Moments:  review,
	}
}

// Board stands in for the folder web/boards/sticks, which a real game would have.
func Board() site.Feature { return site.Feature{Folder: "boards/sticks", Files: board} }

// heaps returns the heap before each line of a view, and after the last.
func heaps(view game.View) ([]int, error) {
	heap, err := readHeap(view.Header)
	all := []int{heap}
	for _, l := range view.Lines {
		heap -= taken(l.Action)
		all = append(all, heap)
	}
	return all, err
}

// best leaves a multiple of three, which wins. It is "" where no move does.
func best(heap int) string {
	if heap%3 == 0 {
		return ""
	}
	return "take " + strconv.Itoa(heap%3)
}

type counter struct{}

func (counter) Move(_ context.Context, view game.View) (string, error) {
	all, err := heaps(view)
	return cmp.Or(best(all[len(view.Lines)]), "take 1"), err
}

func label(lang i18n.Lang, action string) string { return lang.N("do.take", taken(action)) }

func tellMove(lang i18n.Lang, h game.Header, l game.Line) string {
	return lang.N("say.take", taken(l.Action), "Name", narrate.Name(h, l.Seat))
}

// stagehand keeps nothing from move to move, as the game is short.
type stagehand struct{}

func (stagehand) Follow(game.Line) error { return nil }

func (stagehand) Stage(view game.View, _ scene.Viewer) (any, game.Seat, error) {
	match, err := game.Replay(rules, game.Record{Header: view.Header, Lines: view.Lines}) // the game has no secrets
	if err != nil {
		return nil, 0, err
	}
	all, err := heaps(view)
	return map[string]int{"heap": all[len(view.Lines)]}, match.Turn(), err
}

func review(_ context.Context, _ game.Record, view game.View) (r moments.Review, err error) {
	all, err := heaps(view)
	for i, l := range view.Lines {
		if better := best(all[i]); l.Counts() && better != "" && better != l.Action {
			r.Moments = append(r.Moments, moments.Moment{Kind: "let-slip", Line: i, Seat: l.Seat, Better: better})
		}
	}
	return r, err
}

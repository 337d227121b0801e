// Package position tells a program how a game stands and what it may do, for
// the JSON form of the bot protocol. docs/bots/first-bot.md promises its fields.
//
// It stands apart from the kits so that the offline app, which seats no programs, does not carry it.
package position

import (
	"slices"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// In returns the describer for any of the games.
func In(games catalog.List) protocol.Describer {
	return func(view game.View) (protocol.Turn, error) {
		switch view.Game {
		case labyrinth.Rules().Name:
			return ofLabyrinth(view)
		case duel.Rules().Name:
			return ofDuel(view)
		case roaches.Rules().Name:
			return ofRoaches(view)
		default:
			return ofOpenGame(games, view)
		}
	}
}

// ofOpenGame serves a game that has no case of its own. If it hides nothing,
// its view is a record, and the referee lists the actions.
func ofOpenGame(games catalog.List, view game.View) (protocol.Turn, error) {
	g, err := games.Of(view.Header)
	if err != nil {
		return protocol.Turn{}, err
	}
	match, err := game.Replay(g.Rules, game.Record{Header: view.Header, Lines: view.Lines})
	if err != nil {
		return protocol.Turn{}, err
	}
	shared := func(action string) bool { return action == game.OfferDraw || action == game.Resign }
	return protocol.Turn{Actions: slices.DeleteFunc(match.Actions(match.Turn()), shared), Position: struct{}{}}, nil
}

func cellNames(cells []grid.Cell) []string { return append([]string{}, game.Words(cells)...) }

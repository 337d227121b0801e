// Package selfplay plays bots against each other, many games at a time, so that a seed gives the same games on any machine.
package selfplay

import (
	"context"
	"math/rand/v2"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
)

// Forfeit is a resignation that the referee made for a bot.
type Forfeit struct {
	Seat  game.Seat
	Cause error
}

// Play plays a match to its end, with a player for each seat from 1 and dice
// for a game that has them. A player that fails, panics or makes an illegal
// move resigns. The only error is that of ctx.
func Play(ctx context.Context, rules game.Rules, match *game.Match, players []bot.Player, dice *rand.Rand) ([]Forfeit, error) {
	var forfeits []Forfeit
	defer tell(players, match)
	for seat := match.Turn(); seat != 0; seat = match.Turn() {
		if match.NeedsRoll() {
			if _, err := match.Roll(1 + dice.IntN(rules.Die)); err != nil {
				return forfeits, err
			}
		}
		tell(players, match)
		cause := takeTurn(ctx, match, players[seat-1])
		if err := ctx.Err(); err != nil {
			return forfeits, err
		}
		if cause != nil {
			forfeits = append(forfeits, Forfeit{Seat: seat, Cause: cause})
			if _, err := match.Play(seat, game.Resign); err != nil {
				return forfeits, err
			}
		}
	}
	return forfeits, nil
}

func tell(players []bot.Player, match *game.Match) {
	for _, p := range players {
		if w, ok := p.(bot.Watcher); ok {
			w.Watch(match.View())
		}
	}
}

func takeTurn(ctx context.Context, match *game.Match, player bot.Player) (cause error) {
	defer func() {
		if p := recover(); p != nil {
			cause = fault.New("arena.panic", "it broke down: %v", p)
		}
	}()
	action, err := player.Move(ctx, match.View())
	if err != nil {
		return err
	}
	if _, err := match.Play(match.Turn(), action); err != nil {
		return bot.Illegal(action, err)
	}
	return nil
}

package catalog

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

// Advice is what a hint says.
type Advice struct {
	Action string
	Reason narrate.Reason
}

// Advise returns a bot's move for the seat to move, and a reason for it if the kit can give one.
func (g Game) Advise(ctx context.Context, adviser bot.Player, view game.View, inPlay bot.Verbs) (a Advice, err error) {
	if a.Action, err = adviser.Move(ctx, view); err == nil && g.Reasoner != nil {
		a.Reason, err = g.Reasoner(ctx, view, a.Action, inPlay.Allow)
	}
	return a, err
}

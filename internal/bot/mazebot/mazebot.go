// Package mazebot plays Labyrinth.
package mazebot

import (
	"context"
	"math/rand/v2"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/labyrinth"
)

// New returns a bot for a seat. It is a [bot.Factory].
func New(seat game.Seat, o bot.Options) bot.Player {
	return &player{seat: seat, options: o}
}

// A strategy picks a legal action. Each view carries on from the one before.
type strategy interface {
	choose(ctx context.Context, v *labyrinth.View) labyrinth.Action
}

// player reads views for a strategy.
type player struct {
	seat     game.Seat
	options  bot.Options
	view     *labyrinth.View
	read     int // lines
	strategy strategy
}

func (p *player) Move(ctx context.Context, view game.View) (string, error) {
	if err := p.follow(view); err != nil {
		return "", err
	}
	if err := game.CheckMover(p.view, game.Line{Seat: p.seat, Action: game.Pass}); err != nil {
		return "", err
	}
	return p.strategy.choose(ctx, p.view).String(), nil
}

func (p *player) follow(view game.View) error {
	if p.view == nil || len(view.Lines) < p.read {
		v, err := labyrinth.ReadView(view)
		if err != nil {
			return err
		}
		p.view, p.read = v, len(view.Lines)
		p.strategy = newWanderer(p.seat, easyMemory, rand.New(rand.NewPCG(p.options.Seed, uint64(p.seat))))
	}
	for ; p.read < len(view.Lines); p.read++ {
		if err := p.view.Follow(view.Lines[p.read]); err != nil {
			return err
		}
	}
	return nil
}

// Package mazebot plays Labyrinth.
//
// For each move a bot draws what it remembers on sheets, one for each unbroken
// walk (notes). It lays the sheets on the board in the ways that fit, which gives
// weighted partial mazes (belief, world). It finds the best routes in each
// (router), prices every action (judge), and takes the cheapest on average. The
// levels differ in what they remember and in how long they think.
package mazebot

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/labyrinth"
)

// New returns a bot for a seat. It is a [bot.Factory].
func New(seat game.Seat, o bot.Options) bot.Player {
	return &player{seat: seat, options: o}
}

// player reads views for a thinker.
type player struct {
	seat    game.Seat
	options bot.Options
	thinker *thinker
	read    int // lines
}

func (p *player) Move(ctx context.Context, view game.View) (string, error) {
	if err := p.follow(view); err != nil {
		return "", err
	}
	if err := game.CheckMover(p.thinker.view, game.Line{Seat: p.seat, Action: game.Pass}); err != nil {
		return "", err
	}
	return p.thinker.choose(ctx).String(), nil
}

func (p *player) follow(view game.View) error {
	if p.thinker == nil || len(view.Lines) < p.read {
		v, err := labyrinth.ReadView(view)
		if err != nil {
			return err
		}
		p.thinker, p.read = newThinker(v, p.seat, p.options), len(view.Lines)
	}
	for ; p.read < len(view.Lines); p.read++ {
		if err := p.thinker.view.Follow(view.Lines[p.read]); err != nil {
			return err
		}
	}
	return nil
}

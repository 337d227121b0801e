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
	read    bot.Bookmark
}

func (p *player) Move(ctx context.Context, view game.View) (string, error) {
	if err := p.read.CatchUp(view, p.begin, p.follow); err != nil {
		return "", err
	}
	if err := game.CheckMover(p.thinker.view, game.Line{Seat: p.seat, Action: game.Pass}); err != nil {
		return "", err
	}
	return p.thinker.choose(ctx).String(), nil
}

func (p *player) begin(h game.Header) error {
	view, err := labyrinth.ReadView(game.View{Header: h})
	if err == nil {
		p.thinker = newThinker(view, p.seat, p.options)
	}
	return err
}

func (p *player) follow(l game.Line) error { return p.thinker.view.Follow(l) }

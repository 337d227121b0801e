// Package mazebot plays Labyrinth.
//
// For each move a bot draws what it remembers of each path, piece by piece
// (notes). It lays the pieces on the board in the ways that fit, which gives
// weighted partial mazes (belief, world). In each it follows the treasures
// (hoard), finds the best routes to its aim (router) and prices every action (judge).
// It takes the cheapest on average. The
// levels differ in what they remember and in how long they think.
//
// Gentle and the model beginner do none of that. They are novices, who draw
// one piece at a time (sketch) and walk to blank paper nearby, on a few hunches.
package mazebot

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/labyrinth"
)

// New returns a bot for a seat. It is a [bot.Factory].
func New(seat game.Seat, o bot.Options) bot.Player {
	return &player{seat: seat, prepare: func(v *labyrinth.View) chooser {
		if o.Level == bot.Gentle {
			return newGentle(v, seat, o)
		}
		return newThinker(v, seat, o)
	}}
}

// A chooser picks a legal action in the view that it was made for.
type chooser interface {
	choose(ctx context.Context) labyrinth.Action
}

// player reads views for a chooser.
type player struct {
	seat    game.Seat
	prepare func(*labyrinth.View) chooser

	view    *labyrinth.View
	chooser chooser
	read    bot.Bookmark
}

func (p *player) Move(ctx context.Context, view game.View) (string, error) {
	if err := p.read.CatchUp(view, p.begin, p.follow); err != nil {
		return "", err
	}
	if err := game.CheckMover(p.view, game.Line{Seat: p.seat, Action: game.Pass}); err != nil {
		return "", err
	}
	return p.chooser.choose(ctx).String(), nil
}

func (p *player) begin(h game.Header) error {
	view, err := labyrinth.ReadView(game.View{Header: h})
	if err == nil {
		p.view, p.chooser = view, p.prepare(view)
	}
	return err
}

func (p *player) follow(l game.Line) error { return p.view.Follow(l) }

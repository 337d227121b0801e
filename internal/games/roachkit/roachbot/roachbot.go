// Package roachbot plays Roaches, for either side, under any rules and on any flat.
//
// Gentle, easy and normal look one move ahead with weights set by hand. Strong
// searches by expectimax over a small network, which [Train] learns by self-play.
package roachbot

import (
	"cmp"
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/roaches"
)

// New returns a player. It is a [bot.Factory].
func New(seat game.Seat, o bot.Options) bot.Player {
	return &player{seat: seat, prepare: func(setup roaches.Setup) chooser {
		switch o.Level {
		case bot.Gentle:
			return &onePly{board: byEye(setup.Flat), setup: setup, taste: beginnerTaste, fixates: gentleFixates[seat], seed: o.Seed}
		case bot.Easy:
			return &onePly{board: boardOf(setup.Flat), setup: setup, taste: easyTaste, overlooks: easyOverlooks, seed: o.Seed}
		case bot.Strong:
			return newSearcher(boardOf(setup.Flat), setup, cmp.Or(o.Think, bot.DefaultThink))
		default:
			return &onePly{board: boardOf(setup.Flat), setup: setup, taste: normalTaste, seed: o.Seed}
		}
	}}
}

// chooser picks a legal action in an open game. The turn's number varies its random choices.
type chooser interface {
	choose(ctx context.Context, s *roaches.State, roll, turn int) roaches.Action
}

// player follows a view for a chooser.
type player struct {
	seat    game.Seat
	prepare func(roaches.Setup) chooser

	chooser chooser
	view    *roaches.View
	read    bot.Bookmark
}

func (p *player) Move(ctx context.Context, view game.View) (string, error) {
	if err := p.read.CatchUp(view, p.begin, p.follow); err != nil {
		return "", err
	}
	if err := game.CheckMover(p.view, game.Line{Seat: p.seat, Action: game.Pass}); err != nil {
		return "", err
	}
	if p.view.Roll == 0 {
		return "", fault.New("match.no-roll", "the die must be rolled first, with a line like \"dice 4\"")
	}
	return p.chooser.choose(ctx, &p.view.State, p.view.Roll, len(view.Lines)).String(), nil
}

func (p *player) begin(h game.Header) (err error) {
	if p.view, err = roaches.ReadView(game.View{Header: h}); err == nil {
		p.chooser = p.prepare(p.view.Setup())
	}
	return err
}

func (p *player) follow(l game.Line) error {
	_, err := p.view.Follow(l)
	return err
}

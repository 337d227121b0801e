// Package duelbot holds the computer's two parts in Duel: walking a dark maze,
// and drawing one for the other player.
package duelbot

import (
	"context"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
)

// New returns a bot. It is a [bot.Factory].
func New(seat game.Seat, o bot.Options) bot.Player {
	return &player{seat: seat, options: o}
}

// A walker is a way of looking for the treasure.
type walker interface {
	// tried tells it of its own step through an inner side, or of a bump into one.
	tried(way door, walled bool)
	// step returns the way to go, unless the known walls leave none.
	step(ctx context.Context, at int) (grid.Dir, bool)
}

// player follows a view for a walker.
type player struct {
	seat    game.Seat
	options bot.Options

	view   *duel.View
	read   int // lines followed
	board  *board
	walker walker
}

func (p *player) Move(ctx context.Context, view game.View) (string, error) {
	if p.view == nil {
		if err := p.begin(view.Header); err != nil {
			return "", err
		}
	}
	for ; p.read < len(view.Lines); p.read++ {
		if err := p.follow(view.Lines[p.read]); err != nil {
			return "", fault.AtLine(err, view.Lines[p.read].Number)
		}
	}
	dir, ok := p.walker.step(ctx, p.at())
	if !ok {
		return "", fault.New("duelbot.shut-in", "the replies leave no way to the treasure")
	}
	return duel.Action{Dir: dir}.String(), nil
}

func (p *player) begin(h game.Header) error {
	view, err := duel.ReadView(game.View{Header: h})
	if err != nil {
		return err
	}
	if !view.Playing(p.seat) {
		return fault.New("match.out", "seat %d is not in the game", int(p.seat))
	}
	p.view, p.board = view, newBoard(view.Size(), view.Charts[p.seat-1].Errand)
	p.walker = newForgetful(p.board, p.options.Seed)
	return nil
}

func (p *player) follow(l game.Line) error {
	from := p.at()
	if err := p.view.Follow(l); err != nil {
		return err
	}
	if a, err := duel.ParseAction(l.Action); l.Seat == p.seat && err == nil && !a.Pass {
		if way, inner := p.board.door(from, a.Dir); inner {
			p.walker.tried(way, p.at() == from)
		}
	}
	return nil
}

func (p *player) at() int { return p.board.size.Index(p.view.At(p.seat)) }

// Package duelbot holds the computer's two parts in Duel: walking a dark maze,
// and drawing one for the other player. The levels normal and strong walk
// alike, and differ by the maze that they draw.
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
	tried(from int, way door, walled bool)
	// step returns the way to go, unless the known walls leave none.
	step(now situation) (grid.Dir, bool)
}

// dawdle is the number of steps onto one cell that ends a turn.
const dawdle = 5

// situation is what a walker is told besides the sides that it tried.
type situation struct {
	at int
	// movesLeft is its share of the moves before the limit.
	movesLeft int
	// stepsOnto counts this turn's steps by cell.
	stepsOnto []int
}

// player follows a view for a walker.
type player struct {
	seat    game.Seat
	options bot.Options

	view   *duel.View
	read   bot.Bookmark
	board  *board
	walker walker

	movesLeft int // for all seats
	stepsOnto []int
}

// Move takes about a millisecond on the largest maze, so it has no use for ctx or for more time.
func (p *player) Move(_ context.Context, view game.View) (string, error) {
	if err := p.read.CatchUp(view, p.begin, p.follow); err != nil {
		return "", err
	}
	if p.view.Turn() != p.seat || p.board.isGoal[p.at()] {
		return "", fault.New("duelbot.no-move", "seat %d has no move to make here", int(p.seat))
	}
	dir, ok := p.walker.step(situation{at: p.at(), movesLeft: p.movesLeft / view.Seats(), stepsOnto: p.stepsOnto})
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
	if !view.Size().Within(duel.MinSide, grid.MaxSide) {
		return fault.New("duel.size", "the maze is %v; a side must have from %d to %d cells", view.Size(), duel.MinSide, grid.MaxSide).At(h.Line("size"))
	}
	if !view.Playing(p.seat) {
		return fault.New("match.out", "seat %d is not in the game", int(p.seat))
	}
	if p.movesLeft, err = h.Limit(); err != nil {
		return err
	}
	p.view, p.board = view, newBoard(view.Size(), view.Charts[p.seat-1].Errand)
	p.walker, p.stepsOnto = newWalker(p.board, p.options), make([]int, view.Size().Area())
	return nil
}

func newWalker(b *board, o bot.Options) walker {
	switch o.Level {
	case bot.Gentle:
		return newForgetful(b, gentleRecall, o.Seed)
	case bot.Easy:
		return newForgetful(b, easyRecall, o.Seed)
	default:
		return newScout(b, o.Seed)
	}
}

func (p *player) follow(l game.Line) error {
	from := p.at()
	if err := p.view.Follow(l); err != nil {
		return err
	}
	a, err := duel.ParseAction(l.Action)
	if err != nil {
		return nil // the view has taken it, so it is a draw offer or a resignation
	}
	if p.movesLeft--; l.Seat != p.seat {
		return nil
	}
	to := p.at()
	if way, inner := p.board.door(from, a.Dir); inner && !a.Pass {
		p.walker.tried(from, way, to == from)
	}
	if p.stepsOnto[to]++; to == from || p.stepsOnto[to] == dawdle {
		clear(p.stepsOnto)
	}
	return nil
}

func (p *player) at() int { return p.board.size.Index(p.view.At(p.seat)) }

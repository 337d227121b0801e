package session

import (
	"context"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

// Job is a request to an online table. It may wait on any goroutine, and what
// it returns must then be called on the one that has the [Online].
type Job func(context.Context) (finish func() error)

// job makes a request, and then tells the table's own goroutine how it went.
func (o *Online) job(request func(context.Context, remote.Seat) error, then func(ok bool)) Job {
	seat := o.seat
	seat.Table.Language = o.Lang.String()
	return func(ctx context.Context) func() error {
		err := remote.Plainly(request(ctx, seat))
		return func() error {
			if then != nil {
				then(err == nil)
			}
			return err
		}
	}
}

func (o *Online) refusal(err error) Job {
	return o.job(func(context.Context, remote.Seat) error { return err }, nil)
}

// Play makes a move on the position that was last heard. If the game has moved on, the server refuses it.
func (o *Online) Play(action string) Job {
	if len(o.People()) == 0 {
		return o.refusal(fault.New("online.out", "you are out of this game"))
	}
	seq := o.state.Seq
	o.sent = seq
	return o.job(func(ctx context.Context, s remote.Seat) error { return s.Move(ctx, seq, action) }, func(ok bool) {
		if !ok && o.sent == seq {
			o.sent = nothingSent
		}
	})
}

// HandIn gives the table a maze, or for "" one that the computer draws.
func (o *Online) HandIn(maze string) Job {
	kind, size, level := o.kind, o.state.Fields[catalog.SizeKey], o.Level
	return o.job(func(ctx context.Context, s remote.Seat) (err error) {
		if maze == "" {
			if maze, err = kind.DrawMaze(size, level, catalog.SecretSource()); err != nil {
				return err
			}
		}
		board, err := kind.OpenMaze(strings.NewReader(maze))
		if err != nil {
			return err
		}
		maze = board.Mazes[0].Drawing.String()
		return s.HandIn(ctx, maze)
	}, func(ok bool) {
		if ok {
			o.keep(maze)
		}
	})
}

// Hint gives told a move and its reason, if the table allows hints.
func (o *Online) Hint(told func(move, reason string)) Job {
	var move, reason string
	return o.job(func(ctx context.Context, s remote.Seat) (err error) {
		move, reason, err = s.Hint(ctx)
		return err
	}, func(ok bool) {
		if ok {
			told(move, reason)
		}
	})
}

// SeatBot puts a bot in a seat from [Online.Awaited]. For a person it only stands in.
func (o *Online) SeatBot(seat game.Seat) Job {
	if seat == 0 {
		return o.refusal(fault.New("online.nobody-awaited", "the table is not waiting for anybody else"))
	}
	level := o.Level
	return o.job(func(ctx context.Context, s remote.Seat) error { return s.SeatBot(ctx, seat, level) }, nil)
}

// Reclaim takes the person's seat back from a bot.
func (o *Online) Reclaim() Job {
	return o.job(func(ctx context.Context, s remote.Seat) error { return s.Reclaim(ctx) }, nil)
}

// Leave frees the person's seat before the start.
func (o *Online) Leave() Job {
	if !o.Waiting() {
		return o.refusal(fault.New("online.begun", "the game has begun; you can resign, or quit and come back later"))
	}
	return o.job(func(ctx context.Context, s remote.Seat) error { return s.Leave(ctx) }, func(ok bool) { o.left = ok })
}

// Rematch asks for the next game, or agrees to it. It closes this table, and gives sit the new one.
func (o *Online) Rematch(sit func(*Online)) Job {
	var next *Online
	visitor := o.Visitor
	o.askedAgain = true
	return o.job(func(ctx context.Context, s remote.Seat) (err error) {
		if s, err = s.Rematch(ctx); err != nil {
			return err
		}
		// It may have been joined before, and its maze handed in.
		t, _ := o.store.readTicket(s.Table.Link(), visitor.Name)
		next, err = o.store.sit(ctx, s, visitor, t.Maze)
		return err
	}, func(ok bool) {
		if o.askedAgain = ok; ok {
			o.Close()
			sit(next)
		}
	})
}

package table

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/device/yield"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table/ration"
)

// UsualBotPause lets people follow a bot's moves.
const UsualBotPause = 450 * time.Millisecond

// thinkLimit cuts off a bot that is far slower than its work should take.
const thinkLimit = 5 * time.Second

// bots are a table's computer players on this node. One goroutine at a time moves them.
type bots struct {
	mu              sync.Mutex
	running, wanted bool
	// asker is whose share the bots think in: that of whoever last set them going.
	asker ration.Asker
	// hurried is the version at which a player last asked not to wait. endPause ends the pause of version paused.
	hurried, paused int64
	endPause        context.CancelFunc

	// players remember what they worked out. They belong to the running goroutine.
	players  map[botKey]bot.Player
	rewrites int
}

type botKey struct {
	seat  game.Seat
	level bot.Level
}

// wakeBots has this node make the bot's move that the table waits for, in the share of the context's asker if it has one.
func (s *Service) wakeBots(ctx context.Context, t *live) {
	b, asker := &t.bots, ration.AskerOf(ctx)
	b.mu.Lock()
	defer b.mu.Unlock()
	// Addresses are not stored, so the tables that a node has taken over share the zero one.
	b.wanted, b.asker = true, cmp.Or(asker, b.asker, ration.Asker{Guest: t.snap.Load().Owner.Guest})
	if !b.running {
		b.running = true
		s.hold(t.id)
		done := s.queue.Count(b.asker, ration.Idle)
		s.background(func() {
			defer s.release(t)
			defer done()
			for b.next() {
				s.moveBot(t)
			}
		})
	}
}

// next reports whether another move is wanted. If not, the goroutine must end.
func (b *bots) next() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.running, b.wanted = b.wanted, false
	return b.running
}

func (b *bots) askedBy() ration.Asker {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.asker
}

func (b *bots) busy() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.running
}

// pause returns a context that ends as soon as a version of the table is hurried.
func (b *bots) pause(ctx context.Context, version int64) (context.Context, context.CancelFunc) {
	b.mu.Lock()
	defer b.mu.Unlock()
	ctx, b.endPause = context.WithCancel(ctx)
	if b.paused = version; b.hurried == version {
		b.endPause()
	}
	return ctx, b.endPause
}

func (b *bots) hurry(version int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.hurried = max(b.hurried, version); b.paused <= version && b.endPause != nil {
		b.endPause()
	}
}

// Hurry has the bots move without their pause until a person is to move. It is for the position after seq
// moves, and does nothing in a later one, or if another node is moving the bots.
func (s *Service) Hurry(ctx context.Context, id string, a Actor, seq int) error {
	t := s.hold(id)
	defer s.release(t)
	snap, err := s.current(ctx, t)
	switch {
	case err != nil:
		return err
	case snap.SeatOf(a) == 0:
		return ErrNoSeat
	case snap.Seq == seq:
		t.bots.hurry(snap.Version)
	}
	return nil
}

func (b *bots) player(snap *Snapshot, think time.Duration) bot.Player {
	if b.players == nil || b.rewrites != snap.Rewrites {
		b.players, b.rewrites = map[botKey]bot.Player{}, snap.Rewrites
	}
	key := botKey{snap.Turn, snap.Seats[snap.Turn-1].Bot}
	if b.players[key] == nil {
		b.players[key] = snap.newBot(key.level, think)
	}
	return b.players[key]
}

// newBot returns a bot for the seat to move.
func (s *Snapshot) newBot(level bot.Level, think time.Duration) bot.Player {
	seed := s.state.chance("bot " + strconv.Itoa(int(s.Turn)))
	return s.Kind.NewBot(s.Turn, bot.Options{Level: level, Seed: binary.BigEndian.Uint64(seed[:]), Think: think, Verbs: s.state.Verbs})
}

func (s *Service) moveBot(t *live) {
	snap := t.snap.Load()
	if !snap.botToMove() {
		return
	}
	shown := time.Now().Add(s.cfg.BotPause)
	pause, endPause := t.bots.pause(s.life, snap.Version)
	defer endPause()
	// The reply to the last move is shown first: in the offline app, both are work for one thread.
	yield.Sleep(pause, s.cfg.BotPause/4)
	var action string
	err := s.think(ration.For(s.life, t.bots.askedBy), snap, func(ctx context.Context) (err error) {
		action, err = t.bots.player(snap, s.cfg.Think).Move(ctx, snap.View)
		return err
	})
	hurried := !yield.Sleep(pause, time.Until(shown))
	if s.life.Err() != nil {
		return
	}
	// Bots that are left to themselves would otherwise race to the move limit.
	if hurried && snap.personPlays() {
		t.bots.hurry(snap.Version + 1)
	}
	if err != nil {
		// A bot that fails passes, so that the people can play on.
		s.cfg.Log.Error("a bot failed", "num", snap.row.Num, "seq", snap.Seq, "cause", err)
		action, t.bots.players = "", nil
	}
	err = s.change(s.life, t.id, Actor{}, func(e *edit) error {
		if e.before.Version != snap.Version {
			return nil // whoever made the newer version moves the bot
		}
		cause := e.Seats[snap.Turn-1].botCause()
		if action != "" {
			_, err := e.play(snap.Turn, action, cause)
			if err == nil {
				return nil
			}
			s.cfg.Log.Error("a bot's move was illegal", "num", snap.row.Num, "seq", snap.Seq, "cause", fault.Code(err))
		}
		return e.forfeit(cause)
	})
	s.report("a bot's move was not saved", err)
}

// think does a bot's work in its turn, which comes however long it takes.
func (s *Service) think(ctx context.Context, snap *Snapshot, work func(context.Context) error) (err error) {
	kind := ration.Kind{Limit: s.cfg.Think + thinkLimit, Lane: ration.Idle}
	if snap.personPlays() {
		kind.Lane = ration.Owed
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return s.queue.Do(ctx, kind, func(ctx context.Context) error {
		s.thinking.Add(1)
		defer s.thinking.Add(-1)
		return work(ctx)
	})
}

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
	"github.com/igroteka/igroteka/internal/fault"
)

// thinkLimit cuts off a bot that is far slower than its work should take.
const thinkLimit = 5 * time.Second

// bots are a table's computer players on this node. One goroutine at a time moves them.
type bots struct {
	mu              sync.Mutex
	running, wanted bool

	// players remember what they worked out. They belong to the running goroutine.
	players  map[botKey]bot.Player
	rewrites int
}

type botKey struct {
	seat  game.Seat
	level bot.Level
}

// wakeBots has this node make the bot's move that the table waits for.
func (s *Service) wakeBots(t *live) {
	b := &t.bots
	b.mu.Lock()
	defer b.mu.Unlock()
	b.wanted = true
	if !b.running {
		b.running = true
		s.hold(t.id)
		s.background(func() {
			defer s.release(t)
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

func (b *bots) busy() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.running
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
	return s.kind.NewBot(s.Turn, bot.Options{Level: level, Seed: binary.BigEndian.Uint64(seed[:]), Think: think})
}

func (s *Service) moveBot(t *live) {
	snap := t.snap.Load()
	if !snap.botToMove() {
		return
	}
	shown := time.Now().Add(s.cfg.BotPause)
	action, err := s.think(s.life, snap, func() bot.Player { return t.bots.player(snap, s.cfg.Think) })
	if !sleep(s.life, time.Until(shown)) {
		return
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
		if action != "" {
			_, err := e.play(snap.Turn, action)
			if err == nil {
				return nil
			}
			s.cfg.Log.Error("a bot's move was illegal", "num", snap.row.Num, "seq", snap.Seq, "cause", fault.Code(err))
		}
		return e.forfeit()
	})
	s.report("a bot's move was not saved", err)
}

// think waits for a place among the thinkers, and asks a bot for its move.
func (s *Service) think(ctx context.Context, snap *Snapshot, player func() bot.Player) (action string, err error) {
	queues := []chan struct{}{s.unhurried, s.thinkers}
	if snap.personPlays() {
		queues = queues[1:]
	}
	for _, places := range queues {
		select {
		case places <- struct{}{}:
			defer func() { <-places }()
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, s.cfg.Think+thinkLimit)
	defer cancel()
	return player().Move(ctx, snap.View)
}

// Hint returns what a strong bot would do in the actor's place, knowing no
// more than the actor does. The record marks the move that follows.
func (s *Service) Hint(ctx context.Context, id string, a Actor) (string, error) {
	snap, err := s.update(ctx, id, a, func(e *edit) error {
		n, err := e.ownSeat(a, 0)
		switch err = cmp.Or(err, e.running()); {
		case err != nil:
			return err
		case !e.MayHint(a):
			return fault.New("table.no-hints", "hints are only for a game against the computer")
		case !e.before.WaitsFor(n) || e.before.NeedsDice():
			return fault.New("table.hint-turn", "a hint is given on your turn")
		}
		if seat := &e.Seats[n-1]; !seat.Hinted {
			seat.Hinted = true
			seat.Hints++
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	t := s.hold(id)
	defer s.release(t)
	h := &t.hint
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.version != snap.Version {
		action, err := s.think(ctx, snap, func() bot.Player { return snap.newBot(bot.Strong, s.cfg.Think) })
		// A bot that was cut short gives a poor move, which must not be kept.
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return "", err
		}
		h.version, h.action = snap.Version, action
	}
	return h.action, nil
}

// hint is the last one given at a table, so that asking again and again takes no thinker's time.
type hint struct {
	mu      sync.Mutex
	version int64
	action  string
}

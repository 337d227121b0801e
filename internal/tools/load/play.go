package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/internal/games"
)

const (
	// gameLength is the move limit. After it the same two people make a new table and open new sockets.
	gameLength     = 60
	arrivalsAtOnce = 25
)

// crowd is all the tables in play.
type crowd struct {
	options
	nodes []*node

	measuring atomic.Bool
	botMoves  atomic.Int64
	mu        sync.Mutex
	games     int
	// latencies run from sending a move to the opponent's update.
	latencies []time.Duration
}

func measurePlay(ctx context.Context, o options) (object, error) {
	c := &crowd{options: o}
	for range o.nodes {
		n, err := startNode(o)
		if err != nil {
			return nil, err
		}
		defer n.stop()
		c.nodes = append(c.nodes, n)
	}
	pairs, err := c.arrive(ctx)
	if err != nil {
		return nil, err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	for _, p := range pairs {
		go func() { fail(c.play(ctx, p)) }()
	}
	games := games.All().Names()
	for i := range o.bots {
		go func() { fail(c.watchBots(ctx, c.nodes[i%len(c.nodes)].stranger(), games[i%len(games)])) }()
	}
	var used [2]usage
	for i, while := range []time.Duration{o.warm, o.measure} {
		select {
		case <-time.After(while):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
		if used[i], err = readUsage(ctx, o, c.nodes); err != nil {
			return nil, err
		}
		c.measuring.Store(i == 0)
	}
	return c.figures(used[0], used[1])
}

func (c *crowd) figures(from, to usage) (object, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	moves, seconds := float64(len(c.latencies)), to.at.Sub(from.at).Seconds()
	if moves == 0 {
		return nil, errors.New("no move was made")
	}
	microsEach := func(d time.Duration) int { return int(float64(d.Microseconds()) / moves) }
	var peaks []int
	for _, n := range c.nodes {
		peaks = append(peaks, peakMB(n.Process.Pid))
	}
	f := object{
		"tables": c.tables, "games": c.games, "movesPerSec": int(moves / seconds), "peakMB": slices.Max(peaks),
		"p50ms": quantileMS(c.latencies, 0.5), "p99ms": quantileMS(c.latencies, 0.99),
		"serverCores": round((to.servers - from.servers).Seconds() / seconds), "clientCores": round((to.client - from.client).Seconds() / seconds),
	}
	if c.bots > 0 {
		f["botMovesPerSec"] = round(float64(c.botMoves.Load()) / seconds)
	} else {
		f["serverMicrosPerMove"] = microsEach(to.servers - from.servers)
	}
	if to.walBytes > 0 {
		f["postgresMicrosPerMove"], f["walBytesPerMove"] = microsEach(to.postgres-from.postgres), int((to.walBytes-from.walBytes)/moves)
	}
	return f, nil
}

// arrive seats everybody. The first games differ in length, so that they do not all end together.
func (c *crowd) arrive(ctx context.Context) ([]*pair, error) {
	pairs := make([]*pair, c.tables)
	var group errgroup.Group
	group.SetLimit(arrivalsAtOnce)
	for i := range pairs {
		group.Go(func() (err error) {
			if pairs[i], err = newPair(ctx, &c.options, c.nodes, i); err != nil {
				return err
			}
			return pairs[i].sit(ctx, 1+i%gameLength)
		})
	}
	return pairs, group.Wait()
}

// play keeps a pair moving at one table after another, until something fails.
func (c *crowd) play(ctx context.Context, p *pair) error {
	for next := time.Now().Add(time.Duration(p.rng.Float64() * float64(c.pace))); ; next = next.Add(c.pace) {
		time.Sleep(time.Until(next))
		latency, err := p.move()
		if err != nil {
			return err
		}
		c.count(latency, p.over())
		if p.over() {
			err = cmp.Or(p.leave(ctx), p.sit(ctx, gameLength))
		}
		if err = cmp.Or(err, p.stayInSight(ctx)); err != nil {
			return err
		}
	}
}

func (c *crowd) count(latency time.Duration, lastOfGame bool) {
	if !c.measuring.Load() {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latencies = append(c.latencies, latency)
	if lastOfGame {
		c.games++
	}
}

// watchBots keeps two strong bots playing each other.
func (c *crowd) watchBots(ctx context.Context, p *person, game string) error {
	for {
		var t struct{ ID string }
		if err := p.call(ctx, "POST /tables", object{"game": game, "seats": 2, "bots": object{"1": "strong", "2": "strong"}}, &t); err != nil {
			return err
		}
		s, err := p.dial(ctx, t.ID, "")
		for err == nil && s.Status != "over" {
			seq := s.Seq
			if err = s.await(seq + 1); c.measuring.Load() {
				c.botMoves.Add(int64(s.Seq - seq))
			}
		}
		if err != nil {
			return err
		}
		s.close()
	}
}

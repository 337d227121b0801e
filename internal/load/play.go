package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/internal/catalog"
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

	measuring       atomic.Bool
	games, botMoves atomic.Int64
	mu              sync.Mutex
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
	tables, err := c.arrive(ctx)
	if err != nil {
		return nil, err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	for i, seats := range tables {
		go func() { fail(c.play(ctx, i, seats)) }()
	}
	games := catalog.All().Names()
	for i := range o.bots {
		go func() { fail(c.watchBots(ctx, c.node(i), games[i%len(games)])) }()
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

func (c *crowd) node(i int) *node { return c.nodes[i%len(c.nodes)] }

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
		"tables": c.tables, "games": c.games.Load(), "movesPerSec": int(moves / seconds), "peakMB": slices.Max(peaks),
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
func (c *crowd) arrive(ctx context.Context) ([][2]*socket, error) {
	tables := make([][2]*socket, c.tables)
	var group errgroup.Group
	group.SetLimit(arrivalsAtOnce)
	for i := range tables {
		group.Go(func() (err error) {
			tables[i], err = c.sit(ctx, i, 1+i%gameLength)
			return err
		})
	}
	return tables, group.Wait()
}

func (c *crowd) sit(ctx context.Context, i, length int) (seats [2]*socket, err error) {
	var tickets [2]ticket
	plan := object{"game": c.game, "seats": 2, "name": "Ann", "settings": object{"limit": strconv.Itoa(length)}}
	err = c.node(i).call(ctx, "POST /tables", plan, &tickets[0])
	if err == nil {
		err = c.node(i+1).call(ctx, "POST /tables/"+tickets[0].ID+"/join", object{"name": "Boris"}, &tickets[1])
	}
	for seat := 0; seat < len(seats) && err == nil; seat++ {
		seats[seat], err = dial(ctx, c.node(i+seat), tickets[seat])
	}
	return seats, err
}

// play makes random legal moves at one table after another, until something fails.
func (c *crowd) play(ctx context.Context, i int, seats [2]*socket) (err error) {
	rng := rand.New(rand.NewPCG(uint64(i), 0))
	next := time.Now().Add(time.Duration(rng.Float64() * float64(c.pace)))
	for err == nil {
		if seats[0].Status == "over" {
			seats[0].close()
			seats[1].close()
			if c.measuring.Load() {
				c.games.Add(1)
			}
			seats, err = c.sit(ctx, i, gameLength)
			continue
		}
		time.Sleep(time.Until(next))
		next = next.Add(c.pace)
		turn := seats[0].Turn
		err = c.move(seats[turn-1], seats[2-turn], rng)
	}
	return err
}

// move counts a move once it is acknowledged and both seats have seen it.
func (c *crowd) move(mover, opponent *socket, rng *rand.Rand) error {
	seq, sent := mover.Seq+1, time.Now()
	if err := mover.move(rng); err != nil {
		return err
	}
	if err := opponent.await(seq); err != nil {
		return err
	}
	latency := time.Since(sent)
	if err := mover.await(seq); err != nil {
		return err
	}
	if c.measuring.Load() {
		c.mu.Lock()
		c.latencies = append(c.latencies, latency)
		c.mu.Unlock()
	}
	return nil
}

// watchBots keeps two strong bots playing each other.
func (c *crowd) watchBots(ctx context.Context, n *node, game string) error {
	for {
		var t ticket
		if err := n.call(ctx, "POST /tables", object{"game": game, "seats": 2, "bots": object{"1": "strong", "2": "strong"}}, &t); err != nil {
			return err
		}
		s, err := dial(ctx, n, t)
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

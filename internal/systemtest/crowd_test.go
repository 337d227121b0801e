//go:build unix

package systemtest

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/table"
)

// crowd is people who play one game after another through some nodes.
type crowd struct {
	t       *testing.T
	nodes   []*node
	web     *http.Client
	parties []*party
	leaving atomic.Bool
	gone    atomic.Int64

	moves, races, retries, toldFull, cutSockets atomic.Int64
}

// party is two people, or one and a bot, who keep to one kind of game.
type party struct {
	game   string
	people int
	moves  atomic.Int64
	// tables has the players of each game so far. It is read once the party has gone.
	tables [][]*player
}

// startCrowd has each game played by two people, and by a person and a bot.
func startCrowd(t *testing.T, nodes []*node) *crowd {
	c := &crowd{t: t, nodes: nodes, web: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 32}}}
	t.Cleanup(c.web.CloseIdleConnections)
	for _, name := range catalog.All().Names() {
		c.parties = append(c.parties, &party{game: name, people: 2}, &party{game: name, people: 1})
	}
	var playing errgroup.Group
	t.Cleanup(func() { _ = playing.Wait() })
	for i, p := range c.parties {
		playing.Go(func() error {
			defer c.gone.Add(1)
			if err := c.host(t.Context(), p, uint64(i)); err != nil && t.Context().Err() == nil {
				t.Errorf("%s for %d: %v", p.game, p.people, err)
			}
			return nil
		})
	}
	c.awaitEveryParty()
	return c
}

// api returns where a node's API is, counting round and round.
func (c *crowd) api(node int) (string, error) {
	if address := c.nodes[node%len(c.nodes)].address.Load(); address != nil {
		return *address + "/api/v1", nil
	}
	return "", errors.New("the node is down")
}

const guestName = "Евлампия"

func (c *crowd) host(ctx context.Context, p *party, seed uint64) error {
	guests := make([]client, p.people)
	for i := range guests {
		guests[i].crowd = c
		a, err := guests[i].ask(ctx, i, "PUT /me", map[string]string{"name": guestName}, &struct{}{})
		if err != nil {
			return err
		}
		guests[i].cookie, _, _ = strings.Cut(a.header.Get("Set-Cookie"), ";")
	}
	for rng := rand.New(rand.NewPCG(seed, 0)); !c.leaving.Load(); {
		players, err := c.seat(ctx, p, guests, rng)
		if err != nil {
			return err
		}
		p.tables = append(p.tables, players)
		group, ctx := errgroup.WithContext(ctx)
		for _, player := range players {
			group.Go(func() error { return player.play(ctx) })
		}
		if err := group.Wait(); err != nil {
			return err
		}
	}
	return nil
}

func (c *crowd) seat(ctx context.Context, p *party, guests []client, rng *rand.Rand) ([]*player, error) {
	route, body := "POST /tables", map[string]any{"game": p.game, "seats": 2}
	if p.people == 1 {
		body["bots"] = map[string]string{"2": "easy"}
	}
	var players []*player
	for i, guest := range guests {
		next := &player{
			client: guest, rng: rand.New(rand.NewPCG(rng.Uint64(), 0)), acknowledged: map[int]server.MoveJSON{},
			progress: func() { p.moves.Add(1); c.moves.Add(1) },
		}
		var ticket table.Ticket
		if _, err := guest.ask(ctx, i, route, body, &ticket); err != nil {
			return nil, err
		}
		next.Ticket, players = ticket, append(players, next)
		next.ID = players[0].ID
		route, body = "POST /tables/"+next.ID+"/join", nil
	}
	return players, nil
}

// awaitMoves waits until some more moves have been acknowledged.
func (c *crowd) awaitMoves() {
	c.t.Helper()
	enough := c.moves.Load() + movesBetween
	await(c.t, "more moves", func() bool { return c.moves.Load() >= enough })
}

// awaitEveryParty waits until each party has made more moves than can have been on their way.
func (c *crowd) awaitEveryParty() {
	c.t.Helper()
	enough := map[*party]int64{}
	for _, p := range c.parties {
		enough[p] = p.moves.Load() + 4
	}
	await(c.t, "every table to move", func() bool {
		return !slices.ContainsFunc(c.parties, func(p *party) bool { return p.moves.Load() < enough[p] })
	})
}

// leave has everybody resign, and waits until each has heard that the game is over.
func (c *crowd) leave() {
	c.t.Helper()
	c.leaving.Store(true)
	await(c.t, "every client to catch up", func() bool { return c.gone.Load() == int64(len(c.parties)) })
}

// tables lists the players of every game, once the crowd has left.
func (c *crowd) tables() (all [][]*player) {
	for _, p := range c.parties {
		all = append(all, p.tables...)
	}
	return all
}

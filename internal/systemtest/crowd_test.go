//go:build unix

package systemtest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/table"
)

// crowd is people who play one game after another through some nodes.
type crowd struct {
	t       *testing.T
	nodes   []*node
	web     *http.Client
	parties []*party
	// tournaments has those of each organiser. It is read once they have gone.
	tournaments [][]*tournament

	people  sync.WaitGroup
	present atomic.Int64
	leaving atomic.Bool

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
	for _, name := range games.All().Names() {
		c.parties = append(c.parties, &party{game: name, people: 2}, &party{game: name, people: 1})
	}
	t.Cleanup(c.people.Wait)
	for i, p := range c.parties {
		c.gather(fmt.Sprint(p.game, " for ", p.people), func(ctx context.Context) error { return c.host(ctx, p, uint64(i)) })
	}
	c.awaitEveryParty()
	return c
}

// gather sets some people going. They stay until the crowd leaves.
func (c *crowd) gather(who string, do func(context.Context) error) {
	c.present.Add(1)
	c.people.Go(func() {
		defer c.present.Add(-1)
		if err := do(c.t.Context()); err != nil && c.t.Context().Err() == nil {
			c.t.Errorf("%s: %v", who, err)
		}
	})
}

// api returns where a node's API is, counting round and round.
func (c *crowd) api(node int) (string, error) {
	if address := c.nodes[node%len(c.nodes)].address.Load(); address != nil {
		return *address + "/api/v1", nil
	}
	return "", errors.New("the node is down")
}

const (
	guestName = "Евлампия"
	// gamesPerGuest keeps careers short, since each look at a rating reads the whole of one.
	gamesPerGuest = 20
)

func (c *crowd) newGuest(ctx context.Context, node int) (client, error) {
	guest := client{crowd: c}
	a, err := guest.ask(ctx, node, "PUT /me", map[string]string{"name": guestName}, &struct{}{})
	guest.cookie, _, _ = strings.Cut(a.header.Get("Set-Cookie"), ";")
	return guest, err
}

func (c *crowd) host(ctx context.Context, p *party, seed uint64) (err error) {
	guests := make([]client, p.people)
	for rng := rand.New(rand.NewPCG(seed, 0)); !c.leaving.Load(); {
		for i := 0; i < len(guests) && len(p.tables)%gamesPerGuest == 0; i++ {
			if guests[i], err = c.newGuest(ctx, i); err != nil {
				return err
			}
		}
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
		var ticket table.Ticket
		if _, err := guest.ask(ctx, i, route, body, &ticket); err != nil {
			return nil, err
		}
		next := guest.newPlayer(ticket, rng)
		next.party, players = p, append(players, next)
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

// leave has everybody resign, and waits until each has heard that the game, or the tournament, is over.
func (c *crowd) leave() {
	c.t.Helper()
	c.leaving.Store(true)
	await(c.t, "every client to catch up", func() bool { return c.present.Load() == 0 })
}

// tables lists the players of every game, once the crowd has left.
func (c *crowd) tables() (all [][]*player) {
	for _, p := range c.parties {
		all = append(all, p.tables...)
	}
	for _, cup := range slices.Concat(c.tournaments...) {
		all = slices.AppendSeq(all, maps.Values(cup.tables))
	}
	return all
}

//go:build unix

package systemtest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

const (
	retryPause  = 20 * time.Millisecond
	longestGame = 40
)

// client is a guest who repeats each request, at one node after another, until it is answered.
type client struct {
	crowd  *crowd
	cookie string
}

// answer is a status below 500, with its body.
type answer struct {
	status int
	header http.Header
	body   []byte
}

func (c client) call(ctx context.Context, firstNode int, route string, body any) (answer, error) {
	for n := firstNode; ctx.Err() == nil; n++ {
		a, err := c.try(ctx, n, route, body)
		if a.status == http.StatusInternalServerError {
			return a, fmt.Errorf("%s: the node did not know what was wrong: %s", route, a.body)
		} else if err == nil && a.status < http.StatusInternalServerError {
			return a, nil
		}
		c.crowd.retries.Add(1)
		if a.status == http.StatusInsufficientStorage {
			c.crowd.toldFull.Add(1)
		}
		time.Sleep(retryPause)
	}
	return answer{}, ctx.Err()
}

func (c client) try(ctx context.Context, node int, route string, body any) (answer, error) {
	method, path, _ := strings.Cut(route, " ")
	address, err := c.crowd.api(node)
	if err != nil {
		return answer{}, err
	}
	content, _ := json.Marshal(body)
	request, err := http.NewRequestWithContext(ctx, method, address+path, bytes.NewReader(content))
	if err != nil {
		return answer{}, err
	}
	request.Header.Set("Cookie", c.cookie)
	response, err := c.crowd.web.Do(request)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	content, err = io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, content}, err
}

// ask is call for a request that must succeed.
func (c client) ask(ctx context.Context, node int, route string, body, into any) (answer, error) {
	a, err := c.call(ctx, node, route, body)
	if err != nil {
		return a, err
	} else if a.status >= http.StatusMultipleChoices {
		return a, fmt.Errorf("%s: status %d: %s", route, a.status, a.body)
	}
	return a, json.Unmarshal(a.body, into)
}

// player is a client at a table. It learns of its turn from its socket alone,
// so a node that misses a change stalls the game, and fails the test.
type player struct {
	client
	table.Ticket
	// name is the player's in a tournament.
	name string
	rng  *rand.Rand
	// longest is the move from which the player resigns, so that games also begin and end under faults.
	longest int
	// party, if set, counts the player's moves.
	party *party

	// heard is the log that the socket gave, and acknowledged the player's own moves by their seq.
	heard        []server.MoveJSON
	acknowledged map[int]server.MoveJSON
	// result and rating are what the player was told at the end.
	result string
	rating rating
}

func (c client) newPlayer(ticket table.Ticket, rng *rand.Rand) *player {
	return &player{
		client: c, Ticket: ticket, rng: rand.New(rand.NewPCG(rng.Uint64(), 0)), longest: longestGame,
		acknowledged: map[int]server.MoveJSON{},
	}
}

var errCut = errors.New("the socket is cut")

// play plays until the socket says that the game is over, and asks for the new rating. Opponents begin on different nodes.
func (p *player) play(ctx context.Context) error {
	for node := int(p.Seat); ctx.Err() == nil; node++ {
		if err := p.follow(ctx, node); err == nil {
			_, err = p.ask(ctx, node+1, "GET /tables/"+p.ID+"/rating", nil, &p.rating)
			return err
		} else if !errors.Is(err, errCut) {
			return err
		}
		time.Sleep(retryPause)
	}
	return ctx.Err()
}

func (p *player) follow(ctx context.Context, node int) error {
	address, err := p.crowd.api(node)
	if err != nil {
		return errCut
	}
	address += fmt.Sprintf("/tables/%s/socket?after=%d", p.ID, len(p.heard))
	conn, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{ //nolint:bodyclose // Dial sees to it
		HTTPClient: p.crowd.web, HTTPHeader: http.Header{"Cookie": {p.cookie}},
	})
	if err != nil {
		return errCut
	}
	defer conn.CloseNow() //nolint:errcheck // it may be cut already
	for {
		_, text, err := conn.Read(ctx)
		if err != nil {
			p.crowd.cutSockets.Add(1)
			return errCut
		}
		var update server.TableJSON
		if err := json.Unmarshal(text, &update); err != nil {
			return err
		} else if update.LogJSON == nil {
			continue // a ping
		}
		if update.From != len(p.heard) {
			return fmt.Errorf("a client with %d moves was sent those from %d", len(p.heard), update.From)
		}
		p.heard = append(p.heard, update.Moves...)
		if update.Status == table.Over {
			p.result = update.Result
			return nil
		}
		if _, moved := p.acknowledged[update.Seq]; update.Turn == p.Seat && !moved {
			if err := p.move(ctx, update.Seq, p.choose(update.ProgressJSON)); err != nil {
				return err
			}
		}
	}
}

// choose returns one action, or two to race: mostly different ones, and sometimes the same twice.
func (p *player) choose(now server.ProgressJSON) []string {
	if now.Seq >= p.longest || p.crowd.leaving.Load() {
		return []string{game.Resign}
	}
	actions := slices.DeleteFunc(now.Actions, func(a string) bool { return a == game.Resign || a == game.OfferDraw })
	chosen := make([]string, 1+p.rng.IntN(2))
	for i := range chosen {
		chosen[i] = actions[p.rng.IntN(len(actions))]
	}
	return chosen
}

// move sends the actions at once, to different nodes. Just one action may be acknowledged, though to both senders.
func (p *player) move(ctx context.Context, seq int, actions []string) error {
	answers, errs := make([]answer, len(actions)), make([]error, len(actions))
	var senders sync.WaitGroup
	for i, action := range actions {
		senders.Go(func() {
			answers[i], errs[i] = p.call(ctx, seq/2+i, "POST /tables/"+p.ID+"/moves", map[string]any{"seq": seq, "action": action})
		})
	}
	senders.Wait()
	if err := errors.Join(errs...); err != nil {
		return err
	}
	won := slices.IndexFunc(answers, func(a answer) bool { return a.status == http.StatusOK })
	for i, a := range answers {
		same := won >= 0 && actions[i] == actions[won]
		if won < 0 || same && !bytes.Equal(a.body, answers[won].body) || !same && a.status != http.StatusConflict {
			return fmt.Errorf("move %d, of %q: %q got status %d: %s", seq, actions, actions[i], a.status, a.body)
		}
		if !same {
			p.crowd.races.Add(1)
		}
	}
	var told table.Answer
	if err := json.Unmarshal(answers[won].body, &told); err != nil {
		return err
	}
	p.acknowledged[seq] = server.MoveJSON{Seat: p.Seat, Action: actions[won], Reply: told.Reply}
	if p.crowd.moves.Add(1); p.party != nil {
		p.party.moves.Add(1)
	}
	return nil
}

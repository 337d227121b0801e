package app_test

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/stats"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

const (
	classSize = 40
	// The addresses are only told to the server, as a proxy would tell them.
	school, elsewhere = "192.0.2.1", "192.0.2.2"
)

// crowd is a server with its usual limits and bots, and those who use it.
type crowd struct {
	*testing.B
	node *webtest.Node
}

func gather(b *testing.B, botPause time.Duration) crowd {
	return crowd{b, webtest.Start(b, webtest.Options{
		Features: app.Everything,
		Tables:   table.Config{Think: bot.DefaultThink, BotPause: botPause},
		Server: server.Config{
			RateLimit: server.DefaultRateLimit, PublicURL: &url.URL{Scheme: "http", Host: "example.org"}, Log: slog.New(slog.DiscardHandler),
		},
	})}
}

func (c crowd) guest(address, name string) *webtest.Client {
	client := c.node.Client()
	client.Header.Set("X-Forwarded-For", address)
	client.Call("PUT /me", map[string]string{"name": name}).Want(http.StatusOK)
	return client
}

// class opens a class or a tournament at the school, begins it with a request, and returns its path and its pupils.
func (c crowd) class(tournament bool, begin string, asked map[string]any) (path string, pupils []*seat) {
	teacher := c.guest(school, "Teacher")
	created := teacher.Call("POST /classes", map[string]any{"title": "5 B", "tournament": tournament}).Want(http.StatusCreated)
	path = "/classes/" + webtest.Decode[struct{ ID string }](created).ID
	for i := range classSize {
		name := fmt.Sprint("Pupil ", i)
		pupils = append(pupils, &seat{Client: c.guest(school, name)})
		pupils[i].Call("POST "+path+"/join", map[string]string{"name": name}).Want(http.StatusOK)
	}
	teacher.Call("POST "+path+begin, asked).Want(http.StatusNoContent)
	for _, p := range pupils {
		p.table = webtest.Decode[struct{ Table string }](p.Call("GET "+path, nil).Want(http.StatusOK)).Table
	}
	return path, pupils
}

// cartographers are a class in which each pupil walks a maze alone, and the computer draws the maps.
func (c crowd) cartographers() []*seat {
	_, pupils := c.class(false, "/rounds", map[string]any{"game": "labyrinth", "preset": "traditional", "size": 1, "help": "cartographer"})
	return pupils
}

// seat is a person at a table.
type seat struct {
	*webtest.Client
	table string
}

// againstBot seats a person at Roaches, whose strong bot takes the longest to think.
func againstBot(c *webtest.Client) *seat {
	return &seat{c, c.Create(map[string]any{"game": "roaches", "bots": map[int]bot.Level{2: bot.Strong}}).ID}
}

// move makes a random move if it is the person's turn. If it makes none, the answer is the zero one.
func (s *seat) move(seen *tally) table.Answer {
	answer := seen.count(s.Call("GET /tables/"+s.table, nil))
	if answer.Status != http.StatusOK {
		return table.Answer{}
	}
	t := webtest.Decode[server.TableJSON](answer)
	actions := slices.DeleteFunc(t.Actions, func(a string) bool {
		return a == game.Resign || a == game.OfferDraw || t.Game == "labyrinth" && !strings.HasPrefix(a, "go ")
	})
	if len(actions) == 0 {
		return table.Answer{}
	}
	began := time.Now()
	answer = seen.count(s.Move(s.table, t.Seq, actions[rand.IntN(len(actions))]))
	seen.time("move", began)
	if answer.Status != http.StatusOK {
		return table.Answer{}
	}
	return webtest.Decode[table.Answer](answer)
}

// moveAndChart does what a cartographer's page does.
func (s *seat) moveAndChart(seen *tally) webtest.Response {
	s.move(seen)
	began := time.Now()
	defer seen.time("map", began)
	return seen.count(s.Call("GET /tables/"+s.table+"/map", nil))
}

// moveAndAwait moves, and waits for the bot's reply. After the end it begins another game.
func (s *seat) moveAndAwait(seen *tally) {
	if s.Table(s.table).Status == table.Over {
		*s = *againstBot(s.Client)
	}
	// A bot that has fainted skips its turn.
	if made := s.move(seen); made.Turn == 2 {
		began := time.Now()
		seen.count(s.Call(fmt.Sprintf("GET /tables/%s?after=%d", s.table, made.Seq), nil))
		seen.time("bot", began)
	}
}

// tally is what some people saw. It is safe for concurrent use.
type tally struct {
	mu    sync.Mutex
	times map[string][]float64
	// refused are the answers that say why and when to come back, and failed all other errors.
	refused, failed int
}

func newTally() *tally { return &tally{times: map[string][]float64{}} }

func (t *tally) time(what string, began time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.times[what] = append(t.times[what], time.Since(began).Seconds()*1000)
}

func (t *tally) count(r webtest.Response) webtest.Response {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case r.Status == http.StatusTooManyRequests && r.Header.Get("Retry-After") != "":
		t.refused++
	case r.Status >= http.StatusBadRequest:
		t.failed++
	}
	return r
}

// ms returns a quantile of the times that something took.
func (t *tally) ms(what string, quantile float64) float64 {
	if len(t.times[what]) == 0 {
		return 0
	}
	return stats.Quantile(t.times[what], quantile)
}

// habit is something that a person does again and again.
type habit struct {
	every time.Duration
	do    func(*tally)
}

// live follows the habits for a time, each from a moment of its own, and returns what their people saw.
func live(ctx context.Context, d time.Duration, habits []habit) *tally {
	ctx, cancel := context.WithTimeout(ctx, d)
	defer cancel()
	seen := newTally()
	var all sync.WaitGroup
	for _, h := range habits {
		all.Go(func() {
			for wait := rand.N(cmp.Or(h.every, 1)); ctx.Err() == nil; wait = h.every {
				select {
				case <-time.After(wait):
					h.do(seen)
				case <-ctx.Done():
				}
			}
		})
	}
	all.Wait()
	return seen
}

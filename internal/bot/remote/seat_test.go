package remote_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve runs the real server under a sub-path, behind whatever a test puts in front of it.
func serve(t *testing.T, front func(w http.ResponseWriter, r *http.Request, next http.Handler)) (base string) {
	t.Helper()
	db, err := sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "games.db"))
	check(t, err)
	t.Cleanup(func() { db.Close() })
	quiet := slog.New(slog.DiscardHandler)
	tables := table.Start(table.Config{Store: db, Games: games.All(), Log: quiet, Think: time.Millisecond})
	t.Cleanup(func() { tables.Close() })
	api := http.StripPrefix("/games", server.New(server.Config{Store: db, Tables: tables, Games: games.All(), Log: quiet}))
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { front(w, r, api) }))
	t.Cleanup(site.Close)
	return site.URL + "/games"
}

func plainly(w http.ResponseWriter, r *http.Request, next http.Handler) { next.ServeHTTP(w, r) }

// create has a host, who takes no seat, open a table for two, and returns its link.
func create(t *testing.T, base, plan string) string {
	t.Helper()
	resp, err := http.Post(base+"/api/v1/tables", "application/json", strings.NewReader(`{"name": "Ann", "seats": 2, "host": true, `+plan+`}`))
	check(t, err)
	defer resp.Body.Close()
	var created struct{ ID, Detail string }
	check(t, json.NewDecoder(resp.Body).Decode(&created))
	if created.ID == "" {
		t.Fatal(created.Detail)
	}
	return base + "/t/" + created.ID
}

func join(t *testing.T, link string) (remote.Seat, error) {
	t.Helper()
	at, err := remote.ParseTable(link)
	check(t, err)
	return at.Join(t.Context(), "Robbie")
}

// seated returns an entrant that insists on never being shown a secret.
func seated(t *testing.T, e protocol.Entrant) remote.Bot {
	return remote.Bot{
		Sit: func(h game.Header, seat game.Seat) (bot.Player, error) {
			g, err := games.All().Of(h)
			if err == nil {
				err = g.CheckView(game.View{Header: h}, g.MazeKeys...)
			}
			if err != nil {
				return nil, err
			}
			player, leave, err := e.Sit(g.NewBot, seat, protocol.Terms{Think: time.Millisecond, Timeout: time.Minute})
			t.Cleanup(leave)
			return player, err
		},
		Draw: func(_, size string) (string, error) {
			extent, _ := grid.ParseSize(size)
			maze, err := duel.Generate(extent, rand.New(rand.NewPCG(1, 1)))
			if err != nil {
				return "", err
			}
			return maze.Drawing().String(), nil
		},
	}
}

// play seats easy against an entrant, and returns the record and the entrant's error.
func play(t *testing.T, link string, second protocol.Entrant) (game.Record, error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	first, err := join(t, link)
	check(t, err)
	var group errgroup.Group
	var told game.Result
	group.Go(func() (err error) {
		told, err = first.Play(ctx, seated(t, protocol.Entrant{Level: bot.Easy}))
		return err
	})
	api := strings.Replace(link, "/t/", "/api/v1/tables/", 1)
	seat, err := join(t, api)
	check(t, err)
	_, failure := seat.Play(ctx, seated(t, second))
	check(t, group.Wait())

	resp, err := http.Get(api + "/record")
	check(t, err)
	defer resp.Body.Close()
	_, match, err := games.All().Replay(resp.Body)
	check(t, err)
	if told == game.Open || told != match.Result() {
		t.Errorf("the bot was told %v, and the result is %v", told, match.Result())
	}
	return match.Record(), failure
}

func TestBotsPlayEveryGameToItsEnd(t *testing.T) {
	base := serve(t, plainly)
	for _, plan := range []string{
		`"game": "labyrinth", "settings": {"limit": "20"}`,
		`"game": "roaches", "settings": {"limit": "10"}`,
		`"game": "duel", "preset": "quick"`,
		`"game": "duel", "preset": "quick", "draw": true`,
	} {
		link := create(t, base, plan)
		if record, err := play(t, link, protocol.Entrant{Level: bot.Normal}); err != nil || strings.Contains(record.String(), game.Resign) {
			t.Errorf("%s: %v\n%s", plan, err, record)
		}
		if _, err := join(t, link); err == nil || !strings.Contains(err.Error(), "409") {
			t.Errorf("a full table gave %v", err)
		}
	}
}

func TestLostAnswersChangeNothing(t *testing.T) {
	var moves, looks atomic.Int32
	base := serve(t, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		switch {
		case strings.HasSuffix(r.URL.Path, "/moves") && moves.Add(1)%4 == 1:
			next.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		case strings.HasSuffix(r.URL.Path, "/record") && looks.Add(1) == 3:
			w.WriteHeader(http.StatusBadGateway)
		default:
			next.ServeHTTP(w, r)
		}
	})
	record, err := play(t, create(t, base, `"game": "duel", "settings": {"size": "12x12", "limit": "9"}`), protocol.Entrant{Level: bot.Strong})
	if err != nil || len(record.Lines) != 9 || moves.Load() < 11 {
		t.Errorf("%v, after %d requests to move:\n%s", err, moves.Load(), record)
	}
}

func TestAProgramThatCheatsResigns(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the program is a shell script")
	}
	link := create(t, serve(t, plainly), `"game": "roaches"`)
	record, err := play(t, link, protocol.Entrant{Command: `while read -r line; do [ "$line" != your-move ] || echo fly; done`})
	if fault.Code(err) != "remote.forfeit" || !strings.Contains(err.Error(), `"fly" is illegal`) || record.Result != game.Win(1) {
		t.Errorf("%v\n%s", err, record)
	}
}

func TestJoiningIsNeverRepeated(t *testing.T) {
	var calls atomic.Int32
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if calls.Add(1); strings.Contains(r.URL.Path, "page") {
			_, _ = io.WriteString(w, "<html>")
			return
		}
		http.Error(w, `{"detail": "down\u001b[2J"}`, http.StatusBadGateway)
	}))
	defer site.Close()
	if _, err := join(t, site.URL+"/t/abc?lang=ru#top"); err == nil || err.Error() != "the server answered 502: down [2J" || calls.Load() != 1 {
		t.Errorf("got %v after %d calls", err, calls.Load())
	}
	if _, err := join(t, site.URL+"/t/page/"); fault.Code(err) != "remote.foreign" {
		t.Errorf("got %v", err)
	}
	for _, link := range []string{"", "abc", "/t/abc", "ftp://example.org/t/abc", "https://example.org/", "https://example.org/t/"} {
		if _, err := remote.ParseTable(link); !errors.Is(err, fault.New("remote.link", "")) {
			t.Errorf("%q: got %v", link, err)
		}
	}
}

package app_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

const (
	// spell is how long each measurement takes. Run these benchmarks with -benchtime 1x.
	spell = 4 * time.Second
	// mostSlowing is how many times its quiet time a move may take beside a greedy guest.
	mostSlowing = 5
)

// greed prepares a greedy guest's load, and returns what keeps it up until ctx ends.
type greed func(c crowd, address string) func(ctx context.Context, seen *tally)

// BenchmarkGreedyGuest has a class of cartographers and a person with a bot play, first in quiet
// and then beside a greedy guest, who is behind their own address or another. Bots make no pause.
func BenchmarkGreedyGuest(b *testing.B) {
	for _, greedy := range []struct {
		name    string
		prepare greed
	}{{"worksheets", worksheets}, {"maps", hugeMaps}, {"bots", botTables}} {
		for _, from := range [][2]string{{"classmate", school}, {"stranger", elsewhere}} {
			b.Run(greedy.name+"/"+from[0], func(b *testing.B) { gather(b, 0).suffer(greedy.prepare, from[1]) })
		}
	}
}

func (c crowd) suffer(prepare greed, address string) {
	habits := []habit{{200 * time.Millisecond, againstBot(c.guest(school, "Ann")).moveAndAwait}}
	for _, pupil := range c.cartographers() {
		habits = append(habits, habit{time.Second, func(seen *tally) { pupil.moveAndChart(seen) }})
	}
	keepUp := prepare(c, address)
	quiet, greedy := live(c.Context(), spell, habits), newTally()

	ctx, stop := context.WithCancel(c.Context())
	var load sync.WaitGroup
	load.Go(func() { keepUp(ctx, greedy) })
	time.Sleep(time.Second)
	loaded := live(ctx, spell, habits)
	stop()
	load.Wait()

	for _, what := range []string{"move", "bot", "map"} {
		before, after := quiet.ms(what, 0.5), loaded.ms(what, 0.5)
		c.ReportMetric(before, what+"-quiet-ms")
		c.ReportMetric(after, what+"-loaded-ms")
		if after == 0 || what != "map" && after > mostSlowing*before {
			c.Errorf("the median %s took %.1f ms, and %.1f ms in quiet", what, after, before)
		}
	}
	c.ReportMetric(0, "ns/op")
	c.ReportMetric(quiet.ms("move", 0.95), "move-quiet-p95-ms")
	c.ReportMetric(loaded.ms("move", 0.95), "move-loaded-p95-ms")
	c.ReportMetric(float64(greedy.refused), "greedy-refusals")
	if c.wantNoLimit(loaded); greedy.refused == 0 {
		c.Error("the greedy guest was never refused")
	}
}

func (c crowd) wantNoLimit(seen *tally) {
	lost := seen.refused + seen.failed
	if maps := len(seen.times["map"]); maps > 0 {
		c.ReportMetric(float64(maps), "maps")
	}
	c.ReportMetric(float64(lost), "failures")
	if lost > 0 {
		c.Errorf("%d of the class's requests were refused and %d failed, with %d maps asked for", seen.refused, seen.failed, len(seen.times["map"]))
	}
}

// insist keeps so many requests open, and repeats one that was turned down after a second.
func insist(ctx context.Context, requests int, ask func(i int) (status int)) {
	var all sync.WaitGroup
	for i := range requests {
		all.Go(func() {
			for ctx.Err() == nil {
				if ask(i) >= http.StatusBadRequest {
					time.Sleep(time.Second)
				}
			}
		})
	}
	all.Wait()
}

// worksheets keeps 40 requests open, each for 40 puzzles of the hardest grade. Printing needs no name.
func worksheets(c crowd, address string) func(context.Context, *tally) {
	return func(ctx context.Context, seen *tally) {
		insist(ctx, 40, func(int) int {
			request, _ := http.NewRequestWithContext(ctx, http.MethodGet, c.node.Address+"/print/sheets?sheet=puzzles&grade=3&count=40", nil)
			request.Header.Set("X-Forwarded-For", address)
			answer, err := http.DefaultClient.Do(request)
			if err != nil {
				return 0
			}
			defer answer.Body.Close()
			_, _ = io.Copy(io.Discard, answer.Body) // the end of the spell may cut it short
			return seen.count(webtest.Response{Status: answer.StatusCode, Header: answer.Header}).Status
		})
	}
}

// hugeMaps plays on at twelve tables of 12×12 with eight seats and the cartographer, from move 100.
func hugeMaps(c crowd, address string) func(context.Context, *tally) {
	greedy, tables := c.guest(address, "Greedy"), make([]*seat, 12)
	for i := range tables {
		tables[i] = &seat{greedy, greedy.Create(map[string]any{
			"game": "labyrinth", "preset": "traditional", "settings": map[string]string{"size": "12x12"},
			"help": "cartographer", "players": []string{"A", "B", "C", "D", "E", "F", "G", "H"},
		}).ID}
		for range 100 {
			tables[i].move(newTally())
		}
	}
	return func(ctx context.Context, seen *tally) {
		insist(ctx, len(tables), func(i int) int { return tables[i].moveAndChart(seen).Status })
	}
}

// botTables asks for 200 tables at which two strong bots play Roaches, and then for more as the games end.
func botTables(c crowd, address string) func(context.Context, *tally) {
	greedy := c.guest(address, "Greedy")
	ask := func() webtest.Response {
		return greedy.Call("POST /tables", map[string]any{"game": "roaches", "bots": map[int]bot.Level{1: bot.Strong, 2: bot.Strong}})
	}
	return func(ctx context.Context, seen *tally) {
		for range table.MaxUnfinished {
			seen.count(ask())
		}
		insist(ctx, 1, func(int) int { return ask().Status })
	}
}

// BenchmarkClass has 40 pupils behind one address move every second, which is faster than people do.
func BenchmarkClass(b *testing.B) {
	for _, lesson := range []struct {
		name   string
		habits func(crowd) []habit
	}{{"cartographers", charting}, {"bots", playingBots}, {"tournament", competing}} {
		b.Run(lesson.name, func(b *testing.B) {
			c := gather(b, table.UsualBotPause)
			seen := live(b.Context(), spell, lesson.habits(c))
			b.ReportMetric(0, "ns/op")
			for what := range seen.times {
				b.ReportMetric(seen.ms(what, 0.5), what+"-ms")
			}
			c.wantNoLimit(seen)
		})
	}
}

func charting(c crowd) (habits []habit) {
	for _, pupil := range c.cartographers() {
		habits = append(habits, habit{time.Second, func(seen *tally) { pupil.moveAndChart(seen) }})
	}
	return habits
}

// playingBots has each pupil make a table with a strong bot, all at the same moment, and ask for hints.
func playingBots(c crowd) []habit {
	habits := make([]habit, classSize)
	var all sync.WaitGroup
	for i := range habits {
		all.Go(func() {
			pupil := againstBot(c.guest(school, fmt.Sprint("Pupil ", i)))
			habits[i] = habit{time.Second, func(seen *tally) {
				if pupil.Table(pupil.table).Turn == 1 {
					seen.count(pupil.Call("POST /tables/"+pupil.table+"/hint", nil))
				}
				pupil.moveAndAwait(seen)
			}}
		})
	}
	all.Wait()
	return habits
}

// competing plays a tournament's round, while every page asks after the tournament and its standings.
func competing(c crowd) (habits []habit) {
	const pagesPoll = 1500 * time.Millisecond
	path, pupils := c.class(true, "/begin", map[string]any{"game": "duel"})
	for _, pupil := range pupils {
		habits = append(habits, habit{time.Second, func(seen *tally) { pupil.move(seen) }}, habit{pagesPoll, func(seen *tally) {
			began := time.Now()
			seen.count(pupil.Call("GET "+path, nil))
			seen.count(pupil.Call("GET "+path+"/standings", nil))
			seen.time("poll", began)
		}})
	}
	return habits
}

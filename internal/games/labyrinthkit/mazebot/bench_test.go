package mazebot

import (
	"slices"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

const benchThink = 20 * time.Millisecond

// BenchmarkAlone counts the moves to escape from mazes with rooms, four pits and a river.
func BenchmarkAlone(b *testing.B) {
	for _, level := range bot.Levels() {
		b.Run(string(level), func(b *testing.B) {
			games, moves := 0, 0
			for ; b.Loop(); games++ {
				m := generator(roughMaze).deal(b, brief(6, 6, 4, 4), 1, games)
				play(b, m, seat(games, benchThink, level), 10_000)
				moves += m.Seq()
			}
			b.ReportMetric(float64(moves)/float64(games), "moves/game")
		})
	}
}

// BenchmarkHouseRules counts the escapes within 400 moves, and their moves, with each house rule on or off at random.
func BenchmarkHouseRules(b *testing.B) {
	const firstSeed, limit = 1_000_000, 400 // no test plays these mazes, and no tuning
	for _, level := range bot.Levels() {
		b.Run(string(level), func(b *testing.B) {
			games, escapes, moves := 0, 0, 0
			for ; b.Loop(); games++ {
				seed := firstSeed + games
				m := generated.deal(b, houses.Brief(random(-seed)), 1, seed)
				if play(b, m, seat(seed, benchThink, level), limit); m.Result() == game.Win(1) {
					escapes, moves = escapes+1, moves+m.Seq()
				}
			}
			b.ReportMetric(100*float64(escapes)/float64(games), "%escaped")
			b.ReportMetric(float64(moves)/float64(max(1, escapes)), "moves/escape")
		})
	}
}

// BenchmarkThink times the strong bot's moves, which should stay well within benchThink.
func BenchmarkThink(b *testing.B) {
	for _, c := range []struct {
		name          string
		brief         labyrinth.Brief
		seats, before int
	}{
		{"6x6-alone", brief(6, 6, 4, 4), 1, 0},
		{"6x6-four", brief(6, 6, 4, 4), 4, 0},
		{"12x12-eight", brief(12, 12, 9, 8), 8, 0},
		{"12x12-eight-late", brief(12, 12, 9, 8), 8, 9_900},
	} {
		b.Run(c.name, func(b *testing.B) {
			var times []time.Duration
			for games := 0; b.Loop(); games++ {
				m := generated.deal(b, c.brief, c.seats, games)
				stumble(b, m, c.before, random(games), anything)
				players := seat(games, benchThink, slices.Repeat([]bot.Level{bot.Strong}, c.seats)...)
				for m.Turn() != 0 && m.Seq() < c.before+400 {
					start := time.Now()
					play(b, m, players, 1)
					times = append(times, time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms/median")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "ms/p99")
		})
	}
}

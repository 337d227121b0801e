package games_test

import (
	"math/rand/v2"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/arena"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/stats"
	"github.com/igroteka/igroteka/internal/stats/glicko"
)

// anchorSeed was not used for tuning any bot.
const anchorSeed = 1500

// BenchmarkAnchors measures the bots' ratings, in each game's first preset, and at the server's usual
// thinking time. It gives each level's lead over the one below. The number of games is fixed, so run it with -benchtime 1x.
func BenchmarkAnchors(b *testing.B) {
	// Slower bots play fewer deals. Each deal is two games.
	deals := map[string][3]int{"labyrinth": {500, 300, 100}, "duel": {1000, 1000, 500}, "roaches": {1000, 1000, 100}}
	for _, kit := range games.All() {
		for name, drawn := range map[string]bool{"dealt": false, "drawn": true} {
			if drawn && kit.DrawnBy == nil {
				continue
			}
			for i, stronger := range bot.Levels()[1:] {
				weaker := bot.Levels()[i]
				b.Run(kit.Name+"/"+name+"/"+string(stronger)+"-"+string(weaker), func(b *testing.B) {
					reportLead(b, arena.Contest{
						Rules: kit.Rules, NewBot: kit.NewBot, Deal: dealFor(kit, drawn), Deals: deals[kit.Name][i],
						Entrants: []protocol.Entrant{{Level: stronger}, {Level: weaker}},
						Terms:    protocol.Terms{Seed: anchorSeed, Think: bot.DefaultThink},
					})
				})
			}
		}
	}
}

// dealFor deals a game's first preset. Where the players draw, each bot does so at its level, which is its name in the arena.
func dealFor(kit catalog.Game, drawn bool) func(int, []string, *rand.Rand) (*game.Match, error) {
	return func(_ int, players []string, rng *rand.Rand) (*game.Match, error) {
		settings := kit.Settings(kit.Presets[0], len(players), nil)
		for i := 0; drawn && i < len(players); i++ {
			maze, err := kit.DrawMaze(settings[catalog.SizeKey], bot.Level(players[i]), rng)
			if err != nil {
				return nil, err
			}
			settings[kit.DrawnBy(game.Seat(i+1), len(players))] = maze
		}
		return kit.Deal(players, settings, rng)
	}
}

func reportLead(b *testing.B, contest arena.Contest) {
	report, err := contest.Run(b.Context())
	if err != nil || len(report.Forfeits) > 0 {
		b.Fatalf("error %v, forfeits %+v", err, report.Forfeits)
	}
	s := report.Bots[0]
	// A draw counts as half. Taking it for a toss of a coin makes the interval a little wider than it is.
	share := (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Games)
	interval := stats.Wilson(s.Wins+s.Draws/2, s.Games)
	b.ReportMetric(float64(s.Games), "games")
	b.ReportMetric(100*share, "%score")
	b.ReportMetric(glicko.Lead(share), "lead")
	b.ReportMetric(glicko.Lead(interval.Low), "low")
	b.ReportMetric(glicko.Lead(interval.High), "high")
	b.ReportMetric(200*float64(s.WinsBySeat[0])/float64(s.Games), "%in-seat-1")
	b.ReportMetric(200*float64(s.WinsBySeat[1])/float64(s.Games), "%in-seat-2")
}

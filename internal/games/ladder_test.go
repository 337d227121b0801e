package games_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/arena"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/mazebot"
	"github.com/igroteka/igroteka/internal/games/roachkit"
	"github.com/igroteka/igroteka/internal/games/roachkit/roachbot"
	"github.com/igroteka/igroteka/internal/stats"
	"github.com/igroteka/igroteka/roaches"
)

// These stand among the levels for a game's model beginner, and for one who moves at random.
const (
	beginner bot.Level = "beginner"
	random   bot.Level = "random"
)

type randomPlayer struct {
	moves func(game.View) ([]string, error)
	rng   *rand.Rand
}

func (p randomPlayer) Move(_ context.Context, view game.View) (string, error) {
	moves, err := p.moves(view)
	if err != nil {
		return "", err
	}
	return moves[p.rng.IntN(len(moves))], nil
}

func anyStep(game.View) ([]string, error) {
	return []string{"go up", "go right", "go down", "go left"}, nil
}

func anyRun(view game.View) ([]string, error) {
	v, err := roaches.ReadView(view)
	if err != nil {
		return nil, err
	}
	return game.Words(v.Legal(nil, v.Roll)), nil
}

// A ladder is a preset in which the levels are measured. Duel's is with its bots, which draw the mazes too.
type ladder struct {
	kit      catalog.Game
	preset   string
	beginner bot.Factory
	// moves are what a random player picks from.
	moves func(game.View) ([]string, error)
}

var ladders = []ladder{
	{labyrinthkit.Game(), "small", mazebot.NewBeginner, anyStep},
	{roachkit.Game(), "fair", roachbot.NewBeginner, anyRun},
}

// meet plays each deal from every seat, and returns how the first player did.
// The levels were tuned on another seed than this one.
func (l ladder) meet(tb testing.TB, deals int, levels ...bot.Level) arena.Standing {
	tb.Helper()
	preset, err := l.kit.Preset(l.preset)
	if err != nil {
		tb.Fatal(err)
	}
	var entrants []protocol.Entrant
	for _, level := range levels {
		entrants = append(entrants, protocol.Entrant{Level: level})
	}
	report, err := arena.Contest{
		Rules: l.kit.Rules,
		NewBot: func(seat game.Seat, o bot.Options) bot.Player {
			switch o.Level {
			case beginner:
				return l.beginner(seat, o)
			case random:
				return randomPlayer{l.moves, rand.New(rand.NewPCG(o.Seed, 0))}
			default:
				return l.kit.NewBot(seat, o)
			}
		},
		Deal: func(_ int, players []string, rng *rand.Rand) (*game.Match, error) {
			return l.kit.Deal(players, l.kit.Settings(preset, len(players), nil), rng)
		},
		Deals:    deals,
		Entrants: entrants,
		Terms:    protocol.Terms{Seed: 1, Think: 20 * time.Millisecond},
	}.Run(tb.Context())
	if err != nil || len(report.Forfeits) > 0 {
		tb.Fatalf("error %v, forfeits %+v", err, report.Forfeits)
	}
	return report.Bots[0]
}

// ofDecided is the share of wins among the games that somebody won.
func ofDecided(s arena.Standing) stats.Estimate { return stats.Wilson(s.Wins, s.Wins+s.Losses) }

func TestGentleSuitsABeginner(t *testing.T) {
	for _, l := range ladders {
		if share := l.meet(t, 150, beginner, bot.Gentle).WinRate.Value; share < 0.53 || share > 0.68 {
			t.Errorf("%s: the beginner wins %.0f%% of the games, want about 60%%", l.kit.Name, 100*share)
		}
	}
}

func TestEasyBeatsGentle(t *testing.T) {
	for _, l := range ladders {
		if s := l.meet(t, 25, bot.Easy, bot.Gentle); s.WinRate.Value < 0.6 {
			t.Errorf("%s: easy wins only %d games of %d", l.kit.Name, s.Wins, s.Games)
		}
	}
}

func TestGentleBeatsRandomMoves(t *testing.T) {
	for _, l := range ladders {
		if s := l.meet(t, 120, bot.Gentle, random); ofDecided(s).Low < 0.6 {
			t.Errorf("%s: gentle wins %d games and loses %d", l.kit.Name, s.Wins, s.Losses)
		}
	}
}

// BenchmarkLadder gives the first player's wins in per cent. An iteration is a deal, which is two games.
func BenchmarkLadder(b *testing.B) {
	for _, l := range ladders {
		for _, pair := range [][2]bot.Level{
			{beginner, bot.Gentle}, {beginner, bot.Easy}, {bot.Gentle, random},
			{bot.Easy, bot.Gentle}, {bot.Normal, bot.Easy}, {bot.Strong, bot.Normal},
		} {
			b.Run(l.kit.Name+"/"+string(pair[0])+"-"+string(pair[1]), func(b *testing.B) {
				s := l.meet(b, b.N, pair[:]...)
				b.ReportMetric(100*s.WinRate.Value, "%wins")
				b.ReportMetric(100*s.WinRate.Low, "%low")
				b.ReportMetric(100*s.WinRate.High, "%high")
				b.ReportMetric(100*ofDecided(s).Value, "%of-decided")
				b.ReportMetric(100*float64(s.WinsBySeat[0])/float64(b.N), "%in-seat-1")
				b.ReportMetric(100*float64(s.WinsBySeat[1])/float64(b.N), "%in-seat-2")
				b.ReportMetric(100*float64(s.Draws)/float64(s.Games), "%draws")
			})
		}
	}
}

// BenchmarkBeginnerAlone gives the share of Labyrinth's mazes that the beginner
// escapes within the move limit, with nobody in its way. An iteration is a game.
func BenchmarkBeginnerAlone(b *testing.B) {
	b.ReportMetric(100*ladders[0].meet(b, b.N, beginner).WinRate.Value, "%escapes")
}

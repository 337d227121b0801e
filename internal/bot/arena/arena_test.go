package arena_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/arena"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
)

// contest sets easy against normal, and keeps the records.
func contest(t *testing.T, name string, settings catalog.Settings) (arena.Contest, []game.Record) {
	t.Helper()
	g, err := games.All().Find(name)
	if err != nil {
		t.Fatal(err)
	}
	c := arena.Contest{
		Rules: g.Rules, NewBot: g.NewBot, Deals: 4,
		Entrants: []protocol.Entrant{{Level: bot.Easy}, {Level: bot.Normal}},
		Terms:    protocol.Terms{Seed: 7, Think: 1e6},
		Deal: func(_ int, players []string, rng *rand.Rand) (*game.Match, error) {
			return g.Deal(players, settings, rng)
		},
	}
	records := make([]game.Record, c.Games())
	c.Save = func(p arena.Played) error {
		records[p.Number-1] = p.Record
		return nil
	}
	return c, records
}

func run(t *testing.T, c arena.Contest) arena.Report {
	t.Helper()
	report, err := c.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func dice(r game.Record) []game.Line {
	return slices.DeleteFunc(slices.Clone(r.Lines), func(l game.Line) bool { return !l.IsRoll() })
}

func TestSeatsRotateOverTheSameDeal(t *testing.T) {
	for _, name := range games.All().Names() {
		c, records := contest(t, name, catalog.Settings{"limit": "12"})
		run(t, c)
		first, second, third := records[0], records[1], records[2]
		if !slices.Equal(first.Players, []string{"easy", "normal"}) || !slices.Equal(second.Players, []string{"normal", "easy"}) {
			t.Errorf("%s: the seats are %v, then %v", name, first.Players, second.Players)
		}
		sameDeal := func(a, b game.Record) bool { return slices.Equal(a.Fields, b.Fields) && slices.Equal(dice(a), dice(b)) }
		if !sameDeal(first, second) || sameDeal(first, third) {
			t.Errorf("%s: a deal must be played twice, and then change", name)
		}
	}
}

func TestCoresChangeNothing(t *testing.T) {
	var reports [2]arena.Report
	var games [2][]game.Record
	for i, workers := range []int{1, 5} {
		var c arena.Contest
		c, games[i] = contest(t, "duel", nil)
		var told []int
		c.Workers, c.Progress = workers, func(done int) { told = append(told, done) }
		reports[i] = run(t, c)
		if !slices.Equal(told, []int{1, 2, 3, 4, 5, 6, 7, 8}) {
			t.Errorf("progress went %v", told)
		}
	}
	if !reflect.DeepEqual(reports[0], reports[1]) || !reflect.DeepEqual(games[0], games[1]) {
		t.Errorf("one worker gave %+v, five gave %+v", reports[0], reports[1])
	}
	wins := 0
	for _, r := range games[0] {
		if r.Players[r.Result-1] == "normal" {
			wins++
		}
	}
	if easy, normal := reports[0].Bots[0], reports[0].Bots[1]; normal.Wins != wins || easy.Losses != wins || easy.Wins != 8-wins {
		t.Errorf("normal won %d by the records, but the report is %+v", wins, reports[0])
	}
}

type rogue func() (string, error)

func (r rogue) Move(context.Context, game.View) (string, error) { return r() }

func TestABrokenBotLosesOnlyItsGame(t *testing.T) {
	for code, broken := range map[string]rogue{
		"arena.panic":      func() (string, error) { panic("oops") },
		"protocol.illegal": func() (string, error) { return "fly", nil },
	} {
		c, _ := contest(t, "duel", nil)
		sound := c.NewBot
		c.NewBot = func(seat game.Seat, o bot.Options) bot.Player {
			if o.Level == bot.Normal && seat == 1 {
				return broken
			}
			return sound(seat, o)
		}
		r := run(t, c)
		if len(r.Forfeits) != 4 || r.Forfeits[0].Code != code || r.Forfeits[0].Game != 2 || r.Forfeits[0].Bot != "normal" {
			t.Errorf("%s: the forfeits are %+v", code, r.Forfeits)
		}
		if easy, normal := r.Bots[0], r.Bots[1]; easy.WinsBySeat[1] != 4 || normal.Forfeits != 4 || normal.WinsBySeat[1] == 0 {
			t.Errorf("%s: the standings are %+v", code, r.Bots)
		}
	}
}

func TestRunStopsAtAnError(t *testing.T) {
	full, played := errors.New("the disk is full"), 0
	_, err := selfplay.Run(t.Context(), selfplay.Batch{Games: 1000, Workers: 1}, func(context.Context, int) (int, error) {
		played++
		return 0, full
	})
	if !errors.Is(err, full) || played > 2 {
		t.Errorf("got %v after %d games", err, played)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	c, _ := contest(t, "duel", nil)
	if _, err := c.Run(ended); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled contest gave %v", err)
	}
}

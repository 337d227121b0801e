package award_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/games/roachkit/award"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/roaches"
)

// resigned is a game that the roaches give up after so many passes.
func resigned(t *testing.T, keys string, passes int) game.Record {
	t.Helper()
	moves := strings.Repeat("dice 1\n1 pass\n1 draw\ndice 2\n2 pass\n", passes/2) + strings.Repeat("dice 1\n1 pass\n", passes%2)
	record, err := game.ReadRecord(strings.NewReader("igroteka 1\ngame: roaches\nplayers: A, B\n" + keys + "moves:\n" + moves + "2 resign\n"))
	if err != nil {
		t.Fatal(err)
	}
	match, err := game.Replay(roaches.Rules(), record)
	if err != nil {
		t.Fatal(err)
	}
	return match.Record()
}

func TestJudge(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*award.Facts)
		want   award.Verdict
	}{
		"against a person":   {func(*award.Facts) {}, award.Counts},
		"against normal":     {func(f *award.Facts) { f.Opponent = bot.Normal }, award.Counts},
		"against strong":     {func(f *award.Facts) { f.Opponent = bot.Strong }, award.Counts},
		"against gentle":     {func(f *award.Facts) { f.Opponent = bot.Gentle }, award.WeakOpponent},
		"against easy":       {func(f *award.Facts) { f.Opponent = bot.Easy }, award.WeakOpponent},
		"the loser":          {func(f *award.Facts) { f.Seat = roaches.Roaches }, award.NotWon},
		"a draw":             {func(f *award.Facts) { f.Seat, f.Record.Result = 0, game.Draw }, award.NotWon},
		"another game":       {func(f *award.Facts) { f.Record.Game = "duel" }, award.OtherGame},
		"no preset":          {func(f *award.Facts) { f.Preset = "" }, award.OwnSetup},
		"a changed preset":   {func(f *award.Facts) { f.Changed = true }, award.OwnSetup},
		"a roach fewer":      {func(f *award.Facts) { f.Record = resigned(t, "roaches: a1 b1\n", 20) }, award.OwnSetup},
		"a tenant moved":     {func(f *award.Facts) { f.Record = resigned(t, "wife: d3\n", 20) }, award.OwnSetup},
		"a treated cell":     {func(f *award.Facts) { f.Record = resigned(t, "treated: d3\n", 20) }, award.OwnSetup},
		"the flat spelt out": {func(f *award.Facts) { f.Record = resigned(t, "roaches: c1 b1 a1\n", 20) }, award.Counts},
		"a hint":             {func(f *award.Facts) { f.Hinted = true }, award.Hinted},
		"a recorded hint":    {func(f *award.Facts) { f.Record.Lines[1].Hinted = true }, award.Hinted},
		"the loser's hint":   {func(f *award.Facts) { f.Record.Lines[4].Hinted = true }, award.Counts},
		"one move too early": {func(f *award.Facts) { f.Record = resigned(t, "", 19) }, award.EarlyResignation},
	} {
		facts := award.Facts{Record: resigned(t, "rules: master\n", 20), Seat: roaches.Tenants, Preset: "master"}
		c.change(&facts)
		if got := award.Judge(facts); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
		if key := "award.verdict." + string(c.want); !i18n.English.With(games.All().Words()).Has(key) || !i18n.Russian.With(games.All().Words()).Has(key) {
			t.Errorf("no words for %s", key)
		}
	}
}

func TestEachAwardIsEarnedOnce(t *testing.T) {
	var wins award.Wins
	for i, step := range []struct {
		seat game.Seat
		want []award.Award
	}{
		{roaches.Roaches, nil},
		{roaches.Tenants, []award.Award{award.SecondFlower}},
		{roaches.Tenants, nil},
		{roaches.Roaches, nil},
		{roaches.Roaches, []award.Award{award.ThirdFlower}},
		{roaches.Roaches, nil},
	} {
		if got := wins.Earns(step.seat); !slices.Equal(got, step.want) {
			t.Errorf("win %d earns %v, want %v", i+1, got, step.want)
		}
		wins = wins.With(step.seat)
	}
	if got := wins.Held(); !slices.Equal(got, award.All()) {
		t.Errorf("held: %v", got)
	}
}

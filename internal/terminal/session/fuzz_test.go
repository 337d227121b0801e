package session

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/names"
)

// reopen saves a game, and fails the test unless it then opens.
func reopen(t *testing.T, h heading, record game.Record) *Session {
	text, err := formatSave(h, record)
	if err != nil {
		t.Fatal(err)
	}
	s, err := readSave(games.All(), strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return s
}

func FuzzSave(f *testing.F) {
	for _, text := range gametest.Texts(f, "release-*/terminal/saves/*.txt") {
		f.Add(text)
	}
	all := games.All()
	f.Fuzz(func(t *testing.T, text string) {
		s, err := readSave(all, strings.NewReader(text))
		if gametest.Refused(t, err) {
			return
		}
		_, err = s.Plan.Settings(s.Game)
		gametest.Refused(t, err)
		s.OwnMaze()
		gametest.PlayOn(t, s.Game.Rules, s.match, 2)
		want := s.match.Record()
		if got := reopen(t, heading{s.Plan, s.aids}, want).match.Record(); got.String() != want.String() {
			t.Errorf("the game\n%v\nopens as\n%v", want, got)
		}
	})
}

// Any list of names that is let in must be told apart, and outlast a save. It has one on each line.
func FuzzNames(f *testing.F) {
	f.Add("Anna\n\u0410nna\nAn\u200bna\nbot:easy")
	f.Add("Бот\n\"Пётр, I\"\nПетр (2)\n👩‍👩‍👧")
	f.Add(strings.Repeat(strings.Repeat("й", game.MaxName)+"\n", 2) + "bot")
	f.Add("\u200b Ann")
	f.Add("<\u0301")
	g := games.All()[0]
	plan := NewPlan(g, g.Presets[0], bot.Easy)
	plan.Seed = 1
	var records []game.Record
	for _, seats := range g.SeatCounts() {
		match, err := plan.Seated(seats, bot.Easy).Named(i18n.English).Deal(g, nil)
		if err != nil {
			f.Fatal(err)
		}
		records = append(records, match.Record())
	}
	f.Fuzz(func(t *testing.T, list string) {
		players, err := ParsePlayers(strings.SplitN(list, "\n", len(records)), bot.Easy)
		if gametest.Refused(t, err) {
			return
		}
		plan, record := plan, records[len(players)-1]
		plan.Players = players
		plan = plan.Named(i18n.Russian)
		record.Players = plan.Names()
		match, err := game.Replay(g.Rules, record)
		if err != nil {
			t.Fatalf("%q cannot play: %v", record.Players, err)
		}
		opened := reopen(t, heading{Plan: plan}, match.Record()).View().Players
		for i, name := range opened {
			if names.Taken(name, opened[:i]) || !names.Taken(name, record.Players[i:i+1]) {
				t.Errorf("%q open as %q", record.Players, opened)
			}
		}
	})
}

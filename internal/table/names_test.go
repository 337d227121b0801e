package table_test

import (
	"slices"
	"testing"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/table"
)

func (n *node) wantNames(id string, want ...string) {
	n.t.Helper()
	if got := n.get(id).Names(); !slices.Equal(got, want) {
		n.t.Fatalf("the players are %q, want %q", got, want)
	}
}

func TestTwinsAreSeatedAndToldApart(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{Game: "labyrinth", Seats: []table.Sitter{{Name: "Anna"}, {}, {}, {}, {}}})
	n.refused(second(n.Join(n.ctx, id, boris, "\u3164", 0)), "name.empty")
	n.ok(second(n.Join(n.ctx, id, boris, "\u0410nna", 0)), second(n.Join(n.ctx, id, vera, "Hare", 0)), n.SeatBot(n.ctx, id, ann, 4, bot.Easy))
	n.wantNames(id, "Anna", "\u0410nna (2)", "Hare", "Fluff", "")
	for range 2 {
		n.ok(n.Rename(n.ctx, id, vera, 3, "anna"), n.Rename(n.ctx, id, ann, 1, "Anna"))
		n.wantNames(id, "Anna", "\u0410nna (2)", "anna (3)", "Fluff", "")
	}

	phone := n.create(table.Plan{Game: "duel", Seats: []table.Sitter{{Name: "Аня"}, {Name: "Аня"}}, Options: table.Options{OneDevice: true}})
	n.wantNames(phone, "Аня", "Аня (2)")
}

func TestBotsOfOneLevelHaveTheirOwnNamesAndYieldThemToPeople(t *testing.T) {
	n := start(t)
	owl := table.Sitter{Bot: bot.Strong}
	id := n.create(table.Plan{Game: "labyrinth", Seats: []table.Sitter{owl, {Name: "сова"}, owl, {}, {}}})
	n.wantNames(id, "Hoot", "сова", "Dozy", "", "")
	n.ok(second(n.Join(n.ctx, id, boris, "Филин", 0)))
	n.wantNames(id, "Dusk", "сова", "Dozy", "Филин", "")
	n.ok(n.Rename(n.ctx, id, ann, 2, "Dozy"))
	n.wantNames(id, "Dusk", "Dozy", "Owl", "Филин", "")
}

func TestBotsOfTheFirstReleaseGetCharacters(t *testing.T) {
	old := table.Setup{Seats: []table.Seat{{Name: "Зайка"}, {Name: "Bot 2", Bot: bot.Easy}, {Name: "Bot 3", Bot: bot.Easy}}}
	if cast := old.Characters(); cast[1].String() != "Fluff" || cast[2].String() != "Dash" {
		t.Errorf("the bots are %q", cast)
	}
}

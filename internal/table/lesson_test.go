package table_test

import (
	"slices"
	"testing"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/table"
)

func TestSetRollsRepeatAndPromiseNoFairness(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{Game: "roaches", Seats: annAndBoris, Rolls: []int{6, 1, 3}})
	for _, a := range []table.Actor{ann, boris, ann, boris} {
		n.play(id, a, "pass")
		n = n.restart()
	}
	n.wantLog(id, "dice 6, 1 pass, dice 1, 2 pass, dice 3, 1 pass, dice 6, 2 pass, dice 1")
	if snap := n.get(id); !snap.Practice || snap.Commitment() != "" {
		t.Errorf("practice is %v, and the commitment %q", snap.Practice, snap.Commitment())
	}
	if _, err := n.Create(n.ctx, ann, table.Plan{Game: "roaches", Seats: annAndBoris, Rolls: []int{7}}); err == nil {
		t.Error("a roll of 7 was taken")
	}
}

func TestVerbsBindPeopleAndBots(t *testing.T) {
	simulate(t, table.Config{}, func(t *testing.T, n *node) {
		verbs := bot.Verbs{"go"}
		id := n.create(table.Plan{Game: "labyrinth", Seats: annAndBoris, Verbs: verbs})
		want := []string{"go up", "go right", "go down", "go left", "resign"}
		if snap := n.get(id); !slices.Equal(snap.Actions(1), want) || !slices.Equal(snap.Actions(2), want[4:]) {
			t.Errorf("the seats may %q and %q", snap.Actions(1), snap.Actions(2))
		}
		for _, action := range []string{"pass", "draw", "Blow  UP"} {
			n.refused(second(n.Move(n.ctx, id, ann, table.Move{Action: action})), "table.verb")
		}
		n.play(id, ann, "go up")
		id = n.create(table.Plan{Game: "labyrinth", Seats: []table.Sitter{{Bot: bot.Gentle}, {Bot: bot.Strong}, {Bot: bot.Easy}}, Verbs: verbs})
		for _, l := range n.await(id, over).View.Lines {
			if !verbs.Allow(l.Action) {
				t.Fatalf("a bot played %q", l)
			}
		}
	})
}

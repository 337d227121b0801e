package table_test

import (
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

func TestIdleTablesLeaveMemory(t *testing.T) {
	simulate(t, table.Config{Idle: time.Minute}, func(t *testing.T, n *node) {
		idle, watched := n.create(table.Plan{Game: "duel", Seats: annAndBoris}), n.create(table.Plan{Game: "duel", Seats: annAndBoris})
		await := n.watch(watched)
		n.refused(second(n.Get(n.ctx, "nonsense")), "table.not-found")
		if pass(time.Minute); n.InMemory() != 2 {
			t.Errorf("%d tables are in memory before their time is up", n.InMemory())
		}
		if pass(tick); n.InMemory() != 1 {
			t.Errorf("%d tables are in memory after it", n.InMemory())
		}
		n.play(idle, ann, "pass")
		n.play(watched, ann, "pass")
		await(reaches(1))
	})
}

func TestUnreadableGameStopsNoOther(t *testing.T) {
	for name, damage := range map[string]func(*store.Change){
		"state":   func(c *store.Change) { c.State = `{"format":` },
		"format":  func(c *store.Change) { c.State = strings.ReplaceAll(c.State, `"format":1`, `"format":99`) },
		"maze":    func(c *store.Change) { c.State = strings.ReplaceAll(c.State, "+---+", "+?") },
		"move":    func(c *store.Change) { c.Moves[0].Action = "fly" },
		"no move": func(c *store.Change) { c.Moves = nil },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, table.Config{}, func(t *testing.T, n *node) {
				minute := table.Plan{Game: "duel", Seats: annAndBoris, Options: table.Options{Clock: 60}}
				bad, good := n.create(minute), n.create(minute)
				n.play(bad, ann, "pass")
				n.Close()
				row, moves, err := n.db.Load(n.ctx, bad, store.Head{})
				n.ok(err, n.db.DeleteTable(n.ctx, row))
				again := &store.Change{Table: row, Moves: moves, Guests: []string{"ann", "boris"}}
				again.Version, again.Revision = 1, 1
				damage(again)
				n.ok(n.db.Commit(again))

				n = n.restart()
				pass(time.Minute + tick)
				n.wantLog(good, "1 pass (timeout)")
				n.refused(second(n.Get(n.ctx, bad)), "table.unreadable")
				if row, _, err := n.db.Load(n.ctx, bad, store.Head{}); err != nil || row.Due != 0 {
					t.Errorf("the damaged table is due again at %d; %v", row.Due, err)
				}
				if all, err := n.Unfinished(n.ctx, "ann"); err != nil || len(all) == 0 {
					t.Errorf("Ann's games: %v, %v", all, err)
				}
			})
		})
	}
}

package table_test

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/table"
)

const (
	day    = 24 * time.Hour
	expiry = 3 * day
)

// expireAtOnce has the nodes look for abandoned tables together, and counts those that they say they ended.
func expireAtOnce(nodes ...*node) int {
	var ended atomic.Int64
	var sweeps sync.WaitGroup
	for _, n := range nodes {
		sweeps.Go(func() {
			count, err := n.Expire(n.ctx, expiry)
			if ended.Add(int64(count)); err != nil {
				n.t.Error(err)
			}
		})
	}
	sweeps.Wait()
	return int(ended.Load())
}

func TestOnlyAbandonedTablesExpire(t *testing.T) {
	cases := map[string]struct {
		plan         table.Plan
		idle         time.Duration
		paused, ends bool
	}{
		"abandoned":           {plan: table.Plan{Seats: annAndBoris}, idle: 4 * day, ends: true},
		"never started":       {plan: table.Plan{Seats: []table.Sitter{{Name: "Ann"}, {}}}, idle: 4 * day, ends: true},
		"recent":              {plan: table.Plan{Seats: annAndBoris}, idle: 2 * day},
		"a clock of days":     {plan: table.Plan{Seats: annAndBoris, Options: table.Options{Clock: table.MaxClock}}, idle: 13 * day},
		"paused":              {plan: table.Plan{Seats: annAndBoris}, idle: 100 * day, paused: true},
		"a class on holiday":  {plan: table.Plan{Seats: annAndBoris, Group: "class"}, idle: 100 * day},
		"a class of long ago": {plan: table.Plan{Seats: annAndBoris, Group: "class"}, idle: table.KeptAtLeast + day, paused: true, ends: true},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			simulate(t, table.Config{}, func(t *testing.T, n *node) {
				c.plan.Game = "duel"
				id, want := n.create(c.plan), 0
				if c.paused {
					n.ok(n.Pause(n.ctx, id, table.Admin))
				}
				if c.ends {
					want = 1
				}
				n = n.outage(c.idle)
				if ended := expireAtOnce(n, n, n, n); ended != want || (n.get(id).Ending == table.Stopped) != c.ends {
					t.Errorf("%d tables were ended, want %d: %+v", ended, want, n.get(id).Setup)
				}
			})
		})
	}
}

func TestExpiryBeginsAnHourAfterTheStart(t *testing.T) {
	simulate(t, table.Config{}, func(t *testing.T, n *node) {
		kept := n.create(table.Plan{Game: "duel", Seats: annAndBoris, Group: "class"})
		abandoned := n.create(table.Plan{Game: "duel", Seats: annAndBoris})
		n = n.outage(expiry + day)
		n.KeepExpiring(expiry)
		if pass(time.Hour - time.Second); over(n.get(abandoned)) {
			t.Error("a server that was started to finish an old game ended it")
		}
		if pass(time.Second); !over(n.get(abandoned)) || over(n.get(kept)) {
			t.Errorf("after an hour the abandoned table is %s, and the class's %s", n.get(abandoned).Status, n.get(kept).Status)
		}
	})
}

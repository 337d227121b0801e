package table_test

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/server/servertest"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/storetest"
	"github.com/igroteka/igroteka/internal/table"
)

func TestOnlyAbandonedTablesExpire(t *testing.T) {
	const day = 24 * time.Hour
	two := []table.Sitter{{Name: "Ann"}, {Name: "Boris", Guest: "boris"}}
	cases := map[string]struct {
		plan         table.Plan
		idle         time.Duration
		paused, ends bool
	}{
		"abandoned":           {plan: table.Plan{Seats: two}, idle: 4 * day, ends: true},
		"never started":       {plan: table.Plan{Seats: []table.Sitter{{Name: "Ann"}, {}}}, idle: 4 * day, ends: true},
		"recent":              {plan: table.Plan{Seats: two}, idle: 2 * day},
		"a clock of days":     {plan: table.Plan{Seats: two, Options: table.Options{Clock: table.MaxClock}}, idle: 13 * day},
		"paused":              {plan: table.Plan{Seats: two}, idle: 100 * day, paused: true},
		"a class on holiday":  {plan: table.Plan{Seats: two, Group: "class"}, idle: 100 * day},
		"a class of long ago": {plan: table.Plan{Seats: two, Group: "class"}, idle: table.KeptAtLeast + day, paused: true, ends: true},
	}
	storetest.Each(t, func(t *testing.T, source string) {
		first, ids, want := servertest.Start(t, servertest.Options{Source: source}), map[string]string{}, int64(0)
		for name, c := range cases {
			c.plan.Game = "duel"
			ticket, err := first.Tables().Create(t.Context(), table.NewActor("ann", ""), c.plan)
			if err == nil && c.paused {
				err = first.Tables().Pause(t.Context(), ticket.ID, table.Admin)
			}
			if err != nil {
				t.Fatal(name, err)
			}
			storetest.Exec(t, source, `UPDATE heads SET updated = $1 WHERE table_num = (SELECT num FROM tables WHERE id = $2)`,
				time.Now().Add(-c.idle).UnixMilli(), ticket.ID)
			if ids[name] = ticket.ID; c.ends {
				want++
			}
		}
		first.Stop()

		nodes := []*table.Service{servertest.Start(t, servertest.Options{Source: source}).Tables()}
		if store.IsPostgres(source) {
			nodes = append(nodes, servertest.Start(t, servertest.Options{Source: source}).Tables())
		}
		var ended atomic.Int64
		var sweeps sync.WaitGroup
		for i := range 4 {
			sweeps.Go(func() {
				n, err := nodes[i%len(nodes)].Expire(t.Context(), 3*day)
				if ended.Add(int64(n)); err != nil {
					t.Error(err)
				}
			})
		}
		sweeps.Wait()
		if ended.Load() != want {
			t.Errorf("%d tables were ended, want %d", ended.Load(), want)
		}
		for name, c := range cases {
			if snap, err := nodes[0].Get(t.Context(), ids[name]); err != nil || (snap.Ending == table.Stopped) != c.ends {
				t.Errorf("%s: %+v, %v", name, snap, err)
			}
		}
	})
}

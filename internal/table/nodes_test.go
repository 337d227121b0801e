package table_test

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
)

// The tests here need a real database, and so the real clock.

const quickTick = 20 * time.Millisecond

func startSQL(t *testing.T, source string, cfg table.Config) *node {
	cfg.Tick = cmp.Or(cfg.Tick, quickTick)
	return startOn(t, func() store.Store { return sqltest.Open(t, source) }, cfg)
}

func TestClockRunsByTheDatabasesTime(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		n := startSQL(t, source, table.Config{})
		n.await(n.create(table.Plan{Game: "duel", Seats: annAndBoris, Options: table.Options{Clock: 1}}), reaches(1))
	})
}

func TestClockFiresOnceAmongNodes(t *testing.T) {
	source := sqltest.Postgres(t)
	a, b := startSQL(t, source, table.Config{}), startSQL(t, source, table.Config{})
	id := a.create(clocked)
	for missed := range table.MaxMissed {
		sqltest.Pass(t, source, time.Hour+time.Minute)
		a.await(id, reaches(2*missed+1))
		if missed < table.MaxMissed-1 {
			// A node that has yet to see the leap in time would give Ann a deadline in the past.
			b.Close()
			b = startSQL(t, source, table.Config{})
			b.play(id, boris, "pass")
		}
	}
	b.wantLog(id, "1 pass (timeout), 2 pass, 1 pass (timeout), 2 pass, 1 resign (timeout)")
}

func TestOtherNodeTakesOverAThinkingBot(t *testing.T) {
	source := sqltest.Postgres(t)
	a := startSQL(t, source, table.Config{Games: gamesWith(thinkForever)})
	id := a.create(againstBot)
	a.play(id, ann, "pass")
	b := startSQL(t, source, table.Config{})
	a.Close()
	b.await(id, reaches(2))
}

func TestEachBotTurnIsThoughtOnce(t *testing.T) {
	source := sqltest.Postgres(t)
	var thoughts atomic.Int64
	cfg := table.Config{Tick: 500 * time.Millisecond, Games: gamesWith(func(context.Context) (string, error) {
		thoughts.Add(1)
		return "pass", nil
	})}
	a, b := startSQL(t, source, cfg), startSQL(t, source, cfg)
	id := a.create(againstBot)
	for turn := range 10 {
		[]*node{a, b}[turn%2].play(id, ann, "pass")
		a.await(id, reaches(2*turn+2))
		b.await(id, reaches(2*turn+2))
	}
	if thoughts.Load() != 10 {
		t.Errorf("%d thoughts for 10 turns", thoughts.Load())
	}
}

func TestTwoNodesRaceForOneSeq(t *testing.T) {
	source := sqltest.Postgres(t)
	nodes := []*node{startSQL(t, source, table.Config{}), startSQL(t, source, table.Config{})}
	id := nodes[0].create(table.Plan{Game: "labyrinth", Preset: "children", Seats: annAndBoris})
	for seq := range 30 {
		actions, results := [2]string{"pass", "go up"}, [2]error{}
		var wg sync.WaitGroup
		for i, n := range nodes {
			wg.Go(func() {
				_, results[i] = n.Move(n.ctx, id, []table.Actor{ann, boris}[seq%2], table.Move{Seq: seq, Action: actions[i]})
			})
		}
		wg.Wait()
		snap := nodes[seq%2].get(id)
		if over(snap) {
			break
		}
		for i, err := range results {
			if won := snap.View.Lines[seq].Action == actions[i]; snap.Seq != seq+1 || won != (err == nil) || won == errors.Is(err, table.ErrStale) {
				t.Fatalf("move %d: the nodes said %v, and the game is\n%v", seq, results, snap.View)
			}
		}
	}
}

func TestNodeCatchesUpAfterMissingNotifications(t *testing.T) {
	source := sqltest.Postgres(t)
	a, b := startSQL(t, source, table.Config{}), startSQL(t, source, table.Config{Tick: 300 * time.Millisecond})
	id := a.create(table.Plan{Game: "roaches", Seats: annAndBoris})
	await := b.watch(id)
	address, _ := url.Parse(source)
	for seq := range 3 {
		sqltest.Exec(t, source, `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = $1 AND query LIKE 'LISTEN%'`,
			address.Query().Get("application_name"))
		a.play(id, []table.Actor{ann, boris}[seq%2], "pass")
		await(func(s *table.Snapshot) bool { return s.View.String() == a.get(id).View.String() })
	}
}

func TestOneOfTwoNodesEndsEachAbandonedTable(t *testing.T) {
	source := sqltest.Postgres(t)
	first := startSQL(t, source, table.Config{})
	var ids []string
	for range 5 {
		ids = append(ids, first.create(table.Plan{Game: "duel", Seats: annAndBoris}))
	}
	first.Close()
	sqltest.Exec(t, source, `UPDATE heads SET updated = updated - $1`, (expiry + day).Milliseconds())
	a, b := startSQL(t, source, table.Config{}), startSQL(t, source, table.Config{})
	if ended := expireAtOnce(a, b, a, b); ended != len(ids) {
		t.Errorf("%d tables were ended, want %d", ended, len(ids))
	}
	for _, id := range ids {
		if snap := a.get(id); snap.Ending != table.Stopped {
			t.Errorf("got %+v", snap.Setup)
		}
	}
}

package table_test

import (
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

// wantLeft allows a tick for each time that the heartbeat had to start.
func (n *node) wantLeft(id string, want time.Duration) {
	n.t.Helper()
	if got := n.Left(n.get(id)); (got - want).Abs() > 3*tick {
		n.t.Errorf("the clock shows %v, want %v", got, want)
	}
}

func TestClockFiresOnceWithNobodyConnected(t *testing.T) {
	simulate(t, table.Config{}, func(t *testing.T, n *node) {
		id := n.create(clocked)
		wantStored := func(seq int) {
			t.Helper()
			if row, _, err := n.db.Load(n.ctx, id, store.Head{}); err != nil || row.Seq != seq {
				t.Fatalf("%d moves are stored, want %d; %v", row.Seq, seq, err)
			}
		}
		for missed := range table.MaxMissed {
			if pass(time.Hour - tick); n.InMemory() != 0 {
				t.Fatal("the table is still in memory")
			}
			wantStored(2 * missed)
			pass(2 * tick)
			wantStored(2*missed + 1)
			if got, want := n.get(id).Seats[0].LastChance(), missed == 1; got != want {
				t.Errorf("after %d timeouts, the warning is %v", missed+1, got)
			}
			if missed < table.MaxMissed-1 {
				n.play(id, boris, "pass")
			}
		}
		n.wantLog(id, "1 pass (timeout), 2 pass, 1 pass (timeout), 2 pass, 1 resign (timeout)")
	})
}

func TestClockRunsOnlyWhileTheGameDoes(t *testing.T) {
	simulate(t, table.Config{}, func(_ *testing.T, n *node) {
		id := n.create(clocked)
		// Another clock keeps the uptime running through the pause.
		n.create(table.Plan{Game: "duel", Seats: annAndBoris, Options: table.Options{Clock: table.MaxClock}})
		pass(20 * time.Minute)
		n.wantLeft(id, 40*time.Minute)
		n.play(id, ann, "draw")

		n = n.outage(24 * time.Hour)
		pass(10 * time.Minute)
		n.wantLeft(id, 30*time.Minute)

		n.ok(n.Pause(n.ctx, id, ann))
		pass(2 * time.Hour)
		n = n.restart()
		n.ok(n.Resume(n.ctx, id, boris))
		n.wantLeft(id, 30*time.Minute)
		n.play(id, ann, "pass")
		n.wantLeft(id, time.Hour)
		n.wantLog(id, "1 draw, 1 pass")
	})
}

// TestStandInDoesNotWindTheClockBack has a seat come back to the turn on which it has spent 50 minutes.
func TestStandInDoesNotWindTheClockBack(t *testing.T) {
	for name, comeBack := range map[string]func(n *node, id string){
		"at once":            func(n *node, id string) { n.ok(n.Reclaim(n.ctx, id, ann, 1)) },
		"by joining":         func(n *node, id string) { n.ok(second(n.Join(n.ctx, id, ann, "Ann", 0))) },
		"by offering a draw": func(n *node, id string) { n.play(id, ann, "draw") },
		"in a pause": func(n *node, id string) {
			n.ok(n.Pause(n.ctx, id, ann))
			pass(time.Minute)
			n.ok(n.Reclaim(n.ctx, id, ann, 1), n.Resume(n.ctx, id, ann))
		},
	} {
		t.Run("the owner, "+name, func(t *testing.T) {
			simulate(t, table.Config{Games: gamesWith(thinkForever)}, func(_ *testing.T, n *node) {
				id := n.create(clocked)
				pass(50 * time.Minute)
				n.ok(n.SeatBot(n.ctx, id, ann, 1, bot.Easy))
				n.wantLeft(id, 0)
				comeBack(n, id)
				n.wantLeft(id, 10*time.Minute)
			})
		})
	}
	t.Run("another player", func(t *testing.T) {
		simulate(t, table.Config{Games: gamesWith(thinkForever)}, func(_ *testing.T, n *node) {
			id := n.create(clocked)
			n.play(id, ann, "pass")
			pass(50 * time.Minute)
			n.refused(n.SeatBot(n.ctx, id, boris, 2, bot.Easy), "table.not-owner")
			n.ok(n.Reclaim(n.ctx, id, boris, 2))
			n.wantLeft(id, 10*time.Minute)
			n.ok(n.SeatBot(n.ctx, id, ann, 2, bot.Easy))
			n = n.restart()
			n.ok(n.Reclaim(n.ctx, id, boris, 2))
			n.wantLeft(id, 10*time.Minute)
		})
	})
}

func TestTurnThatAStandInBeganHasItsFullTime(t *testing.T) {
	simulate(t, table.Config{Games: gamesWith(alwaysPass), BotPause: time.Second}, func(_ *testing.T, n *node) {
		id := n.create(clocked)
		pass(50 * time.Minute)
		n.ok(n.SeatBot(n.ctx, id, ann, 1, bot.Easy))
		n.await(id, reaches(1))
		n.wantLeft(id, time.Hour)
		n.play(id, boris, "pass")
		n.ok(n.Reclaim(n.ctx, id, ann, 1))
		n.wantLeft(id, time.Hour)
		n.wantLog(id, "1 pass (stand-in), 2 pass")
	})
}

package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/table"
)

// TestLeavingBlocksNobody has Ann, the owner, walk away in each phase.
func TestLeavingBlocksNobody(t *testing.T) {
	for phase, leave := range map[string]func(n *node) string{
		"a seat is free": func(n *node) string {
			id := n.create(table.Plan{Game: "labyrinth", Settings: catalog.Settings{"limit": "9"}, Seats: []table.Sitter{annAndBoris[0], annAndBoris[1], {}}})
			n.afterPatience(func() error { return n.SeatBot(n.ctx, id, boris, 3, bot.Easy) })
			return id
		},
		"drawing": func(n *node) string {
			id := n.create(drawnDuel(annAndBoris...))
			n.ok(n.HandIn(n.ctx, id, boris, 0, shortMaze))
			n.afterPatience(func() error { return n.SkipAt(n.ctx, id, boris, 1, table.AnySeq) })
			return id
		},
		"paused": func(n *node) string {
			id := n.create(table.Plan{Game: "roaches", Settings: catalog.Settings{"limit": "9"}, Seats: annAndBoris})
			n.ok(n.Pause(n.ctx, id, ann), n.Resume(n.ctx, id, boris))
			return id
		},
	} {
		t.Run(phase, func(t *testing.T) {
			simulate(t, table.Config{}, func(_ *testing.T, n *node) {
				id := leave(n)
				pass(n.Patience())
				n.ok(n.SeatBot(n.ctx, id, boris, 1, bot.Easy))
				for !over(n.await(id, func(s *table.Snapshot) bool { return over(s) || s.Turn == 2 })) {
					n.play(id, boris, "pass")
				}
			})
		})
	}
}

// afterPatience wants a step to be refused until the table has waited long enough, and then taken.
func (n *node) afterPatience(step func() error) {
	n.t.Helper()
	pass(n.Patience() - time.Millisecond)
	n.refused(step(), "table.too-soon")
	pass(time.Millisecond)
	n.ok(step())
}

func TestSkipStandInAndReclaim(t *testing.T) {
	simulate(t, table.Config{Games: gamesWith(thinkForever)}, func(t *testing.T, n *node) {
		id := n.create(table.Plan{Game: "duel", Seats: annAndBoris})
		n.refused(n.SkipAt(n.ctx, id, boris, 1, table.AnySeq), "table.too-soon")
		n.refused(n.SeatBot(n.ctx, id, vera, 1, bot.Easy), "table.no-seat")
		n.refused(n.SkipAt(n.ctx, id, ann, 2, table.AnySeq), "table.not-waited")
		n.play(id, ann, "pass")
		n.ok(n.SkipAt(n.ctx, id, ann, 2, table.AnySeq), n.try(id, ann, "pass"), n.SeatBot(n.ctx, id, ann, 2, bot.Easy))
		n.refused(n.Reclaim(n.ctx, id, ann, 2), "table.not-yours")
		n.ok(n.Reclaim(n.ctx, id, boris, 2))
		if snap := n.get(id); !snap.WaitsFor(2) || snap.Seats[1].HadStandIn || snap.Seats[1].Skips != 1 {
			t.Errorf("Boris's seat, in which the bot never moved, is %+v", snap.Seats[1])
		}
		n.ok(n.Remove(n.ctx, id, ann, 2))
		n.restart().wantLog(id, "1 pass, 2 pass (skipped), 1 pass, 2 resign (removed)")
	})
}

func TestInAGroupOnlyTheOwnerSeatsAStandIn(t *testing.T) {
	simulate(t, table.Config{Games: gamesWith(alwaysPass)}, func(t *testing.T, n *node) {
		id := n.create(table.Plan{Game: "duel", Group: "class", Seats: []table.Sitter{annAndBoris[1], {Name: "Vera", Guest: "vera"}}})
		pass(n.Patience())
		n.refused(n.SeatBot(n.ctx, id, vera, 1, bot.Easy), "table.not-owner")
		n.refused(n.SeatBot(n.ctx, id, boris, 1, bot.Easy), "table.not-owner")
		n.ok(n.SeatBot(n.ctx, id, ann, 1, bot.Easy))
		if seat := n.await(id, reaches(1)).Seats[0]; !seat.HadStandIn {
			t.Errorf("Boris's seat is %+v", seat)
		}
	})
}

func TestRematchGivesNoResultToWhoNeverAgreed(t *testing.T) {
	for name, stopWaiting := range map[string]func(n *node, id string) error{
		"a skip": func(n *node, id string) error { return n.SkipAt(n.ctx, id, boris, 2, table.AnySeq) },
		"a bot":  func(n *node, id string) error { return n.SeatBot(n.ctx, id, boris, 2, bot.Easy) },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, table.Config{Games: gamesWith(alwaysPass)}, func(t *testing.T, n *node) {
				id := n.create(clocked)
				n.play(id, ann, "resign")
				next, err := n.Rematch(n.ctx, id, boris)
				n.ok(err, stopWaiting(n, next))
				n.ok(second(n.Rematch(n.ctx, id, ann)))
				pass(table.MaxMissed*time.Hour + time.Minute)

				games, err := n.Finished(n.ctx, "ann", 0, 10)
				n.ok(err)
				if snap := n.get(next); !over(snap) || !snap.Seats[1].IsBot() || len(games) != 1 {
					t.Errorf("Ann has %d results, and the rematch is %+v", len(games), snap.Setup)
				}
			})
		})
	}
}

func TestSkipAskedTwiceSkipsOnce(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{Game: "labyrinth", Host: "Ann", Seats: annAndBoris[1:]})
	n.ok(n.SkipAt(n.ctx, id, ann, 1, 0))
	n.refused(n.SkipAt(n.ctx, id, ann, 1, 0), "table.stale")
}

func TestTurnIsGivenUpWherePassingIsIllegal(t *testing.T) {
	for name, giveUp := range map[string]func(n *node, id string){
		"a skip":    func(n *node, id string) { n.ok(n.SkipAt(n.ctx, id, ann, 1, 2)) },
		"a bot":     func(n *node, id string) { n.ok(n.SeatBot(n.ctx, id, ann, 1, bot.Easy)) },
		"the clock": func(*node, string) { pass(time.Hour + tick) },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, table.Config{Games: gamesWith(alwaysPass)}, func(t *testing.T, n *node) {
				id := n.mustFlee()
				giveUp(n, id)
				pass(0)
				if snap := n.get(id); snap.Seq != 3 || snap.View.Lines[5].Seat != 1 || snap.View.Lines[5].Action == game.Resign {
					t.Errorf("got\n%v", snap.View)
				}
			})
		})
	}
}

// mustFlee deals Roaches until the dice give Ann, after two moves, a tenant who must flee.
func (n *node) mustFlee() (id string) {
	n.t.Helper()
	plan := table.Plan{Game: "roaches", Settings: catalog.Settings{"roaches": strings.Repeat("k2 j2 i2 h2 ", 3)}, Seats: annAndBoris, Options: table.Options{Clock: hour}}
	for range 1000 {
		id = n.create(plan)
		if n.try(id, ann, "mother-in-law left") == nil && n.try(id, boris, "pass") == nil &&
			n.get(id).Turn == 1 && !slices.Contains(n.get(id).Actions(1), "pass") {
			return id
		}
		n.ok(n.End(n.ctx, id, ann))
	}
	n.t.Fatal("nobody had to flee")
	return ""
}

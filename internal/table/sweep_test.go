package table_test

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/storetest"
	"github.com/igroteka/igroteka/internal/table"
)

const hour = 3600

var (
	clocked    = table.Plan{Game: "duel", Seats: annAndBoris, Options: table.Options{Clock: hour}}
	againstBot = table.Plan{Game: "duel", Seats: []table.Sitter{{Name: "Ann"}, {Bot: bot.Easy}}}
)

type botFunc func(context.Context) (string, error)

func (f botFunc) Move(ctx context.Context, _ game.View) (string, error) { return f(ctx) }

func gamesWith(f botFunc) catalog.List {
	games := catalog.All()
	for i := range games {
		games[i].NewBot = func(game.Seat, bot.Options) bot.Player { return f }
	}
	return games
}

func thinkForever(ctx context.Context) (string, error) {
	<-ctx.Done()
	return "go up", nil
}

func TestClockFiresOnceWithNobodyConnected(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		n := startOn(t, source, table.Config{Idle: time.Millisecond})
		if store.IsPostgres(source) {
			startOn(t, source, table.Config{})
		}
		id := n.create(clocked)
		for missed := range table.MaxMissed {
			n.eventually(func() bool { return n.InMemory() == 0 })
			n.pass(time.Hour + time.Second)
			n.eventually(func() bool { return n.storedSeq(id) == 2*missed+1 })
			// The database has the move a moment before the node shows it.
			n.await(id, reaches(2*missed+1))
			if missed < table.MaxMissed-1 {
				n.play(id, boris, "pass")
			}
		}
		n.wantLog(id, "1 pass, 2 pass, 1 pass, 2 pass, 1 resign")
	})
}

func (n *node) storedSeq(id string) (seq int) {
	db := storetest.Raw(n.t, n.source)
	defer db.Close()
	n.ok(db.QueryRow(`SELECT seq FROM heads JOIN tables ON num = table_num WHERE id = $1`, id).Scan(&seq))
	return seq
}

func TestClockRunsOnlyWhileTheGameDoes(t *testing.T) {
	n := start(t)
	id := n.create(clocked)
	n.create(table.Plan{Game: "duel", Seats: annAndBoris, Options: table.Options{Clock: table.MaxClock}})
	left := func() time.Duration { return n.Left(n.get(id)).Round(10 * time.Minute) }
	n.pass(20 * time.Minute)
	n.eventually(func() bool { return left() == 40*time.Minute })
	n.play(id, ann, "draw")

	n.Close()
	storetest.Exec(t, n.source, `UPDATE pulse SET beat = beat - $1`, (24 * time.Hour).Milliseconds())
	n = n.restart()
	n.pass(10 * time.Minute)
	n.eventually(func() bool { return left() == 30*time.Minute })

	n.ok(n.Pause(n.ctx, id, ann))
	n.pass(5 * time.Hour)
	n = n.restart()
	if n.ok(n.Resume(n.ctx, id, boris)); left() != 30*time.Minute {
		t.Errorf("after a pause, %v are left", left())
	}
	if n.play(id, ann, "pass"); left() != time.Hour {
		t.Errorf("the next player has %v", left())
	}
	n.wantLog(id, "1 draw, 1 pass")
}

func TestThinkingBotHoldsUpNobodyAndIsTakenOver(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		n := startOn(t, source, table.Config{Games: gamesWith(thinkForever), Thinkers: 1})
		id, people := n.create(againstBot), n.create(clocked)
		n.play(id, ann, "pass")
		n.play(people, ann, "pass")
		n.play(id, ann, "draw")
		n.wantLog(id, "1 pass, 1 draw")
		n.restart().await(id, reaches(3))
	})
}

func TestPersonsOpponentThinksAheadOfIdleBots(t *testing.T) {
	const idleTables = 40
	allowed := make(chan struct{}, idleTables)
	games := gamesWith(func(ctx context.Context) (string, error) {
		select {
		case <-allowed:
		case <-ctx.Done():
		}
		return "pass", nil
	})
	n := startOn(t, storetest.SQLite(t), table.Config{Games: games, Thinkers: 1})
	for range idleTables {
		n.create(table.Plan{Game: "roaches", Seats: []table.Sitter{{Bot: bot.Easy}, {Bot: bot.Easy}}})
	}
	id := n.create(againstBot)
	n.play(id, ann, "pass")
	for thoughts := 0; n.get(id).Seq < 2; thoughts++ {
		if thoughts == idleTables/2 {
			n.await(id, reaches(2)) // the move may only be on its way to the disk
			break
		}
		allowed <- struct{}{}
		time.Sleep(10 * time.Millisecond)
	}
}

func TestRepeatedHintIsThoughtOnce(t *testing.T) {
	var thoughts atomic.Int64
	n := startOn(t, storetest.SQLite(t), table.Config{Games: gamesWith(func(context.Context) (string, error) {
		thoughts.Add(1)
		return "go up", nil
	})})
	id := n.create(againstBot)
	if n.ok(second(n.Hint(n.ctx, id, ann)), second(n.Hint(n.ctx, id, ann))); thoughts.Load() != 1 {
		t.Errorf("%d thoughts", thoughts.Load())
	}
}

func TestEachBotTurnIsThoughtOnce(t *testing.T) {
	source := storetest.Postgres(t)
	var thoughts atomic.Int64
	cfg := table.Config{Tick: 500 * time.Millisecond, Games: gamesWith(func(context.Context) (string, error) {
		thoughts.Add(1)
		return "pass", nil
	})}
	a, b := startOn(t, source, cfg), startOn(t, source, cfg)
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

func TestBrokenBotPasses(t *testing.T) {
	for name, broken := range map[string]botFunc{
		"error":   func(context.Context) (string, error) { return "", errors.New("lost") },
		"illegal": func(context.Context) (string, error) { return "fly", nil },
		"panic":   func(context.Context) (string, error) { panic("lost") },
	} {
		t.Run(name, func(t *testing.T) {
			n := startOn(t, storetest.SQLite(t), table.Config{Games: gamesWith(broken)})
			id := n.create(againstBot)
			n.play(id, ann, "pass")
			n.await(id, reaches(2))
			n.wantLog(id, "1 pass, 2 pass")
		})
	}
}

// TestLeavingBlocksNobody has Ann, the owner, walk away in each phase.
func TestLeavingBlocksNobody(t *testing.T) {
	n := startOn(t, storetest.SQLite(t), table.Config{Patience: time.Nanosecond})
	for phase, leave := range map[string]func() string{
		"a seat is free": func() string {
			id := n.create(table.Plan{Game: "labyrinth", Settings: catalog.Settings{"limit": "9"}, Seats: []table.Sitter{annAndBoris[0], annAndBoris[1], {}}})
			n.ok(n.SeatBot(n.ctx, id, boris, 3, bot.Easy))
			return id
		},
		"drawing": func() string {
			id := n.create(drawnDuel(annAndBoris...))
			n.ok(n.HandIn(n.ctx, id, boris, 0, shortMaze), n.Skip(n.ctx, id, boris, 1))
			return id
		},
		"paused": func() string {
			id := n.create(table.Plan{Game: "roaches", Settings: catalog.Settings{"limit": "9"}, Seats: annAndBoris})
			n.ok(n.Pause(n.ctx, id, ann), n.Resume(n.ctx, id, boris))
			return id
		},
		"before a rematch": func() string {
			id := n.create(table.Plan{Game: "duel", Settings: catalog.Settings{"limit": "9"}, Seats: []table.Sitter{annAndBoris[1], annAndBoris[0]}})
			n.play(id, ann, "resign")
			next, err := n.Rematch(n.ctx, id, boris)
			n.ok(err, n.Skip(n.ctx, next, boris, 1))
			return next
		},
	} {
		t.Log(phase)
		id := leave()
		n.ok(n.SeatBot(n.ctx, id, boris, 1, bot.Easy))
		for !over(n.await(id, func(s *table.Snapshot) bool { return over(s) || s.Turn == 2 })) {
			n.play(id, boris, "pass")
		}
	}
}

func TestSkipStandInAndReclaim(t *testing.T) {
	n := startOn(t, storetest.SQLite(t), table.Config{Games: gamesWith(thinkForever)})
	id := n.create(table.Plan{Game: "duel", Seats: annAndBoris})
	n.refused(n.Skip(n.ctx, id, boris, 1), "table.too-soon")
	n.refused(n.SeatBot(n.ctx, id, vera, 1, bot.Easy), "table.no-seat")
	n.refused(n.Skip(n.ctx, id, ann, 2), "table.not-waited")
	n.play(id, ann, "pass")
	n.ok(n.Skip(n.ctx, id, ann, 2), n.try(id, ann, "pass"), n.SeatBot(n.ctx, id, ann, 2, bot.Easy))
	n.refused(n.Reclaim(n.ctx, id, ann, 2), "table.not-yours")
	n.ok(n.Reclaim(n.ctx, id, boris, 2))
	if snap := n.get(id); !snap.WaitsFor(2) || !snap.Seats[1].HadStandIn || snap.Seats[1].Skips != 1 {
		t.Errorf("Boris's seat is %+v", snap.Seats[1])
	}
}

func TestSkipAskedTwiceSkipsOnce(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{Game: "labyrinth", Host: "Ann", Seats: annAndBoris[1:]})
	n.ok(n.SkipAt(n.ctx, id, ann, 1, 0))
	n.refused(n.SkipAt(n.ctx, id, ann, 1, 0), "table.stale")
}

func TestStandInDoesNotWindTheClockBack(t *testing.T) {
	n := start(t)
	id := n.create(clocked)
	n.play(id, ann, "pass")
	n.refused(n.SeatBot(n.ctx, id, boris, 2, bot.Easy), "table.not-owner")
}

// TestShortClockRunsOutByItself lets real time pass, which the other tests skip over.
func TestShortClockRunsOutByItself(t *testing.T) {
	storetest.Each(t, func(t *testing.T, source string) {
		n := startOn(t, source, table.Config{})
		n.await(n.create(table.Plan{Game: "duel", Seats: annAndBoris, Options: table.Options{Clock: 1}}), reaches(1))
	})
}

// TestTurnIsGivenUpWherePassingIsIllegal uses a tenant of Roaches who must flee.
func TestTurnIsGivenUpWherePassingIsIllegal(t *testing.T) {
	n := startOn(t, storetest.SQLite(t), table.Config{Games: gamesWith(func(context.Context) (string, error) { return "pass", nil })})
	plan := table.Plan{Game: "roaches", Settings: catalog.Settings{"roaches": strings.Repeat("k2 j2 i2 h2 ", 3)}, Seats: annAndBoris, Options: table.Options{Clock: hour}}
	for _, giveUp := range []func(id string){
		func(id string) { n.ok(n.SkipAt(n.ctx, id, ann, 1, 2)) },
		func(id string) { n.ok(n.SeatBot(n.ctx, id, ann, 1, bot.Easy)) },
		func(string) { n.pass(time.Hour + time.Second) },
	} {
		id := ""
		n.eventually(func() bool { // the dice must allow it
			id = n.create(plan)
			return n.try(id, ann, "mother-in-law left") == nil && n.try(id, boris, "pass") == nil &&
				n.get(id).Turn == 1 && !slices.Contains(n.get(id).Actions(1), "pass")
		})
		giveUp(id)
		if l := n.await(id, reaches(3)).View.Lines[5]; l.Seat != 1 || l.Action == game.Resign {
			t.Errorf("got %v", l)
		}
	}
}

func TestUnreadableGameStopsNoOther(t *testing.T) {
	for name, damage := range map[string]string{
		"state":   `UPDATE tables SET state = '{"format":' WHERE id = $1`,
		"format":  `UPDATE tables SET state = replace(state, '"format":1', '"format":99') WHERE id = $1`,
		"maze":    `UPDATE tables SET state = replace(state, '+---+', '+?') WHERE id = $1`,
		"move":    `UPDATE moves SET action = 'fly' WHERE table_num = (SELECT num FROM tables WHERE id = $1)`,
		"no move": `DELETE FROM moves WHERE table_num = (SELECT num FROM tables WHERE id = $1)`,
	} {
		t.Run(name, func(t *testing.T) {
			n := start(t)
			bad, good := n.create(clocked), n.create(clocked)
			n.play(bad, ann, "pass")
			storetest.Exec(t, n.source, damage, bad)
			n = n.restart()
			n.pass(2 * time.Hour)
			n.await(good, reaches(1))
			n.refused(second(n.Get(n.ctx, bad)), "table.unreadable")
			if all, err := n.Unfinished(n.ctx, "ann"); err != nil || len(all) == 0 {
				t.Errorf("Ann's games: %v, %v", all, err)
			}
		})
	}
}

func TestTwoNodesRaceForOneSeq(t *testing.T) {
	source := storetest.Postgres(t)
	nodes := []*node{startOn(t, source, table.Config{}), startOn(t, source, table.Config{})}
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
	source := storetest.Postgres(t)
	a, b := startOn(t, source, table.Config{}), startOn(t, source, table.Config{Tick: 300 * time.Millisecond})
	id := a.create(table.Plan{Game: "roaches", Seats: annAndBoris})
	watch, err := b.Watch(b.ctx, id, func() {})
	b.ok(err)
	defer watch.Close()
	address, _ := url.Parse(source)
	for seq := range 3 {
		storetest.Exec(t, source, `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = $1 AND query LIKE 'LISTEN%'`,
			address.Query().Get("application_name"))
		a.play(id, []table.Actor{ann, boris}[seq%2], "pass")
		b.eventually(func() bool { return watch.Latest().View.String() == a.get(id).View.String() })
	}
}

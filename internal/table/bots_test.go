package table_test

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
)

type botFunc func(context.Context) (string, error)

func (f botFunc) Move(ctx context.Context, _ game.View) (string, error) { return f(ctx) }

func gamesWith(f botFunc) catalog.List {
	games := games.All()
	for i := range games {
		games[i].NewBot = func(game.Seat, bot.Options) bot.Player { return f }
	}
	return games
}

func thinkForever(ctx context.Context) (string, error) {
	<-ctx.Done()
	return "go up", nil
}

func alwaysPass(context.Context) (string, error) { return "pass", nil }

// TestBotsPlayEveryGameAsCommitted also checks the reveal as a player would.
func TestBotsPlayEveryGameAsCommitted(t *testing.T) {
	for _, g := range games.All() {
		t.Run(g.Name, func(t *testing.T) {
			simulate(t, table.Config{}, func(t *testing.T, n *node) {
				id := n.create(table.Plan{Game: g.Name, Settings: catalog.Settings{"limit": "40"}, Seats: []table.Sitter{{Bot: bot.Easy}, {Bot: bot.Easy}}})
				promised := n.get(id).Commitment()
				played := n.await(id, over)
				stored := n.restart().get(id)
				record, _ := stored.Record(spectator)
				_, match, err := games.All().Replay(strings.NewReader(record.String()))
				n.ok(err)
				if match.Result() != stored.Result || match.View().String() != played.View.String() {
					t.Errorf("played\n%v\nstored\n%v", played.View, record)
				}
				reveal := stored.Reveal()
				if sum := sha256.Sum256([]byte(reveal.Seed + "\n" + reveal.Header)); fmt.Sprintf("%x", sum) != promised {
					t.Errorf("the reveal does not match %s", promised)
				}
				if record.Players = []string{"1", "2"}; record.Header.String() != reveal.Header {
					t.Errorf("revealed\n%s\nplayed\n%s", reveal.Header, record.Header)
				}
				for k, l := range slices.DeleteFunc(slices.Clone(record.Lines), func(l game.Line) bool { return !l.IsRoll() }) {
					if sum := sha256.Sum256(fmt.Appendf(nil, "%s:%d", reveal.Seed, k)); l.Dice != 1+int(binary.BigEndian.Uint32(sum[:])%6) {
						t.Errorf("roll %d is not the seed's", k)
					}
				}
			})
		})
	}
}

func TestUndoTakesBotsMovesToo(t *testing.T) {
	simulate(t, table.Config{}, func(_ *testing.T, n *node) {
		id := n.create(table.Plan{Game: "labyrinth", Seats: []table.Sitter{{Name: "Ann"}, {Bot: bot.Easy}}, Options: table.Options{OneDevice: true}})
		n.play(id, ann, "pass")
		n.ok(n.Undo(n.ctx, id, ann, table.Seen{Seq: n.await(id, reaches(2)).Seq}))
		n.wantLog(id, "")
		n.play(id, ann, "go up")
		n.await(id, reaches(2))
		n.refused(n.Undo(n.ctx, n.create(table.Plan{Game: "duel", Seats: annAndBoris}), ann, table.Seen{}), "table.not-one-device")
	})
}

func TestHintIsRecorded(t *testing.T) {
	simulate(t, table.Config{}, func(t *testing.T, n *node) {
		people := n.create(table.Plan{Game: "duel", Seats: annAndBoris})
		n.ok(n.SeatBot(n.ctx, people, ann, 2, bot.Easy))
		n.refused(second(n.Hint(n.ctx, people, ann)), "table.no-hints")

		id := n.create(table.Plan{Game: "labyrinth", Seats: []table.Sitter{{Name: "Ann"}, {Bot: bot.Normal}}})
		n.ok(second(n.Hint(n.ctx, id, ann)))
		advice, err := n.Hint(n.ctx, id, ann)
		n.ok(err)
		n = n.restart()
		n.play(id, ann, advice.Action)
		n.await(id, reaches(2))
		n.play(id, ann, "resign")
		finished, err := n.Finished(n.ctx, "ann", 0, 10)
		n.ok(err)
		lines, me := n.get(id).View.Lines, finished[0].Seats[0]
		if !lines[0].Hinted || lines[1].Hinted || lines[2].Hinted || me.Hints != 1 || me.Moves != 2 || !me.Resigned || finished[0].Custom {
			t.Errorf("lines %+v, seat %+v", lines, me)
		}
	})
}

func TestBotsFollowADrawBetweenPeople(t *testing.T) {
	simulate(t, table.Config{}, func(t *testing.T, n *node) {
		id := n.create(table.Plan{Game: "labyrinth", Seats: append(slices.Clone(annAndBoris), table.Sitter{Bot: bot.Easy})})
		n.play(id, ann, "draw")
		if n.play(id, boris, "draw"); n.get(id).Result != game.Draw {
			t.Error("a bot stood in the way")
		}
	})
}

func TestAPlayerHurriesTheBotsForOneRound(t *testing.T) {
	simulate(t, table.Config{Games: gamesWith(alwaysPass), BotPause: time.Hour}, func(t *testing.T, n *node) {
		id := n.create(table.Plan{Game: "labyrinth", Seats: []table.Sitter{{Name: "Ann"}, {Bot: bot.Easy}, {Bot: bot.Easy}}})
		hurry := func(seq, want int) {
			t.Helper()
			n.ok(n.Hurry(n.ctx, id, ann, seq))
			pass(time.Minute)
			if got := n.get(id).Seq; got != want {
				t.Fatalf("a hurry at move %d led to move %d, want %d", seq, got, want)
			}
		}
		hurry(0, 0)
		n.play(id, ann, "pass")
		n.refused(n.Hurry(n.ctx, id, boris, 1), fault.Code(table.ErrNoSeat))
		hurry(0, 1)
		hurry(1, 3)
		n.play(id, ann, "pass")
		hurry(1, 4)
		n.play(id, ann, "resign")
		hurry(5, 6)
	})
}

func TestLonePersonGetsADrawInTheEnd(t *testing.T) {
	for _, bots := range []int{1, 2} {
		simulate(t, table.Config{Games: gamesWith(alwaysPass), BotPause: time.Second}, func(t *testing.T, n *node) {
			seats := append([]table.Sitter{{Name: "Ann"}}, slices.Repeat([]table.Sitter{{Bot: bot.Easy}}, bots)...)
			// offer has Ann offer a draw after exactly so many moves. Bots pause, so she is ahead of their next.
			offer := func(moves int) *table.Snapshot {
				id := n.create(table.Plan{Game: "labyrinth", Seats: seats})
				for seq := range moves {
					if n.await(id, reaches(seq)).Turn == 1 {
						n.play(id, ann, "pass")
					}
				}
				n.await(id, reaches(moves))
				n.ok(second(n.Move(n.ctx, id, ann, table.Move{Seq: moves, Action: "draw"})))
				pass(time.Minute)
				return n.get(id)
			}
			enough := bot.Patience * len(seats)
			for _, moves := range []int{0, enough - len(seats), enough - 1} {
				if snap := offer(moves); over(snap) {
					t.Errorf("%d bots gave in after %d moves", bots, moves)
				}
			}
			if snap := offer(enough); !over(snap) || snap.Result != game.Draw {
				t.Errorf("%d bots play on after %d moves", bots, enough)
			}
		})
	}
}

func TestThinkingBotHoldsUpNobodyAndIsTakenOver(t *testing.T) {
	simulate(t, table.Config{Games: gamesWith(thinkForever), Queue: ration.Config{Places: 1}}, func(t *testing.T, n *node) {
		id, people := n.create(againstBot), n.create(clocked)
		n.play(id, ann, "pass")
		if pass(0); n.Thinking() != 1 {
			t.Fatal("the bot is not thinking")
		}
		n.play(people, ann, "pass")
		n.play(id, ann, "draw")
		n.wantLog(id, "1 pass, 1 draw")
		n.restart().await(id, reaches(3))
	})
}

func TestSlowBotKeepsItsLease(t *testing.T) {
	var thoughts atomic.Int64
	cfg := table.Config{Tick: tick / 5, Games: gamesWith(func(context.Context) (string, error) {
		thoughts.Add(1)
		time.Sleep(4 * time.Second)
		return "pass", nil
	})}
	simulate(t, cfg, func(t *testing.T, n *node) {
		id := n.create(againstBot)
		n.create(clocked) // keeps the uptime running
		// The lease would run out between two of this node's ticks, and so at one of the other's.
		pass(cfg.Tick / 2)
		startOn(t, n.connect, cfg)
		n.play(id, ann, "pass")
		if n.await(id, reaches(2)); thoughts.Load() != 1 {
			t.Errorf("%d thoughts", thoughts.Load())
		}
	})
}

func TestPersonsOpponentThinksAheadOfIdleBots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		allowed := make(chan struct{})
		n := startWith(t, table.Config{Queue: ration.Config{Places: 1}, Games: gamesWith(func(ctx context.Context) (string, error) {
			select {
			case <-allowed:
			case <-ctx.Done():
			}
			return "pass", nil
		})})
		for range 40 {
			n.create(table.Plan{Game: "roaches", Seats: []table.Sitter{{Bot: bot.Easy}, {Bot: bot.Easy}}})
		}
		id := n.create(againstBot)
		pass(0)
		n.play(id, ann, "pass")
		pass(0)
		// The one thought that had begun ends, and the next is for Ann's table.
		for _, want := range []string{"1 pass", "1 pass, 2 pass"} {
			allowed <- struct{}{}
			pass(0)
			n.wantLog(id, want)
		}
	})
}

func TestRepeatedHintIsThoughtOnce(t *testing.T) {
	var thoughts atomic.Int64
	games := gamesWith(func(context.Context) (string, error) {
		thoughts.Add(1)
		return "go up", nil
	})
	simulate(t, table.Config{Games: games}, func(t *testing.T, n *node) {
		id := n.create(againstBot)
		if n.ok(second(n.Hint(n.ctx, id, ann)), second(n.Hint(n.ctx, id, ann))); thoughts.Load() != 1 {
			t.Errorf("%d thoughts", thoughts.Load())
		}
	})
}

func TestBrokenBotPasses(t *testing.T) {
	for name, broken := range map[string]botFunc{
		"error":   func(context.Context) (string, error) { return "", errors.New("lost") },
		"illegal": func(context.Context) (string, error) { return "fly", nil },
		"panic":   func(context.Context) (string, error) { panic("lost") },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, table.Config{Games: gamesWith(broken)}, func(_ *testing.T, n *node) {
				id := n.create(againstBot)
				n.play(id, ann, "pass")
				n.await(id, reaches(2))
				n.wantLog(id, "1 pass, 2 pass")
			})
		})
	}
}

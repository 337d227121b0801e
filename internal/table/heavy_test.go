package table_test

import (
	"context"
	"net/netip"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
)

const thought = 20 * time.Millisecond

var botsAlone = table.Plan{Game: "duel", Seats: []table.Sitter{{Bot: bot.Easy}, {Bot: bot.Easy}}}

// onePlace has bots that take a thought's time for each move, and one place for them.
func onePlace(limited bool) table.Config {
	return table.Config{Queue: ration.Config{Places: 1, Limited: limited}, Games: gamesWith(func(ctx context.Context) (string, error) {
		for left := thought; left > 0 && ctx.Err() == nil; left -= time.Millisecond {
			time.Sleep(time.Millisecond)
		}
		return "pass", nil
	})}
}

// from returns the node as a guest at a school uses it.
func (n *node) from(guest string) *node {
	used := *n
	used.ctx = ration.For(n.ctx, func() ration.Asker { return ration.Asker{Address: netip.MustParseAddr("192.0.2.1"), Guest: guest} })
	return &used
}

func TestABotThinksInTheShareOfWhoeverSetItGoing(t *testing.T) {
	simulate(t, onePlace(false), func(_ *testing.T, n *node) {
		greedy := n.from("boris")
		var tables []string
		for range 20 {
			tables = append(tables, greedy.create(againstBot))
		}
		for _, id := range tables {
			greedy.play(id, ann, "pass")
		}
		pass(5 * thought)
		id := n.from("ann").create(againstBot)
		n.from("ann").play(id, ann, "pass")
		pass(thought * 3 / 2)
		n.wantLog(id, "1 pass, 2 pass")
		// Nobody's move is dropped.
		pass(20 * thought)
		for _, id := range tables {
			n.wantLog(id, "1 pass, 2 pass")
		}
	})
}

func TestWhoKeepsManyBotsAtWorkGetsNoNewOnes(t *testing.T) {
	simulate(t, onePlace(true), func(_ *testing.T, n *node) {
		n = n.from("ann")
		running, finished := n.create(againstBot), n.create(againstBot)
		n.play(finished, ann, "resign")
		var last string
		for range 8 {
			last = n.create(botsAlone)
		}
		n.refused(second(n.Create(n.ctx, ann, againstBot)), "ration.bots")
		n.refused(second(n.Rematch(n.ctx, finished, ann)), "ration.bots")
		n.refused(second(n.Retry(n.ctx, finished, ann, "Ann", table.Retry{})), "ration.bots")

		inClass := againstBot
		inClass.Group = "class"
		n.create(inClass)
		n.play(running, ann, "pass")
		n.await(running, reaches(2))

		n.ok(n.End(n.ctx, last, ann))
		pass(time.Second)
		n.ok(second(n.Rematch(n.ctx, finished, ann)))
	})
}

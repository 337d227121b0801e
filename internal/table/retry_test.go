package table_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/table"
)

const mazeForThree = "game: labyrinth\nplayers: Ann, Boris, Gleb\nstarts: a1 a2 a3\nmaze:\n" +
	"+---+---+---+\n|     A   K |\n+   +---+   +\n|\n+   +   +   +\n|           |\n+---+---+---+\n"

func (n *node) upload(record string) string {
	n.t.Helper()
	id, err := n.Upload(n.ctx, ann, strings.NewReader("igroteka 1\n"+record))
	n.ok(err)
	return id
}

// retry has Vera take a game up again.
func (n *node) retry(id string, wanted table.Retry) *table.Snapshot {
	n.t.Helper()
	ticket, err := n.Retry(n.ctx, id, vera, "Vera", wanted)
	n.ok(err)
	return n.get(ticket.ID)
}

func TestEveryGameGoesOnFromAnyOfItsPositions(t *testing.T) {
	for _, name := range []string{"labyrinth", "duel", "roaches"} {
		simulate(t, table.Config{}, func(t *testing.T, n *node) {
			id := n.create(table.Plan{
				Game: name, Settings: catalog.Settings{"limit": "12"},
				Seats: []table.Sitter{{Bot: bot.Gentle}, {Bot: bot.Easy}}, Options: table.Options{Help: catalog.Paper},
			})
			past := n.await(id, over)
			for seq := range past.Seq {
				now := n.retry(id, table.Retry{Seq: seq})
				kept, seat := len(now.View.Lines), now.Retry.Seat
				if !slices.Equal(now.View.Lines, past.View.Lines[:kept]) || now.Seq != seq || past.View.Lines[kept].Seat != seat {
					t.Fatalf("%s after %d moves, in seat %d:\n%v\nof\n%v", name, seq, seat, now.View, past.View)
				}
				if other := 2 - seat; !now.Practice || now.Help != catalog.Scribe || now.Seats[other].Bot != past.Seats[other].Bot {
					t.Fatalf("%s: %+v", name, now.Setup)
				}
				if _, shown := now.Record(vera); shown {
					t.Fatalf("%s: the secrets are not hidden again", name)
				}
				n.play(now.ID, vera, now.Actions(seat)[0])
			}
		})
	}
}

func TestARetryKeepsTheRollOnTheTableAndNoLaterOne(t *testing.T) {
	simulate(t, table.Config{}, func(t *testing.T, n *node) {
		id := n.upload("game: roaches\nplayers: Ann, Boris\nmoves:\n" + strings.Repeat("dice 6\n1 pass\ndice 6\n2 pass\n", 3))
		var later []int
		for range 20 {
			again := n.retry(id, table.Retry{Seq: 2}).ID
			n = n.restart()
			n.wantLog(again, "dice 6, 1 pass, dice 6, 2 pass, dice 6")
			n.play(again, vera, game.Pass)
			later = append(later, n.get(again).View.Lines[6].Dice)
			n.ok(n.End(n.ctx, again, vera))
		}
		if slices.Min(later) == slices.Max(later) {
			t.Errorf("the next rolls are %v", later)
		}
	})
}

func TestARetryBeginsWhereItsSeatCanStillPlay(t *testing.T) {
	for _, c := range []struct {
		name, rest string
		wanted, at table.Retry
	}{
		{"on another's turn", "moves:\n1 pass\n2 pass\n", table.Retry{Seq: 1, Seat: 3}, table.Retry{Seq: 1, Seat: 3}},
		{"out of a game that went on", "moves:\n1 pass\n2 resign\n3 pass\n1 pass\n", table.Retry{Seq: 4, Seat: 2}, table.Retry{Seq: 1, Seat: 2}},
		{"after the end", "moves:\n1 pass\n2 resign\n3 resign\n", table.Retry{Seq: 3}, table.Retry{Seq: 2, Seat: 3}},
		{"a winner who never moved", "moves:\n1 resign\n2 resign\n", table.Retry{Seq: 2, Seat: 3}, table.Retry{Seat: 3}},
		{"after an agreed draw", "moves:\n1 pass\n1 draw\n2 draw\n3 draw\n", table.Retry{Seq: 4, Seat: 1}, table.Retry{Seq: 1, Seat: 1}},
		{"at the limit", "limit: 2\nmoves:\n1 pass\n2 pass\n", table.Retry{Seq: 2}, table.Retry{Seq: 2, Seat: 3}},
	} {
		simulate(t, table.Config{}, func(t *testing.T, n *node) {
			if now := n.retry(n.upload(mazeForThree+c.rest), c.wanted); now.Retry != c.at || now.Status != table.Playing {
				t.Errorf("%s: it is %s at %+v, want %+v", c.name, now.Status, now.Retry, c.at)
			}
		})
	}
}

func TestNoRetryOfASecretOrOfAPlaceThatWasNot(t *testing.T) {
	n := start(t)
	retry := func(id string, wanted table.Retry) error { return second(n.Retry(n.ctx, id, ann, "Ann", wanted)) }
	id := n.create(table.Plan{Game: "labyrinth", Host: "Ann", Seats: []table.Sitter{{Name: "Boris", Guest: "boris"}}, Options: table.Options{Sealed: true}})
	n.refused(retry(id, table.Retry{}), "table.secret")
	n.play(id, boris, game.Resign)
	n.refused(retry(id, table.Retry{}), "table.secret")
	n.ok(n.Unseal(n.ctx, id, ann))
	n.refused(retry(id, table.Retry{Seq: 2}), "table.retry-move")
	n.refused(retry(id, table.Retry{Seq: -1}), "table.retry-move")
	n.refused(retry(id, table.Retry{Seat: 2}), "table.seat-number")

	again := n.retry(id, table.Retry{}).ID
	n.refused(retry(again, table.Retry{}), "table.secret")
	n.play(again, vera, game.Resign)
	n.refused(second(n.Rematch(n.ctx, again, vera)), "table.no-rematch")
}

func TestARetryOfASetPositionKeepsItsRolls(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{Game: "roaches", Seats: annAndBoris, Rolls: []int{6, 1, 3}})
	n.play(id, ann, game.Pass)
	n.play(id, boris, game.Pass)
	n.play(id, ann, game.Resign)
	for range 5 {
		again := n.retry(id, table.Retry{Seq: 2}).ID
		n.play(again, vera, game.Pass)
		if roll := n.get(again).View.Lines[6].Dice; roll != 6 {
			t.Fatalf("the fourth roll is %d, and was set to 6", roll)
		}
	}
}

func TestARetryCopiesNoMoreMovesThanAnUpload(t *testing.T) {
	simulate(t, table.Config{}, func(_ *testing.T, n *node) {
		const most = 2 * game.MaxMoves
		round := "1 draw\n2 draw\n1 pass\n2 draw\n2 pass\n1 draw\n2 draw\n3 pass\n"
		id := n.upload(mazeForThree + "limit: 10000\nmoves:\n" + strings.Repeat(round, most/8))
		id = n.retry(id, table.Retry{Seq: most}).ID
		n.play(id, vera, game.OfferDraw)
		n.ok(n.End(n.ctx, id, vera))
		n.refused(second(n.Retry(n.ctx, id, vera, "Vera", table.Retry{Seq: most + 1})), "table.long-record")
	})
}

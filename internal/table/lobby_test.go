package table_test

import (
	"math/rand/v2"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/duelkit"
	"github.com/igroteka/igroteka/internal/table"
)

func TestCancelClosesOnlyALobbyAndKeepsItsMaze(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{Game: "labyrinth", Seats: []table.Sitter{annAndBoris[0], annAndBoris[1], {}}})
	n.refused(n.Cancel(n.ctx, id, boris), "table.not-owner")
	n.ok(n.Cancel(n.ctx, id, ann), n.Cancel(n.ctx, id, ann))
	n.refused(second(n.Join(n.ctx, id, vera, "Vera", 0)), "table.full")
	n.refused(second(n.Rematch(n.ctx, id, ann)), "table.no-rematch")
	if snap := n.get(id); !over(snap) || snap.Revealed() {
		t.Errorf("the table is %+v", snap.Setup)
	}
	n.refused(n.Cancel(n.ctx, n.create(clocked), ann), "table.started")
}

func TestOnlyAMazeThatWasNotWaitedForIsUndrawn(t *testing.T) {
	n := start(t)
	id := n.create(drawnDuel(annAndBoris...))
	n.ok(n.SkipAt(n.ctx, id, ann, 2, table.AnySeq))
	if seats := n.get(id).Seats; seats[0].Undrawn || !seats[1].Undrawn {
		t.Errorf("the seats are %+v", seats)
	}
	n.ok(n.HandIn(n.ctx, id, boris, 0, shortMaze))
	if n.get(id).Seats[1].Undrawn {
		t.Error("a maze that came before the start was not taken")
	}
}

// duelNotingLevels is a Duel that notes at which level it drew each maze.
func duelNotingLevels(levels map[string]bot.Level) catalog.Game {
	kit := duelkit.Game()
	fill := kit.Fill
	kit.Fill = func(h game.Header, rng *rand.Rand) (game.Header, error) {
		level, _ := h.Field(catalog.LevelKey)
		filled, err := fill(h, rng)
		for _, f := range filled.Fields {
			levels[f.Value] = bot.Level(level.Value)
		}
		return filled, err
	}
	return kit
}

func TestBotDrawsItsMazeAtItsLevel(t *testing.T) {
	for name, rival := range map[string]table.Sitter{
		"from the start":      {Bot: bot.Strong},
		"in a free seat":      {},
		"in a person's place": annAndBoris[1],
		"in a weaker's place": {Bot: bot.Easy},
	} {
		t.Run(name, func(t *testing.T) {
			levels := map[string]bot.Level{}
			n := startWith(t, table.Config{Games: catalog.List{duelNotingLevels(levels)}})
			id := n.create(table.Plan{Game: "duel", Seats: []table.Sitter{annAndBoris[0], rival}, Options: table.Options{Draw: true}})
			if rival.Bot != bot.Strong {
				n.ok(n.SeatBot(n.ctx, id, ann, 2, bot.Strong))
			}
			record, _ := n.get(id).Record(table.Admin)
			if walked, _ := record.Field("maze 1"); levels[walked.Value] != bot.Strong {
				t.Errorf("Ann's maze is of the level %q", levels[walked.Value])
			}
		})
	}
}

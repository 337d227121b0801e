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

const (
	shortMaze  = "+---+---+---+\n| S   K     |\n+   +   +   +\n|           |\n+   +   +   +\n|           |\n+---+---+---+\n"
	longerMaze = "+---+---+---+\n| S       K |\n+   +   +   +\n|           |\n+   +   +   +\n|           |\n+---+---+---+\n"
)

func drawnDuel(seats ...table.Sitter) table.Plan {
	return table.Plan{Game: "duel", Settings: catalog.Settings{"size": "3x3"}, Seats: seats, Options: table.Options{Draw: true}}
}

func TestRollOutlastsOffersAndRestarts(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{Game: "roaches", Seats: annAndBoris})
	for i := range 12 {
		mover, roll := []table.Actor{ann, boris}[i%2], n.get(id).Dice
		if i%3 == 0 {
			n.play(id, boris, "draw")
		}
		if n = n.restart(); n.get(id).Dice != roll || roll == 0 {
			t.Fatalf("the roll %d became %d", roll, n.get(id).Dice)
		}
		n.play(id, mover, "pass")
	}
}

func TestDrawingPhase(t *testing.T) {
	n := start(t)
	id := n.create(drawnDuel(table.Sitter{Name: "Ann"}, table.Sitter{}))
	n.ok(n.HandIn(n.ctx, id, ann, 0, shortMaze), second(n.Join(n.ctx, id, boris, "Boris", 0)))
	n.refused(n.try(id, ann, "pass"), "table.not-started")
	n.refused(n.HandIn(n.ctx, id, boris, 1, longerMaze), "table.not-yours")
	n.refused(n.HandIn(n.ctx, id, boris, 0, "+---+---+\n| S   K |\n+   +   +\n|       |\n+---+---+\n"), "duel.sizes")
	if err := n.HandIn(n.ctx, id, boris, 0, "+---+---+---+\n| S | K     |\n+---+   +   +\n|           |\n+   +   +   +\n|           |\n+---+---+---+\n"); err == nil {
		t.Fatal("a maze with no path was taken")
	}
	if snap := n.get(id); snap.Secrets(boris, 2) != nil || snap.Commitment() != "" || !snap.WaitsFor(2) || snap.WaitsFor(1) {
		t.Fatalf("while Boris draws: %+v", snap.Setup)
	}
	n = n.restart()
	n.ok(n.HandIn(n.ctx, id, boris, 0, longerMaze), n.HandIn(n.ctx, id, boris, 0, longerMaze))
	n.refused(n.HandIn(n.ctx, id, boris, 0, shortMaze), "table.started")
	snap := n.get(id)
	if own := snap.Secrets(ann, 1); len(own) != 1 || own[0].Value != shortMaze || snap.Secrets(ann, 2) != nil || snap.Secrets(spectator, 0) != nil {
		t.Errorf("Ann sees %v", own)
	}
	n.play(id, ann, "go right")
	if n.play(id, ann, "go right"); n.get(id).Result != game.Win(1) {
		t.Errorf("Ann did not walk Boris's maze:\n%v", n.get(id).View)
	}
}

func TestLeaverTakesTheirMazeAlong(t *testing.T) {
	n := start(t)
	id := n.create(drawnDuel(table.Sitter{Name: "Ann"}, table.Sitter{}))
	n.ok(n.HandIn(n.ctx, id, ann, 0, shortMaze), n.Remove(n.ctx, id, ann, 1))
	if record, _ := n.get(id).Record(table.Admin); strings.Contains(record.String(), shortMaze) {
		t.Error("Ann could take the other seat and walk her own maze")
	}
}

func TestRematchRotatesAndWaits(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{
		Game: "labyrinth", Preset: "children", Settings: catalog.Settings{"lives": "7"}, Options: table.Options{Clock: 600},
		Seats: []table.Sitter{{Name: "Ann"}, {Name: "Boris", Guest: "boris"}, {Bot: bot.Easy}},
	})
	n.refused(second(n.Rematch(n.ctx, id, boris)), "table.not-over")
	n.ok(n.End(n.ctx, id, ann))
	n.refused(second(n.Rematch(n.ctx, id, vera)), "table.no-seat")
	next, err := n.Rematch(n.ctx, id, boris)
	n.ok(err)
	waiting, err := n.Unfinished(n.ctx, "ann")
	if n.ok(err); len(waiting) != 1 || !waiting[0].WaitsFor(3) || !waiting[0].OwnedBy(boris) {
		t.Fatalf("Ann's games: %+v", waiting)
	}
	same, err := n.Rematch(n.ctx, id, ann)
	n.ok(err)
	snap := n.get(next)
	lives, _ := snap.View.Field("lives")
	if same != next || snap.Status != table.Playing || !slices.Equal(snap.Names(), []string{"Boris", "Hare", "Ann"}) ||
		lives.Value != "7" || snap.Clock != 600 || snap.Commitment() == n.get(id).Commitment() {
		t.Errorf("the rematch is %+v", snap.Setup)
	}
}

func TestOneDeviceWithRealDice(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{Game: "roaches", Seats: []table.Sitter{{Name: "Ann"}, {Name: "Boris"}}, Options: table.Options{OneDevice: true, RealDice: true}})
	n.refused(n.Undo(n.ctx, id, ann, table.Seen{}), "table.no-undo")
	n.refused(n.try(id, ann, "pass"), "match.no-roll")
	n.refused(n.Roll(n.ctx, id, ann, table.Seen{}, 7), "match.roll")
	n.refused(n.Roll(n.ctx, id, boris, table.Seen{}, 3), "table.no-seat")
	n.ok(n.Roll(n.ctx, id, ann, table.Seen{}, 3), n.Roll(n.ctx, id, ann, table.Seen{}, 3))
	n.play(id, ann, "pass")
	n.ok(n.Roll(n.ctx, id, ann, table.Seen{Seq: 1}, 6))
	n.refused(n.Undo(n.ctx, id, ann, table.Seen{}), "table.stale")
	for _, want := range []string{"dice 3, 1 pass, dice 6", "dice 3, 1 pass", "dice 3"} {
		n = n.restart()
		n.wantLog(id, want)
		n.ok(n.Undo(n.ctx, id, ann, table.Seen{Seq: n.get(id).Seq}))
	}
	n.ok(n.Roll(n.ctx, id, ann, table.Seen{}, 2))
	n.play(id, ann, "pass")
	n.restart().wantLog(id, "dice 2, 1 pass")
}

func TestALateRequestDoesNotUndoATakeBack(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{Game: "roaches", Seats: []table.Sitter{{Name: "Ann"}, {Name: "Boris"}}, Options: table.Options{OneDevice: true, RealDice: true}})
	seen := func(seq, takeBacks int) table.Seen { return table.Seen{Seq: seq, TakeBacks: &takeBacks} }
	pass := func(takeBacks int) error {
		return second(n.Move(n.ctx, id, ann, table.Move{TakeBacks: &takeBacks, Action: "pass"}))
	}
	n.ok(n.Roll(n.ctx, id, ann, seen(0, 0), 3), n.Rename(n.ctx, id, ann, 2, "Borya"), pass(0))
	n.ok(n.Roll(n.ctx, id, ann, seen(1, 0), 6), n.Undo(n.ctx, id, ann, seen(1, 0)))
	n = n.restart()
	n.refused(n.Roll(n.ctx, id, ann, seen(1, 0), 6), "table.stale")
	n.refused(n.Undo(n.ctx, id, ann, seen(1, 0)), "table.stale")
	n.wantLog(id, "dice 3, 1 pass")

	n.ok(n.Undo(n.ctx, id, ann, seen(1, 1)))
	n.refused(pass(0), "table.stale")
	n.wantLog(id, "dice 3")
	n.ok(pass(2))
}

func TestRepeatedResignOnOneDeviceResignsOnce(t *testing.T) {
	n := start(t)
	id := n.create(table.Plan{Game: "labyrinth", Seats: []table.Sitter{{Name: "A"}, {Name: "B"}, {Name: "C"}}, Options: table.Options{OneDevice: true}})
	for range 2 {
		n.ok(second(n.Move(n.ctx, id, ann, table.Move{Action: "resign"})))
	}
	n.wantLog(id, "1 resign")
}

func TestHostAndSeal(t *testing.T) {
	n := start(t)
	model, _ := n.get(n.create(table.Plan{Game: "labyrinth", Seats: annAndBoris})).Record(table.Admin)
	maze, _ := model.Field("maze")
	id := n.create(table.Plan{Game: "labyrinth", Host: "Ann", Settings: catalog.Settings{"maze": maze.Value}, Seats: make([]table.Sitter, 1), Options: table.Options{Sealed: true}})
	n.refused(second(n.Join(n.ctx, id, ann, "Ann", 0)), "table.host-plays")
	n.ok(second(n.Join(n.ctx, id, boris, "Boris", 0)))
	sees := func(a table.Actor) bool {
		record, ok := n.get(id).Record(a)
		return ok && strings.Contains(record.String(), maze.Value)
	}
	if !sees(ann) || sees(boris) || !n.get(id).Supplied {
		t.Error("during the game, the host alone sees the maze")
	}
	if n.play(id, boris, "resign"); sees(boris) || n.get(id).Reveal() != nil || n.get(id).Secrets(boris, 1) != nil {
		t.Error("a sealed maze came out at the end")
	}
	next, err := n.Rematch(n.ctx, id, boris)
	if n.ok(err); n.get(next).Supplied || n.get(next).OwnedBy(boris) {
		t.Error("a rematch would give the sealed maze away")
	}
	n.refused(n.Unseal(n.ctx, id, boris), "table.not-owner")
	if n.ok(n.Unseal(n.ctx, id, ann)); !sees(spectator) {
		t.Error("an unsealed maze stays hidden")
	}
	n.refused(n.Unseal(n.ctx, n.create(table.Plan{Game: "duel", Seats: annAndBoris, Options: table.Options{Sealed: true}}), ann), "table.sealed")
}

func TestGroup(t *testing.T) {
	n := start(t)
	plan := table.Plan{Game: "labyrinth", Group: "round", Seats: []table.Sitter{{Name: "Boris", Guest: "boris"}, {Name: "Vera", Guest: "vera"}}}
	first, other := n.create(plan), n.create(plan)
	n.ok(n.Pause(n.ctx, first, table.Admin), n.Rename(n.ctx, first, ann, 1, " Боря "), n.Remove(n.ctx, other, ann, 2))
	n.refused(n.try(first, boris, "pass"), "table.paused")
	n.refused(n.Resume(n.ctx, first, boris), "table.not-owner")
	n.refused(n.Rename(n.ctx, first, boris, 1, "x"), "table.not-owner")
	n.refused(n.SeatBot(n.ctx, first, boris, 1, bot.Strong), "table.not-owner")
	n.refused(second(n.Rematch(n.ctx, other, boris)), "table.no-rematch")
	n.ok(n.Resume(n.ctx, first, ann), n.try(first, boris, "pass"), n.End(n.ctx, first, ann))
	all, err := n.restart().Group(n.ctx, "round")
	if n.ok(err); len(all) != 2 || all[0].Seq != 1 || all[0].Ending != table.Stopped || all[0].Seats[0].Name != "Боря" ||
		all[1].Result != game.Win(1) || !all[1].Seats[1].Resigned || !all[1].Seats[1].Removed || all[1].Knows(vera) {
		t.Errorf("the group is %+v and %+v", all[0].Setup, all[1].Setup)
	}
}

func TestUnfinishedGames(t *testing.T) {
	n := start(t)
	plan := table.Plan{Game: "duel", Settings: catalog.Settings{"size": "3x3", "level": "easy"}, Seats: annAndBoris}
	mine := n.create(plan)
	for range table.MaxUnfinished - 1 {
		n.play(n.create(plan), ann, "pass")
	}
	n.refused(second(n.Create(n.ctx, ann, plan)), "table.too-many")
	all, err := n.Unfinished(n.ctx, "ann")
	if n.ok(err); len(all) != table.MaxUnfinished || all[0].ID != mine {
		t.Errorf("%d games, and the one that waits is not the first", len(all))
	}
}

func TestUpload(t *testing.T) {
	n := start(t)
	const record = "igroteka 1\ngame: roaches\nplayers: Аня, \"Boris, Jr\"\nmoves:\ndice 2\n2 draw\n# hint\n1 pass\ndice 5\nresult: open\n"
	id, err := n.Upload(n.ctx, ann, strings.NewReader(record))
	n.ok(err)
	snap := n.restart().get(id)
	if got, _ := snap.Record(spectator); got.String() != record || snap.Status != table.Over || snap.Commitment() != "" {
		t.Errorf("got\n%v", got)
	}
}

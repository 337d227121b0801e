package design_test

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/web/workshop/design"
	"github.com/igroteka/igroteka/labyrinth"
)

func TestTheExitsFollowTheDrawing(t *testing.T) {
	d := must(grid.ParseDrawing(maze, 1))
	for i, want := range []string{"", "2", "3", "4"} {
		got := must(mazes.New(catalog.Settings{"maze": d.String(), "exits": "3"}))
		if err := got.Check().Err(); err != nil || got.Fields()["exits"] != want {
			t.Errorf("got %q and %v, want %q", got.Fields()["exits"], err, want)
		}
		d.Set(grid.Cell{Col: i % 3, Row: i / 3 * 2}, []grid.Dir{grid.Up, grid.Down}[i/3], false)
	}
	if err := must(mazes.New(catalog.Settings{"maze": d.String()})).Check().Err(); fault.Code(err) != "design.exits" {
		t.Errorf("with five exits: %v", err)
	}
}

func TestAFileWithoutStartsKeepsTheHouseRules(t *testing.T) {
	d := must(mazes.New(catalog.Settings{"maze": maze, "quick": "yes"}))
	if back := must(mazes.Read(strings.NewReader(d.File()))); !maps.Equal(back.Fields(), d.Fields()) {
		t.Errorf("%v came back as %v", d.Fields(), back.Fields())
	}
}

// houseScribble adds to a scribble wounds, a minotaur, false treasures and an exit, but no hospital.
func houseScribble(side int, rng *rand.Rand) design.Design {
	fields := scribble(grid.Size{Cols: side, Rows: side}, rng).Fields()
	d := must(grid.ParseDrawing(fields["maze"], 1))
	free := d.Find(grid.Blank)
	for i, place := range rng.Perm(len(free))[:4] {
		if !strings.Contains(fields["starts"], free[place].String()) {
			d.SetMark(free[place], rune("MFFB"[i]))
		}
	}
	d.Set(grid.Cell{Col: 1}, grid.Up, false)
	fields["maze"], fields["wounds"], fields["current"] = d.String(), "yes", "2"
	return must(mazes.New(fields))
}

func TestFinishUnderHouseRules(t *testing.T) {
	const scribbles = 20
	good := 0
	for seed := range uint64(scribbles) {
		rng := seeded(seed)
		begun := houseScribble(6, rng)
		finished, spread, err := begun.Finish(3, rng)
		if err != nil {
			t.Logf("seed %d: %v", seed, err)
			continue
		}
		wantKept(t, begun, finished)
		setup := must(labyrinth.ReadSetup(finished.Header()))
		if b := setup.Brief(); b.Hospitals != 1 || !b.House.Has(labyrinth.Wounds) {
			t.Errorf("seed %d lost its wounds or lacks a hospital:\n%s", seed, finished.Header())
		}
		if spread <= design.FairSpread && len(setup.Warnings()) == 0 {
			good++
		}
	}
	// Some scribbles put the minotaur on the only exit, or wall a cell in behind him.
	if good < scribbles*3/4 {
		t.Errorf("only %d of %d came out fair and with no warning", good, scribbles)
	}
}

package design_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/web/workshop/design"
	"github.com/igroteka/igroteka/labyrinth"
)

// scribble begins a maze as a person might: a few walls, some of the marks, and a start or two anywhere.
func scribble(size grid.Size, rng *rand.Rand) design.Design {
	d := grid.NewDrawing(size)
	for side := range size.InnerSides() {
		d.Set(side.Cell, side.Dir, rng.IntN(8) == 0)
	}
	if outer := slices.Collect(size.OuterSides()); rng.IntN(2) == 0 {
		exit := outer[rng.IntN(len(outer))]
		d.Set(exit.Cell, exit.Dir, false)
	}
	var starts []grid.Cell
	for i, place := range rng.Perm(size.Area())[:6] {
		switch mark := rune("KA2~SS"[i]); {
		case rng.IntN(2) == 0:
		case mark == 'S':
			starts = append(starts, size.Cell(place))
		default:
			d.SetMark(size.Cell(place), mark)
		}
	}
	return must(mazes.New(catalog.Settings{"maze": d.String(), "starts": grid.FormatCells(starts)}))
}

func wantKept(t *testing.T, begun, finished design.Design) {
	t.Helper()
	before, after := must(begun.Header().Drawing("maze")), must(finished.Header().Drawing("maze"))
	kept := slices.Equal(begun.Starts(), finished.Starts()[:len(begun.Starts())]) &&
		(len(before.Gaps()) == 0 || slices.Equal(before.Gaps(), after.Gaps()))
	for c := range before.Size().Cells() {
		kept = kept && (before.Mark(c) == grid.Blank || before.Mark(c) == after.Mark(c))
	}
	for s := range before.Size().InnerSides() {
		kept = kept && (!before.Has(s.Cell, s.Dir) || after.Has(s.Cell, s.Dir))
	}
	if !kept {
		t.Errorf("%sbecame\n%s", begun.Header(), finished.Header())
	}
}

func TestFinishKeepsWhatIsDrawnAndIsFair(t *testing.T) {
	const scribbles = 60
	fair := 0
	for seed := range uint64(scribbles) {
		rng := seeded(seed)
		begun, seats := scribble(grid.Size{Cols: 4 + rng.IntN(4), Rows: 4 + rng.IntN(4)}, rng), 2+rng.IntN(3)
		finished, spread, err := begun.Finish(seats, rng)
		if err != nil {
			t.Logf("seed %d: %v", seed, err)
			continue
		}
		wantKept(t, begun, finished)
		setup := must(labyrinth.ReadSetup(finished.Header()))
		var wins []int
		for _, start := range setup.Starts {
			win, _ := setup.Maze.ShortestWin(start)
			wins = append(wins, win)
		}
		if len(wins) != seats || len(setup.Warnings()) > 0 || slices.Max(wins)-slices.Min(wins) != spread {
			t.Errorf("seed %d: the wins are %v and the spread %d in\n%s", seed, wins, spread, finished.Header())
		}
		if spread <= design.FairSpread {
			fair++
		}
	}
	// A few scribbles wall a start in, or put one beside the treasure and another far from it.
	if fair < scribbles-3 {
		t.Errorf("only %d of %d came out fair", fair, scribbles)
	}
}

func TestFinishFillsBlankPaperOfAnySize(t *testing.T) {
	for side := labyrinth.MinSide; side <= labyrinth.MaxSide; side++ {
		blank := must(mazes.New(catalog.Settings{"maze": grid.NewDrawing(grid.Size{Cols: side, Rows: side}).String()}))
		finished, spread, err := blank.Finish(3, seeded(1))
		if err != nil || spread > design.FairSpread {
			t.Fatalf("side %d: spread %d, %v", side, spread, err)
		}
		brief := must(finished.Brief())
		walls := strings.Count(finished.Fields()["maze"], "|") + strings.Count(finished.Fields()["maze"], "---") - 4*side
		if brief.Pits < 2 || brief.Arsenals != 1 || brief.Robbers != 1 || walls < (side-2)*(side-2)/2 {
			t.Errorf("side %d is bare:\n%s", side, finished.File())
		}
	}
}

func TestFinishSaysWhatItCannotMend(t *testing.T) {
	walledIn := "+---+---+---+\n|   |       |\n+---+   +   +\n|           |\n+   +   +   +\n|         K |\n+---+---+---+\n"
	for code, fields := range map[string]catalog.Settings{
		"labyrinth.repeated-mark": {"maze": strings.Replace(maze, "R", "K", 1)},
		"design.walled-in":        {"maze": walledIn, "starts": "a1"},
	} {
		if _, _, err := must(mazes.New(fields)).Finish(2, seeded(1)); fault.Code(err) != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

// BenchmarkFinish reports how many scribbles come out fair, and how many cannot be finished.
func BenchmarkFinish(b *testing.B) {
	for _, side := range []int{6, 12} {
		size := grid.Size{Cols: side, Rows: side}
		b.Run(size.String(), func(b *testing.B) {
			benchmarkFinish(b, func(rng *rand.Rand) design.Design { return scribble(size, rng) })
		})
		b.Run(size.String()+" house", func(b *testing.B) {
			benchmarkFinish(b, func(rng *rand.Rand) design.Design { return houseScribble(side, rng) })
		})
	}
}

func benchmarkFinish(b *testing.B, begin func(*rand.Rand) design.Design) {
	var fair, refused float64
	for rng := seeded(1); b.Loop(); {
		if _, spread, err := begin(rng).Finish(4, rng); err != nil {
			refused++
		} else if spread <= design.FairSpread {
			fair++
		}
	}
	b.ReportMetric(100*fair/float64(b.N), "%fair")
	b.ReportMetric(100*refused/float64(b.N), "%refused")
}

package deduce

import (
	"reflect"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

// shownOn returns all that a map shows.
func shownOn(m *Map, events int) []any {
	all := []any{m.Exact, m.Seats, m.Sheets}
	for seat := range game.Seat(len(m.Seats)) {
		for n := range events + 1 {
			all = append(all, m.Position(seat+1, n))
		}
	}
	return all
}

func TestAMapDrawnInStepsEqualsOneDrawnAfresh(t *testing.T) {
	t.Parallel()
	var c Cartographer // one for all the games, as it must notice that a view is of another
	compared, unsearched := 0, 0
	for seed := range 40 {
		rng := seeded(seed)
		g := play(wildSetup(rng, grid.Size{Cols: 4, Rows: 3 + seed%2}, 1+seed%3, seed%4 > 0), 50, anyStyle(rng), rng)
		for n := 0; n <= len(g.view.Events); n += 1 + rng.IntN(2) {
			if rng.IntN(20) == 0 {
				n = max(0, n-3) // a take-back
			}
			var fresh Cartographer
			got, err := c.Chart(t.Context(), Before(g.view, n), 2_000_000)
			want, freshErr := fresh.Chart(t.Context(), Before(g.view, n), 2_000_000)
			if err != nil || freshErr != nil {
				t.Fatalf("seed %d after %d events: %v, and afresh %v", seed, n, err, freshErr)
			}
			if c.last == nil || fresh.last == nil {
				break // the effort does not suffice for this game, so the two may know different things
			}
			if !reflect.DeepEqual(shownOn(got, n), shownOn(want, n)) {
				t.Fatalf("seed %d after %d events:\n%+v\nand afresh\n%+v", seed, n, shownOn(got, n), shownOn(want, n))
			}
			if compared++; c.last.events < n {
				unsearched++
			}
		}
	}
	if unsearched < 100 || compared-unsearched < 100 {
		t.Errorf("of %d maps that were compared, %d were drawn with no search", compared, unsearched)
	}
}

func TestAMapDrawnInStepsWithLittleEffortShowsOnlyWhatIsTrue(t *testing.T) {
	t.Parallel()
	for seed := range 10 {
		g := houseGame(seed, 60)
		var c Cartographer
		for n := range g.view.Events {
			if _, err := c.Chart(t.Context(), Before(g.view, n), 300_000); err != nil {
				t.Fatalf("seed %d after %d events: %v", seed, n, err)
			}
		}
		m, err := c.Chart(t.Context(), g.view, 300_000)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		g.checkMap(t, seed, m)
	}
}

// BenchmarkEveryMove draws the map after each of a game's first 120 moves.
func BenchmarkEveryMove(b *testing.B) {
	for _, way := range []string{"afresh", "in-steps"} {
		b.Run(way, func(b *testing.B) {
			maps := 0
			for seed := benchSeed; b.Loop(); seed++ {
				g, c := dealtGame(riverBrief, seed, 120), new(Cartographer)
				for n := range g.view.Events {
					if maps++; way == "afresh" {
						c = new(Cartographer)
					}
					if _, err := c.Chart(b.Context(), Before(g.view, n+1), Quick); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(maps), "ms/map")
		})
	}
}

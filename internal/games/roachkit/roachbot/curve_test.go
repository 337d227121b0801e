package roachbot

import (
	"math"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/roaches"
)

func TestCurvesRiseFromALossToAWin(t *testing.T) {
	for _, terrain := range []terrain{home, noSwarm, otherFlat, otherFlatNoSwarm} {
		c := fitted()[terrain]
		if (len(c) == 0) != (terrain == home) || c.at(0) != 0 || c.at(1) != 1 {
			t.Errorf("%s: %d knots, from %v to %v", terrain, len(c), c.at(0), c.at(1))
		}
		for i := range 1000 {
			if stated := float64(i) / 1000; c.at(stated) >= c.at(float64(i+1)/1000) {
				t.Errorf("%s: the curve does not rise after %v", terrain, stated)
			}
		}
	}
}

func TestCurvePoolsWhatIsScarceOrFalls(t *testing.T) {
	c := calibration{0: {100, 5, 0}, 1: {300, 45, 80}, 5: {1000, 550, 700}, 6: {1000, 650, 500}}
	got := c.curve()
	if want := (curve{{0.125, 0.2}, {0.6, 0.6}}); !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	for stated, want := range map[float64]float64{0.0625: 0.1, 0.125: 0.2, 0.3625: 0.4, 0.9: 0.9} {
		if math.Abs(got.at(stated)-want) > 1e-9 {
			t.Errorf("%v becomes %v, want %v", stated, got.at(stated), want)
		}
	}
}

func TestOddsUseTheCurveOfTheirSetup(t *testing.T) {
	tiny, err := roaches.ReadSetup(header("kitchen: a1-c2; husband: a1; wife: c1; mother-in-law: b2; roaches: a2").With("flat", blankFlat(3, 2, func(grid.Drawing) {})))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		setup roaches.Setup
		want  terrain
	}{
		{setupOf(t, fairKeys), home},
		{noSwarm.deal(0), noSwarm},
		{otherFlat.deal(0), otherFlat},
		{otherFlatNoSwarm.deal(0), otherFlatNoSwarm},
		{tiny, otherFlat},
	} {
		odds, raw, s := NewOdds(c.setup), NewOdds(c.setup), roaches.NewState(c.setup)
		raw.curve = nil
		curve := fitted()[c.want]
		if got, want := odds.Chance(&s), curve.at(raw.Chance(&s)); got != want {
			t.Errorf("%s: the chance is %v, want %v", c.want, got, want)
		}
		best, got := odds.Best(&s, 3)
		if rawBest, chance := raw.Best(&s, 3); best != rawBest || got != curve.at(chance) {
			t.Errorf("%s: the best is %v with %v, want %v with %v", c.want, best, got, rawBest, curve.at(chance))
		}
	}
}

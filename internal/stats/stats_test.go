package stats

import (
	"math"
	"slices"
	"testing"
)

func TestEstimates(t *testing.T) {
	for name, c := range map[string]struct{ got, want Estimate }{
		"81 of 263":  {Wilson(81, 263), Estimate{0.3080, 0.2553, 0.3662}},
		"none of 20": {Wilson(0, 20), Estimate{0, 0, 0.1611}},
		"all of 20":  {Wilson(20, 20), Estimate{1, 0.8389, 1}},
		"no trials":  {Wilson(0, 0), Estimate{0, 0, 1}},
		"mean of 3":  {Mean([]int{1, 2, 3}), Estimate{2, -0.4843, 4.4843}},
		"mean of 10": {Mean([]float64{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}), Estimate{5.5, 3.3341, 7.6659}},
		"mean of 1":  {Mean([]int{7}), Estimate{7, 7, 7}},
		"mean of 0":  {Mean([]int{}), Estimate{}},
	} {
		off := max(math.Abs(c.got.Value-c.want.Value), math.Abs(c.got.Low-c.want.Low), math.Abs(c.got.High-c.want.High))
		if !(off < 0.0005) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestQuantile(t *testing.T) {
	sample := []int{40, 10, 30, 20}
	for q, want := range map[float64]float64{-1: 10, 0: 10, 0.25: 17.5, 0.5: 25, 1: 40, 2: 40} {
		if got := Quantile(sample, q); got != want {
			t.Errorf("quantile %v is %v, want %v", q, got, want)
		}
	}
	if !slices.Equal(sample, []int{40, 10, 30, 20}) {
		t.Errorf("the sample was reordered: %v", sample)
	}
	if got := Quantile([]int{}, 0.5); got != 0 {
		t.Errorf("the median of nothing is %v", got)
	}
}

package cli

import "testing"

func TestASmallHeapGetsMoreHeadroomAndALargeOneLess(t *testing.T) {
	for live, want := range map[uint64]int{0: 1200, 1 << 20: 1200, 12 << 20: 400, 48 << 20: 100, 1 << 30: 70} {
		if got := gcPercent(live); got != want {
			t.Errorf("%d live bytes give %d%%, want %d%%", live, got, want)
		}
	}
}

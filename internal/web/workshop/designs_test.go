package workshop

import (
	"testing"

	"github.com/igroteka/igroteka/game"
)

func TestFavouriteNeedsEvidence(t *testing.T) {
	for want, cases := range map[game.Seat][][]int{0: {{3, 0}, {108, 92}, {0, 0}, {200}}, 2: {{60, 140}, {20, 60, 20}}} {
		for _, wins := range cases {
			if got := favourite(wins); got != want {
				t.Errorf("favourite(%v) = %d, want %d", wins, got, want)
			}
		}
	}
}

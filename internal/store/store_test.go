package store_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

func TestNumsGrowWhileTheClockStands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		last := store.NewNum()
		for range 1000 {
			num := store.NewNum()
			if num <= last {
				t.Fatalf("%d follows %d", num, last)
			}
			last = num
		}
	})
}

func TestUptimeRunsOnlySoonAfterABeat(t *testing.T) {
	beat := time.UnixMilli(1 << 40)
	pulse := store.Pulse{Uptime: 7, Beat: beat.UnixMilli()}
	for gap, want := range map[time.Duration]int64{
		-time.Second:                        7,
		time.Second:                         1007,
		store.MaxBeatGap:                    7 + store.MaxBeatGap.Milliseconds(),
		store.MaxBeatGap + time.Millisecond: 7,
	} {
		if got := pulse.At(beat.Add(gap)); got != want {
			t.Errorf("after %v: got %d, want %d", gap, got, want)
		}
	}
}

package server

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestOneGuestCannotUseUpAnAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAllowance(DefaultRateLimit, DefaultRateLimit*burstSeconds)
		grab := func() (got int) {
			for a.allow("greedy") {
				got++
			}
			return got
		}
		if got := grab(); got < 4000 {
			t.Errorf("a lone guest got %d at once", got)
		}
		for range 60 {
			time.Sleep(time.Second)
			grab()
			for i := range 40 * 4 {
				if !a.allow(fmt.Sprint("pupil ", i%40)) {
					t.Fatal("a classmate was refused")
				}
			}
		}
		alone := 0
		for range 100 {
			time.Sleep(time.Second)
			alone += grab()
		}
		if want := 100 * DefaultRateLimit; alone < want*95/100 || alone > want*105/100 {
			t.Errorf("alone again, the guest got %d, want about %d", alone, want)
		}
	})
}

func TestManyGuestsGetNoMoreThanTheirAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, got := newAllowance(1, 600), 0
		for i := range 1000 {
			if a.allow(fmt.Sprint(i)) {
				got++
			}
		}
		if got != 600 {
			t.Errorf("they got %d", got)
		}
	})
}

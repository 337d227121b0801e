package memstore_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/memstore"
	"github.com/igroteka/igroteka/internal/store/storetest"
)

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T, test func(*testing.T, storetest.Subject)) {
		synctest.Test(t, func(t *testing.T) {
			s := memstore.Journalled(t)
			test(t, storetest.Subject{Store: s, Other: s, Outage: time.Sleep, Pass: func(d time.Duration) {
				for range d / store.MaxBeatGap {
					if err := s.Beat(t.Context()); err != nil {
						t.Fatal(err)
					}
					time.Sleep(store.MaxBeatGap)
				}
			}})
		})
	})
}

package storetest

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

func (s *suite) beat() {
	s.t.Helper()
	s.ok(s.Beat(s.ctx), s.Other.Beat(s.ctx))
}

// pass lets time go by with the nodes up.
func (s *suite) pass(d time.Duration) {
	s.t.Helper()
	s.Pass(d)
	s.beat()
}

func (s *suite) dueIn(d time.Duration) *store.Change {
	s.t.Helper()
	return s.table(func(c *store.Change) { c.Due = s.Uptime() + d.Milliseconds() })
}

// claims returns all that the two nodes get, asking at once for leases of an hour.
func (s *suite) claims() []string {
	s.t.Helper()
	var got [2][]string
	s.ok(s.race(len(got), func(node store.Store, i int) (err error) {
		got[i], err = node.Claim(s.ctx, time.Hour, 10)
		return err
	})...)
	return slices.Concat(got[:]...)
}

func uptime(s *suite) {
	s.beat()
	nextMillisecond()
	s.beat()
	s.same("while no table is due", s.Uptime(), int64(1))

	s.dueIn(time.Hour)
	both := func() []time.Duration {
		return []time.Duration{
			(time.Duration(s.Uptime()) * time.Millisecond).Round(10 * time.Minute),
			(time.Duration(s.Other.Uptime()) * time.Millisecond).Round(10 * time.Minute),
		}
	}
	s.pass(20 * time.Minute)
	s.same("after twenty minutes", both(), []time.Duration{20 * time.Minute, 20 * time.Minute})
	s.Outage(24 * time.Hour)
	s.pass(10 * time.Minute)
	s.same("after an outage and ten more", both(), []time.Duration{30 * time.Minute, 30 * time.Minute})
}

func leases(s *suite) {
	c := s.dueIn(time.Minute)
	s.commit(NewTable())
	s.pass(0)
	s.same("not yet due", s.claims(), nil)
	s.pass(2 * time.Minute)
	s.same("due", s.claims(), []string{c.ID})
	s.pass(40 * time.Minute)
	s.same("leased", s.claims(), nil)
	s.ok(s.Renew(s.ctx, time.Hour, []store.Table{c.Table}))
	s.pass(40 * time.Minute)
	s.same("renewed", s.claims(), nil)
	s.pass(40 * time.Minute)
	s.same("taken over", s.claims(), []string{c.ID})
	s.Outage(24 * time.Hour)
	s.beat()
	s.same("after an outage", s.claims(), nil)
}

func longestDueIsClaimed(s *suite) {
	middle, first, last := s.dueIn(2*time.Minute), s.dueIn(time.Minute), s.dueIn(3*time.Minute)
	s.pass(5 * time.Minute)
	for _, c := range []*store.Change{first, middle, last} {
		s.same("one at a time", must(s.Claim(s.ctx, time.Hour, 1)), []string{c.ID})
	}
}

func onlyHeldLeaseIsRenewed(s *suite) {
	changed, shelved := s.dueIn(time.Minute), s.dueIn(time.Minute)
	s.commit(After(changed, "a"))
	s.ok(s.Shelve(s.ctx, shelved.ID), s.Shelve(s.ctx, "none"), s.Renew(s.ctx, time.Hour, nil))
	s.ok(s.Renew(s.ctx, time.Hour, []store.Table{changed.Table, NewTable().Table}), s.Renew(s.ctx, time.Minute, []store.Table{shelved.Table}))
	s.pass(5 * time.Minute)
	s.same("the changed table alone", s.claims(), []string{changed.ID})
	s.commit(After(shelved, "a"))
	s.same("the shelved one, once it is changed", s.claims(), []string{shelved.ID})
}

func nodesHearEachOther(s *suite) {
	ctx, stop := context.WithTimeout(s.ctx, time.Minute)
	defer stop()
	c, heard, words := NewTable(), []int64(nil), []string(nil)
	s.ok(s.Tell(ctx, c.ID, "too early"))
	err := s.Listen(ctx, func() { s.ok(s.Other.Commit(c), s.Other.Tell(ctx, c.ID, "good luck"), s.Commit(After(c, "a"))) }, func(id string, version int64) {
		if id != c.ID {
			return // a database may serve other tests too
		}
		if heard = append(heard, version); len(heard) == 2 {
			stop()
		}
	}, func(id, word string) {
		if id == c.ID {
			words = append(words, word)
		}
	})
	if !s.Shared() {
		s.gives("a store that is not shared", err, errors.ErrUnsupported)
		return
	}
	s.gives("the end of listening", err, context.Canceled)
	s.same("the versions", heard, []int64{1, 2})
	s.same("the words", words, []string{"good luck"})
}

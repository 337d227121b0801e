package storetest

import (
	"github.com/igroteka/igroteka/internal/store"
)

// result ends a new table with a result for a guest.
func (s *suite) result(guest, game string, ended int64) store.Result {
	s.t.Helper()
	end := revised(s.commit(NewTable()), "over")
	end.Results = []store.Result{{Guest: guest, Game: game, Table: end.ID, Ended: ended, Encounters: "[]"}}
	return s.commit(end).Results[0]
}

func (s *suite) counted(r store.Result, number int, points int64) store.Result {
	s.t.Helper()
	r.Number, r.Points, r.Deviation, r.Volatility = number, points, 3e9, 6
	s.ok(s.CountResult(s.ctx, r))
	return r
}

func resultsComeWithTheChange(s *suite) {
	ann := s.guest("Ann")
	end := revised(s.commit(NewTable()), "over")
	hers := store.Result{Guest: ann, Game: "duel", Table: end.ID, Ended: 5e12, Encounters: `[{"score":1}]`}
	end.Results = []store.Result{{Guest: "gone", Game: "duel", Table: end.ID}, hers}
	s.winner(s.race(6, func(node store.Store, _ int) error { return node.Commit(end) }), store.ErrConflict)
	s.ok(s.DeleteTable(s.ctx, end.Table))
	s.same("Ann's results", must(s.Other.Results(s.ctx, ann, "duel", 9)), []store.Result{hers})
	s.same("those of a guest who is gone", must(s.Results(s.ctx, "gone", "duel", 9)), nil)
}

func resultsAreCountedOnce(s *suite) {
	ann := s.guest("Ann")
	late, early, middle := s.result(ann, "duel", 30), s.result(ann, "duel", 10), s.result(ann, "duel", 20)
	s.counted(s.result(ann, "roaches", 5), 1, 7)
	s.same("none counted", must(s.Results(s.ctx, ann, "duel", 1)), []store.Result{early, middle, late})

	first := s.counted(middle, 1, 1600)
	middle.Number = 2
	s.gives("counting it again", s.CountResult(s.ctx, middle), store.ErrConflict)
	rivals := []store.Result{early, late}
	won := s.winner(s.race(4, func(node store.Store, i int) error {
		r := rivals[i%2]
		r.Number = 2
		return node.CountResult(s.ctx, r)
	}), store.ErrConflict)
	next, left := rivals[won%2], rivals[1-won%2]
	next.Number = 2
	s.same("all", must(s.Results(s.ctx, ann, "duel", 9)), []store.Result{first, next, left})
	s.same("the latest", must(s.Results(s.ctx, ann, "duel", 1)), []store.Result{next, left})
}

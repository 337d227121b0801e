package storetest

import (
	"strconv"

	"github.com/igroteka/igroteka/internal/store"
)

func logs(s *suite) {
	ann, boris := s.guest("Ann"), s.guest("Boris")
	first := store.Log{ID: "first", Guest: ann, Text: "start", Help: "paper", Updated: 1}
	other := store.Log{ID: "other", Guest: ann, Updated: 2}
	s.ok(s.AddLog(s.ctx, first), s.AddLog(s.ctx, other))
	s.same("the list", must(s.Logs(s.ctx, ann)), []store.Log{other, first})

	next := func(i int) store.Log {
		return store.Log{ID: first.ID, Guest: ann, Version: 1, Text: strconv.Itoa(i), Uncorrected: "start", Help: "scribe", Updated: 3}
	}
	won := s.winner(s.race(6, func(node store.Store, i int) error { return node.SaveLog(s.ctx, next(i)) }), store.ErrConflict)

	s.gives("another's", second(s.Log(s.ctx, boris, first.ID)), store.ErrNotFound)
	s.gives("saving another's", s.SaveLog(s.ctx, store.Log{ID: first.ID, Guest: boris, Version: 2}), store.ErrConflict)
	s.ok(s.DeleteLog(s.ctx, boris, first.ID), s.DeleteLog(s.ctx, ann, other.ID))
	s.same("the winner's", must(s.Log(s.ctx, ann, first.ID)), next(won))
	s.same("what is left", must(s.Logs(s.ctx, ann)), []store.Log{next(won)})
}

func tooManyLogs(s *suite) {
	ann := s.guest("Ann")
	for range store.MaxLogs {
		s.ok(s.AddLog(s.ctx, store.Log{ID: store.NewSecret(), Guest: ann}))
	}
	s.gives("one more", s.AddLog(s.ctx, store.Log{ID: "more", Guest: ann}), store.ErrManyLogs)
}

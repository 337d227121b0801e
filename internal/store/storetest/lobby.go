package storetest

import (
	"github.com/igroteka/igroteka/internal/store"
)

func (s *suite) challenge(name string, expires int64) store.Challenge {
	s.t.Helper()
	c := store.Challenge{ID: store.NewSecret(), Poster: store.Guest{ID: s.guest(name), Name: name}, Game: "duel", Preset: "quick", Clock: 60, Expires: expires, Rating: 1620}
	s.ok(s.PostChallenge(s.ctx, c, 0))
	return c
}

func challenges(s *suite) {
	const soon, later = 4e12, 5e12
	his, hers := s.challenge("Boris", later), s.challenge("Ann", soon)
	s.same("the open ones", must(s.Other.Challenges(s.ctx, "", soon-1)), []store.Challenge{hers, his})
	s.same("after an expiry", must(s.Challenges(s.ctx, "", soon)), []store.Challenge{his})
	s.same("for its poster", must(s.Challenges(s.ctx, hers.Poster.ID, soon)), []store.Challenge{hers, his})
	s.gives("taking it", s.TakeChallenge(s.ctx, hers.ID, soon), store.ErrConflict)

	s.winner(s.race(6, func(node store.Store, _ int) error { return node.TakeChallenge(s.ctx, his.ID, soon) }), store.ErrConflict)
	s.ok(s.WithdrawChallenge(s.ctx, his.Poster.ID), s.WithdrawChallenge(s.ctx, hers.Poster.ID))
	s.same("after a taking and a withdrawal", must(s.Challenges(s.ctx, "", 0)), nil)
	taken := his
	taken.Taken = true
	s.same("a taken one stays", must(s.Challenges(s.ctx, his.Poster.ID, 0)), []store.Challenge{taken})
	s.ok(s.ReopenChallenge(s.ctx, his.ID), s.TakeChallenge(s.ctx, his.ID, 0))

	his.ID, his.Game, his.Poster.Name = store.NewSecret(), "roaches", "Bob"
	s.ok(s.PostChallenge(s.ctx, his, 0), s.RenameGuest(s.ctx, his.Poster.ID, "Bob"))
	s.same("his next", must(s.Challenges(s.ctx, his.Poster.ID, 0)), []store.Challenge{his})
}

func tooManyChallenges(s *suite) {
	var last store.Challenge
	for range store.MaxChallenges {
		last = s.challenge("Ann", 10)
	}
	more := store.Challenge{ID: "more", Poster: store.Guest{ID: s.guest("Boris")}, Expires: 20}
	s.gives("one more", s.PostChallenge(s.ctx, more, 9), store.ErrManyChallenges)
	s.ok(s.PostChallenge(s.ctx, last, 9), s.PostChallenge(s.ctx, more, 10))
}

func leaders(s *suite) {
	ann, boris, shy := s.guest("Ann"), s.guest("Boris"), s.guest("Vera")
	s.ok(s.SetListed(s.ctx, ann, true), s.SetListed(s.ctx, ann, true), s.SetListed(s.ctx, boris, true), s.SetListed(s.ctx, shy, false))
	s.same("who is listed", []bool{must(s.Listed(s.ctx, ann)), must(s.Listed(s.ctx, shy))}, []bool{true, false})
	s.counted(s.result(shy, "duel", 1), 1, 2000)
	s.counted(s.result(ann, "duel", 1), 1, 1900)
	s.counted(s.result(boris, "roaches", 1), 1, 1000)
	hers := store.Leader{Name: "Ann", Result: s.counted(s.result(ann, "duel", 2), 2, 1600)}
	his := store.Leader{Name: "Boris", Result: s.counted(s.result(boris, "duel", 1), 1, 1700)}
	s.result(boris, "duel", 2)
	s.result(shy, "duel", 2)

	s.same("the uncounted", must(s.UncountedLeaders(s.ctx, "duel")), []string{boris})
	s.same("the board", must(s.Other.Leaders(s.ctx, "duel", 1, 9)), []store.Leader{his, hers})
	s.same("its top", must(s.Leaders(s.ctx, "duel", 1, 1)), []store.Leader{his})
	s.same("with two results", must(s.Leaders(s.ctx, "duel", 2, 9)), []store.Leader{hers})
	s.ok(s.SetListed(s.ctx, boris, false))
	s.same("after he has left", must(s.Leaders(s.ctx, "duel", 1, 9)), []store.Leader{hers})
}

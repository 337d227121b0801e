package storetest

import (
	"slices"

	"github.com/igroteka/igroteka/internal/store"
)

func dailyMazes(s *suite) {
	secrets := make([]string, 4)
	s.ok(s.race(len(secrets), func(node store.Store, i int) (err error) {
		secrets[i], err = node.DailySecret(s.ctx)
		return err
	})...)
	s.same("the secrets", slices.Compact(secrets), []string{must(s.DailySecret(s.ctx))})
	s.same("their length", len(secrets[0]), len(store.NewSecret()))

	s.ok(s.AddDailyRecord(s.ctx, "2027-01-31", "first"), s.Other.AddDailyRecord(s.ctx, "2027-01-31", "second"))
	s.same("the record", must(s.Other.DailyRecord(s.ctx, "2027-01-31")), "first")
	s.gives("another day's", second(s.DailyRecord(s.ctx, "2027-02-01")), store.ErrNotFound)
}

func dailyTries(s *suite) {
	ann, boris := s.guest("Ann"), s.guest("Boris")
	early, late := store.DailyTry{Guest: ann, Day: "2027-01-31", Table: "a"}, store.DailyTry{Guest: ann, Day: "2027-02-01", Table: "b"}
	his := store.DailyTry{Guest: boris, Day: early.Day, Table: "c"}
	s.ok(s.AddDailyTry(s.ctx, late), s.AddDailyTry(s.ctx, early), s.AddDailyTry(s.ctx, his))
	s.gives("a second in a day", s.AddDailyTry(s.ctx, store.DailyTry{Guest: ann, Day: late.Day, Table: "d"}), store.ErrConflict)
	early.Outcome, early.Moves = "won", 12
	s.ok(
		s.FinishDailyTry(s.ctx, store.DailyTry{Guest: ann, Day: early.Day, Table: "ignored", Outcome: "won", Moves: 12}),
		s.FinishDailyTry(s.ctx, store.DailyTry{Guest: boris, Day: late.Day, Outcome: "won"}),
	)
	s.same("Ann's", must(s.Other.DailyTries(s.ctx, ann)), []store.DailyTry{late, early})
	s.same("Boris's", must(s.DailyTries(s.ctx, boris)), []store.DailyTry{his})
}

func dailyResults(s *suite) {
	const day = "2027-01-31"
	add := func(day, outcome string, moves int, ended int64) store.DailyTry {
		table := s.table(func(c *store.Change) { c.Ended = ended })
		try := store.DailyTry{Guest: s.guest("Ann"), Day: day, Table: table.ID, Outcome: outcome, Moves: moves}
		s.ok(s.AddDailyTry(s.ctx, try))
		return try
	}
	for _, moves := range []int{12, 9, 12} {
		add(day, "won", moves, 1)
	}
	add(day, "lost", 12, 1)
	add(day, "", 0, 0)
	add("2027-02-01", "won", 9, 1)
	add("2027-02-01", "", 0, 1)
	unseen := add(day, "", 0, 1)
	s.same("the unseen", must(s.Other.UnseenDailyTries(s.ctx, day)), []store.DailyTry{unseen})
	s.same("the results", must(s.Other.DailyResults(s.ctx, day)), []store.DailyResult{
		{Outcome: "lost", Moves: 12, Tries: 1}, {Outcome: "won", Moves: 9, Tries: 1}, {Outcome: "won", Moves: 12, Tries: 2},
	})
}

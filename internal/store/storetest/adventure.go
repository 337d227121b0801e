package storetest

import (
	"errors"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
)

// adventurer gives a guest one more.
func (s *suite) adventurer(guest, name string) (a store.Adventurer) {
	s.t.Helper()
	s.ok(s.ChangeAdventurers(s.ctx, guest, func(all []store.Adventurer) ([]store.Adventurer, error) {
		a = store.Adventurer{ID: store.NewSecret(), Guest: guest, Name: name, Picture: "fox", Place: len(all)}
		return append(all, a), nil
	}))
	return a
}

func adventurers(s *suite) {
	ann, boris := s.guest("Ann"), s.guest("Boris")
	vera, gleb, his := s.adventurer(ann, "Vera"), s.adventurer(ann, "Gleb"), s.adventurer(boris, "")
	s.same("Ann's", must(s.Other.Adventurers(s.ctx, ann)), []store.Adventurer{vera, gleb})
	glebs := store.Attempt{Guest: ann, Adventurer: gleb.ID, Level: "walls", Table: "b"}
	s.ok(s.BeginAttempt(s.ctx, store.Attempt{Guest: ann, Adventurer: vera.ID, Level: "walls", Table: "a"}, ""), s.BeginAttempt(s.ctx, glebs, ""))

	refusal := errors.New("no")
	s.gives("a change that fails", s.ChangeAdventurers(s.ctx, ann, func([]store.Adventurer) ([]store.Adventurer, error) { return nil, refusal }), refusal)
	gleb.Name, gleb.Picture = "Глеб", "frog"
	s.ok(s.ChangeAdventurers(s.ctx, ann, func(all []store.Adventurer) ([]store.Adventurer, error) {
		s.same("the list to change", len(all), 2)
		return []store.Adventurer{gleb}, nil
	}))
	s.same("Ann's, changed", must(s.Adventurers(s.ctx, ann)), []store.Adventurer{gleb})
	s.same("their attempts", must(s.Attempts(s.ctx, ann)), []store.Attempt{glebs})
	s.same("Boris's", must(s.Adventurers(s.ctx, boris)), []store.Adventurer{his})
	s.fails("an attempt of one who has left", s.BeginAttempt(s.ctx, store.Attempt{Guest: ann, Adventurer: vera.ID, Level: "pits", Table: "c"}, ""))
	s.gives("a stranger's", s.ChangeAdventurers(s.ctx, "none", func(all []store.Adventurer) ([]store.Adventurer, error) { return all, nil }), store.ErrNotFound)

	s.winner(s.race(4, func(node store.Store, _ int) error {
		return node.ChangeAdventurers(s.ctx, boris, func(all []store.Adventurer) ([]store.Adventurer, error) {
			if len(all) == 2 {
				return nil, refusal
			}
			return append(all, store.Adventurer{ID: store.NewSecret(), Guest: boris}), nil
		})
	}), refusal)
}

func attempts(s *suite) {
	ann := s.guest("Ann")
	vera := s.adventurer(ann, "Vera").ID
	try := func(level, table string, begun int64, stars int) store.Attempt {
		return store.Attempt{Guest: ann, Adventurer: vera, Level: level, Table: table, Begun: begun, Stars: stars}
	}
	tables := []string{"a", "b", "c", "d"}
	first := tables[s.winner(s.race(len(tables), func(node store.Store, i int) error {
		return node.BeginAttempt(s.ctx, try("walls", tables[i], 1, 0), "")
	}), store.ErrConflict)]
	s.ok(s.BeginAttempt(s.ctx, try("pits", "p", 2, 0), ""), s.JudgeAttempt(s.ctx, try("walls", first, 0, 2)))
	want := []store.Attempt{try("pits", "p", 2, 0), try("walls", first, 1, 2)}
	want[1].Judged = true
	s.same("after a judgement", must(s.Other.Attempts(s.ctx, ann)), want)

	s.gives("a try in place of another", s.BeginAttempt(s.ctx, try("walls", "e", 3, 0), "p"), store.ErrConflict)
	s.gives("a try in place of none", s.BeginAttempt(s.ctx, try("river", "e", 3, 0), "p"), store.ErrConflict)
	s.ok(s.BeginAttempt(s.ctx, try("walls", "e", 3, 0), first), s.JudgeAttempt(s.ctx, try("walls", first, 0, 2)))
	slices.Reverse(want)
	want[0] = try("walls", "e", 3, 2)
	s.same("after a new try, and the old one judged again", must(s.Attempts(s.ctx, ann)), want)

	s.ok(s.JudgeAttempt(s.ctx, try("walls", "e", 0, 1)), s.JudgeAttempt(s.ctx, try("river", "r", 0, 3)))
	want[0].Judged = true
	s.same("after a worse try", must(s.Attempts(s.ctx, ann)), want)
}

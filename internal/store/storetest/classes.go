package storetest

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

const classTitle = "5 «Б»"

func (s *suite) class(teacher string) string {
	s.t.Helper()
	id := store.NewSecret()
	s.ok(s.CreateClass(s.ctx, store.Class{ID: id, Teacher: teacher, Title: classTitle}))
	return id
}

func (s *suite) classIsGone(id string) {
	s.t.Helper()
	s.gives("the class", second(s.Class(s.ctx, id)), store.ErrNotFound)
	s.same("its pupils", must(s.Pupils(s.ctx, id)), nil)
	s.same("its rounds", must(s.Rounds(s.ctx, id, 10)), nil)
}

func (s *suite) enrol(class string, pupils ...store.Pupil) error {
	return s.ChangePupils(s.ctx, class, func(all []store.Pupil) ([]store.Pupil, error) { return append(all, pupils...), nil })
}

func classes(s *suite) {
	ann, boris := s.guest("Ann"), s.guest("Boris")
	old := s.class(ann)
	nextMillisecond()
	young := s.class(boris)
	s.fails("a taken id", s.CreateClass(s.ctx, store.Class{ID: old, Teacher: boris}))
	s.same("a class", must(s.Other.Class(s.ctx, old)), store.Class{ID: old, Teacher: ann, Title: classTitle})
	s.ok(
		s.enrol(young, store.Pupil{ID: "1", Guest: ann, Name: "Аня", NameKey: "a"}, store.Pupil{ID: "2", NameKey: "b"}),
		s.enrol(young, store.Pupil{ID: "3", Guest: s.guest("Vera"), NameKey: "b", Knocking: true}),
		s.SaveRound(s.ctx, young, store.Round{Number: 1}),
	)
	taught := store.ClassEntry{ID: old, Title: classTitle}
	s.same("Ann's classes", must(s.ClassesOf(s.ctx, ann)), []store.ClassEntry{{ID: young, Title: classTitle, Name: "Аня", Pupils: 2, Rounds: 1}, taught})
	s.same("nobody's", must(s.ClassesOf(s.ctx, "")), nil)

	table := s.table(func(c *store.Change) { c.Group = "class/" + young + "/1" })
	s.ok(s.DeleteClass(s.ctx, young), s.DeleteClass(s.ctx, young))
	s.classIsGone(young)
	s.same("Ann's classes after it", must(s.ClassesOf(s.ctx, ann)), []store.ClassEntry{taught})
	s.same("its tables", must(s.TablesOfGroup(s.ctx, table.Group)), []store.Table{table.Table})
}

func tournaments(s *suite) {
	cup := store.Class{ID: store.NewSecret(), Teacher: s.guest("Ann"), Title: classTitle, Tournament: "open"}
	s.ok(s.CreateClass(s.ctx, cup))
	s.same("a new tournament", must(s.Class(s.ctx, cup.ID)), cup)
	cup.Tournament = "knockout"
	s.ok(s.SaveTournament(s.ctx, cup.ID, cup.Tournament), s.SaveTournament(s.ctx, "none", "lost"))
	s.same("with its rules", must(s.Other.Class(s.ctx, cup.ID)), cup)
	s.same("in a list", must(s.ClassesOf(s.ctx, cup.Teacher)), []store.ClassEntry{{ID: cup.ID, Title: classTitle, Tournament: true}})
}

func classLock(s *suite) {
	teacher := s.guest("Ann")
	id, later := s.class(teacher), time.Now().Add(time.Hour)
	lapsed := must(s.LockClass(s.ctx, id, time.Now().Add(-time.Second)))
	unlocks := make([]func(context.Context) error, 6)
	won := s.winner(s.race(len(unlocks), func(node store.Store, i int) (err error) {
		unlocks[i], err = node.LockClass(s.ctx, id, later)
		return err
	}), store.ErrConflict)
	s.ok(lapsed(s.ctx))
	s.gives("after a late unlock", second(s.LockClass(s.ctx, id, later)), store.ErrConflict)
	s.gives("another class", second(s.LockClass(s.ctx, s.class(teacher), later)), nil)
	s.gives("no class", second(s.LockClass(s.ctx, "none", later)), store.ErrConflict)
	s.ok(unlocks[won](s.ctx))
	s.gives("after the unlock", second(s.LockClass(s.ctx, id, later)), nil)
}

func rounds(s *suite) {
	teacher := s.guest("Ann")
	id := s.class(teacher)
	ninth, tenth := store.Round{Number: 9, Plan: "maze", Seating: "alone", Matches: "1-0", Started: 1 << 40, Ended: 2 << 40}, store.Round{Number: 10, Plan: "flat", Started: 3 << 40}
	s.ok(s.SaveRound(s.ctx, id, ninth), s.SaveRound(s.ctx, id, tenth), s.SaveRound(s.ctx, s.class(teacher), store.Round{Number: 10}))
	s.same("the rounds", must(s.Other.Rounds(s.ctx, id, 10)), []store.Round{tenth, ninth})
	tenth.Seating, tenth.Matches, tenth.Paused, tenth.Ended = "in pairs", "0-1", true, 4<<40
	s.ok(s.SaveRound(s.ctx, id, store.Round{Number: 10, Plan: "ignored", Seating: tenth.Seating, Matches: tenth.Matches, Started: 1, Paused: true, Ended: tenth.Ended}))
	s.same("the last, saved again", must(s.Rounds(s.ctx, id, 1)), []store.Round{tenth})
	s.fails("in no class", s.SaveRound(s.ctx, "none", ninth))
}

func pupils(s *suite) {
	id := s.class(s.guest("Teacher"))
	ann := store.Pupil{ID: "3", Guest: s.guest("Ann"), Name: "Аня", NameKey: "a", Seen: 1 << 40}
	away := store.Pupil{ID: "1", Name: "Boris", NameKey: "b", Withdrawn: true}
	knock := store.Pupil{ID: "2", Guest: s.guest("Boris"), Name: "boris", NameKey: "b", Knocking: true}
	s.ok(s.enrol(id, knock, away, ann))
	s.same("the class", must(s.Other.Pupils(s.ctx, id)), []store.Pupil{ann, away, knock})

	s.ok(s.ChangePupils(s.ctx, id, func(all []store.Pupil) ([]store.Pupil, error) {
		all[1].Guest = all[2].Guest
		return all[:2], nil
	}))
	s.ok(s.SeePupil(s.ctx, ann.ID, 2<<40), s.SeePupil(s.ctx, "none", 1))
	away.Guest, ann.Seen = knock.Guest, 2<<40
	s.same("with Boris let in, and Ann seen", must(s.Pupils(s.ctx, id)), []store.Pupil{ann, away})
	s.gives("no class", s.enrol("none"), store.ErrNotFound)
}

func pupilsChangeWholeOrNot(s *suite) {
	teacher := s.guest("Teacher")
	id, ann := s.class(teacher), store.Pupil{ID: "1", Guest: s.guest("Ann"), NameKey: "a"}
	s.ok(s.enrol(id, ann), s.enrol(s.class(teacher), store.Pupil{ID: "2", Guest: ann.Guest, NameKey: "a"}))
	for what, twin := range map[string]store.Pupil{
		"an id again":            {ID: ann.ID, NameKey: "b"},
		"an id from elsewhere":   {ID: "2", NameKey: "b"},
		"a guest again":          {ID: "3", Guest: ann.Guest, NameKey: "b", Knocking: true},
		"a name again, no knock": {ID: "3", NameKey: "a"},
	} {
		s.fails(what, s.enrol(id, store.Pupil{ID: "4", NameKey: "c"}, twin))
	}
	refusal := errors.New("the class is full")
	s.gives("a refusal", s.ChangePupils(s.ctx, id, func(all []store.Pupil) ([]store.Pupil, error) {
		clear(all)
		return nil, refusal
	}), refusal)
	s.same("the class", must(s.Pupils(s.ctx, id)), []store.Pupil{ann})
}

func pupilsChangeInTurn(s *suite) {
	const callers = 12
	id := s.class(s.guest("Teacher"))
	s.ok(s.race(callers, func(node store.Store, _ int) error {
		return node.ChangePupils(s.ctx, id, func(all []store.Pupil) ([]store.Pupil, error) {
			return append(all, store.Pupil{ID: store.NewSecret(), NameKey: strconv.Itoa(len(all))}), nil
		})
	})...)
	s.same("the class's size", len(must(s.Pupils(s.ctx, id))), callers)
}

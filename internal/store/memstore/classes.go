package memstore

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

type class struct {
	ID         string `json:"id"`
	Teacher    string `json:"guest_id"`
	Title      string `json:"title"`
	Tournament string `json:"tournament"`
	Created    int64  `json:"created"`
	// Busy is the time until which the class is locked.
	Busy int64 `json:"busy"`
}

type round struct {
	Class   string `json:"class_id"`
	Number  int    `json:"number"`
	Plan    string `json:"plan"`
	Seating string `json:"seating"`
	Matches string `json:"matches"`
	Paused  bool   `json:"paused"`
	Started int64  `json:"started"`
	Ended   int64  `json:"ended"`
}

func (c class) key() string { return c.ID }
func (r round) key() string { return keyOf(r.Class, strconv.Itoa(r.Number)) }

// CreateClass implements [store.Classes].
func (s *Store) CreateClass(ctx context.Context, c store.Class) error {
	return s.write(ctx, func(b *batch) error {
		s.classes.add(b, class{ID: c.ID, Teacher: c.Teacher, Title: c.Title, Tournament: c.Tournament, Created: time.Now().UnixMilli()})
		return nil
	})
}

// Class implements [store.Classes].
func (s *Store) Class(ctx context.Context, id string) (store.Class, error) {
	return read(ctx, s, func() (store.Class, error) {
		c, err := s.classes.get(id)
		return store.Class{ID: c.ID, Teacher: c.Teacher, Title: c.Title, Tournament: c.Tournament}, err
	})
}

// SaveTournament implements [store.Classes].
func (s *Store) SaveTournament(ctx context.Context, id, tournament string) error {
	return s.write(ctx, func(b *batch) error {
		s.classes.update(b, id, func(c *class) { c.Tournament = tournament })
		return nil
	})
}

// ClassesOf implements [store.Classes].
func (s *Store) ClassesOf(ctx context.Context, guest string) ([]store.ClassEntry, error) {
	return read(ctx, s, func() (entries []store.ClassEntry, _ error) {
		for c := range s.classesOfGuest.all(guest) {
			entries = append(entries, s.entry(c, ""))
		}
		for p := range s.pupilsOfGuest.all(guest) {
			entries = append(entries, s.entry(s.classes.rows[p.Class], p.Name))
		}
		entries = sorted(slices.Values(entries), func(a, b store.ClassEntry) int {
			return cmp.Or(cmp.Compare(s.classes.rows[b.ID].Created, s.classes.rows[a.ID].Created), cmp.Compare(a.ID, b.ID))
		})
		return entries, nil
	})
}

func (s *Store) entry(c class, name string) store.ClassEntry {
	admitted := where(s.pupilsOfClass.all(c.ID), func(p pupil) bool { return !p.Knocking })
	return store.ClassEntry{ID: c.ID, Title: c.Title, Tournament: c.Tournament != "", Name: name, Pupils: count(admitted), Rounds: s.roundsOfClass.count(c.ID)}
}

// DeleteClass implements [store.Classes].
func (s *Store) DeleteClass(ctx context.Context, id string) error {
	return s.write(ctx, func(b *batch) error {
		s.classes.delete(b, id)
		return nil
	})
}

// LockClass implements [store.Classes].
func (s *Store) LockClass(ctx context.Context, id string, until time.Time) (unlock func(context.Context) error, err error) {
	unlock = func(ctx context.Context) error {
		return s.write(ctx, func(b *batch) error {
			if s.classes.rows[id].Busy == until.UnixMilli() {
				s.classes.update(b, id, func(c *class) { c.Busy = 0 })
			}
			return nil
		})
	}
	return unlock, s.write(ctx, func(b *batch) error {
		if c, ok := s.classes.rows[id]; !ok || c.Busy >= time.Now().UnixMilli() {
			return store.ErrConflict
		}
		s.classes.update(b, id, func(c *class) { c.Busy = until.UnixMilli() })
		return nil
	})
}

// Rounds implements [store.Classes].
func (s *Store) Rounds(ctx context.Context, class string, most int) ([]store.Round, error) {
	return read(ctx, s, func() ([]store.Round, error) {
		rounds := list(s.roundsOfClass.all(class), func(a, b round) int { return cmp.Compare(b.Number, a.Number) }, func(r round) store.Round {
			return store.Round{Number: r.Number, Plan: r.Plan, Seating: r.Seating, Matches: r.Matches, Paused: r.Paused, Started: r.Started, Ended: r.Ended}
		})
		return atMost(rounds, most), nil
	})
}

// SaveRound implements [store.Classes].
func (s *Store) SaveRound(ctx context.Context, class string, r store.Round) error {
	return s.write(ctx, func(b *batch) error {
		saved := round{Class: class, Number: r.Number, Plan: r.Plan, Seating: r.Seating, Matches: r.Matches, Paused: r.Paused, Started: r.Started, Ended: r.Ended}
		if old, ok := s.rounds.rows[saved.key()]; ok {
			saved.Plan, saved.Started = old.Plan, old.Started
		}
		s.rounds.put(b, saved)
		return nil
	})
}

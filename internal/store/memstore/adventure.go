package memstore

import (
	"cmp"
	"context"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
)

type adventurer struct {
	ID      string `json:"id"`
	Guest   string `json:"guest_id"`
	Name    string `json:"name"`
	Picture string `json:"picture"`
	Place   int    `json:"place"`
}

type attempt struct {
	Guest      string `json:"guest_id"`
	Adventurer string `json:"adventurer_id"`
	Level      string `json:"level"`
	Stars      int    `json:"stars"`
	Table      string `json:"table_id"`
	Begun      int64  `json:"begun"`
	Judged     bool   `json:"judged"`
}

func (a adventurer) key() string { return a.ID }
func (a attempt) key() string    { return keyOf(a.Adventurer, a.Level) }

func (s *Store) adventurersOf(guest string) []store.Adventurer {
	return list(s.adventurersOfGuest.all(guest),
		func(a, b adventurer) int { return cmp.Or(cmp.Compare(a.Place, b.Place), cmp.Compare(a.ID, b.ID)) },
		func(a adventurer) store.Adventurer { return store.Adventurer(a) })
}

// Adventurers implements [store.Adventures].
func (s *Store) Adventurers(ctx context.Context, guest string) ([]store.Adventurer, error) {
	return read(ctx, s, func() ([]store.Adventurer, error) { return s.adventurersOf(guest), nil })
}

// ChangeAdventurers implements [store.Adventures].
func (s *Store) ChangeAdventurers(ctx context.Context, guest string, change func([]store.Adventurer) ([]store.Adventurer, error)) error {
	return s.write(ctx, func(b *batch) error {
		if !s.guests.has(guest) {
			return store.ErrNotFound
		}
		before := s.adventurersOf(guest)
		after, err := change(slices.Clone(before))
		if err != nil {
			return err
		}
		for _, a := range store.LeftOut(before, after) {
			s.adventurers.delete(b, a.ID)
		}
		for _, a := range after {
			if a.Guest = guest; !slices.Contains(before, a) {
				s.adventurers.put(b, adventurer(a))
			}
		}
		return nil
	})
}

// Attempts implements [store.Adventures].
func (s *Store) Attempts(ctx context.Context, guest string) ([]store.Attempt, error) {
	return read(ctx, s, func() ([]store.Attempt, error) {
		return list(s.attemptsOfGuest.all(guest),
			func(a, b attempt) int { return cmp.Or(cmp.Compare(b.Begun, a.Begun), cmp.Compare(a.Table, b.Table)) },
			func(a attempt) store.Attempt { return store.Attempt(a) }), nil
	})
}

// BeginAttempt implements [store.Adventures].
func (s *Store) BeginAttempt(ctx context.Context, a store.Attempt, former string) error {
	return s.write(ctx, func(b *batch) error {
		old := s.attempts.rows[attempt(a).key()]
		if old.Table != former {
			return store.ErrConflict
		}
		a.Stars, a.Judged = old.Stars, false
		s.attempts.put(b, attempt(a))
		return nil
	})
}

// JudgeAttempt implements [store.Adventures].
func (s *Store) JudgeAttempt(ctx context.Context, a store.Attempt) error {
	return s.write(ctx, func(b *batch) error {
		s.attempts.update(b, attempt(a).key(), func(old *attempt) {
			old.Stars, old.Judged = max(old.Stars, a.Stars), old.Judged || old.Table == a.Table
		})
		return nil
	})
}

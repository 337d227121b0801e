package memstore

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
)

type pupil struct {
	ID        string `json:"id"`
	Class     string `json:"class_id"`
	Guest     string `json:"guest_id,omitzero"`
	Name      string `json:"name"`
	NameKey   string `json:"name_key"`
	Knocking  bool   `json:"knocking"`
	Withdrawn bool   `json:"withdrawn"`
	Seen      int64  `json:"seen"`
}

func (p pupil) key() string { return p.ID }

func (s *Store) pupilsOf(class string) []store.Pupil {
	return list(s.pupilsOfClass.all(class),
		func(a, b pupil) int { return cmp.Or(cmp.Compare(a.NameKey, b.NameKey), cmp.Compare(a.ID, b.ID)) },
		func(p pupil) store.Pupil {
			return store.Pupil{ID: p.ID, Guest: p.Guest, Name: p.Name, NameKey: p.NameKey, Knocking: p.Knocking, Withdrawn: p.Withdrawn, Seen: p.Seen}
		})
}

// Pupils implements [store.Pupils].
func (s *Store) Pupils(ctx context.Context, class string) ([]store.Pupil, error) {
	return read(ctx, s, func() ([]store.Pupil, error) { return s.pupilsOf(class), nil })
}

// ChangePupils implements [store.Pupils].
func (s *Store) ChangePupils(ctx context.Context, class string, change func([]store.Pupil) ([]store.Pupil, error)) error {
	return s.write(ctx, func(b *batch) error {
		if !s.classes.has(class) {
			return store.ErrNotFound
		}
		after, err := change(s.pupilsOf(class))
		if err != nil {
			return err
		}
		s.pupilsOfClass.delete(b, class)
		for i, p := range after {
			if slices.ContainsFunc(after[:i], func(other store.Pupil) bool { return clash(p, other) }) {
				return errors.New("memstore: two pupils have one guest or one name")
			}
			s.pupils.add(b, pupil{ID: p.ID, Class: class, Guest: p.Guest, Name: p.Name, NameKey: p.NameKey, Knocking: p.Knocking, Withdrawn: p.Withdrawn, Seen: p.Seen})
		}
		return nil
	})
}

func clash(a, b store.Pupil) bool {
	return a.Guest != "" && a.Guest == b.Guest || !a.Knocking && !b.Knocking && a.NameKey == b.NameKey
}

// SeePupil implements [store.Pupils].
func (s *Store) SeePupil(ctx context.Context, id string, at int64) error {
	return s.write(ctx, func(b *batch) error {
		s.pupils.update(b, id, func(p *pupil) { p.Seen = at })
		return nil
	})
}

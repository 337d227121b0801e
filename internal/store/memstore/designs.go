package memstore

import (
	"cmp"
	"context"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

type design struct {
	ID      string `json:"id"`
	Guest   string `json:"guest_id"`
	Game    string `json:"game"`
	Name    string `json:"name"`
	Header  string `json:"header"`
	Share   string `json:"share,omitzero"`
	Reveals bool   `json:"reveals"`
	Updated int64  `json:"updated"`
}

func (d design) key() string { return d.ID }

// Designs implements [store.Designs].
func (s *Store) Designs(ctx context.Context, guest string) ([]store.Design, error) {
	return read(ctx, s, func() ([]store.Design, error) {
		return list(s.designsOfGuest.all(guest),
			func(a, b design) int { return cmp.Or(cmp.Compare(b.Updated, a.Updated), cmp.Compare(a.ID, b.ID)) },
			func(d design) store.Design { return store.Design(d) }), nil
	})
}

// Design implements [store.Designs].
func (s *Store) Design(ctx context.Context, guest, id string) (store.Design, error) {
	return read(ctx, s, func() (store.Design, error) {
		if !s.owns(guest, id) {
			return store.Design{}, store.ErrNotFound
		}
		return store.Design(s.designs.rows[id]), nil
	})
}

func (s *Store) owns(guest, id string) bool {
	d, ok := s.designs.rows[id]
	return ok && d.Guest == guest
}

// SharedDesign implements [store.Designs].
func (s *Store) SharedDesign(ctx context.Context, share string) (store.Design, error) {
	return read(ctx, s, func() (store.Design, error) {
		d, err := s.designsByShare.get(share)
		return store.Design(d), err
	})
}

// AddDesign implements [store.Designs].
func (s *Store) AddDesign(ctx context.Context, d store.Design) (string, error) {
	d.ID, d.Share, d.Reveals, d.Updated = store.NewSecret(), "", false, time.Now().UnixMilli()
	return d.ID, s.write(ctx, func(b *batch) error {
		if s.designsOfGuest.count(d.Guest) >= store.MaxDesigns {
			return store.ErrLibraryFull
		}
		s.designs.add(b, design(d))
		return nil
	})
}

// ChangeDesign implements [store.Designs].
func (s *Store) ChangeDesign(ctx context.Context, guest, id string, change store.DesignChange) error {
	return s.write(ctx, func(b *batch) error {
		switch {
		case !s.owns(guest, id):
			return store.ErrNotFound
		case change.Was != "" && change.Was != s.designs.rows[id].Header:
			return store.ErrConflict
		}
		s.designs.update(b, id, func(d *design) {
			d.Name, d.Header, d.Updated = cmp.Or(change.Name, d.Name), cmp.Or(change.Header, d.Header), time.Now().UnixMilli()
		})
		return nil
	})
}

// ShareDesign implements [store.Designs].
func (s *Store) ShareDesign(ctx context.Context, guest, id string, reveals bool) error {
	return s.editDesign(ctx, guest, id, func(d *design) { d.Share, d.Reveals = cmp.Or(d.Share, store.NewSecret()), reveals })
}

// UnshareDesign implements [store.Designs].
func (s *Store) UnshareDesign(ctx context.Context, guest, id string) error {
	return s.editDesign(ctx, guest, id, func(d *design) { d.Share, d.Reveals = "", false })
}

func (s *Store) editDesign(ctx context.Context, guest, id string, edit func(*design)) error {
	return s.writeDesign(ctx, guest, id, func(b *batch) { s.designs.update(b, id, edit) })
}

// DeleteDesign implements [store.Designs].
func (s *Store) DeleteDesign(ctx context.Context, guest, id string) error {
	return s.writeDesign(ctx, guest, id, func(b *batch) { s.designs.delete(b, id) })
}

// writeDesign is write for a design's owner alone.
func (s *Store) writeDesign(ctx context.Context, guest, id string, plan func(*batch)) error {
	return s.write(ctx, func(b *batch) error {
		if !s.owns(guest, id) {
			return store.ErrNotFound
		}
		plan(b)
		return nil
	})
}

package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

const selectDesigns = `SELECT id, guest_id, game, name, header, COALESCE(share, ''), reveals, updated FROM designs `

func designFields(d *store.Design) []any {
	return []any{&d.ID, &d.Guest, &d.Game, &d.Name, &d.Header, &d.Share, &d.Reveals, &d.Updated}
}

// Designs implements [store.Designs].
func (s *Store) Designs(ctx context.Context, guest string) ([]store.Design, error) {
	return list(ctx, s, designFields, selectDesigns+`WHERE guest_id = $1 ORDER BY updated DESC, id`, guest)
}

// Design implements [store.Designs].
func (s *Store) Design(ctx context.Context, guest, id string) (d store.Design, err error) {
	err = s.get(ctx, selectDesigns+`WHERE guest_id = $1 AND id = $2`, []any{guest, id}, designFields(&d)...)
	return d, err
}

// SharedDesign implements [store.Designs].
func (s *Store) SharedDesign(ctx context.Context, share string) (d store.Design, err error) {
	err = s.get(ctx, selectDesigns+`WHERE share = $1`, []any{share}, designFields(&d)...)
	return d, err
}

// AddDesign implements [store.Designs].
func (s *Store) AddDesign(ctx context.Context, d store.Design) (id string, err error) {
	id = store.NewSecret()
	return id, s.transact(ctx, func(tx *sql.Tx) error {
		if err := lockRoom(ctx, tx, d.Guest, store.MaxDesigns, store.ErrLibraryFull,
			`SELECT COUNT(*) FROM designs WHERE guest_id = $1`, d.Guest); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO designs (id, guest_id, game, name, header, reveals, updated) VALUES ($1, $2, $3, $4, $5, FALSE, $6)`,
			id, d.Guest, d.Game, d.Name, d.Header, time.Now().UnixMilli())
		return err
	})
}

// ChangeDesign implements [store.Designs].
func (s *Store) ChangeDesign(ctx context.Context, guest, id string, change store.DesignChange) error {
	changed, err := s.exec(ctx, `UPDATE designs SET name = COALESCE(NULLIF($3, ''), name), header = COALESCE(NULLIF($4, ''), header), updated = $5
		WHERE guest_id = $1 AND id = $2 AND $6 IN ('', header)`, guest, id, change.Name, change.Header, time.Now().UnixMilli(), change.Was)
	if err != nil || changed > 0 {
		return err
	}
	_, err = s.Design(ctx, guest, id)
	return cmp.Or(err, store.ErrConflict)
}

// ShareDesign implements [store.Designs].
func (s *Store) ShareDesign(ctx context.Context, guest, id string, reveals bool) error {
	return s.touchDesign(ctx, `UPDATE designs SET share = COALESCE(share, $3), reveals = $4`, guest, id, store.NewSecret(), reveals)
}

// UnshareDesign implements [store.Designs].
func (s *Store) UnshareDesign(ctx context.Context, guest, id string) error {
	return s.touchDesign(ctx, `UPDATE designs SET share = NULL, reveals = FALSE`, guest, id)
}

// DeleteDesign implements [store.Designs].
func (s *Store) DeleteDesign(ctx context.Context, guest, id string) error {
	return s.scrubAfter(s.touchDesign(ctx, `DELETE FROM designs`, guest, id))
}

// touchDesign runs a statement on the design that the first two arguments name: the guest and the id.
func (s *Store) touchDesign(ctx context.Context, statement string, args ...any) error {
	return s.execOr(ctx, store.ErrNotFound, statement+` WHERE guest_id = $1 AND id = $2`, args...)
}

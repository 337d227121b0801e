package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
)

// MaxDesigns is the most mazes and flats, together, that a guest may keep.
const MaxDesigns = 100

// ErrLibraryFull refuses one more than [MaxDesigns].
var ErrLibraryFull = fault.New("library.full", "your library holds %d mazes and flats, which is the most; delete one first", MaxDesigns)

// Design is a maze or a flat in a guest's library.
type Design struct {
	ID    string `json:"id"`
	Guest string `json:"-"`
	Game  string `json:"game"`
	Name  string `json:"name"`
	// Header is the board, as the text of a record's header.
	Header string `json:"header,omitzero"`
	// Share is the key of the link that lets others play it, or "". Reveals says that such a game ends by showing it.
	Share   string `json:"share"`
	Reveals bool   `json:"reveals"`
	// Updated is in Unix milliseconds.
	Updated int64 `json:"updated"`
}

const selectDesigns = `SELECT id, guest_id, game, name, header, COALESCE(share, ''), reveals, updated FROM designs `

func (d *Design) columns() []any {
	return []any{&d.ID, &d.Guest, &d.Game, &d.Name, &d.Header, &d.Share, &d.Reveals, &d.Updated}
}

// Designs lists a guest's library, the last changed first.
func (s *Store) Designs(ctx context.Context, guest string) ([]Design, error) {
	return list(ctx, s, (*Design).columns, selectDesigns+`WHERE guest_id = $1 ORDER BY updated DESC, id`, guest)
}

// Design returns one of a guest's designs.
func (s *Store) Design(ctx context.Context, guest, id string) (d Design, err error) {
	err = s.get(ctx, selectDesigns+`WHERE guest_id = $1 AND id = $2`, []any{guest, id}, d.columns()...)
	return d, err
}

// SharedDesign returns the design that a link's key leads to.
func (s *Store) SharedDesign(ctx context.Context, share string) (d Design, err error) {
	err = s.get(ctx, selectDesigns+`WHERE share = $1`, []any{share}, d.columns()...)
	return d, err
}

// AddDesign keeps a new design, which is not shared, and returns its id.
func (s *Store) AddDesign(ctx context.Context, d Design) (id string, err error) {
	id = NewSecret()
	return id, s.transact(ctx, func(tx *sql.Tx) error {
		// This locks the guest's row, so that two nodes cannot both take the last place.
		if _, err := tx.ExecContext(ctx, `UPDATE guests SET name = name WHERE id = $1`, d.Guest); err != nil {
			return err
		}
		var kept int
		if err := tx.QueryRowContext(ctx, `SELECT COUNT(*) FROM designs WHERE guest_id = $1`, d.Guest).Scan(&kept); err != nil {
			return err
		}
		if kept >= MaxDesigns {
			return ErrLibraryFull
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO designs (id, guest_id, game, name, header, reveals, updated) VALUES ($1, $2, $3, $4, $5, FALSE, $6)`,
			id, d.Guest, d.Game, d.Name, d.Header, time.Now().UnixMilli())
		return err
	})
}

// ChangeDesign gives a design a new name, a new header, or both. An empty one stays as it is.
func (s *Store) ChangeDesign(ctx context.Context, guest, id, name, header string) error {
	return s.touchDesign(ctx, `UPDATE designs SET name = COALESCE(NULLIF($3, ''), name), header = COALESCE(NULLIF($4, ''), header), updated = $5`,
		guest, id, name, header, time.Now().UnixMilli())
}

// ShareDesign gives a design a link, or keeps the one that it has.
func (s *Store) ShareDesign(ctx context.Context, guest, id string, reveals bool) error {
	return s.touchDesign(ctx, `UPDATE designs SET share = COALESCE(share, $3), reveals = $4`, guest, id, NewSecret(), reveals)
}

// UnshareDesign ends a design's link for good.
func (s *Store) UnshareDesign(ctx context.Context, guest, id string) error {
	return s.touchDesign(ctx, `UPDATE designs SET share = NULL, reveals = FALSE`, guest, id)
}

// DeleteDesign takes a design, and its link, out of a guest's library.
func (s *Store) DeleteDesign(ctx context.Context, guest, id string) error {
	return s.touchDesign(ctx, `DELETE FROM designs`, guest, id)
}

// touchDesign runs a statement on the design that the first two arguments name: the guest and the id.
func (s *Store) touchDesign(ctx context.Context, statement string, args ...any) error {
	changed, err := s.exec(ctx, statement+` WHERE guest_id = $1 AND id = $2`, args...)
	if err == nil && changed == 0 {
		return ErrNotFound
	}
	return err
}

package sqlstore

import (
	"context"
	"errors"

	"github.com/igroteka/igroteka/internal/store"
)

// Notebook implements [store.Notebooks].
func (s *Store) Notebook(ctx context.Context, tableID, guest string) (n store.Notebook, err error) {
	err = s.get(ctx, `SELECT n.version, n.data FROM notebooks n JOIN tables t ON t.num = n.table_num
		WHERE t.id = $1 AND n.guest_id = $2`, []any{tableID, guest}, &n.Version, &n.Data)
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return n, err
}

// SaveNotebook implements [store.Notebooks].
func (s *Store) SaveNotebook(ctx context.Context, tableID, guest string, n store.Notebook) error {
	query := `UPDATE notebooks SET version = version + 1, data = $4
		WHERE table_num = (SELECT num FROM tables WHERE id = $1) AND guest_id = $2 AND version = $3`
	if n.Version == 0 {
		query = `INSERT INTO notebooks (table_num, guest_id, version, data)
			SELECT num, $2, $3 + 1, $4 FROM tables WHERE id = $1 ON CONFLICT DO NOTHING`
	}
	return s.execOr(ctx, store.ErrConflict, query, tableID, guest, n.Version, n.Data)
}

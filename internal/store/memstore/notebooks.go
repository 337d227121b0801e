package memstore

import (
	"context"

	"github.com/igroteka/igroteka/internal/store"
)

type notebook struct {
	Table   string `json:"table"`
	Guest   string `json:"guest_id"`
	Version int64  `json:"version"`
	Data    string `json:"data"`
}

func (n notebook) key() string { return keyOf(n.Table, n.Guest) }

// Notebook implements [store.Notebooks].
func (s *Store) Notebook(ctx context.Context, tableID, guest string) (store.Notebook, error) {
	return read(ctx, s, func() (store.Notebook, error) {
		n := s.notebooks.rows[keyOf(tableID, guest)]
		return store.Notebook{Version: n.Version, Data: n.Data}, nil
	})
}

// SaveNotebook implements [store.Notebooks].
func (s *Store) SaveNotebook(ctx context.Context, tableID, guest string, n store.Notebook) error {
	return s.write(ctx, func(b *batch) error {
		if !s.tables.has(tableID) || s.notebooks.rows[keyOf(tableID, guest)].Version != n.Version {
			return store.ErrConflict
		}
		s.notebooks.put(b, notebook{Table: tableID, Guest: guest, Version: n.Version + 1, Data: n.Data})
		return nil
	})
}

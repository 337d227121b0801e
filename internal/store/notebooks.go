package store

import "context"

// Notebook is a guest's private notes on a table. Version 0 is the blank one.
type Notebook struct {
	Version int64
	Data    string
}

// Notebooks keeps the notebooks.
type Notebooks interface {
	// Notebook returns a guest's notes on a table, or the blank one.
	Notebook(ctx context.Context, tableID, guest string) (Notebook, error)
	// SaveNotebook stores the data as the version after n's. It gives
	// [ErrConflict] unless the table is there and n's version is the stored one.
	SaveNotebook(ctx context.Context, tableID, guest string, n Notebook) error
}

package store

import (
	"context"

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

// DesignChange is a design's new name, new header, or both. An empty one stays as it is.
type DesignChange struct {
	Name, Header string
	// Was, if set, is the header that the design must still have.
	Was string
}

// Designs keeps the guests' libraries. A design that is not the guest's gives [ErrNotFound].
type Designs interface {
	// Designs lists a guest's library, the last changed first.
	Designs(ctx context.Context, guest string) ([]Design, error)
	// Design returns one of a guest's designs.
	Design(ctx context.Context, guest, id string) (Design, error)
	// SharedDesign returns the design that a link's key leads to.
	SharedDesign(ctx context.Context, share string) (Design, error)
	// AddDesign keeps a new design, which is not shared, and returns its id, or gives [ErrLibraryFull].
	AddDesign(ctx context.Context, d Design) (id string, err error)
	// ChangeDesign changes a design, or gives [ErrConflict] if its header is no longer what it was.
	ChangeDesign(ctx context.Context, guest, id string, change DesignChange) error
	// ShareDesign gives a design a link, or keeps the one that it has.
	ShareDesign(ctx context.Context, guest, id string, reveals bool) error
	// UnshareDesign ends a design's link for good.
	UnshareDesign(ctx context.Context, guest, id string) error
	// DeleteDesign takes a design, and its link, out of a guest's library.
	DeleteDesign(ctx context.Context, guest, id string) error
}

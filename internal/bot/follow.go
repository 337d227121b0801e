package bot

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// Bookmark is how far a [Player] has read its game. The zero Bookmark has read nothing.
type Bookmark struct {
	begun bool
	lines int
}

// CatchUp hands follow the lines that are new since the last view. It calls
// begin first if the view cannot carry on from that one, or that one was broken.
func (b *Bookmark) CatchUp(view game.View, begin func(game.Header) error, follow func(game.Line) error) error {
	last := *b
	*b = Bookmark{}
	if !last.begun || len(view.Lines) < last.lines {
		if err := begin(view.Header); err != nil {
			return err
		}
		last.lines = 0
	}
	for _, l := range view.Lines[last.lines:] {
		if err := follow(l); err != nil {
			return fault.AtLine(err, l.Number)
		}
	}
	*b = Bookmark{begun: true, lines: len(view.Lines)}
	return nil
}

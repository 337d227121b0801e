package session

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

const draftsFolder = "drafts"

// Draft is the file that keeps a Duel maze from its first wall until a game
// begins in it. There is one for each size and seat.
type Draft struct {
	path string
	size grid.Size
}

// Draft returns the draft of the seat that draws.
func (st *Store) Draft(size grid.Size, seat game.Seat) Draft {
	return Draft{path: st.path(draftsFolder, fmt.Sprintf("duel-%v-seat-%d", size, int(seat))), size: size}
}

// Read returns the drawing, if one is kept. Its treasure may be out of reach.
func (d Draft) Read() (drawing grid.Drawing, kept bool, err error) {
	content, err := readText(d.path)
	if errors.Is(err, fs.ErrNotExist) {
		return drawing, false, nil
	}
	if err == nil {
		drawing, err = grid.ParseDrawing(content, 1)
	}
	if err == nil && (drawing.Size() != d.size || len(drawing.Find(duel.MarkStart)) != 1 || len(drawing.Find(duel.MarkTreasure)) != 1) {
		err = fault.New("local.draft", "a draft needs the size %v, one S and one K", d.size)
	}
	if err == nil {
		err = errors.Join(drawing.CheckClosed(), drawing.CheckMarks(string([]rune{duel.MarkStart, duel.MarkTreasure})))
	}
	if err != nil {
		return drawing, false, errUnreadable(d.path, err)
	}
	return drawing, true, nil
}

// Keep saves the drawing in place of the one before.
func (d Draft) Keep(drawing grid.Drawing) error { return writeFile(d.path, []byte(drawing.String())) }

// Discard removes the file. One that stays is merely offered again.
func (d Draft) Discard() { _ = os.Remove(d.path) }

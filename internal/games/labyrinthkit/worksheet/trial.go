package worksheet

import "github.com/igroteka/igroteka/grid"

// A flaw is what goes wrong with a layout. Its words are the message "worksheet.flaw.FLAW".
type flaw string

const (
	outside     flaw = "outside"
	throughWall flaw = "through-wall"
	noWall      flaw = "no-wall"
	twoMarks    flaw = "two-marks"
	markedStart flaw = "marked-start"
	thirdPit    flaw = "third-pit"
	samePit     flaw = "same-pit"
	// These two are found only after the last move.
	shutIn flaw = "shut-in"
	noRoom flaw = "no-room"
)

// A layout puts figures into the maze. It is indexed by their first pieces.
type layout [mostPieces]struct {
	laid   bool
	origin grid.Cell
}

// with returns the layout with one more figure, which has a resolved spot on a cell.
func (l layout) with(s spot, c grid.Cell) layout {
	l[s.piece].laid, l[s.piece].origin = true, minus(c, s.cell)
	return l
}

// A clash is the first thing that goes wrong with a layout. Its flaw is empty if nothing does.
type clash struct {
	layout
	flaw flaw
	// fact cannot be true, because of the earlier one if there is such. Both are indexes. After the last move, fact is their number.
	fact, earlier int
	// cell is where the fact lies, or the treasure that is shut in.
	cell grid.Cell
	// best says that other layouts were tried, of which none holds out longer.
	best bool
}

// refute shows that no layout which extends one fits all that was told, or else returns no flaw. It first tries
// a spot's figure alone, since that makes the plainer reason.
func (d *drawing) refute(l layout, focus spot) clash {
	figure := d.resolve(focus).piece
	if c := d.try(l, func(f int) bool { return f == figure }); c.flaw != "" {
		return c
	}
	return d.try(l, func(int) bool { return true })
}

// try follows the facts of the wanted figures. Where one is not yet laid, it tries each cell for it.
func (d *drawing) try(l layout, wanted func(figure int) bool) clash {
	m, whole := sketch{drawing: d}, true
	for i, f := range d.facts {
		at := d.resolve(f.at)
		switch {
		case !wanted(at.piece):
			whole = false
		case !l[at.piece].laid:
			return d.tryEverywhere(l, at, wanted)
		default:
			cell := plus(l[at.piece].origin, at.cell)
			if flaw, earlier := m.note(i, cell); flaw != "" {
				return clash{layout: l, flaw: flaw, fact: i, earlier: earlier, cell: cell}
			}
		}
	}
	c := clash{layout: l, fact: len(d.facts), earlier: -1}
	if whole {
		c.flaw, c.cell = m.finish()
	}
	return c
}

func (d *drawing) tryEverywhere(l layout, at spot, wanted func(figure int) bool) (longest clash) {
	for cell := range d.brief.Size.Cells() {
		c := d.try(l.with(at, cell), wanted)
		if c.flaw == "" {
			return c
		}
		if longest.flaw == "" || c.fact > longest.fact {
			longest = c
		}
	}
	longest.best = true
	return longest
}

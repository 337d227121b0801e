package tui

import (
	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/cells"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
)

// duelBoard shows each seat's chart, side by side.
type duelBoard struct {
	*table
	view *duel.View
	// truth has the true walls of the mazes that may be seen, by the seat that walks them.
	truth map[game.Seat]*grid.Walls
	// pan shifts the part that is shown of a maze too large for the screen.
	pan grid.Cell
}

func (b *duelBoard) follow() (err error) {
	b.truth = map[game.Seat]*grid.Walls{}
	if drawer, maze, ok := b.session.OwnMaze(); ok {
		b.truth[3-drawer] = &maze.Walls
	}
	if record, over := b.session.Record(); over {
		setup, err := duel.ReadSetup(record.Header)
		if err != nil {
			return err
		}
		for i, maze := range setup.Mazes {
			b.truth[game.Seat(i+1)] = new(maze.Drawing().Walls)
		}
	}
	b.pan = grid.Cell{}
	b.view, err = duel.ReadView(b.session.View())
	return err
}

func (b *duelBoard) press(k key) bool {
	d, isArrow := k.arrow()
	look, looks := wallKeys[k.name]
	switch {
	case isArrow && !b.session.Over():
		b.move(duel.Action{Dir: d}.String())
	case isArrow:
		b.look(d)
	case looks:
		b.look(look)
	default:
		return false
	}
	return true
}

func (b *duelBoard) look(d grid.Dir) {
	const stride = 4
	for range stride {
		b.pan = b.pan.Next(d)
	}
	size := b.view.Size()
	b.pan = grid.Cell{Col: max(-size.Cols, min(b.pan.Col, size.Cols)), Row: max(-size.Rows, min(b.pan.Row, size.Rows))}
}

func (b *duelBoard) draw(width, height int) boardPage {
	var panes []string
	width /= len(b.view.Charts)
	for i := range b.view.Charts {
		seat := game.Seat(i + 1)
		paper := cells.Chart(b.view, seat, b.truth[seat])
		paper.Focus = grid.Cell{Col: paper.Focus.Col + b.pan.Col, Row: paper.Focus.Row + b.pan.Row}
		bumps := " · " + b.lang.N("play.bumps", b.view.Bumps(seat))
		head := b.tag(seat, width-len([]rune(bumps))-1) + bumps
		panes = append(panes, box(middle(stacked(head, paper.Render(width-1, height-1, paint)), width, height), width, height))
	}
	p := boardPage{caption: phrases.Size(b.view.Size()), body: sideBySide(panes...)}
	large := b.view.Size().Rows > height-3 || 3*b.view.Size().Cols+5 > width
	switch {
	case b.session.Over() && large:
		p.keys = b.lang.T("tui.keys.look")
	case b.session.Over():
	case large:
		p.keys = b.lang.T("tui.keys.duel.large")
	default:
		p.keys = b.lang.T("tui.keys.duel")
	}
	switch {
	case !b.personsTurn():
	case b.view.LastTurn():
		p.prompt = b.yourMove() + " " + warning.Render(b.lang.T("play.last-turn"))
	case large: // the treasure may be out of sight
		p.prompt = clip(b.yourMove()+" "+i18n.Capital(phrases.Errand(b.lang, b.view, b.view.Turn()))+".", width*len(panes))
	}
	return p
}

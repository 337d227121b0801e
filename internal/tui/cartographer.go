package tui

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/deduce"
	"github.com/igroteka/igroteka/internal/sheet"
)

// cartographer keeps a map up with the game. It works in the background on one
// view at a time, and the screen shows the last map until the next is ready.
type cartographer struct {
	*labyrinthBoard
	chart *deduce.Map
	busy  bool
}

func (c *cartographer) update() {
	if c.busy {
		return
	}
	c.busy = true
	view := c.view // the board replaces its view, and never changes one
	c.background(func() finished {
		chart, err := deduce.Chart(c.ctx, view, deduce.Quick)
		return func() {
			if c.busy = false; err == nil {
				c.chart = chart
			}
			if view != c.view {
				c.update()
			}
		}
	})
}

// island returns all that is joined to a seat's path, while that has no place on the board.
func (c *cartographer) island(seat game.Seat) (*sheet.Sheet, bool) {
	if c == nil || c.chart == nil || c.chart.Now(seat).Sheet == deduce.Board {
		return nil, false
	}
	return sheet.Deduced(c.chart, c.chart.Now(seat).Sheet, seat), true
}

func (c *cartographer) pane(seat game.Seat, width, height int) string {
	if c.chart == nil {
		return box("", width, height)
	}
	cells := c.chart.Seats[seat-1].Cells
	title := string(sheet.Maybe) + " " + c.lang.N("tui.map.maybe", len(cells))
	if len(cells) == 1 {
		title = c.lang.T("tui.map.certain", "Cell", cells[0])
	}
	board := sheet.Deduced(c.chart, deduce.Board, seat).Render(width, height-1, paint)
	return box(stacked(centre(inked(sheet.SeatInk(seat)).Render(title), width), middle(board, width, height-1)), width, height)
}

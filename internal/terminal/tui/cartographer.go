package tui

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/terminal/cells"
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

// joined returns the sheet with all that is joined to a seat's piece, while that has no place on the board.
func (c *cartographer) joined(seat game.Seat) (*cells.Sheet, bool) {
	if c == nil || c.chart == nil || c.chart.Now(seat).Sheet == deduce.Board {
		return nil, false
	}
	return cells.Deduced(c.chart, c.chart.Now(seat).Sheet, seat), true
}

func (c *cartographer) pane(seat game.Seat, width, height int) string {
	if c.chart == nil {
		return box("", width, height)
	}
	maybe := c.chart.Seats[seat-1].Cells
	title := string(cells.Maybe) + " " + c.lang.N("tui.map.maybe", len(maybe))
	if len(maybe) == 1 {
		title = c.lang.T("tui.map.certain", "Cell", maybe[0])
	}
	board := cells.Deduced(c.chart, deduce.Board, seat).Render(width, height-1, paint)
	return box(stacked(centre(inked(cells.SeatInk(seat)).Render(title), width), middle(board, width, height-1)), width, height)
}

package duel

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Chart is what one seat's moves have shown of the maze that it walks.
type Chart struct {
	Errand
	// Walls has the outer wall and every wall that was bumped into.
	Walls grid.Walls
	// Tried has the outer wall and every side that was tried, walled or open.
	Tried grid.Walls
	// Trail lists the cells stood on, from the start.
	Trail []grid.Cell
}

// View is a game as a spectator knows it.
type View struct {
	Tally
	// Charts has a chart for each seat, from seat 1.
	Charts []Chart
}

// ReadView follows a view's moves.
func ReadView(view game.View) (*View, error) {
	if err := Rules().CheckView(view, "maze 1", "maze 2"); err != nil {
		return nil, err
	}
	v, err := readOpening(view.Header)
	if err != nil {
		return nil, err
	}
	for _, l := range view.Lines {
		if err := v.Follow(l); err != nil {
			return nil, fault.AtLine(err, l.Number)
		}
	}
	return v, nil
}

// Follow takes in the view's next line.
func (v *View) Follow(l game.Line) error {
	if err := game.CheckMover(v, l); err != nil || l.Action == game.OfferDraw {
		return err
	}
	if l.Action == game.Resign {
		v.Resign(l.Seat)
		return nil
	}
	a, err := ParseAction(l.Action)
	if err != nil {
		return err
	}
	chart, from := &v.Charts[l.Seat-1], v.at[l.Seat]
	r := Reply(slices.Index(replyNames, l.Reply))
	if !chart.possible(from, a, r) {
		return l.ErrReply()
	}
	v.hear(a, r)
	if !a.Pass {
		chart.Tried.Set(from, a.Dir, true)
		chart.Walls.Set(from, a.Dir, r == Wall)
	}
	if to := v.at[l.Seat]; to != from {
		chart.Trail = append(chart.Trail, to)
	}
	return nil
}

func (c *Chart) possible(from grid.Cell, a Action, r Reply) bool {
	switch {
	case a.Pass:
		return r == Silence
	case c.Tried.Has(from, a.Dir) && c.Walls.Has(from, a.Dir) != (r == Wall):
		return false
	case slices.Contains(c.Treasure, from.Next(a.Dir)):
		return r == Wall || r == Treasure
	default:
		return r == Wall || r == Passed
	}
}

func readOpening(h game.Header) (*View, error) {
	even, err := h.Bool("even", false)
	if err != nil {
		return nil, err
	}
	size, err := h.Size("size")
	if err != nil {
		return nil, err
	}
	v := new(View)
	errands := make([]Errand, h.Seats())
	for i := range errands {
		e := &errands[i]
		if e.Start, err = h.Cell(seatKey("start", i), size); err != nil {
			return nil, err
		}
		if e.Treasure, err = h.Cells(seatKey("treasure", i), size, 1, size.Area()); err != nil {
			return nil, err
		}
		v.Charts = append(v.Charts, Chart{Errand: *e, Walls: grid.NewWalls(size), Tried: grid.NewWalls(size), Trail: []grid.Cell{e.Start}})
	}
	v.Tally = newTally(size, errands, even)
	return v, nil
}

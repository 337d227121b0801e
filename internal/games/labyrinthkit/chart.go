package labyrinthkit

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/labyrinth"
)

// Chart is the cartographer's map of a game of Labyrinth. api/openapi.yaml explains each field.
type Chart struct {
	Seq    int           `json:"seq"`
	Exact  bool          `json:"exact"`
	Sheets [][]KnownCell `json:"sheets"`
	Seats  []ChartSeat   `json:"seats"`
}

// ChartSeat is where one player has been and may be.
type ChartSeat struct {
	Pieces []Placing `json:"pieces"`
	Now    Placing   `json:"now"`
	Maybe  []Spot    `json:"maybe"`
}

// Placing is a cell of one of a chart's sheets.
type Placing struct {
	Sheet int `json:"sheet"`
	Spot
}

// ChartOf works out all that is certain in a view of Labyrinth.
func ChartOf(ctx context.Context, view game.View) (*Chart, error) {
	return new(Cartographer).Chart(ctx, view)
}

// Cartographer charts one game move after move, for far less than [ChartOf] takes each time.
// The zero value is ready. It is not safe for concurrent use.
type Cartographer struct{ knows deduce.Cartographer }

// Chart works out all that is certain in a view.
func (c *Cartographer) Chart(ctx context.Context, view game.View) (*Chart, error) {
	v, err := labyrinth.ReadView(view)
	if err != nil {
		return nil, err
	}
	m, err := c.knows.Chart(ctx, v, deduce.Quick)
	if err != nil {
		return nil, err
	}
	chart := &Chart{Seq: len(view.Lines), Exact: m.Exact}
	for _, sheet := range m.Sheets {
		chart.Sheets = append(chart.Sheets, cellsOf(sheet))
	}
	for _, places := range m.Seats {
		seat := ChartSeat{Now: placingOf(m.Now(places.Seat)), Maybe: []Spot{}}
		for _, c := range places.Cells {
			seat.Maybe = append(seat.Maybe, Spot(c))
		}
		chart.Seats = append(chart.Seats, seat)
	}
	for _, p := range trail.Pieces(v) {
		seat := &chart.Seats[p.Seat-1]
		seat.Pieces = append(seat.Pieces, placingOf(m.Origin(p)))
	}
	return chart, nil
}

func placingOf(p deduce.Position) Placing { return Placing{p.Sheet, Spot(p.Cell)} }

func cellsOf(sheet deduce.Sheet) []KnownCell {
	cells := []KnownCell{}
	for c := range sheet.Size.Cells() {
		square := sheet.At(c)
		if *square == (deduce.Square{}) {
			continue
		}
		cell := KnownCell{Spot: Spot(c), Mark: square.Is.String(), Sides: sidesOf(func(d grid.Dir) trail.Edge { return square.Sides[d] })}
		for _, d := range grid.Dirs() {
			if square.Arrow == labyrinth.Arrow(d) {
				cell.Flow = d.String()
			}
		}
		cells = append(cells, cell)
	}
	return cells
}

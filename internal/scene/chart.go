package scene

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/deduce"
	"github.com/igroteka/igroteka/internal/sketch"
	"github.com/igroteka/igroteka/labyrinth"
)

// Chart is the cartographer's map of a game of Labyrinth. api/openapi.yaml explains each field.
type Chart struct {
	Seq    int            `json:"seq"`
	Exact  bool           `json:"exact"`
	Sheets [][]SketchCell `json:"sheets"`
	Seats  []ChartSeat    `json:"seats"`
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
	v, err := labyrinth.ReadView(view)
	if err != nil {
		return nil, err
	}
	m, err := deduce.Chart(ctx, v, deduce.Quick)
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
	for _, f := range sketch.Fragments(v) {
		seat := &chart.Seats[f.Seat-1]
		seat.Pieces = append(seat.Pieces, placingOf(m.Origin(f)))
	}
	return chart, nil
}

func placingOf(p deduce.Position) Placing { return Placing{p.Sheet, Spot(p.Cell)} }

func cellsOf(sheet deduce.Sheet) []SketchCell {
	cells := []SketchCell{}
	for c := range sheet.Size.Cells() {
		square := sheet.At(c)
		if *square == (deduce.Square{}) {
			continue
		}
		cell := SketchCell{Spot: Spot(c), Mark: square.Is.String(), Sides: sidesOf(func(d grid.Dir) sketch.Edge { return square.Sides[d] })}
		for _, d := range grid.Dirs() {
			if square.Arrow == labyrinth.Arrow(d) {
				cell.Flow = d.String()
			}
		}
		cells = append(cells, cell)
	}
	return cells
}

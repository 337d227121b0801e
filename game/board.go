package game

import (
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Drawing reads the drawing under a key that must be there.
func (h Header) Drawing(key string) (grid.Drawing, error) {
	f, err := h.Require(key)
	if err != nil {
		return grid.Drawing{}, err
	}
	return grid.ParseDrawing(f.Value, f.Line)
}

// Size reads a size from a key that must be there.
func (h Header) Size(key string) (grid.Size, error) {
	f, err := h.Require(key)
	if err != nil {
		return grid.Size{}, err
	}
	size, err := grid.ParseSize(f.Value)
	return size, fault.AtLine(err, f.Line)
}

// Cells reads from least to most cells of a board from a key that must be there.
func (h Header) Cells(key string, board grid.Size, least, most int) ([]grid.Cell, error) {
	f, err := h.Require(key)
	if err != nil {
		return nil, err
	}
	cells, err := board.ParseCells(f.Value)
	switch n := len(cells); {
	case err != nil:
		return nil, fault.AtLine(err, f.Line)
	case least == most && n != least:
		return nil, fault.New("header.cells-exactly", "%s names the wrong number of cells: %d, where it needs %d", key, n, least).At(f.Line)
	case n < least || n > most:
		return nil, fault.New("header.cells", "%s names the wrong number of cells: %d, where it needs from %d to %d", key, n, least, most).At(f.Line)
	}
	return cells, nil
}

// Cell is [Header.Cells] for exactly one cell.
func (h Header) Cell(key string, board grid.Size) (grid.Cell, error) {
	cells, err := h.Cells(key, board, 1, 1)
	if err != nil {
		return grid.Cell{}, err
	}
	return cells[0], nil
}

package roachbot

import (
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/roaches"
)

// school deals the games to train on.
type school struct {
	standard roaches.Setup
	others   []*roaches.Flat
	boards   map[*roaches.Flat]*board
}

func newSchool(rng *rand.Rand, flats int) *school {
	s := &school{standard: standardSetup(), boards: map[*roaches.Flat]*board{}}
	s.boards[s.standard.Flat] = standardBoard()
	for range flats {
		flat := randomFlat(rng)
		s.others = append(s.others, flat)
		s.boards[flat] = newBoard(flat)
	}
	return s
}

// next returns a set-up. Most are near the presets, and the rest range widely.
func (s *school) next(rng *rand.Rand, moreNoSwarm int) (*board, roaches.Setup) {
	setup := s.standard
	percent := func(share int) bool { return rng.IntN(100) < share }
	setup.Master = percent(75)
	switch kind := rng.IntN(100); {
	case moreNoSwarm > 0 && percent(moreNoSwarm):
	case kind < 35:
		setup.Swarm = 18
	case kind < 80:
		setup.Swarm = between(rng, 14, 24)
	case kind < 90:
		setup.Swarm = between(rng, 8, roaches.MaxRoaches)
	}
	switch kind := rng.IntN(100); {
	case kind < 35 && setup.Swarm > 0:
		setup.Dinner = between(rng, 14, 17)
	case kind >= 88:
		setup.Dinner = between(rng, 4, 24)
	}
	if percent(22) {
		setup.Flat = s.others[rng.IntN(len(s.others))]
	}
	b := s.boards[setup.Flat]
	if setup.Flat != s.standard.Flat || percent(10) {
		scatter(&setup, b, rng)
	}
	if b.kitchen > roaches.MaxRoaches && setup.Swarm == 0 {
		setup.Swarm = roaches.MaxRoaches
	}
	return b, setup
}

func between(rng *rand.Rand, least, most int) int { return least + rng.IntN(most-least+1) }

// scatter puts the tenants anywhere off the furniture, and a few roaches in the kitchen.
func scatter(setup *roaches.Setup, b *board, rng *rand.Rand) {
	cells := slices.Collect(setup.Flat.Size().Cells())
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	tenants, count := setup.Tenants[:0], between(rng, 2, 7)
	setup.Roaches = nil
	for _, c := range cells {
		switch floor := b.floor[spotOf(c)]; {
		case floor.Kitchen && len(setup.Roaches) < count:
			setup.Roaches = append(setup.Roaches, c)
		case !floor.Furniture && !floor.Kitchen && len(tenants) < len(setup.Tenants):
			tenants = append(tenants, c)
		}
	}
}

// randomFlat draws a kitchen with a table, up to two more rooms, and furniture.
func randomFlat(rng *rand.Rand) *roaches.Flat {
	for {
		size := grid.Size{Cols: between(rng, 8, 14), Rows: between(rng, 6, 10)}
		d := grid.NewDrawing(size)
		from, to := randomRoom(d, rng)
		for range rng.IntN(3) {
			randomRoom(d, rng)
		}
		for c := range size.Cells() {
			if byWall := d.Has(c, grid.Up) || d.Has(c, grid.Right) || d.Has(c, grid.Down) || d.Has(c, grid.Left); byWall && rng.IntN(5) == 0 {
				d.SetMark(c, roaches.MarkFurniture)
			}
		}
		table := grid.Size{Cols: between(rng, 1, 3), Rows: between(rng, 1, 2)}
		col, row := between(rng, from.Col, to.Col+1-table.Cols), between(rng, from.Row, to.Row+1-table.Rows)
		for c := range table.Cells() {
			d.SetMark(grid.Cell{Col: col + c.Col, Row: row + c.Row}, roaches.MarkTable)
		}
		if flat, err := roaches.NewFlat(d, from, to); err == nil && livable(flat) {
			return flat
		}
	}
}

// randomRoom walls off a corner of the flat, leaving doors, and returns the room's corners.
func randomRoom(d grid.Drawing, rng *rand.Rand) (from, to grid.Cell) {
	size, room := d.Size(), grid.Size{Cols: between(rng, 4, 6), Rows: between(rng, 4, 6)}
	from = grid.Cell{Col: rng.IntN(2) * (size.Cols - room.Cols), Row: rng.IntN(2) * (size.Rows - room.Rows)}
	inside := func(c grid.Cell) bool { return room.Contains(grid.Cell{Col: c.Col - from.Col, Row: c.Row - from.Row}) }
	var walls []grid.Side
	for side := range size.InnerSides() {
		if inside(side.Cell) != inside(side.Cell.Next(side.Dir)) {
			walls = append(walls, side)
			d.Set(side.Cell, side.Dir, true)
		}
	}
	for range between(rng, 1, 3) {
		door := walls[rng.IntN(len(walls))]
		d.Set(door.Cell, door.Dir, false)
	}
	return from, grid.Cell{Col: from.Col + room.Cols - 1, Row: from.Row + room.Rows - 1}
}

// livable reports whether a tenant can come to dinner from nearly anywhere.
func livable(flat *roaches.Flat) bool {
	b, shutIn := newBoard(flat), 0
	for c := range flat.Size().Cells() {
		shutIn += btoi(!flat.Floor(c).Furniture && b.toSeat[spotOf(c)] > hopeless/2)
	}
	return shutIn <= 1
}

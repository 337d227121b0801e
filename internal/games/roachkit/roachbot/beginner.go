package roachbot

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/roaches"
)

// beginnerTaste crushes and breeds when it can, and else walks on. It has no thought for the next roll.
var beginnerTaste = taste{roach: 100, walk: 10, crawl: 20, turn: 20, hold: 40}

// NewBeginner returns a model of a person who is new to the game, by which
// levels and positions are measured. It heads for its goal by the fewest cells and
// sees no threats. It is a [bot.Factory] that uses the seed alone.
func NewBeginner(seat game.Seat, o bot.Options) bot.Player {
	return &player{seat: seat, prepare: func(setup roaches.Setup) chooser {
		return &onePly{board: byEye(setup.Flat), setup: setup, taste: beginnerTaste, seed: o.Seed}
	}}
}

// byEye returns a flat's board as a child sees it: each cell on the way to a
// goal counts as a roll, with no thought of the die.
func byEye(flat *roaches.Flat) *board {
	b := *boardOf(flat)
	b.toSeat = cellsTo(TenantWalls(flat), b.seats)
	b.toTable = cellsTo(flat.Drawing().Walls, flat.Drawing().Find(roaches.MarkTable))
	return &b
}

// cellsTo measures the walk from each spot to the nearest goal, at a roll for each cell.
func cellsTo(walls grid.Walls, goals []grid.Cell) (far [spots]int) {
	distances := walls.Distances(goals...)
	for c := range walls.Size().Cells() {
		far[spotOf(c)] = hopeless
		if steps := distances[walls.Size().Index(c)]; steps >= 0 {
			far[spotOf(c)] = min(steps*oneRoll, hopeless)
		}
	}
	return far
}

// TenantWalls has all that stops a tenant: the flat's walls, and more around its furniture.
func TenantWalls(flat *roaches.Flat) grid.Walls {
	drawing := flat.Drawing()
	for _, c := range drawing.Find(roaches.MarkFurniture) {
		for _, d := range grid.Dirs() {
			drawing.Set(c, d, true)
		}
	}
	return drawing.Walls
}

// Package houses deals Labyrinth under random house rules, for tests and benchmarks.
package houses

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// Brief returns the 6×6 game with four pits and a river, in which each house rule and mark is on or off at random.
func Brief(rng *rand.Rand) labyrinth.Brief {
	b := labyrinth.Brief{Size: grid.Size{Cols: 6, Rows: 6}, Arsenals: 1, Robbers: 1, Pits: 4, River: 4, Lives: 3, Traps: true}
	for _, r := range labyrinth.AllHouseRules() {
		if least, most := r.Bounds(); rng.IntN(2) == 0 {
			for !b.House.Has(r) {
				b.House = b.House.With(r, least+rng.IntN(most-least+1))
			}
		}
	}
	for _, kind := range labyrinth.Kinds() {
		if kind.House && rng.IntN(2) == 0 {
			b = b.WithCount(kind.Reply, min(1+rng.IntN(2), kind.Most))
		}
	}
	if b.House.Has(labyrinth.Wounds) {
		b.Hospitals = max(b.Hospitals, 1)
	}
	if b.Minotaurs > 0 {
		b.House = b.House.With(labyrinth.Bullets, max(b.House.Of(labyrinth.Bullets), 1))
	}
	return b
}

// Header writes a setup as a record's header.
func Header(s labyrinth.Setup) game.Header {
	h := game.Header{Game: labyrinth.Rules().Name, Players: slices.Repeat([]string{"Ann"}, len(s.Starts))}
	for _, r := range labyrinth.AllHouseRules() {
		if house := s.Maze.House(); house.Has(r) {
			h.Fields = append(h.Fields, house.Field(r))
		}
	}
	return h.With("traps", game.FormatBool(s.Traps)).With("lives", strconv.Itoa(s.Lives)).
		With("starts", grid.FormatCells(s.Starts)).With("maze", s.Maze.Drawing().String())
}

// Deal generates a maze for the brief, and returns its header.
func Deal(tb testing.TB, b labyrinth.Brief, seats int, rng *rand.Rand) game.Header {
	tb.Helper()
	setup, err := labyrinth.Generate(b, seats, rng)
	if err != nil {
		tb.Fatalf("%+v: %v", b, err)
	}
	return Header(setup)
}

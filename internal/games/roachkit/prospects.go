package roachkit

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/roachkit/roachbot"
	"github.com/igroteka/igroteka/roaches"
)

// Futile reports whether the seat to move may pass, and has no run that is worth
// a thought. A faint that crushes or breeds may be, and may even win the game.
func Futile(v *roaches.View) bool {
	worthy := func(t trial) bool { return t.reply.Faints == 0 || crushing(t) || breeding(t) || t.reply.CrushesHusband }
	return v.Roll != 0 && slices.Contains(v.Legal(nil, v.Roll), pass) && !slices.ContainsFunc(runs(&v.State, v.Roll), worthy)
}

// luckyRolls counts the faces of the die with which a side will have a wanted
// run on its next turn, if every piece stays where it is.
func luckyRolls(s *roaches.State, side game.Seat, wanted func(trial) bool) (rolls int) {
	then := *s
	for then.Turn() != side {
		// A tenant who flees may pass only with some rolls.
		roll := roaches.Die
		for !slices.Contains(then.Legal(nil, roll), pass) {
			if roll--; roll == 0 {
				return 0
			}
		}
		if _, err := then.Apply(pass, roll); err != nil {
			return 0
		}
	}
	for roll := 1; roll <= roaches.Die; roll++ {
		if slices.ContainsFunc(runs(&then, roll), wanted) {
			rolls++
		}
	}
	return rolls
}

var pass = roaches.Action{Piece: roaches.Nobody}

// inReach reports whether some tenant has a straight run to a cell, with no wall or furniture in the way.
func inReach(s *roaches.State, c grid.Cell) bool {
	walls := roachbot.TenantWalls(s.Setup().Flat)
	for piece := range roaches.Roach {
		for _, d := range grid.Dirs() {
			at := s.Tenant(piece).At
			for steps := 0; steps < roaches.Die && !s.Tenant(piece).Gone && !walls.Has(at, d); steps++ {
				if at = at.Next(d); at == c {
					return true
				}
			}
		}
	}
	return false
}

func crushing(t trial) bool { return t.reply.Crushes > 0 }

func breeding(t trial) bool { return t.Breeds }

func (t trial) floor(c grid.Cell) roaches.Floor { return t.before.Setup().Flat.Floor(c) }

func (t trial) takesSeat() bool { return t.floor(t.reply.At).Seat && !t.floor(t.From).Seat }

// next narrows what is wanted to a further run of the same piece.
func (t trial) next(wanted func(trial) bool) func(trial) bool {
	return func(then trial) bool { return then.Piece == t.Piece && then.From == t.reply.At && wanted(then) }
}

// nearer reports whether the run shortens the piece's walk: a roach's to the table, and a tenant's to a seat.
func (t trial) nearer() bool {
	flat := t.before.Setup().Flat
	walls, goals := roachbot.TenantWalls(flat), flatOf(flat).Seats
	if t.Piece == roaches.Roach {
		walls, goals = flat.Drawing().Walls, flat.Drawing().Find(roaches.MarkTable)
	}
	far := walls.Distances(goals...)
	return far[flat.Size().Index(t.reply.At)] < far[flat.Size().Index(t.From)]
}

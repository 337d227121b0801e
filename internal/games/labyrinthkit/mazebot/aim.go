package mazebot

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/labyrinth"
)

// never is the cost of what cannot be done, or is not wanted.
const never = 200

// Prices in moves, chosen by games on generated mazes.
const (
	// In a search, these stand against 0 for a step onto a new cell. The outer
	// wall is tried in passing, which spares a second walk along it.
	searchLostPrice = 1.0
	searchJumpPrice = 0.5
	borderPrice     = -0.3
	// borderLostPrice is for being lost while only the exit is missing.
	borderLostPrice = 4.0
	// farPrice is for anything new, while the aim is something else.
	farPrice = 60.0
	// strayPrice is for a second look at a cell, in case a treasure has fallen there after all.
	strayPrice = 20.0

	grenadePrice = 0.5
	jumpPrice    = 1.5
	detourPrice  = 1.5
	// The price of robbers, for mere supplies and for the treasure or a hunt.
	suppliesPrice = 2.0
	robbedPrice   = 14.0
)

// An aim says where a route may end, and how many moves are left to make from there.
type aim struct {
	// blank is for a step onto a cell that nobody has seen. lost is for being carried off to nobody knows where.
	blank, lost float64
	// treasure is for a cell on which one lies. Of those that are not searched,
	// candidate is for one that may be a treasure's place, and stray for any.
	treasure, candidate, stray float64
	arsenal, hospital          float64
	// border is for a try at an outer side, and exit for a step through a known exit.
	border, exit float64
	// stands is by spot, or nil.
	stands []float64

	// carrying makes robbers the last resort: they end the route, and it starts again from the treasure's place.
	carrying bool

	// What the way itself costs beyond its moves. jump is for a pit or an arrow never
	// taken before, detour for a wall found in the way, and minotaur for shooting him.
	robbers, grenade, jump, detour, swamp, minotaur float64
	// rides allows a pass on a pit or an arrow, and spareGrenades says that a blast leaves another.
	rides, spareGrenades bool
}

// prize is what is left to do after a step that ends on a cell, if the route ends there too.
func (a *aim) prize(c cell) float64 {
	prize, k := float64(never), c.kinds()
	switch k {
	case anyKind:
		return never
	case arsenal:
		prize = a.arsenal
	case hospital:
		prize = a.hospital
	default:
	}
	switch {
	case c&searchedBit != 0:
		return prize
	case k&treasure != 0:
		return min(a.candidate, a.stray)
	}
	return min(prize, a.stray)
}

func (j *judge) aim(w *world) aim {
	a, me := j.roam(j.me), j.view.Player(j.me)
	hunts := j.quarry != 0 && j.level.may(labyrinth.Shoot) && j.board.House.Of(labyrinth.Bullets) > 0
	hospitalKnown := int(w.hospitals) < j.board.Hospitals
	switch {
	case me.Carrying:
		return j.escape(w, j.me)
	case hospitalKnown && (me.Wounded || j.frail()):
		a.hospital = 0
	case me.Wounded:
		a.search(w)
	case w.hoard.located():
		a.treasure, a.border = 0, never
	case j.view.Lying() > 0:
		a.search(w)
		if a.candidate = 0; w.hoard.strayed() {
			a.stray = 0
		} else if j.notes.fallen > 0 {
			a.stray = strayPrice
		}
	case hunts && me.Bullets > 0 && j.flight != nil:
		a.stands, a.robbers = j.ambushes(w), robbedPrice
	case hunts && me.Bullets == 0 && int(w.arsenals) < j.board.Arsenals:
		a.arsenal, a.robbers = 0, 0
	default:
		a.search(w)
	}
	return a
}

// frail reports whether the bot is on its last life, with somebody about to take it and no hunt to keep it busy.
func (j *judge) frail() bool {
	threatened := j.view.Seats() > 1 || j.view.MinotaurLives()
	return threatened && j.view.Player(j.me).Lives == 1 && j.board.Lives > 1 && j.view.Lying() > 0
}

// search aims for the nearest thing that is new.
func (a *aim) search(w *world) {
	a.blank, a.lost, a.jump, a.detour = 0, searchLostPrice, searchJumpPrice, 0
	if !w.exitKnown() {
		a.border = borderPrice
	}
}

// roam is the aim that all others fall back on: anything new, or the means to get past the minotaur.
func (j *judge) roam(seat game.Seat) aim {
	size, p := j.board.Size, j.view.Player(seat)
	a := aim{
		blank: farPrice, border: farPrice,
		treasure: never, candidate: never, stray: never, arsenal: never, hospital: never, exit: never,
		lost:    0.7 * float64(size.Cols+size.Rows), // an ordinary walk across the maze
		robbers: suppliesPrice, grenade: grenadePrice, jump: jumpPrice, detour: detourPrice, minotaur: never,
		rides: j.board.House.Has(labyrinth.Ride) && j.level.may(labyrinth.Pass), spareGrenades: p.Grenades > 1,
	}
	if j.view.Seats() > 1 {
		a.swamp = 1
	}
	switch {
	case !j.view.MinotaurLives() || !j.level.may(labyrinth.Shoot) || p.Wounded:
	case p.Bullets > 0:
		a.minotaur = j.board.weaponMoves
	default:
		a.arsenal = farPrice
	}
	return a
}

// escape is the aim of a seat that has a treasure.
func (j *judge) escape(w *world, seat game.Seat) aim {
	a := j.roam(seat)
	a.carrying, a.robbers, a.exit = true, robbedPrice, 0
	switch {
	case !w.exitKnown():
		a.border, a.lost, a.detour = 0, borderLostPrice, 0
	case j.board.weaponMoves > 0:
		// There is nothing left to keep it for. A quick one keeps its price, or it would be thrown at any wall.
		a.grenade = 0
	}
	return a
}

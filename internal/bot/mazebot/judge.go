package mazebot

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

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

	grenadePrice = 0.5
	jumpPrice    = 1.5
	detourPrice  = 1.5
	// The price of robbers, for mere supplies and for the treasure or a hunt.
	suppliesPrice = 2.0
	robbedPrice   = 14.0

	// One world in which a move is fatal must not outvote all the others.
	mostLoss = 12.0
)

// A judge prices a seat's actions, in one world at a time.
type judge struct {
	view  *labyrinth.View
	notes *notes
	board *board
	me    game.Seat
	wary  bool

	// mine routes the judge's own seat; theirs and blocked route a rival with
	// the treasure, before and after a wall is built.
	mine, theirs, blocked router
	// flight is that rival's way out.
	flight []stride
	stands [maxSpots]float64
}

func newJudge(v *labyrinth.View, n *notes, me game.Seat, wary bool) *judge {
	j := &judge{view: v, notes: n, board: n.board, me: me, wary: wary}
	j.mine.board, j.theirs.board, j.blocked.board = n.board, n.board, n.board
	return j
}

// cost estimates the work of judging one world.
func (j *judge) cost() int {
	size := j.board.Size
	route := 25 * size.Area() * (size.Cols + size.Rows)
	if j.hunting() {
		return 2 * route
	}
	return route
}

func (j *judge) hunting() bool { return j.view.Carrier() != 0 && j.view.Carrier() != j.me }

// spot returns where a seat stands in a world, or 0 if the bot has no idea.
func (j *judge) spot(w *world, seat game.Seat) int { return w.spot(j.board, j.notes.walkers[seat]) }

func (j *judge) grenades(seat game.Seat) int { return int(j.view.Player(seat).Grenades) }

// average judges the worlds, or as many as ctx allows but at least one.
func (j *judge) average(ctx context.Context, worlds []*world) *verdict {
	var sum, mean verdict
	weight := 0.0
	for _, w := range worlds {
		v := j.judge(w)
		sum.add(&v, w.weight)
		if weight += w.weight; ctx.Err() != nil {
			break
		}
	}
	mean.add(&sum, 1/weight)
	return &mean
}

// plan returns the best way to walk on in one world.
func (j *judge) plan(w *world) []labyrinth.Action {
	j.route(w)
	var actions []labyrinth.Action
	for _, s := range j.mine.trace(j.grenades(j.me), j.spot(w, j.me)) {
		actions = append(actions, s.Action)
	}
	return actions
}

func (j *judge) route(w *world) {
	j.flight = nil
	if carrier := j.view.Carrier(); j.hunting() && j.spot(w, carrier) != 0 {
		j.theirs.solve(w, j.escape(w))
		j.flight = j.theirs.trace(j.grenades(carrier), j.spot(w, carrier))
	}
	j.mine.solve(w, j.aim(w))
}

func (j *judge) judge(w *world) (v verdict) {
	j.route(w)
	here, g, r := j.spot(w, j.me), j.grenades(j.me), &j.mine
	loss := func(cost float64) float64 { return min(cost-r.left[g][here], mostLoss) }
	threats := j.threats(w, here)
	v.exposure = slices.Max(threats[:])
	stay := 1 + r.left[g][here] + v.exposure
	for _, d := range grid.Dirs() {
		step := r.step(g, here, d)
		v.astray[d] = loss(step)
		v.loses[labyrinth.Go][d] = loss(step + j.danger(w, here, d))
		v.loses[labyrinth.Blow][d] = loss(r.blow(here, d) + v.exposure)
		v.loses[labyrinth.Shoot][d] = loss(j.shot(w, here, d, stay))

		build := stay + sackPrice - j.hindrance(w, here, d)
		// A wall is also a shield, on a side that the bot does not need.
		if others := threats; v.astray[d] > 1 {
			others[d] = 0
			build -= v.exposure - slices.Max(others[:])
		}
		v.loses[labyrinth.Build][d] = loss(build)

		v.replies[d] = w.forecast(j.board, here, d)
		v.noise[d] = v.replies[d].entropy()
		if j.idle(w, here, d) {
			v.idle[d] = 1
		}
	}
	return v
}

// idle reports whether a step is known to change nothing and teach nothing.
func (j *judge) idle(w *world, here int, d grid.Dir) bool {
	switch c := w.cells[here]; {
	case c.walled(d) || j.board.isInner(here, d):
		return c.walled(d)
	case c.open(d):
		return j.view.Carrier() != j.me
	}
	return w.exitKnown()
}

func (j *judge) aim(w *world) aim {
	a, armed := j.roam(), j.view.Player(j.me).Bullets > 0
	switch carrier := j.view.Carrier(); {
	case carrier == j.me:
		return j.escape(w)
	case carrier == 0 && w.treasures <= 0:
		a.treasure, a.border = 0, never
	case carrier != 0 && armed && j.flight != nil:
		a.stands, a.robbers = j.ambushes(w), robbedPrice
	case carrier != 0 && !armed && int(w.arsenals) < j.board.Arsenals:
		a.arsenal, a.robbers = 0, 0
	default:
		a.blank, a.border, a.lost, a.jump, a.detour = 0, borderPrice, searchLostPrice, searchJumpPrice, 0
		if carrier == 0 {
			a.candidate = 0
		}
	}
	return a
}

// roam is the aim that all others fall back on: anything new.
func (j *judge) roam() aim {
	size := j.board.Size
	return aim{
		blank: farPrice, border: farPrice, candidate: never, treasure: never, arsenal: never, exit: never,
		lost:    0.7 * float64(size.Cols+size.Rows), // an ordinary walk across the maze
		robbers: suppliesPrice, grenade: grenadePrice, jump: jumpPrice, detour: detourPrice,
	}
}

// escape is the aim of whoever has the treasure.
func (j *judge) escape(w *world) aim {
	a := j.roam()
	a.carrying, a.robbers, a.exit, a.border = true, robbedPrice, 0, 0
	if w.exitKnown() {
		a.grenade = 0
	} else {
		a.lost, a.detour = borderLostPrice, 0
	}
	return a
}

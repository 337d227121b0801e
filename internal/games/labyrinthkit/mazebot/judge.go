package mazebot

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// mostLoss caps what an action loses: one world in which it is fatal must not outvote all the others.
const mostLoss = 12.0

// A judge prices a seat's actions, in one world at a time.
type judge struct {
	view   *labyrinth.View
	notes  *notes
	board  *board
	me     game.Seat
	level  level
	quarry game.Seat

	// mine routes the judge's own seat; theirs and blocked route its
	// quarry, before and after a wall is built.
	mine, theirs, blocked router
	// flight is that rival's way out.
	flight []stride
	stands [maxSpots]float64
}

func newJudge(v *labyrinth.View, n *notes, me game.Seat, l level) *judge {
	j := &judge{view: v, notes: n, board: n.board, me: me, level: l, quarry: quarry(v, me)}
	j.mine.board, j.theirs.board, j.blocked.board = n.board, n.board, n.board
	return j
}

// cost estimates the work of judging one world.
func (j *judge) cost() int {
	size := j.board.Size
	route := 25 * size.Area() * (size.Cols + size.Rows)
	if j.quarry != 0 {
		return 2 * route
	}
	return route
}

// quarry returns a rival with a treasure, or 0 if there is none or the seat has one of its own.
func quarry(v *labyrinth.View, seat game.Seat) game.Seat {
	if v.Player(seat).Carrying {
		return 0
	}
	return v.Carrier()
}

// spot returns where a seat stands in a world, or 0 if the bot has no idea.
func (j *judge) spot(w *world, seat game.Seat) int { return w.spot(j.board, j.notes.walkers[seat]) }

// grenades counts those that a route plans with: one at most.
func (j *judge) grenades(seat game.Seat) int { return min(int(j.view.Player(seat).Grenades), 1) }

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
	if from := j.spot(w, j.quarry); from != 0 {
		j.theirs.solve(w, j.escape(w, j.quarry))
		j.flight = j.theirs.trace(j.grenades(j.quarry), from)
	}
	j.solve(w, j.aim(w))
}

func (j *judge) solve(w *world, a aim) {
	if !j.level.may(labyrinth.Blow) {
		a.grenade = never
	}
	j.mine.solve(w, a)
}

func (j *judge) judge(w *world) (v verdict) {
	j.route(w)
	here, g, r := j.spot(w, j.me), j.grenades(j.me), &j.mine
	loss := func(cost float64) float64 { return min(cost-r.left[g][here], mostLoss) }
	threats := j.threats(w, here)
	v.exposure = slices.Max(threats[:])
	stay := 1 + r.left[g][here] + v.exposure
	// A weapon that does nothing leaves the bot at pause, and a blast is weighed against onward.
	// A quick one comes before the turn's real move, so only what it changes counts.
	pause, onward := stay, r.left[g][here]-v.exposure
	if j.board.weaponMoves == 0 {
		pause, onward = r.left[g][here], r.walk(g, here)
	}
	if r.mayRide(w.cells[here]) {
		threats := j.threats(w, w.after(here))
		v.rides, v.ride = 1, loss(r.ride(g, here)+slices.Max(threats[:]))
	}
	for _, d := range grid.Dirs() {
		step := r.step(g, here, d)
		v.astray[d] = loss(step)
		v.loses[labyrinth.Go][d] = loss(step + j.danger(w, here, d))
		v.loses[labyrinth.Blow][d] = min(r.blow(here, d)-onward, mostLoss)
		v.loses[labyrinth.Shoot][d] = loss(j.shot(w, here, d, pause))

		build := pause + sackPrice - j.hindrance(w, here, d)
		// A wall is also a shield, on a side that the bot does not need.
		if others := threats; v.astray[d] > 1 {
			others[d] = 0
			build -= v.exposure - slices.Max(others[:])
		}
		if g == 0 && !j.hasOtherDoor(w, here, d) {
			build = stay + mostLoss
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

// hasOtherDoor reports whether a spot can surely still be left after a wall is built on that side.
func (j *judge) hasOtherDoor(w *world, here int, walled grid.Dir) bool {
	for _, d := range grid.Dirs() {
		if d != walled && j.board.isInner(here, d) && w.cells[here].open(d) {
			return true
		}
	}
	return false
}

// idle reports whether a step is known to gain nothing and teach nothing.
func (j *judge) idle(w *world, here int, d grid.Dir) bool {
	switch c := w.cells[here]; {
	case c.walled(d):
		return true
	case j.board.isInner(here, d):
		return here+j.board.stride[d] == int(w.lair)
	case c.open(d):
		return !j.view.Player(j.me).Carrying
	}
	return w.exits <= 0
}

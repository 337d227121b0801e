package games_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

// labyrinthTwin replays a match in some maze that fits its view.
func labyrinthTwin(t *testing.T, m *game.Match) *game.Match {
	places := must(deduce.Locate(t.Context(), must(labyrinth.ReadView(m.View())), deduce.Quick))
	if places.Example.Maze == nil {
		return nil
	}
	return must(deduce.Referee(m.View(), places.Example))
}

// A host knows the true maze, and the piece of map that the player to move has drawn.
type host struct {
	*trail.Truth
	view   *labyrinth.View
	me     game.Seat
	action labyrinth.Action
	piece  *trail.Piece
}

func holdsInLabyrinth(c claim) bool {
	h := host{Truth: must(trail.Trails(c.match.Record())), me: c.match.Turn(), action: must(labyrinth.ParseAction(c.action))}
	h.view = must(labyrinth.ReadView(c.match.View()))
	h.piece = trail.Current(trail.Pieces(h.view), h.me)
	at, verb := h.State.At(h.me), h.action.Verb
	switch topic, goal, _ := strings.Cut(c.Kind, "."); {
	case topic == "way":
		return (verb == labyrinth.Go || verb == labyrinth.Pass) && h.walks(c.Count, h.goals(goal))
	case topic == "towards" || topic == "blow" && goal != "":
		return (verb == labyrinth.Blow) == (topic == "blow") &&
			slices.ContainsFunc(h.goals(goal), func(g grid.Cell) bool { return at.Next(h.action.Dir).Distance(g) < at.Distance(g) })
	case verb == labyrinth.Go:
		return h.holdsOfStep(c.Kind)
	}
	// Of what may be, it asks that the player's own piece does not show otherwise.
	reply, edge := h.reply(), h.edge()
	mayFly := verb == labyrinth.Shoot && edge != trail.Outer && edge != trail.Exit && (edge != trail.Wall || h.heard(labyrinth.Blown))
	return map[string]bool{
		"hit":             reply == labyrinth.Hit || reply == labyrinth.Wound,
		"slay":            reply == labyrinth.Slain,
		"may.slay":        mayFly && h.State.MinotaurLives(),
		"may.hit":         mayFly && slices.ContainsFunc(h.rivals(), h.State.Exposed),
		"may.hit-carrier": mayFly && slices.ContainsFunc(h.carriers(), h.State.Exposed),
		"blow":            verb == labyrinth.Blow && edge != trail.Outer && (edge != trail.Open || h.heard(labyrinth.Built)),
		"bar":             verb == labyrinth.Build && len(h.carriers()) > 0,
		"shield":          verb == labyrinth.Build && slices.ContainsFunc(h.rivals(), func(s game.Seat) bool { return h.State.Player(s).Bullets > 0 }),
		"ride.pit":        reply == labyrinth.Pit,
		"ride.river":      reply == labyrinth.River,
		"may.ride":        verb == labyrinth.Pass && h.view.House.Has(labyrinth.Ride) && h.piece.Marks[h.piece.At()] == labyrinth.River,
		"wait":            h.waits(),
	}[c.Kind]
}

func (h host) holdsOfStep(kind string) bool {
	reply, edge, maze, next := h.reply(), h.edge(), h.State.Drawing(), h.State.At(h.me).Next(h.action.Dir)
	mark, drawn := h.piece.Marks[h.piece.At().Next(h.action.Dir)]
	blank, me := edge == trail.Unknown || edge == trail.Open && !drawn, h.State.Player(h.me)
	// The cell may be the place of a treasure that was away, or passed over. One that the river ends on may be its mouth.
	vague := mark == labyrinth.River || (mark == labyrinth.Passed || mark == labyrinth.Treasure) && (h.heard(labyrinth.Treasure) || h.view.House.Has(labyrinth.Wounds))
	lone := h.view.FalseTreasures == 0 && !h.view.House.Has(labyrinth.Wounds)
	return map[string]bool{
		"win":          reply == labyrinth.Escaped && h.State.Fakes() == 0,
		"try-exit":     (reply == labyrinth.Escaped || reply == labyrinth.FalseTreasure) && h.State.Fakes() > 0,
		"pit":          maze.Size().Contains(next) && labyrinth.OutcomeOf(maze.Mark(next)) == labyrinth.Pit,
		"river":        maze.Size().Contains(next) && labyrinth.OutcomeOf(maze.Mark(next)) == labyrinth.River,
		"blank":        blank || vague,
		"to-blank":     reply.Moves() || h.heard(labyrinth.Built),
		"may.treasure": blank && h.State.Seeking(h.me) && h.State.Lying() > 0 && (!lone || !h.drew(labyrinth.Treasure)),
		"may.arsenal":  blank && me.Bullets == 0 && !h.drew(labyrinth.Arsenal),
		"may.hospital": blank && me.Wounded && (h.view.Hospitals > 1 || !h.drew(labyrinth.Hospital)),
		"may.exit":     blank && !drawn && h.exitsDrawn() < h.view.House.Of(labyrinth.Exits),
		"wait":         h.waits(),
	}[kind]
}

func (h host) reply() labyrinth.Outcome {
	after := h.State
	return must(after.Apply(h.action)).Outcome
}

func (h host) edge() trail.Edge {
	return h.piece.Edges[grid.Side{Cell: h.piece.At(), Dir: h.action.Dir}]
}

func (h host) waits() bool {
	me := h.State.Player(h.me)
	return !h.reply().Moves() && len(h.carriers()) > 0 && me.Bullets > 0 && !me.Wounded
}

func (h host) rivals() (seats []game.Seat) {
	for seat := game.Seat(1); int(seat) <= h.State.Seats(); seat++ {
		if seat != h.me && h.State.Playing(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (h host) carriers() []game.Seat {
	return slices.DeleteFunc(h.rivals(), func(s game.Seat) bool { return !h.State.Player(s).Carrying })
}

func (h host) heard(o labyrinth.Outcome) bool {
	return slices.ContainsFunc(h.view.Events, func(e labyrinth.Event) bool { return e.Reply.Outcome == o || e.Reply.Then == o })
}

// drew reports whether the player's piece has a mark on another cell than the one that the action leads to.
func (h host) drew(mark labyrinth.Outcome) bool {
	for c, m := range h.piece.Marks {
		if m == mark && c != h.piece.At().Next(h.action.Dir) {
			return true
		}
	}
	return false
}

func (h host) exitsDrawn() (n int) {
	for side, edge := range h.piece.Edges {
		if _, inside := h.piece.Marks[side.Cell]; inside && edge == trail.Exit {
			n++
		}
	}
	return n
}

// goals has the true cells of a goal, or none if the player has no cause to go there.
func (h host) goals(name string) (cells []grid.Cell) {
	me, maze := h.State.Player(h.me), h.Setup.Maze
	find := func(kind labyrinth.Outcome) []grid.Cell { return maze.Drawing().Find(rune(kind.Marks()[0])) }
	switch {
	case name == "exit" && me.Carrying, name == "ambush" && len(h.carriers()) > 0:
		for _, exit := range maze.Exits() {
			cells = append(cells, exit.Cell)
		}
	case (name == "treasure" || name == "another" && h.heard(labyrinth.FalseTreasure)) && h.State.Seeking(h.me):
		for _, t := range houses.Treasures(h.Setup, h.view.Events) {
			if t.Lies {
				cells = append(cells, t.At)
			}
		}
	case name == "carrier":
		for _, seat := range h.carriers() {
			cells = append(cells, h.State.At(seat))
		}
	case name == "arsenal" && me.Bullets == 0:
		return find(labyrinth.Arsenal)
	case name == "hospital" && int(me.Lives) < h.Setup.Lives:
		return find(labyrinth.Hospital)
	}
	return cells
}

// walks reports whether the referee lets the player end on a goal in just so many moves, from the action on, while the others pass.
func (h host) walks(moves int, goals []grid.Cell) bool {
	strides := []labyrinth.Action{{Verb: labyrinth.Pass}}
	for _, d := range grid.Dirs() {
		strides = append(strides, labyrinth.Action{Verb: labyrinth.Go, Dir: d})
	}
	ends, actions := map[grid.Cell]labyrinth.State{{}: h.State}, []labyrinth.Action{h.action}
	for range moves {
		next := map[grid.Cell]labyrinth.State{}
		for _, from := range ends {
			for _, a := range actions {
				s := from
				if reply := must(s.Apply(a)).Outcome; !reply.Moves() || reply == labyrinth.Robbers && h.State.Player(h.me).Carrying {
					continue
				}
				for s.Turn() != h.me {
					must(s.Apply(labyrinth.Action{Verb: labyrinth.Pass}))
				}
				next[s.At(h.me)] = s
			}
		}
		ends, actions = next, strides
	}
	return slices.ContainsFunc(goals, func(g grid.Cell) bool { _, ok := ends[g]; return ok })
}

// bareMaze is the maze of the seat to move with no wall but those that it has met, and the sides that it has tried.
func bareMaze(m *game.Match) (maze grid.Drawing, at grid.Cell, tried map[grid.Side]bool) {
	walked := must(duel.ReadSetup(m.Record().Header)).Mazes[m.Turn()-1]
	maze, at, tried = walked.Drawing(), walked.Errand().Start, map[grid.Side]bool{}
	for side := range maze.Size().InnerSides() {
		maze.Set(side.Cell, side.Dir, false)
	}
	for _, l := range m.Record().Lines {
		if a, err := duel.ParseAction(l.Action); err == nil && l.Seat == m.Turn() && !a.Pass {
			tried[grid.Side{Cell: at, Dir: a.Dir}], tried[grid.Side{Cell: at.Next(a.Dir), Dir: a.Dir.Opposite()}] = true, true
			if l.Reply == duel.Wall.String() {
				maze.Set(at, a.Dir, true)
			} else {
				at = at.Next(a.Dir)
			}
		}
	}
	return maze, at, tried
}

func duelTwin(_ *testing.T, m *game.Match) *game.Match {
	maze, _, _ := bareMaze(m)
	record, kit := m.Record(), kitOf(m.View())
	record.Header = record.With(kit.MazeKeys[m.Turn()-1], maze.String())
	return must(game.Replay(kit.Rules, record))
}

func holdsInDuel(c claim) bool {
	bare, at, tried := bareMaze(c.match)
	truth, d := must(duel.ReadSetup(c.match.Record().Header)).Mazes[c.match.Turn()-1].Drawing(), must(duel.ParseAction(c.action)).Dir
	steps := func(maze grid.Drawing, from grid.Cell) int {
		return maze.Distances(maze.Find(duel.MarkTreasure)...)[maze.Size().Index(from)]
	}
	if bare.Has(at, d) {
		return false
	}
	shut, known := truth.Clone(), tried[grid.Side{Cell: at, Dir: d}]
	shut.Set(at, d, true)
	return map[string]bool{
		"dead-end":  known && steps(shut, at) < 0,
		"only-way":  !truth.Has(at, d) && steps(shut, at) < 0,
		"next-door": truth.Mark(at.Next(d)) == duel.MarkTreasure,
		"shortest":  steps(truth, at) >= c.Count && steps(bare, at.Next(d)) == c.Count-1,
		"back":      known && !truth.Has(at, d),
		"way-round": !known && steps(bare, at.Next(d)) > 0,
	}[c.Kind]
}

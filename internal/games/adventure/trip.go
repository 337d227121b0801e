package adventure

import (
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// unreachable stands for the moves of a trip that cannot be made.
const unreachable = 999

// A trip ends with a reply. On the way it may blow up so many walls, and hear another reply only so often.
type trip struct {
	to       labyrinth.Outcome
	throws   int
	rationed labyrinth.Outcome
	ration   int
	// fromTreasure leaves out the way there.
	fromTreasure bool
}

// A waypoint is how things stand somewhere on a trip.
type waypoint struct {
	labyrinth.State
	progress
}

// progress is all that tells two waypoints apart.
type progress struct {
	at, throws, ration, grenades, fakes int
	// carrying is 0, or 1 more than the index of the cell where the treasure was taken.
	carrying int
	// blown has a digit for each wall, to the base of the maze's sides.
	blown int
}

// moves returns the length of the shortest trip of a lone player who knows the maze.
func (m maze) moves(from grid.Cell, t trip) int {
	first := m.setOut(from)
	if t.fromTreasure {
		first, _ = m.travel(first, trip{to: labyrinth.Treasure})
	}
	_, moves := m.travel(first, t)
	return moves
}

func (m maze) setOut(from grid.Cell) waypoint {
	return waypoint{State: labyrinth.NewState(labyrinth.Setup{Maze: m.Maze, Starts: []grid.Cell{from}, Lives: 1})}
}

// travel returns the end of the shortest trip, and its length.
func (m maze) travel(first waypoint, t trip) (waypoint, int) {
	first.throws, first.ration = t.throws, t.ration
	seen, reached := map[progress]bool{}, []waypoint{first}
	for moves := 1; len(reached) > 0; moves++ {
		var further []waypoint
		for _, before := range reached {
			for _, a := range before.actions() {
				s := before
				if m.advance(&s, a, t.rationed) == t.to {
					return s, moves
				}
				if s.ration >= 0 && s.Playing(1) && !seen[s.progress] {
					seen[s.progress], further = true, append(further, s)
				}
			}
		}
		reached = further
	}
	return first, unreachable
}

func (s *waypoint) actions() []labyrinth.Action {
	actions := make([]labyrinth.Action, 0, 8)
	for _, d := range grid.Dirs() {
		actions = append(actions, labyrinth.Action{Verb: labyrinth.Go, Dir: d})
		if s.throws > 0 && s.Player(1).Grenades > 0 && !s.Player(1).InArsenal {
			actions = append(actions, labyrinth.Action{Verb: labyrinth.Blow, Dir: d})
		}
	}
	return actions
}

func (m maze) advance(s *waypoint, a labyrinth.Action, rationed labyrinth.Outcome) labyrinth.Outcome {
	reply, _ := s.Apply(a) // the action is legal
	at := m.Size().Index(s.At(1))
	s.at, s.grenades, s.fakes = at, int(s.Player(1).Grenades), s.Fakes()
	if reply.Takes() {
		s.carrying = 1 + at
	} else if !s.Player(1).Carrying {
		s.carrying = 0
	}
	s.throws -= oneIf(a.Verb == labyrinth.Blow)
	s.ration -= oneIf(reply.Outcome == rationed)
	if reply.Outcome == labyrinth.Blown {
		s.blown = s.blown*4*m.Size().Area() + 4*at + int(a.Dir) + 1
	}
	return reply.Outcome
}

package labyrinth

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

// State is a game as the host knows it. A copy is independent.
type State struct {
	Tally

	maze  *Maze
	traps bool
	walls walls
	at    [MaxSeats + 1]int // cell index by seat
}

// NewState returns the game before its first move.
func NewState(s Setup) State {
	state := State{Tally: NewTally(len(s.Starts), s.Lives), maze: s.Maze, traps: s.Traps, walls: s.Maze.walls}
	for i, start := range s.Starts {
		state.at[i+1] = s.Maze.size.Index(start)
	}
	return state
}

// At returns the cell on which a seat stands.
func (s *State) At(seat game.Seat) grid.Cell { return s.maze.size.Cell(s.at[seat]) }

// Drawing returns the maze as it is now, after all building and blowing.
func (s *State) Drawing() grid.Drawing {
	d := s.maze.Drawing()
	for side := range d.Size().InnerSides() {
		d.Set(side.Cell, side.Dir, s.walls.has(d.Size().Index(side.Cell), side.Dir))
	}
	return d
}

// Apply carries out an action of the seat to move. It does not allocate.
func (s *State) Apply(a Action) (Reply, error) {
	if err := s.Check(a); err != nil {
		return Reply{}, err
	}
	var r Reply
	switch a.Verb {
	case Go:
		r.Outcome = s.walk(a.Dir)
	case Shoot:
		r = s.shoot(a.Dir)
	case Build:
		r.Outcome = s.build(a.Dir)
	case Blow:
		r.Outcome = s.blow(a.Dir)
	case Pass, Resign:
	}
	s.Hear(Event{Seat: s.turn, Action: a, Reply: r})
	return r, nil
}

func (s *State) walk(d grid.Dir) Outcome {
	m, from := s.maze, s.at[s.turn]
	switch {
	case !s.walls.has(from, d):
		onto := from + m.stride[d]
		s.at[s.turn] = int(m.landing[onto])
		return s.says(onto)
	case d != m.exit.Dir || from != m.size.Index(m.exit.Cell):
		return Wall
	case s.carrier == s.turn:
		return Escaped
	default:
		return Exit
	}
}

// says is the reply to a step onto a cell. K without its treasure is a plain cell.
func (s *State) says(cell int) Outcome {
	if o := s.maze.says[cell]; o != Treasure || s.carrier == 0 {
		return o
	}
	return Passed
}

func (s *State) shoot(d grid.Dir) Reply {
	for cell := s.at[s.turn]; !s.walls.has(cell, d); {
		cell += s.maze.stride[d]
		victim := s.target(cell)
		if victim == 0 {
			continue
		}
		s.at[s.turn] = cell
		r := Reply{Outcome: Hit, Victim: victim}
		if o := s.says(cell); o == Arsenal || o == Robbers || o == Treasure {
			r.Then = o
		}
		return r
	}
	return Reply{Outcome: Miss}
}

// target returns whom a bullet hits on a cell, or 0.
func (s *State) target(cell int) (first game.Seat) {
	for seat := s.after(s.turn); seat != s.turn; seat = s.after(seat) {
		switch {
		case s.at[seat] != cell || !s.Playing(seat) || s.players[seat].Down:
		case seat == s.carrier:
			return seat
		case first == 0:
			first = seat
		}
	}
	return first
}

func (s *State) build(d grid.Dir) Outcome {
	m, here := s.maze, s.at[s.turn]
	if s.walls.has(here, d) {
		return NotBuilt
	}
	there := here + m.stride[d]
	flows := func(from, to int) bool { return m.says[from] == River && int(m.landing[from]) == to }
	if flows(here, there) || flows(there, here) {
		return NotBuilt
	}
	before := s.walls
	if s.flip(here, d); s.sealed(&before) {
		s.walls = before
		return NotBuilt
	}
	return Built
}

// sealed reports whether a cell that must keep its way out has lost it.
func (s *State) sealed(before *walls) bool {
	now := s.maze.waysOut(&s.walls)
	if s.traps {
		return now[s.maze.size.Index(s.maze.treasure)] == 0
	}
	for cell, moves := range s.maze.waysOut(before) {
		if moves > 0 && now[cell] == 0 {
			return true
		}
	}
	return false
}

func (s *State) blow(d grid.Dir) Outcome {
	here := s.at[s.turn]
	if !s.walls.has(here, d) || !s.maze.size.Contains(s.At(s.turn).Next(d)) {
		return NotBlown
	}
	s.flip(here, d)
	return Blown
}

// flip puts up or takes down an inner wall.
func (s *State) flip(cell int, d grid.Dir) {
	s.walls[cell] ^= 1 << d
	s.walls[cell+s.maze.stride[d]] ^= 1 << d.Opposite()
}

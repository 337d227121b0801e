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
	hoard hoard
}

// NewState returns the game before its first move.
func NewState(s Setup) State {
	state := State{
		Tally: s.Brief().NewTally(len(s.Starts)),
		maze:  s.Maze, traps: s.Traps, walls: s.Maze.walls, hoard: newHoard(s.Maze.places),
	}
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
		r = s.walk(a.Dir)
	case Shoot:
		r = s.shoot(a.Dir)
	case Build:
		r.Outcome = s.build(a.Dir)
	case Blow:
		r.Outcome = s.blow(a.Dir)
	case Pass:
		if here := s.at[s.turn]; s.house.Has(Ride) && s.maze.kind[here].Loses() {
			r = s.enter(here)
		}
	case Resign:
		s.sendBack(s.turn)
	}
	s.Hear(Event{Seat: s.turn, Action: a, Reply: r})
	return r, nil
}

// Resign takes a seat that is playing out of the game, and sends its treasure back.
func (s *State) Resign(seat game.Seat) {
	s.sendBack(seat)
	s.Tally.Resign(seat)
}

func (s *State) walk(d grid.Dir) Reply {
	m, from := s.maze, s.at[s.turn]
	switch {
	case !s.walls.has(from, d):
		return s.enter(from + m.stride[d])
	case m.gaps.has(from, d):
		return Reply{Outcome: s.leave()}
	case s.house.Has(Outer) && !m.size.Contains(s.At(s.turn).Next(d)):
		return Reply{Outcome: OuterWall}
	default:
		return Reply{Outcome: Wall}
	}
}

// enter makes a step onto a cell.
func (s *State) enter(cell int) Reply {
	o, seeks := s.maze.kind[cell], s.Seeking(s.turn)
	switch o {
	case Minotaur:
		if s.minotaur {
			s.sendBack(s.turn)
			return Reply{Outcome: Minotaur}
		}
		o = Passed
	case Treasure, FalseTreasure:
		o = Passed
	case Robbers:
		s.sendBack(s.turn)
		seeks = !s.players[s.turn].Wounded
	case Hospital:
		seeks = !s.players[s.turn].Carrying
	default:
	}
	s.at[s.turn] = int(s.maze.landing[cell])
	switch {
	case !seeks || !s.hoard.take(s.turn, s.at[s.turn]):
		return Reply{Outcome: o}
	case o == Passed:
		return Reply{Outcome: Treasure}
	default:
		return Reply{Outcome: o, Then: Treasure}
	}
}

func (s *State) leave() Outcome {
	switch carried := s.hoard.carriedBy(s.turn); carried {
	case noTreasure:
		return Exit
	case trueTreasure:
		return Escaped
	default:
		s.hoard.remove(carried)
		return FalseTreasure
	}
}

// sendBack returns a seat's treasure, if it has one, to its own place.
func (s *State) sendBack(seat game.Seat) {
	if carried := s.hoard.carriedBy(seat); carried != noTreasure {
		s.hoard.put(carried, int(s.maze.places[carried]))
	}
}

func (s *State) shoot(d grid.Dir) Reply {
	for cell := s.at[s.turn]; !s.walls.has(cell, d); {
		cell += s.maze.stride[d]
		if s.minotaur && s.maze.kind[cell] == Minotaur {
			return Reply{Outcome: Slain}
		}
		switch victim := s.target(cell); {
		case victim == 0:
		case s.house.Has(Wounds):
			if carried := s.hoard.carriedBy(victim); carried != noTreasure {
				s.hoard.put(carried, cell)
			}
			return Reply{Outcome: Wound, Victim: victim}
		default:
			return Reply{Outcome: Hit, Victim: victim, Then: s.overtake(victim)}
		}
	}
	return Reply{Outcome: Miss}
}

// overtake puts the shooter on the victim's cell, and returns how that acts.
func (s *State) overtake(victim game.Seat) Outcome {
	cell, laden := s.at[victim], s.players[s.turn].Carrying
	s.at[s.turn] = cell
	carried := s.hoard.carriedBy(victim)
	if laden {
		s.sendBack(victim)
	} else if carried != noTreasure {
		s.hoard.hand(carried, s.turn)
	}
	switch o := s.maze.kind[cell]; {
	case o == Robbers:
		s.sendBack(s.turn)
		return o
	case o == Arsenal:
		return o
	case !laden && carried == noTreasure && s.hoard.take(s.turn, cell):
		return Treasure
	}
	return Silence
}

// target returns whom a bullet hits on a cell, or 0.
func (s *State) target(cell int) (first game.Seat) {
	for seat := s.after(s.turn); seat != s.turn; seat = s.after(seat) {
		switch {
		case s.at[seat] != cell || !s.Exposed(seat):
		case s.players[seat].Carrying:
			return seat
		case first == 0:
			first = seat
		}
	}
	return first
}

func (s *State) build(d grid.Dir) Outcome {
	here := s.at[s.turn]
	if s.walls.has(here, d) || s.maze.ford.has(here, d) {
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

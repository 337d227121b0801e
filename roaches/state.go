package roaches

import (
	"iter"
	"math/bits"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

// remedyKills is how many roaches die on a treated cell before it is clean again.
const remedyKills = 2

// Tenant is how one tenant stands.
type Tenant struct {
	At      grid.Cell
	Gone    bool
	Fleeing bool
}

type tenant struct {
	at            spot
	gone, fleeing bool
}

// State is a game between two moves. A copy is independent.
type State struct {
	setup *Setup

	stacks   [spots]uint8
	infested [spots / 64]uint64 // a bit for each spot that holds a roach
	remedy   [spots]uint8       // the roaches that a treated spot has yet to kill
	count    int
	sprays   int

	tenants [Roach]tenant
	opening int // how many of the tenants' first three turns are over
	doses   int
	rage    int

	turn   game.Seat
	skips  [Roaches + 1]int // by seat
	result game.Result
}

// NewState returns the game before its first roll.
func NewState(setup Setup) State {
	s := State{setup: &setup, sprays: sprays - len(setup.Treated), turn: Tenants}
	for piece, c := range setup.Tenants {
		s.tenants[piece].at = spotOf(c)
	}
	for _, c := range setup.Roaches {
		s.addRoaches(spotOf(c), 1)
	}
	for _, c := range setup.Treated {
		s.remedy[spotOf(c)] = remedyKills
	}
	return s
}

// Setup returns what the game began with.
func (s *State) Setup() Setup { return *s.setup }

// Turn returns the seat to roll and move.
func (s *State) Turn() game.Seat { return s.turn }

// Result returns how the game stands, draw offers and the move limit aside.
func (s *State) Result() game.Result { return s.result }

// Playing reports whether the game has that seat.
func (*State) Playing(seat game.Seat) bool { return seat == Tenants || seat == Roaches }

// Resign ends the game against a seat.
func (s *State) Resign(seat game.Seat) { s.result = game.Win(opponent(seat)) }

// Tenant returns how the [Husband], the [Wife] or the [MotherInLaw] stands.
func (s *State) Tenant(p Piece) Tenant {
	t := s.tenants[p]
	return Tenant{At: t.at.cell(), Gone: t.gone, Fleeing: t.fleeing}
}

// Count returns the number of roaches in the flat.
func (s *State) Count() int { return s.count }

// Stack returns the number of roaches on a cell of the flat.
func (s *State) Stack(c grid.Cell) int { return int(s.stacks[spotOf(c)]) }

// Stacks yields each cell that holds roaches, with their number, row by row.
func (s *State) Stacks() iter.Seq2[grid.Cell, int] {
	return func(yield func(grid.Cell, int) bool) {
		for word, set := range s.infested {
			for ; set != 0; set &= set - 1 {
				if at := spot(64*word + bits.TrailingZeros64(set)); !yield(at.cell(), int(s.stacks[at])) {
					return
				}
			}
		}
	}
}

// Remedy returns 0 for a clean cell of the flat. For a treated one it returns
// how many more roaches it would kill under the amendments.
func (s *State) Remedy(c grid.Cell) int { return int(s.remedy[spotOf(c)]) }

// Sprays counts the cells that the husband can still treat.
func (s *State) Sprays() int { return s.sprays }

// Skips counts the turns that a seat has yet to skip.
func (s *State) Skips(seat game.Seat) int { return s.skips[seat] }

// Doses counts the mother-in-law's doses of the remedy.
func (s *State) Doses() int { return s.doses }

// Rage counts the roaches' turns for which the mother-in-law still rages.
func (s *State) Rage() int { return s.rage }

// Opener returns who owns the tenants' next turn, or [Nobody] after the first three.
func (s *State) Opener() Piece { return [...]Piece{MotherInLaw, Wife, Husband, Nobody}[s.opening] }

func (s *State) addRoaches(at spot, n int) {
	s.count += n
	s.stacks[at] = uint8(int(s.stacks[at]) + n)
	if s.infested[at/64] &^= 1 << (at % 64); s.stacks[at] > 0 {
		s.infested[at/64] |= 1 << (at % 64)
	}
}

func (s *State) anyoneFlees() bool { return s.tenants[Wife].fleeing || s.tenants[MotherInLaw].fleeing }

func opponent(seat game.Seat) game.Seat { return Tenants + Roaches - seat }

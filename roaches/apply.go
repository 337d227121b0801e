package roaches

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

const (
	rageTurns = 3
	lastDose  = 3
)

// bearable is the most roaches that each tenant is not afraid of.
var bearable = [Roach]int{Husband: MaxRoaches, Wife: 20, MotherInLaw: 10}

// Apply carries out an action of the seat to move, with a roll of the die.
// An illegal action changes nothing. To preview a move, apply it to a copy.
func (s *State) Apply(a Action, roll int) (Reply, error) {
	r, err := s.plan(a, roll)
	if err != nil {
		return Reply{}, err
	}
	var reply Reply
	if a.Piece != Nobody {
		reply = Reply{Moved: true, At: r.to.cell(), Faints: r.faints, Poisoned: r.poisoned}
		if a.Piece == Roach {
			s.moveRoach(a, r)
		} else {
			s.moveTenant(a, r, &reply)
		}
	}
	s.skips[s.turn] += r.faints
	s.countTurn(reply)
	for piece := range Roach {
		t := &s.tenants[piece]
		t.fleeing = t.fleeing && !s.safe(t.at)
	}
	if s.result = s.judge(); s.result == game.Open {
		s.passTurn()
	}
	return reply, nil
}

func (s *State) moveRoach(a Action, r run) {
	s.addRoaches(r.from, -1)
	if r.poisoned {
		s.remedy[r.to]--
		return
	}
	s.addRoaches(r.to, 1)
	if a.Breeds {
		s.addRoaches(spotOf(a.Breed), 1)
	}
}

func (s *State) moveTenant(a Action, r run, reply *Reply) {
	t := &s.tenants[a.Piece]
	afraid := s.setup.Master && s.count > bearable[a.Piece] && s.turn == Tenants
	reply.CrushesHusband = s.stands(Husband, r.to)
	reply.Crushes = min(int(s.stacks[r.to]), maxCrush)
	t.at = r.to
	s.addRoaches(r.to, -reply.Crushes)
	if afraid && reply.Crushes > 0 && !s.safe(r.to) {
		t.fleeing, reply.Flees = true, true
	}
	if reply.CrushesHusband {
		s.tenants[Husband].gone, s.rage = true, 0
	}
	if a.Piece == MotherInLaw && s.setup.Master && s.remedy[r.to] > 0 {
		s.takeDose(reply)
	}
	if a.Spray {
		s.remedy[r.to] = remedyKills
		s.sprays--
	}
}

func (s *State) takeDose(reply *Reply) {
	mother, husband := &s.tenants[MotherInLaw], &s.tenants[Husband]
	mother.fleeing = false
	switch s.doses++; {
	case s.doses == lastDose:
		mother.gone, husband.gone, s.rage = true, true, 0
		reply.TakenAway = true
	case !husband.gone:
		s.rage, reply.Rages = rageTurns, true
	}
}

// countTurn runs down what lasts for a number of turns. Skipped turns do not count.
func (s *State) countTurn(reply Reply) {
	switch {
	case s.turn == Tenants && s.Opener() != Nobody:
		s.opening++
	case s.turn == Roaches && s.rage > 0 && !reply.Rages:
		s.rage--
	}
}

// safe reports whether the 3×3 block around a spot holds no roach.
func (s *State) safe(at spot) bool {
	c, size := at.cell(), s.setup.Flat.Size()
	for row := c.Row - 1; row <= c.Row+1; row++ {
		for col := c.Col - 1; col <= c.Col+1; col++ {
			if near := (grid.Cell{Col: col, Row: row}); size.Contains(near) && s.Stack(near) > 0 {
				return false
			}
		}
	}
	return true
}

func (s *State) judge() game.Result {
	switch {
	case s.overrun(), s.setup.Swarm > 0 && s.count >= s.setup.Swarm:
		return game.Win(Roaches)
	case s.count == 0, s.count <= s.setup.Dinner && s.dining():
		return game.Win(Tenants)
	}
	return game.Open
}

func (s *State) overrun() bool {
	for _, at := range s.setup.Flat.kitchen {
		if s.stacks[at] == 0 && (s.setup.Master || s.remedy[at] == 0) {
			return false
		}
	}
	return true
}

func (s *State) dining() bool {
	for _, t := range s.tenants {
		if !t.gone && !s.setup.Flat.floor[t.at].Seat {
			return false
		}
	}
	return !s.anyoneFlees() && s.rage == 0 && s.skips[Tenants] == 0
}

func (s *State) passTurn() {
	for s.turn = opponent(s.turn); s.skips[s.turn] > 0; s.turn = opponent(s.turn) {
		s.skips[s.turn]--
	}
}

package deduce

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/labyrinth"
)

// hear notes what an event says, and returns where it puts the player, if it does.
func (s *story) hear(e labyrinth.Event) (to place) {
	if e.Action.Verb != labyrinth.Resign && !s.tally.Possible(e.Action, e.Reply) {
		s.torn = true
		return s.doubt(e)
	}
	f, seeks := fact{at: s.now(e.Seat), dir: e.Action.Dir, era: s.era}, s.seeks(e)
	var oneOf kindSet // what the cell may be on which the player ends
	switch o := e.Reply.Outcome; o {
	case labyrinth.Silence:
		if e.Action.Verb == labyrinth.Pass && s.House.Has(labyrinth.Ride) {
			s.noteCell(f.at, anyKind&^leaping)
		}
	case labyrinth.Wall:
		s.noteSide(f, s.plainWalls())
	case labyrinth.OuterWall:
		s.noteSide(f, outerWall)
	case labyrinth.Exit, labyrinth.Escaped, labyrinth.FalseTreasure:
		s.hearExit(f, e)
	case labyrinth.NotBlown:
		s.noteSide(f, openSide|outerWall|exitSide)
	case labyrinth.Blown:
		s.noteSide(f, innerWall)
		s.noteChange(f, blown)
	case labyrinth.Built:
		s.noteSide(f, openSide)
		s.noteChange(f, built)
	case labyrinth.NotBuilt:
		f.topic = refused
		s.facts = append(s.facts, f)
	case labyrinth.Miss, labyrinth.Slain, labyrinth.Wound:
		f.to = s.noteShot(f, e.Reply)
	case labyrinth.Hit:
		to, oneOf = s.noteShot(f, e.Reply), anyKind&^(1<<arsenal|1<<robbers)
		if then := e.Reply.Then; then == labyrinth.Arsenal || then == labyrinth.Robbers {
			oneOf = 1 << kindOf(then)
		}
	case labyrinth.Minotaur:
		s.noteSide(f, openSide)
		s.noteCell(f.at.next(f.dir), 1<<minotaur)
	case labyrinth.Passed, labyrinth.Treasure:
		s.noteSide(f, openSide)
		to, oneOf = f.at.next(f.dir), s.bareKinds()|1<<treasure
	case labyrinth.Arsenal, labyrinth.Robbers, labyrinth.Mouth, labyrinth.Hospital, labyrinth.Swamp:
		s.noteSide(f, openSide)
		to, oneOf = f.at.next(f.dir), 1<<kindOf(o)
	case labyrinth.Pit, labyrinth.River:
		to, oneOf = s.hearLeap(f, e)
	}
	s.forfeit(e, f.to)
	if seeks {
		s.search(e.Seat, to, oneOf, e.Reply.Takes())
	} else if to.node != nowhere {
		s.noteCell(to, oneOf)
	}
	return to
}

// doubt follows an event for the tally's sake alone: whatever it moves may end anywhere.
func (s *story) doubt(e labyrinth.Event) (to place) {
	f := fact{at: s.now(e.Seat), dir: e.Action.Dir, era: s.era, doubted: true}
	switch o := e.Reply.Outcome; {
	case o == labyrinth.Built:
		s.noteChange(f, built)
	case o == labyrinth.Blown:
		s.noteChange(f, blown)
	case o == labyrinth.Wound:
		f.to = s.newNode()
	case o.Moves():
		to = s.newNode()
	}
	if s.forfeit(e, f.to); e.Reply.Takes() {
		s.take(e.Seat, s.newNode())
	}
	return to
}

// seeks reports whether the player would take a treasure from the cell that the event puts them on.
func (s *story) seeks(e labyrinth.Event) bool {
	switch p, o := s.tally.Player(e.Seat), e.Reply.Outcome; o {
	case labyrinth.Robbers:
		return !p.Wounded
	case labyrinth.Hospital:
		return !p.Carrying
	case labyrinth.Hit:
		return !p.Carrying && !s.tally.Player(e.Reply.Victim).Carrying
	default:
		return o.Moves() && s.tally.Seeking(e.Seat)
	}
}

// plainWalls returns the sides of which the host says only "wall".
func (s *story) plainWalls() uint8 {
	if s.House.Has(labyrinth.Outer) {
		return innerWall
	}
	return innerWall | outerWall
}

// bareKinds returns the kinds of cell that are plain by now.
func (s *story) bareKinds() kindSet {
	if s.Minotaurs > 0 && !s.tally.MinotaurLives() {
		return 1<<plain | 1<<minotaur
	}
	return 1 << plain
}

func (s *story) hearExit(f fact, e labyrinth.Event) {
	s.noteSide(f, exitSide)
	if !s.House.Has(labyrinth.Exits) {
		s.identify(f.at, place{node: exitNode})
	}
	if home := s.carried[e.Seat]; e.Reply.Outcome == labyrinth.Escaped {
		s.identify(home, place{node: treasureNode})
	} else if e.Reply.Outcome == labyrinth.FalseTreasure {
		s.noteApart(home, place{node: treasureNode})
	}
}

// hearLeap notes a step onto a pit or an arrow, or a ride, and returns where it ends and what that cell may be.
func (s *story) hearLeap(f fact, e labyrinth.Event) (place, kindSet) {
	leap, oneOf := fact{topic: fell, at: f.at, to: s.newNode()}, kindSet(1<<pit)
	if !e.Rides() {
		s.noteSide(f, openSide)
		leap.at = f.at.next(f.dir)
	}
	if e.Reply.Outcome == labyrinth.River {
		leap.topic, oneOf = drifted, 1<<arrow|1<<mouth
		if s.cellsOf(arrow) <= s.House.Of(labyrinth.Current) {
			oneOf = 1 << mouth
		}
	}
	s.noteCell(leap.at, 1<<kindOf(e.Reply.Outcome))
	s.facts = append(s.facts, leap)
	return leap.to, oneOf
}

// noteShot notes the flight of a bullet of the seat to move, and returns where it finds its victim, if it does.
func (s *story) noteShot(f fact, r labyrinth.Reply) place {
	t, earlier := &s.tally, true
	laden := t.Player(r.Victim).Carrying
	for i := range t.Seats() - 1 {
		seat := game.Seat((int(t.Turn())+i)%t.Seats() + 1)
		if carries := t.Player(seat).Carrying; seat == r.Victim {
			earlier = false
		} else if t.Exposed(seat) {
			f.rivals[i] = rival{at: s.now(seat), first: carries && !laden || earlier && carries == laden}
		}
	}
	f.topic, f.minotaur = struck, t.MinotaurLives()
	switch r.Outcome {
	case labyrinth.Miss:
		f.topic = missed
	case labyrinth.Slain:
		f.to, f.minotaur = place{node: minotaurNode}, false
	default:
		f.to = s.now(r.Victim)
	}
	s.facts = append(s.facts, f)
	return f.to
}

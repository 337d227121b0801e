package deduce

import (
	"slices"
	"sort"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/labyrinth"
)

// A story is a game's events turned into facts about places. It does what a
// player does with a pencil: it follows each path, and joins those that meet.
type story struct {
	labyrinth.Brief
	atlas
	events []labyrinth.Event
	facts  []fact
	// paths holds, by seat less one, each place where the seat has stood.
	paths [][]stop
	era   int
}

// A stop is where a seat stands once that many events have happened.
type stop struct {
	after int
	at    place
}

// tell follows the events. A doubted event says nothing of the maze, and if it
// moved a player, that player may be anywhere. The list may be nil.
func tell(v *labyrinth.View, doubted []bool) *story {
	s := &story{Brief: v.Brief, events: v.Events}
	for range landmarks {
		s.newNode()
	}
	for range v.Seats() {
		start := s.newNode()
		s.paths = append(s.paths, []stop{{0, start}})
		s.noteCell(start, 1<<plain)
	}
	tally := labyrinth.NewTally(v.Seats(), v.Lives)
	for i, e := range v.Events {
		var to place
		if doubted != nil && doubted[i] {
			to = s.doubt(e)
		} else {
			to = s.hear(e, &tally)
		}
		if to.node != nowhere {
			s.paths[e.Seat-1] = append(s.paths[e.Seat-1], stop{i + 1, to})
		}
		tally.Hear(e)
	}
	s.joinJumps()
	return s
}

// where returns the place of a seat once that many events have happened.
func (s *story) where(seat game.Seat, after int) place {
	path := s.paths[seat-1]
	return s.resolve(path[sort.Search(len(path), func(i int) bool { return path[i].after > after })-1].at)
}

func (s *story) now(seat game.Seat) place { return s.where(seat, len(s.events)) }

// hear notes what an event says, and returns where it puts the player, if it does.
func (s *story) hear(e labyrinth.Event, before *labyrinth.Tally) (to place) {
	f := fact{at: s.now(e.Seat), dir: e.Action.Dir, era: s.era}
	switch e.Reply.Outcome {
	case labyrinth.Silence:
	case labyrinth.Wall:
		s.noteSide(f, innerWall|outerWall)
	case labyrinth.Exit, labyrinth.Escaped:
		s.noteSide(f, exitSide)
		s.identify(f.at, place{node: exitNode})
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
	case labyrinth.Miss, labyrinth.Hit:
		return s.hearShot(f, e, before)
	default:
		s.noteSide(f, openSide)
		return s.hearStep(f.at.next(f.dir), e.Reply.Outcome, before)
	}
	return place{}
}

func (s *story) doubt(e labyrinth.Event) (to place) {
	f := fact{at: s.now(e.Seat), dir: e.Action.Dir, era: s.era, doubted: true}
	switch o := e.Reply.Outcome; {
	case o == labyrinth.Built:
		s.noteChange(f, built)
	case o == labyrinth.Blown:
		s.noteChange(f, blown)
	case o == labyrinth.Hit || slices.Contains(replies[:], o):
		return s.newNode()
	}
	return place{}
}

func (s *story) hearStep(onto place, o labyrinth.Outcome, before *labyrinth.Tally) (to place) {
	k := kind(slices.Index(replies[:], o))
	s.noteCell(onto, 1<<k|emptyTreasure(k, before))
	switch k {
	case pit:
		to = s.newNode()
		s.noteCell(to, 1<<pit)
		s.facts = append(s.facts, fact{topic: fell, at: onto, to: to})
	case arrow:
		to = s.newNode()
		s.noteCell(to, 1<<arrow|1<<mouth)
		s.facts = append(s.facts, fact{topic: drifted, at: onto, to: to})
	default:
		to = onto
	}
	return to
}

// emptyTreasure returns the bit of K where K would pass for that kind of cell.
func emptyTreasure(k kind, t *labyrinth.Tally) uint8 {
	if k == plain && t.Carrier() != 0 {
		return 1 << treasure
	}
	return 0
}

func (s *story) hearShot(f fact, e labyrinth.Event, before *labyrinth.Tally) (to place) {
	victim, carrier, earlier := e.Reply.Victim, before.Carrier(), true
	for i := range len(s.paths) - 1 {
		seat := game.Seat((int(e.Seat)+i)%len(s.paths) + 1)
		if seat == victim {
			earlier = false
		} else if before.Playing(seat) && !before.Player(seat).Down {
			f.rivals[i] = rival{at: s.now(seat), first: seat == carrier || earlier && victim != carrier}
		}
	}
	if victim == 0 {
		f.topic = missed
		s.facts = append(s.facts, f)
		return place{}
	}
	f.topic, f.to = struck, s.now(victim)
	s.facts = append(s.facts, f)
	if e.Reply.Then == labyrinth.Silence {
		s.noteCell(f.to, 1<<plain|1<<pit|1<<arrow|1<<mouth|emptyTreasure(plain, before))
	} else {
		s.noteCell(f.to, 1<<slices.Index(replies[:], e.Reply.Then))
	}
	return f.to
}

func (s *story) noteCell(at place, oneOf uint8) {
	s.facts = append(s.facts, fact{topic: cellIs, at: at, oneOf: oneOf})
	for k := range kinds {
		if n := s.landmark(k); n != nowhere && oneOf == 1<<k {
			s.identify(at, place{node: n})
		}
	}
}

func (s *story) noteSide(f fact, oneOf uint8) {
	f.topic, f.oneOf = sideIs, oneOf
	s.facts = append(s.facts, f)
}

func (s *story) noteChange(f fact, t topic) {
	f.topic = t
	s.facts = append(s.facts, f)
	s.era++
}

// landmark returns the node of the only cell of a kind, if the maze has exactly one.
func (s *story) landmark(k kind) node {
	switch {
	case k == treasure:
		return treasureNode
	case k == mouth && s.River > 0:
		return mouthNode
	case k == arsenal && s.Arsenals == 1:
		return arsenalNode
	case k == robbers && s.Robbers == 1:
		return robbersNode
	}
	return nowhere
}

// joinJumps uses that a pit or an arrow always leads to one cell, and that no
// other leads there. What a few passes leave unjoined, the search finds.
func (s *story) joinJumps() {
	const passes = 8
	for pass, joined := 0, true; joined && pass < passes; pass++ {
		joined = false
		ends, sources := map[place]place{}, map[place]place{}
		link := func(known map[place]place, from, to place) {
			from = s.resolve(from)
			if other, ok := known[from]; ok && s.identify(other, to) {
				joined = true
			}
			known[from] = to
		}
		for i := range s.facts {
			if f := &s.facts[i]; f.topic == fell || f.topic == drifted {
				link(ends, f.at, f.to)
				link(sources, f.to, f.at)
			}
		}
	}
}

// boxes returns the extent of each group, by its root.
func (s *story) boxes() []box {
	boxes := make([]box, len(s.places))
	include := func(p place) {
		p = s.resolve(p)
		boxes[p.node].include(p)
	}
	for n := range s.places {
		include(place{node: node(n)})
	}
	for i := range s.facts {
		include(s.facts[i].at)
	}
	return boxes
}

// digest returns the facts with their places resolved, each fact once. If they
// would take more clauses than there is room for, it keeps the latest.
func (s *story) digest(boxes []box, room int) []fact {
	var facts []fact
	known := map[fact]bool{}
	for _, f := range slices.Backward(s.facts) {
		f.at, f.to = s.resolve(f.at), s.resolve(f.to)
		for i := range f.rivals {
			f.rivals[i].at = s.resolve(f.rivals[i].at)
		}
		if known[f] {
			continue
		}
		if room -= f.weight(s.Brief) * max(boxes[f.at.node].fits(s.Size), s.Size.Cols); room < 0 {
			break
		}
		known[f] = true
		facts = append(facts, f)
	}
	slices.Reverse(facts)
	return facts
}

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
	hoard
	events []labyrinth.Event
	facts  []fact
	// paths holds, by seat less one, each place where the seat has stood.
	paths [][]stop
	era   int
	// tally is that of the events told so far.
	tally labyrinth.Tally
}

// A stop is where a seat stands once that many events have happened.
type stop struct {
	after int
	at    place
}

// tell follows the events. A doubted event says nothing of the maze, and if it
// moved a player, that player may be anywhere. The list may be nil.
func tell(v *labyrinth.View, doubted []bool) *story {
	s := &story{Brief: v.Brief, events: v.Events, tally: v.NewTally(v.Seats()), facts: make([]fact, 0, 2*len(v.Events)+v.Seats())}
	for range landmarks {
		s.newNode()
	}
	for range v.Seats() {
		start := s.newNode()
		s.paths = append(s.paths, []stop{{0, start}})
		s.noteCell(start, 1<<plain)
	}
	s.hideTreasures()
	for i, e := range v.Events {
		var to place
		if doubted != nil && doubted[i] {
			to = s.doubt(e)
		} else {
			to = s.hear(e)
		}
		if to.node != nowhere {
			s.paths[e.Seat-1] = append(s.paths[e.Seat-1], stop{i + 1, to})
		}
		s.tally.Hear(e)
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

func (s *story) noteCell(at place, oneOf kindSet) {
	s.facts = append(s.facts, fact{topic: cellIs, at: at, kinds: oneOf})
	if k, ok := oneOf.only(); ok && s.landmark(k) != nowhere {
		s.identify(at, place{node: s.landmark(k)})
	}
}

func (s *story) noteSide(f fact, oneOf uint8) {
	f.topic, f.sides = sideIs, oneOf
	s.facts = append(s.facts, f)
}

func (s *story) noteApart(p, q place) {
	s.facts = append(s.facts, fact{topic: differ, at: p, to: q})
}

func (s *story) noteChange(f fact, t topic) {
	f.topic = t
	s.facts = append(s.facts, f)
	s.era++
}

// cellsOf counts the cells of a kind other than plain.
func (s *story) cellsOf(k kind) int {
	switch k {
	case treasure:
		return 1 + s.FalseTreasures
	case arrow:
		return max(0, s.River-1)
	default:
		return s.Count(replies[k])
	}
}

var landmarkNodes = [kinds]node{
	treasure: treasureNode, mouth: mouthNode, arsenal: arsenalNode, robbers: robbersNode,
	hospital: hospitalNode, swamp: swampNode, minotaur: minotaurNode,
}

// landmark returns the node of the only cell of a kind, if the maze has exactly one.
func (s *story) landmark(k kind) node {
	if landmarkNodes[k] == nowhere || s.cellsOf(k) != 1 {
		return nowhere
	}
	return landmarkNodes[k]
}

// swift reports whether the river carries further than to the next cell.
func (s *story) swift() bool { return s.House.Has(labyrinth.Current) }

// joinJumps uses that a pit or an arrow always leads to one cell, and that no other
// leads there, unless the river is swift. What a few passes leave unjoined, the search finds.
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
				if f.topic == fell || !s.swift() {
					link(sources, f.to, f.at)
				}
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
	const usual = 256
	facts, known := make([]fact, 0, min(len(s.facts), usual)), make(map[fact]bool, min(len(s.facts), usual))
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

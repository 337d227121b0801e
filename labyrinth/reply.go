package labyrinth

import (
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// Outcome is one word of the host.
type Outcome uint8

// The outcomes of the traditional game, by the verb that they answer, and then those of the house rules.
const (
	Silence Outcome = iota // to a pass or a resignation

	Wall
	Passed
	Arsenal
	Robbers
	Treasure
	Pit
	River
	Mouth
	Escaped
	Exit

	Miss
	Hit

	Built
	NotBuilt

	Blown
	NotBlown

	OuterWall
	Hospital
	Swamp
	Minotaur      // he is in the next cell, and the player stays
	FalseTreasure // at an exit
	Slain         // "hit minotaur"
	Wound         // "hit N" under [Wounds]: unlike a [Hit], it leaves the shooter in place
)

// motion is what a reply does to the place of the player who hears it.
type motion uint8

const (
	stays motion = iota
	steps        // onto the next cell
	leaps        // to a cell that nobody is told
)

var outcomes = [...]struct {
	name    string
	answers Verb
	motion  motion
}{
	Silence:       {"", Pass, stays},
	Wall:          {"wall", Go, stays},
	Passed:        {"passed", Go, steps},
	Arsenal:       {"arsenal", Go, steps},
	Robbers:       {"robbers", Go, steps},
	Treasure:      {"treasure", Go, steps},
	Pit:           {"pit", Go, leaps},
	River:         {"river", Go, leaps},
	Mouth:         {"mouth", Go, steps},
	Escaped:       {"escaped", Go, stays},
	Exit:          {"exit", Go, stays},
	Miss:          {"miss", Shoot, stays},
	Hit:           {"hit", Shoot, leaps},
	Built:         {"built", Build, stays},
	NotBuilt:      {"not-built", Build, stays},
	Blown:         {"blown", Blow, stays},
	NotBlown:      {"not-blown", Blow, stays},
	OuterWall:     {"outer-wall", Go, stays},
	Hospital:      {"hospital", Go, steps},
	Swamp:         {"swamp", Go, steps},
	Minotaur:      {"minotaur", Go, stays},
	FalseTreasure: {"false-treasure", Go, stays},
	Slain:         {"slain", Shoot, stays},
	Wound:         {"wound", Shoot, stays},
}

// String returns the outcome's name. A record has the same word, except for [Slain] and [Wound].
func (o Outcome) String() string { return outcomes[o].name }

// Moves reports whether the player ends on another cell: the next one, unless the reply [Outcome.Loses] them.
func (o Outcome) Moves() bool { return outcomes[o].motion != stays }

// Loses reports whether the player ends on a cell that nobody is told, and so must begin a new piece of the map.
func (o Outcome) Loses() bool { return outcomes[o].motion == leaps }

// Reply is what the host says to an action.
type Reply struct {
	Outcome Outcome
	// Then is [Arsenal], [Robbers] or [Treasure] where the victim's cell acts on the
	// shooter after a [Hit], and [Treasure] where a step ends on one that has fallen there.
	Then Outcome
	// Victim is the seat that was hit.
	Victim game.Seat
}

// Takes reports whether the player picks up a lying treasure.
func (r Reply) Takes() bool { return r.Outcome == Treasure || r.Then == Treasure }

// ParseReply reads a reply as a record writes it, such as "hit 2, arsenal".
func ParseReply(s string) (Reply, error) { return HouseRules{}.ParseReply(s) }

// ParseReply is the function [ParseReply] under these rules, which say whether "hit 2" is a [Hit] or a [Wound].
func (h HouseRules) ParseReply(s string) (Reply, error) {
	first, then, _ := strings.Cut(s, ", ")
	word, victim, _ := strings.Cut(first, " ")
	r := Reply{Outcome: outcomeNamed(word)}
	if r.Outcome == Hit {
		seat, err := strconv.Atoi(victim)
		switch r.Victim = game.Seat(seat); {
		case err != nil:
			r.Outcome = Slain
		case h.Has(Wounds):
			r.Outcome = Wound
		}
	}
	if o := outcomeNamed(then); r.Outcome.leadsTo(o) {
		r.Then = o
	}
	if r.String() != s {
		return Reply{}, fault.New("labyrinth.reply", "%q is not a reply of the host", fault.Clip(s))
	}
	return r, nil
}

func outcomeNamed(name string) Outcome {
	for o := range outcomes {
		if outcomes[o].name == name {
			return Outcome(o)
		}
	}
	return Silence
}

// leadsTo reports whether a reply may have that for its [Reply.Then].
func (o Outcome) leadsTo(then Outcome) bool {
	if then == Treasure {
		return o.Moves() && o != Passed && o != Treasure
	}
	return o == Hit && (then == Arsenal || then == Robbers)
}

func (r Reply) String() string {
	said := r.Outcome.String()
	switch r.Outcome {
	case Hit, Wound:
		said = "hit " + strconv.Itoa(int(r.Victim))
	case Slain:
		said = "hit minotaur"
	default:
	}
	if r.Then == Silence {
		return said
	}
	return said + ", " + r.Then.String()
}

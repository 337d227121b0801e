package labyrinth

import (
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// HouseRule is one header key by which a table departs from the traditional game.
type HouseRule uint8

// The house rules. Those that are marks of the maze are among the [Kinds].
const (
	Bullets    HouseRule = iota // full supplies
	Sacks                       // likewise
	Grenades                    // likewise
	ExtraMoves                  // what a hit adds
	Current                     // how many cells the river carries
	Quick                       // weapons spend no move
	Wounds                      // a hit wounds, and the shooter stays away
	Ride                        // a pass on a pit or an arrow moves the player on
	Outer                       // the host tells an outer wall from an inner one
	Exits                       // the gaps in the outer wall
	houseRuleCount
)

var houseRules = [houseRuleCount]struct {
	key                string
	usual, least, most int
}{
	Bullets:    {"bullets", 3, 0, 9},
	Sacks:      {"sacks", 1, 0, 9},
	Grenades:   {"grenades", 1, 0, 9},
	ExtraMoves: {"extra", 4, 0, 9},
	Current:    {"current", 1, 1, 3},
	Quick:      {"quick", 0, 0, 1},
	Wounds:     {"wounds", 0, 0, 1},
	Ride:       {"ride", 0, 0, 1},
	Outer:      {"outer", 0, 0, 1},
	Exits:      {"exits", 1, 1, 4},
}

// AllHouseRules lists the rules in the order in which a header has them.
func AllHouseRules() (all []HouseRule) {
	for r := range houseRuleCount {
		all = append(all, r)
	}
	return all
}

// String returns the rule's key.
func (r HouseRule) String() string { return houseRules[r].key }

// Bounds returns the least and the greatest value.
func (r HouseRule) Bounds() (least, most int) { return houseRules[r].least, houseRules[r].most }

// IsSwitch reports whether the rule is written as yes or no, for 1 or 0.
func (r HouseRule) IsSwitch() bool { return houseRules[r].most == 1 }

// HouseRules gives each [HouseRule] a value. The zero value is the traditional game.
type HouseRules struct {
	aboveUsual [houseRuleCount]int8
}

// ReadHouseRules judges the house rules of a record's or a view's header.
func ReadHouseRules(h game.Header) (house HouseRules, err error) {
	for r := range houseRuleCount {
		value, err := r.read(h)
		if err != nil {
			return HouseRules{}, err
		}
		house = house.With(r, value)
	}
	return house, nil
}

func (r HouseRule) read(h game.Header) (int, error) {
	rule := houseRules[r]
	if !r.IsSwitch() {
		return h.Int(rule.key, rule.usual, rule.least, rule.most)
	}
	on, err := h.Bool(rule.key, false)
	if on {
		return 1, err
	}
	return 0, err
}

// Of returns a rule's value.
func (h HouseRules) Of(r HouseRule) int { return houseRules[r].usual + int(h.aboveUsual[r]) }

// Has reports whether a rule differs from the traditional game, as a switch does when it is on.
func (h HouseRules) Has(r HouseRule) bool { return h.aboveUsual[r] != 0 }

// With returns a copy in which a rule has that value, or the nearest within its bounds.
func (h HouseRules) With(r HouseRule, value int) HouseRules {
	rule := houseRules[r]
	h.aboveUsual[r] = int8(min(max(value, rule.least), rule.most) - rule.usual)
	return h
}

// Field writes a rule as a header has it.
func (h HouseRules) Field(r HouseRule) game.Field {
	if r.IsSwitch() {
		return game.Field{Key: r.String(), Value: game.FormatBool(h.Has(r))}
	}
	return game.Field{Key: r.String(), Value: strconv.Itoa(h.Of(r))}
}

// Supplies returns what a player has at the start and after an arsenal.
func (h HouseRules) Supplies() Supplies {
	return Supplies{Bullets: int8(h.Of(Bullets)), Sacks: int8(h.Of(Sacks)), Grenades: int8(h.Of(Grenades))}
}

// check refuses rules that cannot be played in a maze with so many of each kind.
func (h HouseRules) check(hospitals, minotaurs int) *fault.Error {
	switch {
	case h.Has(Wounds) && hospitals == 0:
		return fault.New("labyrinth.no-hospital", "wounds need a hospital to heal them; add one, marked H, or play without wounds")
	case minotaurs > 0 && h.Of(Bullets) == 0:
		return fault.New("labyrinth.unarmed", "a minotaur needs a bullet to kill him; allow 1 bullet or more, or play without him")
	}
	return nil
}

package printout

import (
	"strings"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/labyrinth"
)

// cribLine is one of the host's cases: the move, what to say and what to do.
type cribLine struct {
	Mark    string
	Columns []string
}

// crib lists the cases that can come up in a game, and no others.
func crib(lang i18n.Lang, b labyrinth.Brief) (lines []cribLine) {
	has, house := func(kind labyrinth.Outcome) bool { return b.Count(kind) > 0 }, b.House
	armed, arrow := house.Of(labyrinth.Bullets) > 0, string(labyrinth.Arrow(grid.Right))
	for _, c := range []struct {
		key, marks string
		comesUp    bool
	}{
		{"wall", "", true},
		{"outer-wall", "", house.Has(labyrinth.Outer)},
		{"passed", "", true},
		{"treasure", labyrinth.Treasure.Marks(), true},
		{"fake", labyrinth.FalseTreasure.Marks(), has(labyrinth.FalseTreasure)},
		{"arsenal", labyrinth.Arsenal.Marks(), has(labyrinth.Arsenal)},
		{"robbers", labyrinth.Robbers.Marks(), has(labyrinth.Robbers)},
		{"pit", labyrinth.Pit.Marks(), has(labyrinth.Pit)},
		{"river", arrow, has(labyrinth.River) && !house.Has(labyrinth.Current)},
		{"current", arrow, inForce(b, labyrinth.Current)},
		{"mouth", labyrinth.Mouth.Marks(), has(labyrinth.Mouth)},
		{"hospital", labyrinth.Hospital.Marks(), has(labyrinth.Hospital)},
		{"swamp", labyrinth.Swamp.Marks(), has(labyrinth.Swamp)},
		{"minotaur", labyrinth.Minotaur.Marks(), has(labyrinth.Minotaur)},
		{"exit", "", true},
		{"false-treasure", "", has(labyrinth.FalseTreasure)},
		{"ride", "", inForce(b, labyrinth.Ride)},
		{"miss", "", armed},
		{"hit", "", armed && !house.Has(labyrinth.Wounds)},
		{"wound", "", armed && house.Has(labyrinth.Wounds)},
		{"slain", "", has(labyrinth.Minotaur)},
		{"build", "", house.Of(labyrinth.Sacks) > 0},
		{"blow", "", house.Of(labyrinth.Grenades) > 0},
	} {
		if !c.comesUp {
			continue
		}
		text := lang.T("print.crib."+c.key, "Count", house.Of(labyrinth.Current))
		if extra := house.Of(labyrinth.ExtraMoves); extra > 0 && (c.key == "hit" || c.key == "wound") {
			text += " " + lang.N("print.crib.extra", extra)
		}
		lines = append(lines, cribLine{c.marks[:min(1, len(c.marks))], strings.Split(text, "\n")})
	}
	return lines
}

// cribNotes lists what the host must bear in mind besides.
func cribNotes(lang i18n.Lang, b labyrinth.Brief) (notes []string) {
	wounds := b.House.Has(labyrinth.Wounds)
	for _, note := range []struct {
		key   string
		holds bool
	}{
		{"notes", true},
		{"landing", !wounds && b.House.Of(labyrinth.Bullets) > 0},
		{"wounds", wounds},
		{"treasures", b.FalseTreasures > 0 && !wounds},
		{"treasures.wounds", b.FalseTreasures > 0 && wounds},
		{"quick", b.House.Has(labyrinth.Quick)},
		{"no-traps", !b.Traps},
	} {
		if note.holds {
			notes = append(notes, lang.T("print.crib."+note.key))
		}
	}
	return notes
}

// inForce reports whether a rule differs from the traditional game, and has something in the maze to act on.
func inForce(b labyrinth.Brief, rule labyrinth.HouseRule) bool {
	idle := rule == labyrinth.Current && b.River == 0 || rule == labyrinth.Ride && b.River+b.Pits == 0
	return b.House.Has(rule) && !idle
}

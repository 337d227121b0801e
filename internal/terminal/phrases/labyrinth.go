package phrases

import (
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/labyrinth"
)

// Brief lists what the players of Labyrinth are told of the maze.
func Brief(lang i18n.Lang, b labyrinth.Brief) string {
	parts := []string{Size(b.Size)}
	for _, kind := range labyrinth.Kinds() {
		if count := b.Count(kind.Reply); kind.Key != "" && count > 0 {
			parts = append(parts, lang.N("play.brief."+kind.Key, count))
		}
	}
	return strings.Join(parts, ", ")
}

// HouseSigns names the marks of the house rules that a maze has.
func HouseSigns(lang i18n.Lang, b labyrinth.Brief) (signs []string) {
	for _, kind := range labyrinth.Kinds() {
		if kind.House && b.Count(kind.Reply) > 0 {
			signs = append(signs, kind.Marks+" "+lang.T("play.sign."+kind.Reply.String()))
		}
	}
	return signs
}

// Legend explains the signs on a game's board.
func Legend(lang i18n.Lang, h game.Header) string {
	legend := lang.T("play.legend." + h.Game)
	if v, err := labyrinth.ReadView(game.View{Header: h}); err == nil {
		return legend + HouseLegend(lang, v.Brief)
	}
	return legend
}

// HouseLegend is what the house rules add to the legend of a map, after a space.
func HouseLegend(lang i18n.Lang, b labyrinth.Brief) (legend string) {
	if signs := HouseSigns(lang, b); len(signs) > 0 {
		legend += " " + strings.Join(signs, ", ") + "."
	}
	if b.House.Has(labyrinth.Outer) {
		legend += " " + lang.T("play.sign.outer")
	}
	return legend
}

func labyrinthStanding(lang i18n.Lang, names []string, v *labyrinth.View) []string {
	lines := []string{lang.T("play.maze", "Brief", Brief(lang, v.Brief))}
	for i, name := range names {
		seat := game.Seat(i + 1)
		parts := Notes(lang, v, seat)
		if v.Playing(seat) {
			parts = slices.Concat(belongings(lang, v.Brief, v.Player(seat)), parts)
		}
		lines = append(lines, name+": "+strings.Join(parts, ", ")+".")
	}
	return lines
}

// belongings leaves out what the game is played without.
func belongings(lang i18n.Lang, b labyrinth.Brief, p labyrinth.Player) (has []string) {
	if labyrinthkit.CountsLives(b.Lives) {
		has = append(has, lang.N("play.lives", int(p.Lives)))
	}
	for i, left := range []int8{p.Bullets, p.Sacks, p.Grenades} {
		if supply := labyrinth.Bullets + labyrinth.HouseRule(i); b.House.Of(supply) > 0 {
			has = append(has, lang.N("play."+supply.String(), int(left)))
		}
	}
	return has
}

// Notes lists what is special about a seat in Labyrinth just now.
func Notes(lang i18n.Lang, v *labyrinth.View, seat game.Seat) (notes []string) {
	if !v.Playing(seat) {
		return []string{lang.T("play.out")}
	}
	p, toMove := v.Player(seat), v.Turn() == seat
	note := func(holds bool, key string) {
		if holds {
			notes = append(notes, lang.T("play."+key))
		}
	}
	note(p.Carrying && v.FalseTreasures == 0, "carrier")
	note(p.Carrying && v.FalseTreasures > 0, "carrier.of-several")
	if toMove && v.Extra() > 0 {
		notes = append(notes, lang.N("play.extra", v.Extra()))
	}
	note(p.Wounded, "wounded")
	note(p.Down, "down")
	note(p.Stuck, "stuck")
	note(p.InArsenal, "in-arsenal")
	note(p.InHospital, "in-hospital")
	note(toMove && p.MayRide, "may-ride")
	return notes
}

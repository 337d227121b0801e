// Package phrases words how a game stands, for the full-screen and the plain
// terminal alike. It works from views, so it cannot tell a secret.
package phrases

import (
	"strings"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/roachkit/award"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/terminal/session"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// Size writes a size for reading, such as "6×6".
func Size(s grid.Size) string { return strings.Replace(s.String(), "x", "×", 1) }

// Player names a player, with the level of a bot.
func Player(lang i18n.Lang, p session.Player) string {
	if p.Bot == "" {
		return p.Name
	}
	return p.Name + " (" + Kind(lang, p) + ")"
}

// Kind says whether a player is a person, or which bot.
func Kind(lang i18n.Lang, p session.Player) string {
	if p.Bot == "" {
		return lang.T("play.person")
	}
	return p.Bot.Title(lang)
}

// Saved describes a saved game in one line.
func Saved(lang i18n.Lang, s session.Saved) string {
	return strings.Join([]string{
		lang.T("game." + s.Plan.Game), lang.N("play.moves", s.Moves),
		s.Time.Format(lang.T("play.time-layout")), strings.Join(s.Plan.Names(), ", "),
	}, " · ")
}

// Award says how near the profile is to an award.
func Award(lang i18n.Lang, p session.Profile, a award.Award) string {
	if win, held := p.Earned(a); held {
		return i18n.Capital(lang.T("award.held")) + ": " + win.Name + ", " + win.Time.Format(lang.T("play.date-layout"))
	}
	have, need := p.Tally().Progress(a)
	return lang.T("award."+string(a)+".terms") + " " + lang.T("award.progress", "Have", have, "Need", need) + "."
}

// Standing says in sentences all that a game's screen shows beside the board.
func Standing(lang i18n.Lang, view game.View) ([]string, error) {
	switch view.Game {
	case labyrinth.Rules().Name:
		v, err := labyrinth.ReadView(view)
		if err != nil {
			return nil, err
		}
		return labyrinthStanding(lang, view.Players, v), nil
	case duel.Rules().Name:
		v, err := duel.ReadView(view)
		if err != nil {
			return nil, err
		}
		return duelStanding(lang, view.Players, v), nil
	case roaches.Rules().Name:
		v, err := roaches.ReadView(view)
		if err != nil {
			return nil, err
		}
		return roachesStanding(lang, &v.State), nil
	default:
		return nil, nil
	}
}

func duelStanding(lang i18n.Lang, names []string, v *duel.View) []string {
	lines := []string{lang.T("play.maze", "Brief", Size(v.Size()))}
	for i, name := range names {
		seat, chart := game.Seat(i+1), v.Charts[i]
		var walls []string
		for _, d := range grid.Dirs() {
			if chart.Walls.Has(v.At(seat), d) {
				walls = append(walls, narrate.Side(lang, d))
			}
		}
		line := name + ": " + Errand(lang, v, seat) + ", " + lang.N("play.bumps", v.Bumps(seat)) + "."
		if len(walls) > 0 {
			line += " " + lang.T("play.known-walls", "Sides", strings.Join(walls, ", "))
		}
		lines = append(lines, line)
	}
	if v.LastTurn() {
		lines = append(lines, lang.T("play.last-turn"))
	}
	return lines
}

// Errand says where a seat stands in Duel, and where its treasure lies.
func Errand(lang i18n.Lang, v *duel.View, seat game.Seat) string {
	return lang.T("play.errand", "At", v.At(seat), "Treasure", grid.FormatCells(v.Charts[seat-1].Treasure))
}

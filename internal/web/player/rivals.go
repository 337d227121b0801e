package player

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/table"
)

// maxRivals is how many of the most frequent rivals are shown for a game.
const maxRivals = 20

// rival is the guest's results against a person, or against all bots of a level.
type rival struct {
	Name             string
	Bot              bot.Level
	Won, Drawn, Lost int
}

func (r *rival) games() int { return r.Won + r.Drawn + r.Lost }

type rivalsAt struct {
	Game   string
	Rivals []*rival
}

func (c *career) rivals(lang i18n.Lang, games []string) (all []rivalsAt) {
	for _, name := range games {
		if met := c.rivalsIn(lang, name); len(met) > 0 {
			all = append(all, rivalsAt{name, met})
		}
	}
	return all
}

// rivalsIn counts a loss against the winner alone, and calls a person by their latest name.
func (c *career) rivalsIn(lang i18n.Lang, gameName string) (met []*rival) {
	known := map[identity]*rival{}
	for _, t := range c.games {
		result := c.outcome(t)
		if t.Game != gameName || !t.Contested() || result == attended {
			continue
		}
		own, counted := t.SeatOf(c.guest), map[identity]bool{}
		for i, seat := range t.Seats {
			who, n := identify(seat), game.Seat(i+1)
			if n == own || counted[who] || result == lost && n != t.Result.Winner() {
				continue
			}
			if counted[who] = true; known[who] == nil {
				known[who] = &rival{Name: seat.Name, Bot: who.bot}
				if seat.IsBot() {
					known[who].Name = seat.Bot.Head().Name(lang)
				}
				met = append(met, known[who])
			}
			known[who].count(result)
		}
	}
	slices.SortStableFunc(met, func(a, b *rival) int { return b.games() - a.games() })
	return met[:min(len(met), maxRivals)]
}

func (r *rival) count(o outcome) {
	switch o {
	case won:
		r.Won++
	case drawn:
		r.Drawn++
	default:
		r.Lost++
	}
}

// identity tells rivals apart: bots by their level, and people by their guest or, without one, by their name.
type identity struct {
	bot         bot.Level
	guest, name string
}

func identify(seat table.Seat) identity {
	switch {
	case seat.IsBot():
		return identity{bot: seat.Bot}
	case seat.Guest != "":
		return identity{guest: seat.Guest}
	default:
		return identity{name: seat.Name}
	}
}

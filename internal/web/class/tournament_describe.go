package class

import (
	"cmp"
	"slices"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/table"
)

// tournamentJSON is a tournament as one guest sees it. Until it begins it has only its step.
type tournamentJSON struct {
	Step   step      `json:"step"`
	System system    `json:"system,omitzero"`
	Size   int       `json:"size,omitzero"`
	Legs   int       `json:"legs,omitzero"`
	Clock  int       `json:"clock,omitzero"`
	Bot    bot.Level `json:"bot,omitzero"`
	// Rounds is how many there will be if nobody comes or goes.
	Rounds    int           `json:"rounds,omitzero"`
	Standings standingsJSON `json:"standings,omitzero"`
	Matches   []matchJSON   `json:"matches,omitzero"`
	// Corrected counts the corrected matches of all rounds.
	Corrected int `json:"corrected,omitzero"`
	// Late names those who can still be seated in this round.
	Late []string `json:"late,omitzero"`
	// Status is what the player who asks is waiting for.
	Status string `json:"status,omitzero"`
}

type matchJSON struct {
	Number  int      `json:"number"`
	Players []string `json:"players"`
	Mine    bool     `json:"mine,omitzero"`
	// Game counts the match's tables, and Table is the last. That of a race is nobody else's to see.
	Game   int     `json:"game,omitzero"`
	Table  string  `json:"table,omitzero"`
	Result *result `json:"result,omitzero"`
	// Was is what the games gave, if the result has been corrected.
	Was       *result `json:"was,omitzero"`
	Corrected bool    `json:"corrected,omitzero"`
}

func (c *room) describeTournament(lang i18n.Lang) *tournamentJSON {
	t := c.tournament
	if t == nil {
		return nil
	}
	now := c.step()
	d := &tournamentJSON{Step: now, Status: c.status(now)}
	if d.Step == stepBegin {
		return d
	}
	d.System, d.Size, d.Legs, d.Clock, d.Bot, d.Rounds = t.System, t.Size, t.Legs, t.Clock, t.Bot, c.round.Number
	if d.Step != stepOver {
		d.Rounds += c.roundsLeft()
	}
	d.Standings, d.Matches = c.totals(lang), c.describeMatches(c.round, lang)
	// The cards are too much to send every other second.
	for i := range d.Standings.Lines {
		d.Standings.Lines[i].Card = nil
	}
	for _, r := range c.history {
		for _, m := range r.matches {
			if m.Corrected != nil {
				d.Corrected++
			}
		}
	}
	_, late := c.withLateComers()
	for _, id := range late {
		d.Late = append(d.Late, c.nameOf(id, lang))
	}
	return d
}

// describeMatches lists the matches of a round whose tables are loaded. Racers who have finished come first, from the best.
func (c *room) describeMatches(r *round, lang i18n.Lang) []matchJSON {
	me, _ := c.me()
	described := make([]matchJSON, len(r.matches))
	for i, m := range r.matches {
		games := r.gamesOf(m)
		d := matchJSON{Number: i + 1, Mine: slices.Contains(m.Players, me.ID), Game: len(games), Result: cmp.Or(m.Corrected, m.Played)}
		for _, id := range m.Players {
			d.Players = append(d.Players, c.nameOf(id, lang))
		}
		if len(games) > 0 && (!c.tournament.isRace() || r.Ended != 0) {
			d.Table = games[len(games)-1].ID
		}
		if d.Corrected = m.Corrected != nil; d.Corrected && !m.Played.same(*m.Corrected) {
			d.Was = m.Played
		}
		described[i] = d
	}
	if c.tournament.isRace() {
		slices.SortStableFunc(described, func(a, b matchJSON) int {
			switch {
			case a.Result != nil && b.Result == nil:
				return -1
			case a.Result == nil && b.Result != nil:
				return 1
			default:
				return compareRuns(r.matches[a.Number-1], r.matches[b.Number-1])
			}
		})
	}
	return described
}

// status says where the player who asks stands. It is "" for anybody else.
func (c *room) status(now step) string {
	me, joined := c.me()
	switch {
	case !joined:
		return ""
	case c.tournament.Ended != 0:
		return "over"
	case me.Withdrawn:
		return "withdrawn"
	case c.round == nil:
		return "entered"
	}
	m, paired := c.round.matchOf(me.ID)
	if at, seated := c.placeOf(me); seated && at.Status != table.Over {
		return "playing"
	}
	undecided := c.playing() && (paired && (m.Played == nil || c.tournament.isRace()) || !paired && c.round.Number == 1)
	switch {
	case c.tournament.System == knockout && !undecided && !slices.Contains(c.through(c.round), me.ID):
		return "out"
	case now == stepFinish:
		return "podium"
	case !c.playing():
		return "between"
	case !paired:
		return "unpaired"
	case c.tournament.isBye(m):
		return "bye"
	default:
		return "played"
	}
}

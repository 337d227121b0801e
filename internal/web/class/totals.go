package class

import (
	"cmp"
	"context"
	"slices"

	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/class/standings"
)

// standingsJSON is a tournament's table of places, or a class's totals.
type standingsJSON struct {
	Measures []standings.Measure `json:"measures"`
	Lines    []lineJSON          `json:"lines"`
}

type lineJSON struct {
	// Player is the pupil's id.
	Player    string      `json:"player"`
	Place     int         `json:"place"`
	Name      string      `json:"name"`
	Values    []float64   `json:"values"`
	Mine      bool        `json:"mine,omitzero"`
	Left      bool        `json:"left,omitzero"`
	Corrected bool        `json:"corrected,omitzero"`
	Card      []entryJSON `json:"card,omitzero"`
}

type entryJSON struct {
	// Points is nil for a round that the player missed or is still playing.
	Points    *float64 `json:"points"`
	Against   []string `json:"against,omitzero"`
	Bye       bool     `json:"bye,omitzero"`
	Opponents float64  `json:"opponents"`
	Corrected bool     `json:"corrected,omitzero"`
}

// measures are what the places go by.
func (t *tournament) measures() []standings.Measure {
	switch {
	case t != nil && t.System == knockout && t.isRace():
		return []standings.Measure{standings.Stage, standings.Points}
	case t.isRace():
		return []standings.Measure{standings.Points, standings.Firsts}
	case t.System == knockout:
		return []standings.Measure{standings.Stage}
	case t.System == allPlayAll && !t.inGroups():
		return []standings.Measure{standings.Points, standings.Between, standings.Beaten}
	default:
		return []standings.Measure{standings.Points, standings.Opponents, standings.Beaten}
	}
}

// scores turns rounds into points. A race has none until it has ended.
func (c *room) scores(rounds []*round) (all []standings.Round) {
	for _, r := range rounds {
		var scored standings.Round
		switch {
		case !c.tournament.isRace():
			for _, m := range r.matches {
				scored = append(scored, m.score())
			}
		case r.Ended == 0:
			continue
		default:
			scored = append(scored, standings.Race(r.players(), func(a, b int) int { return compareRuns(r.matches[a], r.matches[b]) }))
		}
		all = append(all, scored)
	}
	return all
}

func compareRuns(a, b match) int {
	asStanding := func(r result) standing { return standing{Outcome: r.Outcome, Moves: r.Moves} }
	return asStanding(a.result()).compare(asStanding(b.result()))
}

// rank lists some players from the best.
func (c *room) rank(ids []string) []standings.Line {
	by := standings.Rules{By: c.tournament.measures(), Stages: map[string]int{}}
	if by.By[0] == standings.Stage {
		for _, r := range c.history {
			for _, id := range c.through(r) {
				by.Stages[id]++
			}
		}
	}
	return standings.Rank(ids, c.scores(c.history), by)
}

// nameOf names a player. One who is no longer on the list has no name anywhere.
func (c *room) nameOf(id string, lang i18n.Lang) string {
	if id == theBot {
		return c.tournament.Bot.Head().Name(lang)
	}
	p, _ := c.pupil(id)
	return cmp.Or(p.Name, table.Forgotten)
}

// entrants lists by name who gets a line. In a tournament that is whoever has
// played, also if they are gone, so that nobody else's place changes.
func (c *room) entrants(lang i18n.Lang) []string {
	keys := map[string]string{}
	var ids []string
	for _, r := range c.history {
		for _, id := range r.players() {
			if _, seen := keys[id]; seen {
				continue
			}
			keys[id] = names.Key(c.nameOf(id, lang))
			if _, listed := c.pupil(id); listed || c.tournament != nil {
				ids = append(ids, id)
			}
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(keys[a], keys[b]) })
	return ids
}

// totals describes the standings, with each player's card.
func (c *room) totals(lang i18n.Lang) standingsJSON {
	me, _ := c.me()
	described := standingsJSON{Measures: c.tournament.measures(), Lines: []lineJSON{}}
	for _, l := range c.rank(c.entrants(lang)) {
		line := lineJSON{
			Player: l.Player, Place: l.Place, Name: c.nameOf(l.Player, lang), Values: l.Values,
			Mine: l.Player == me.ID, Left: c.tournament != nil && !c.available(l.Player),
		}
		for i, e := range l.Card {
			entry := c.describeEntry(c.history[i], l.Player, e, lang)
			line.Card, line.Corrected = append(line.Card, entry), line.Corrected || entry.Corrected
		}
		described.Lines = append(described.Lines, line)
	}
	return described
}

func (c *room) describeEntry(r *round, player string, e standings.Entry, lang i18n.Lang) entryJSON {
	entry := entryJSON{Opponents: e.Opponents}
	m, found := r.matchOf(player)
	if !found {
		return entry
	}
	if e.Match.Points != nil {
		entry.Points = &e.Points
	}
	entry.Bye, entry.Corrected = c.tournament.isBye(m), m.Corrected != nil
	for _, id := range m.Players {
		if id != player {
			entry.Against = append(entry.Against, c.nameOf(id, lang))
		}
	}
	return entry
}

func (r *round) matchOf(player string) (match, bool) {
	i := slices.IndexFunc(r.matches, func(m match) bool { return slices.Contains(m.Players, player) })
	if i < 0 {
		return match{}, false
	}
	return r.matches[i], true
}

// loadTotals loads all that the standings are made of.
func (c *room) loadTotals(ctx context.Context) error {
	if err := c.load(ctx); err != nil {
		return err
	}
	if c.tournament != nil {
		return c.keepUp(ctx)
	}
	if err := c.loadHistory(ctx); err != nil {
		return err
	}
	for _, r := range c.history {
		// A round from before there were totals has its results only in its tables.
		if r.Ended == 0 || r.matches != nil {
			continue
		}
		err := r.loadTables(ctx, c.pupils)
		if err == nil {
			r.matches, err = r.runs(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

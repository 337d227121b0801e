package class

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/class/pairing"
	"github.com/igroteka/igroteka/internal/web/class/standings"
)

// pupil returns the pupil with an id, unless they have been removed or have deleted their data.
func (c *room) pupil(id string) (store.Pupil, bool) {
	i := slices.IndexFunc(c.pupils, func(p store.Pupil) bool { return p.ID == id })
	if i < 0 {
		return store.Pupil{}, false
	}
	return c.pupils[i], true
}

// available reports whether a player can be seated. A closed page is no excuse: the clock sees to that.
func (c *room) available(id string) bool {
	p, _ := c.pupil(id)
	return id == theBot || p.Guest != "" && !p.Knocking && !p.Withdrawn
}

// byLot lists the ids of the pupils. They are random, so their order is a lot that never changes.
func (c *room) byLot() (ids []string) {
	for _, p := range c.pupils {
		if !p.Knocking {
			ids = append(ids, p.ID)
		}
	}
	slices.Sort(ids)
	return ids
}

// field lists who would play in the next round.
func (c *room) field() []string {
	ids := c.byLot()
	if c.round != nil && c.tournament.System == knockout {
		ids = c.through(c.round)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return !c.available(id) })
}

// through lists who have come through a round of a knockout so far. In a race they are the
// better half: of those who are level at the cut, the ones with more points in all, and then by lot.
func (c *room) through(r *round) (ids []string) {
	if !c.tournament.isRace() {
		for _, m := range r.matches {
			if i := slices.Index(m.result().Points, 1); i >= 0 {
				ids = append(ids, m.Players[i])
			}
		}
		return ids
	}
	if r.Ended == 0 {
		return nil
	}
	ids = slices.Sorted(slices.Values(r.players()))
	for _, rounds := range [][]*round{c.history[:r.Number], {r}} {
		for i, line := range standings.Rank(ids, c.scores(rounds), standings.Rules{By: []standings.Measure{standings.Points}}) {
			ids[i] = line.Player
		}
	}
	return ids[:(len(ids)+1)/2]
}

// past lists who has met whom. A game with the bot is as good as a bye.
func (c *room) past() (tables []pairing.Table) {
	for _, r := range c.history {
		for _, m := range r.matches {
			tables = append(tables, m.score().Players)
		}
	}
	return tables
}

// roundsLeft counts the rounds after the latest, if nobody comes or goes.
func (c *room) roundsLeft() int {
	t, field := c.tournament, c.field()
	switch {
	case t.System == knockout:
		return c.knockoutRoundsLeft()
	case len(field) < 2:
		return 0
	case t.hasSetRounds():
		return t.Rounds - c.round.Number
	default:
		return min(pairing.RoundsToMeet(field, c.past(), t.inGroups()), MaxRounds-c.round.Number)
	}
}

func (c *room) knockoutRoundsLeft() int {
	left := len(c.field())
	switch {
	case c.playing() && c.tournament.isRace():
		left = (len(c.round.matches) + 1) / 2
	case c.playing():
		left = len(c.round.matches)
	case left == 1 && len(c.through(c.round)) > 1:
		return 1 // a bye, which puts the last player above those who left
	}
	if c.tournament.inGroups() {
		return (halvings(left) + 1) / 2
	}
	return halvings(left)
}

// draw pairs the next round.
func (c *room) draw() []match {
	t, field := c.tournament, c.field()
	points := map[string]float64{}
	if t.System == swiss {
		for i, line := range c.rank(field) {
			field[i], points[line.Player] = line.Player, line.Values[0]
		}
	}
	var tables []pairing.Table
	switch {
	case t.isRace():
		tables = slices.Collect(slices.Chunk(pairing.Table(field), 1))
	case t.inGroups():
		tables = pairing.Groups(field, c.past())
	case t.System == swiss:
		tables = pairing.Swiss(field, points, c.past())
	case t.System == allPlayAll:
		tables = pairing.AllPlayAll(field, c.past())
	default:
		tables = pairing.Knockout(field, c.past())
	}
	matches := make([]match, len(tables))
	for i, players := range tables {
		matches[i] = t.newMatch(players)
	}
	return matches
}

// newMatch adds the bot where a table is short.
func (t *tournament) newMatch(players []string) match {
	if t.Bot != "" && len(players) < min(t.Size, 3) {
		players = append(players, theBot)
	}
	return match{Players: players}
}

// withLateComers returns the matches of the round that is being played, with those who came late
// for it, and who these are. They take the place of a bye, or else meet each other or the bot.
// One who is left over waits for the next round, which in a knockout they reach by a bye.
func (c *room) withLateComers() (matches []match, seated []string) {
	t := c.tournament
	if !c.playing() || t.System == knockout && c.round.Number > 1 {
		return nil, nil
	}
	past, paired := c.past(), c.round.players()
	met := func(a, b string) bool {
		return slices.ContainsFunc(past, func(t pairing.Table) bool { return slices.Contains(t, a) && slices.Contains(t, b) })
	}
	matches = slices.Clone(c.round.matches)
	// Matches from this one on have not begun.
	begun := len(matches)
	for _, id := range c.byLot() {
		if !c.available(id) || slices.Contains(paired, id) {
			continue
		}
		i := slices.IndexFunc(matches, func(m match) bool {
			open := len(m.Players) == 1 || !slices.Contains(paired, m.Players[0])
			return open && len(m.Players) < t.Size && c.available(m.Players[0]) && !met(id, m.Players[0])
		})
		if i < 0 {
			i, matches = len(matches), append(matches, match{})
		}
		matches[i] = match{Players: append(slices.Clone(matches[i].Players), id)}
	}
	for i := len(matches) - 1; i >= begun; i-- {
		// The bot is in place of a bye, so nobody has it again this way.
		if !slices.ContainsFunc(past, func(had pairing.Table) bool { return slices.Equal(had, matches[i].Players) }) {
			matches[i] = t.newMatch(matches[i].Players)
		}
		if t.isBye(matches[i]) && t.System != knockout {
			matches = slices.Delete(matches, i, i+1)
		}
	}
	return matches, slices.DeleteFunc(playersOf(matches), func(id string) bool { return slices.Contains(paired, id) })
}

func (c *room) seatLateComers(ctx context.Context) error {
	matches, seated := c.withLateComers()
	if len(seated) == 0 {
		return nil
	}
	c.round.matches = matches
	if err := c.save(ctx, c.round); err != nil {
		return err
	}
	return c.advance(ctx)
}

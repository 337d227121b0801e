package class

import (
	"context"
	"errors"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

// gamesOf lists the tables of a match. A player is in one match a round, so the desks tell.
// A table that was deleted is listed with no [table.Setup].
func (r *round) gamesOf(m match) (games []roundTable) {
	for _, d := range r.desks {
		if !slices.ContainsFunc(d.Pupils, func(id string) bool { return slices.Contains(m.Players, id) }) {
			continue
		}
		if i := slices.IndexFunc(r.tables, func(t roundTable) bool { return t.ID == d.Table }); i >= 0 {
			games = append(games, r.tables[i])
		} else {
			games = append(games, roundTable{pupils: d.Pupils})
		}
	}
	return games
}

func (t roundTable) running() bool { return t.Setup != nil && t.Status != table.Over }

// leg scores a finished table. At one that all its players have deleted, nobody scores.
func (t roundTable) leg() leg {
	l := leg{seats: slices.Clone(t.pupils), points: make([]float64, len(t.pupils))}
	if t.Setup == nil {
		return l
	}
	l.stopped = t.Ending == table.Stopped
	for i, seat := range t.Seats {
		if seat.IsBot() {
			l.seats[i] = theBot
		}
		switch winner := t.Result.Winner(); {
		case winner == game.Seat(i+1):
			l.points[i] = 1
		case winner == 0 && !seat.Resigned:
			l.points[i] = 0.5
		}
	}
	return l
}

// waits reports whether a match needs its result, or its next game.
func (r *round) waits(m match) bool {
	return m.Played == nil && !slices.ContainsFunc(r.gamesOf(m), roundTable.running)
}

func (r *round) settled() bool {
	return !slices.ContainsFunc(r.matches, func(m match) bool { return m.Played == nil })
}

// keepUp advances a tournament as it is read. Every player's page reads it, so nothing else need watch
// the tables, on any node or after a restart. If somebody is changing it already, the next reader will do.
func (c *room) keepUp(ctx context.Context) error {
	if c.tournament == nil || !c.playing() || !c.round.settled() && !slices.ContainsFunc(c.round.matches, c.round.waits) {
		return nil
	}
	unlock, err := c.tryLock(ctx)
	if errors.Is(err, store.ErrConflict) {
		return nil
	} else if err != nil {
		return err
	}
	return c.changeLocked(ctx, unlock, c.advance)
}

// advance notes the results of the round's matches, makes the tables that they need next, and ends the round after the last.
func (c *room) advance(ctx context.Context) error {
	if !c.playing() {
		return nil
	}
	r := c.round
	for i := range r.matches {
		if !r.waits(r.matches[i]) {
			continue
		}
		if err := c.referee(ctx, &r.matches[i], false); err != nil {
			return err
		}
	}
	if r.settled() {
		return c.end(ctx)
	}
	if err := c.save(ctx, r); err != nil {
		return err
	}
	return r.loadTables(ctx, c.pupils)
}

// referee gives a match that waits its result or, unless it is stopped, its next game.
func (c *room) referee(ctx context.Context, m *match, stopped bool) (err error) {
	var seats []string
	switch games := c.round.gamesOf(*m); {
	case !c.tournament.isRace():
		legs := make([]leg, len(games))
		for i, t := range games {
			legs[i] = t.leg()
		}
		m.Played, seats = c.tournament.judge(*m, legs, c.available, stopped)
	case len(games) == 0 && !stopped && c.available(m.Players[0]):
		seats = m.Players
	case len(games) == 0 || games[0].Setup == nil:
		m.Played = &result{Outcome: resigned}
	default:
		m.Played, err = c.round.run(ctx, place{games[0], 1})
	}
	if seats == nil {
		return err
	}
	return c.openTable(ctx, seats, c.tournament.Bot)
}

// run returns how far a seat came, as its result in a race.
func (r *round) run(ctx context.Context, at place) (*result, error) {
	t, err := r.service.Get(ctx, at.ID)
	if err != nil {
		return nil, err
	}
	s := stand(t, at.seat)
	return &result{Outcome: s.Outcome, Moves: s.Moves}, nil
}

// runs returns the results of a plain class's round, whose tables are loaded.
func (r *round) runs(ctx context.Context) ([]match, error) {
	matches := []match{}
	for _, t := range r.tables {
		for i, id := range t.pupils {
			if id == "" || !t.ranks(i) {
				continue
			}
			played, err := r.run(ctx, place{t, game.Seat(i + 1)})
			if err != nil {
				return nil, err
			}
			matches = append(matches, match{Players: []string{id}, Played: played})
		}
	}
	return matches, nil
}

// noteResults gives every match of the round a result, once its tables have been stopped.
func (c *room) noteResults(ctx context.Context) error {
	r := c.round
	err := r.loadTables(ctx, c.pupils)
	if err == nil && c.tournament == nil {
		r.matches, err = r.runs(ctx)
	}
	for i := 0; err == nil && i < len(r.matches); i++ {
		if r.matches[i].Played == nil {
			err = c.referee(ctx, &r.matches[i], true)
		}
	}
	return err
}

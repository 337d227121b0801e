package class

import (
	"cmp"
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

var errPlayedOn = conflict(fault.New("tournament.played-on", "the next round of the knockout has been paired, so this result stands"))

// correction is the organiser's word on a match. Rounds and matches count from 1.
type correction struct {
	Round int `json:"round"`
	Match int `json:"match"`
	// Best are the players who won or drew, counted from 1. With none, nobody scores.
	Best []int `json:"best"`
	// Moves are those in which a racer solved the maze, or 0 if they did not.
	Moves int `json:"moves"`
}

// correct overrules a result, or gives one to a match that is being played, and so stops it.
// The standings follow at once. Rounds that have been paired stay as they are.
func (c *room) correct(ctx context.Context, asked correction) error {
	if asked.Round < 1 || asked.Round > len(c.history) {
		return server.ErrNotFound
	}
	r := c.history[asked.Round-1]
	if asked.Match < 1 || asked.Match > len(r.matches) {
		return server.ErrNotFound
	}
	m := &r.matches[asked.Match-1]
	corrected, err := c.tournament.read(*m, asked)
	switch {
	case err != nil:
		return err
	case c.tournament.System == knockout && r != c.round:
		return errPlayedOn
	case m.result().same(*corrected):
		return nil
	}
	m.Played, m.Corrected = cmp.Or(m.Played, corrected), corrected
	for _, t := range r.gamesOf(*m) {
		if !t.running() {
			continue
		}
		if err := r.service.End(ctx, t.ID, table.Admin); err != nil {
			return err
		}
	}
	return c.save(ctx, r)
}

// read judges a correction of a match.
func (t *tournament) read(m match, asked correction) (*result, error) {
	var best []string
	for i, id := range m.Players {
		if slices.Contains(asked.Best, i+1) {
			best = append(best, id)
		}
	}
	switch {
	case asked.Moves < 0 || asked.Moves > game.MaxMoves:
		return nil, fault.New("tournament.moves", "the moves are from 1 to %d, or 0 if the maze was not solved", game.MaxMoves)
	case t.isRace() && asked.Moves == 0:
		return &result{Outcome: trying}, nil
	case t.isRace():
		return &result{Outcome: solved, Moves: asked.Moves}, nil
	case len(best) != len(asked.Best):
		return nil, fault.New("tournament.best", "name each player once, by a number from 1 to %d", len(m.Players))
	case t.System == knockout && len(best) > 1:
		return nil, fault.New("tournament.no-draw", "a match of a knockout cannot end in a draw")
	default:
		return &result{Points: pointsFor(m.Players, best)}, nil
	}
}

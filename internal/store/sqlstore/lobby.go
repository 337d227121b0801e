package sqlstore

import (
	"context"

	"github.com/igroteka/igroteka/internal/store"
)

// PostChallenge implements [store.Challenges].
func (s *Store) PostChallenge(ctx context.Context, c store.Challenge, now int64) error {
	return s.execOr(ctx, store.ErrManyChallenges, `INSERT INTO challenges (guest_id, id, game, preset, clock, expires, taken, rating)
		SELECT $1, $2, $3, $4, $5, $6, FALSE, $9 WHERE (SELECT count(*) FROM challenges WHERE expires > $7 AND NOT taken AND guest_id <> $1) < $8
		ON CONFLICT (guest_id) DO UPDATE SET id = $2, game = $3, preset = $4, clock = $5, expires = $6, taken = FALSE, rating = $9`,
		c.Poster.ID, c.ID, c.Game, c.Preset, c.Clock, c.Expires, now, store.MaxChallenges, c.Rating)
}

// Challenges implements [store.Challenges].
func (s *Store) Challenges(ctx context.Context, guest string, now int64) ([]store.Challenge, error) {
	return list(ctx, s, func(c *store.Challenge) []any {
		return []any{&c.ID, &c.Poster.ID, &c.Poster.Name, &c.Game, &c.Preset, &c.Clock, &c.Expires, &c.Taken, &c.Rating}
	}, `SELECT c.id, g.id, g.name, c.game, c.preset, c.clock, c.expires, c.taken, c.rating FROM challenges c JOIN guests g ON g.id = c.guest_id
		WHERE c.guest_id = $1 OR c.expires > $2 AND NOT c.taken ORDER BY c.expires, c.id`, guest, now)
}

// TakeChallenge implements [store.Challenges].
func (s *Store) TakeChallenge(ctx context.Context, id string, now int64) error {
	return s.execOr(ctx, store.ErrConflict, `UPDATE challenges SET taken = TRUE WHERE id = $1 AND expires > $2 AND NOT taken`, id, now)
}

// ReopenChallenge implements [store.Challenges].
func (s *Store) ReopenChallenge(ctx context.Context, id string) error {
	_, err := s.exec(ctx, `UPDATE challenges SET taken = FALSE WHERE id = $1`, id)
	return err
}

// WithdrawChallenge implements [store.Challenges].
func (s *Store) WithdrawChallenge(ctx context.Context, guest string) error {
	_, err := s.exec(ctx, `DELETE FROM challenges WHERE guest_id = $1 AND NOT taken`, guest)
	return err
}

// SetListed implements [store.Leaders].
func (s *Store) SetListed(ctx context.Context, guest string, listed bool) error {
	query := `DELETE FROM leaders WHERE guest_id = $1`
	if listed {
		query = `INSERT INTO leaders (guest_id) VALUES ($1) ON CONFLICT DO NOTHING`
	}
	_, err := s.exec(ctx, query, guest)
	return err
}

// Listed implements [store.Leaders].
func (s *Store) Listed(ctx context.Context, guest string) (listed bool, err error) {
	err = s.get(ctx, `SELECT EXISTS (SELECT 1 FROM leaders WHERE guest_id = $1)`, []any{guest}, &listed)
	return listed, err
}

// UncountedLeaders implements [store.Leaders].
func (s *Store) UncountedLeaders(ctx context.Context, game string) ([]string, error) {
	return list(ctx, s, func(id *string) []any { return []any{id} }, `SELECT guest_id FROM leaders l
		WHERE EXISTS (SELECT 1 FROM results WHERE guest_id = l.guest_id AND game = $1 AND number = 0) ORDER BY guest_id`, game)
}

// Leaders implements [store.Leaders].
func (s *Store) Leaders(ctx context.Context, game string, leastResults, most int) ([]store.Leader, error) {
	// The cross join makes SQLite begin with the leaders, who are few, and not with the results.
	return list(ctx, s, func(l *store.Leader) []any { return append(resultFields(&l.Result), &l.Name) },
		`SELECT `+resultColumns+`, g.name FROM leaders l JOIN guests g ON g.id = l.guest_id CROSS JOIN results r
		WHERE r.guest_id = l.guest_id AND r.game = $1 AND r.number > 0 AND r.number >= $2
			AND r.number = (SELECT max(number) FROM results WHERE guest_id = l.guest_id AND game = $1)
		ORDER BY r.points DESC, r.guest_id LIMIT $3`, game, leastResults, most)
}

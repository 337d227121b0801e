package sqlstore

import (
	"context"

	"github.com/igroteka/igroteka/internal/store"
)

// DailySecret implements [store.Days].
func (s *Store) DailySecret(ctx context.Context) (secret string, err error) {
	if _, err := s.exec(ctx, `INSERT INTO daily_secret (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING`, store.NewSecret()); err != nil {
		return "", err
	}
	err = s.get(ctx, `SELECT secret FROM daily_secret`, nil, &secret)
	return secret, err
}

// DailyRecord implements [store.Days].
func (s *Store) DailyRecord(ctx context.Context, day string) (record string, err error) {
	err = s.get(ctx, `SELECT record FROM daily_mazes WHERE day = $1`, []any{day}, &record)
	return record, err
}

// AddDailyRecord implements [store.Days].
func (s *Store) AddDailyRecord(ctx context.Context, day, record string) error {
	_, err := s.exec(ctx, `INSERT INTO daily_mazes (day, record) VALUES ($1, $2) ON CONFLICT DO NOTHING`, day, record)
	return err
}

func tryColumns(t *store.DailyTry) []any {
	return []any{&t.Guest, &t.Day, &t.Table, &t.Outcome, &t.Moves}
}

// DailyTries implements [store.Days].
func (s *Store) DailyTries(ctx context.Context, guest string) ([]store.DailyTry, error) {
	return list(ctx, s, tryColumns, `SELECT guest_id, day, table_id, outcome, moves FROM daily_tries WHERE guest_id = $1 ORDER BY day DESC`, guest)
}

// AddDailyTry implements [store.Days].
func (s *Store) AddDailyTry(ctx context.Context, t store.DailyTry) error {
	return s.execOr(ctx, store.ErrConflict, `INSERT INTO daily_tries (guest_id, day, table_id, outcome, moves) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		t.Guest, t.Day, t.Table, t.Outcome, t.Moves)
}

// FinishDailyTry implements [store.Days].
func (s *Store) FinishDailyTry(ctx context.Context, t store.DailyTry) error {
	_, err := s.exec(ctx, `UPDATE daily_tries SET outcome = $3, moves = $4 WHERE guest_id = $1 AND day = $2`, t.Guest, t.Day, t.Outcome, t.Moves)
	return err
}

// UnseenDailyTries implements [store.Days].
func (s *Store) UnseenDailyTries(ctx context.Context, day string) ([]store.DailyTry, error) {
	return list(ctx, s, tryColumns, `SELECT guest_id, day, table_id, outcome, moves FROM daily_tries JOIN tables ON tables.id = table_id
		WHERE day = $1 AND outcome = '' AND ended <> 0 ORDER BY table_id`, day)
}

// DailyResults implements [store.Days].
func (s *Store) DailyResults(ctx context.Context, day string) ([]store.DailyResult, error) {
	return list(ctx, s, func(r *store.DailyResult) []any { return []any{&r.Outcome, &r.Moves, &r.Tries} },
		`SELECT outcome, moves, count(*) FROM daily_tries WHERE day = $1 AND outcome > '' GROUP BY outcome, moves ORDER BY outcome, moves`, day)
}

package store

import "context"

// DailyTry is a guest's one game in the maze of a day.
type DailyTry struct {
	Guest, Day, Table string
	// Outcome is empty, and Moves 0, until the game is seen to be over.
	Outcome string
	Moves   int
}

// DailySecret returns the secret that all nodes share, and makes it the first time.
func (s *Store) DailySecret(ctx context.Context) (secret string, err error) {
	if _, err := s.exec(ctx, `INSERT INTO daily_secret (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING`, NewSecret()); err != nil {
		return "", err
	}
	err = s.get(ctx, `SELECT secret FROM daily_secret`, nil, &secret)
	return secret, err
}

// DailyRecord returns the record that was stored for a day.
func (s *Store) DailyRecord(ctx context.Context, day string) (record string, err error) {
	err = s.get(ctx, `SELECT record FROM daily_mazes WHERE day = $1`, []any{day}, &record)
	return record, err
}

// AddDailyRecord stores a day's record, unless it has one.
func (s *Store) AddDailyRecord(ctx context.Context, day, record string) error {
	_, err := s.exec(ctx, `INSERT INTO daily_mazes (day, record) VALUES ($1, $2) ON CONFLICT DO NOTHING`, day, record)
	return err
}

// DailyTries lists a guest's tries, the latest first.
func (s *Store) DailyTries(ctx context.Context, guest string) ([]DailyTry, error) {
	return list(ctx, s, func(t *DailyTry) []any { return []any{&t.Guest, &t.Day, &t.Table, &t.Outcome, &t.Moves} },
		`SELECT guest_id, day, table_id, outcome, moves FROM daily_tries WHERE guest_id = $1 ORDER BY day DESC`, guest)
}

// AddDailyTry stores a try, or gives [ErrConflict] if the guest has one on that day.
func (s *Store) AddDailyTry(ctx context.Context, t DailyTry) error {
	added, err := s.exec(ctx, `INSERT INTO daily_tries (guest_id, day, table_id, outcome, moves) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		t.Guest, t.Day, t.Table, t.Outcome, t.Moves)
	if err == nil && added == 0 {
		return ErrConflict
	}
	return err
}

// FinishDailyTry stores a try's outcome and moves.
func (s *Store) FinishDailyTry(ctx context.Context, t DailyTry) error {
	_, err := s.exec(ctx, `UPDATE daily_tries SET outcome = $3, moves = $4 WHERE guest_id = $1 AND day = $2`, t.Guest, t.Day, t.Outcome, t.Moves)
	return err
}

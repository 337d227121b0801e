package store

import "context"

// DailyTry is a guest's one game in the maze of a day.
type DailyTry struct {
	Guest, Day, Table string
	// Outcome is empty, and Moves 0, until the game is seen to be over.
	Outcome string
	Moves   int
}

// DailyResult counts the finished tries of a day that ended alike.
type DailyResult struct {
	Outcome      string
	Moves, Tries int
}

// Days keeps each day's maze, and the tries at it.
type Days interface {
	// DailySecret returns the secret that all nodes share, and makes it the first time.
	DailySecret(ctx context.Context) (secret string, err error)
	// DailyRecord returns the record that was stored for a day.
	DailyRecord(ctx context.Context, day string) (record string, err error)
	// AddDailyRecord stores a day's record, unless it has one.
	AddDailyRecord(ctx context.Context, day, record string) error
	// DailyTries lists a guest's tries, the latest first.
	DailyTries(ctx context.Context, guest string) ([]DailyTry, error)
	// AddDailyTry stores a try, or gives [ErrConflict] if the guest has one on that day.
	AddDailyTry(ctx context.Context, t DailyTry) error
	// FinishDailyTry stores a try's outcome and moves.
	FinishDailyTry(ctx context.Context, t DailyTry) error
	// UnseenDailyTries lists a day's tries whose tables have ended, though they have no outcome yet. It goes by the tables' ids.
	UnseenDailyTries(ctx context.Context, day string) ([]DailyTry, error)
	// DailyResults counts a day's tries that have an outcome. It goes by the outcome, and then by the moves.
	DailyResults(ctx context.Context, day string) ([]DailyResult, error)
}

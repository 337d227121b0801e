package memstore

import (
	"cmp"
	"context"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
)

type dailySecret struct {
	Secret string `json:"secret"`
}

type dailyMaze struct {
	Day    string `json:"day"`
	Record string `json:"record"`
}

type dailyTry struct {
	Guest   string `json:"guest_id"`
	Day     string `json:"day"`
	Table   string `json:"table_id"`
	Outcome string `json:"outcome"`
	Moves   int    `json:"moves"`
}

func (dailySecret) key() string { return only }
func (m dailyMaze) key() string { return m.Day }
func (t dailyTry) key() string  { return keyOf(t.Guest, t.Day) }

// DailySecret implements [store.Days].
func (s *Store) DailySecret(ctx context.Context) (secret string, err error) {
	err = s.write(ctx, func(b *batch) error {
		if secret = s.dailySecret.rows[only].Secret; secret == "" {
			secret = store.NewSecret()
			s.dailySecret.add(b, dailySecret{secret})
		}
		return nil
	})
	return secret, err
}

// DailyRecord implements [store.Days].
func (s *Store) DailyRecord(ctx context.Context, day string) (string, error) {
	return read(ctx, s, func() (string, error) {
		m, err := s.dailyMazes.get(day)
		return m.Record, err
	})
}

// AddDailyRecord implements [store.Days].
func (s *Store) AddDailyRecord(ctx context.Context, day, record string) error {
	return s.write(ctx, func(b *batch) error {
		if !s.dailyMazes.has(day) {
			s.dailyMazes.add(b, dailyMaze{Day: day, Record: record})
		}
		return nil
	})
}

// DailyTries implements [store.Days].
func (s *Store) DailyTries(ctx context.Context, guest string) ([]store.DailyTry, error) {
	return read(ctx, s, func() ([]store.DailyTry, error) {
		return list(s.triesOfGuest.all(guest),
			func(a, b dailyTry) int { return cmp.Compare(b.Day, a.Day) },
			func(t dailyTry) store.DailyTry { return store.DailyTry(t) }), nil
	})
}

// AddDailyTry implements [store.Days].
func (s *Store) AddDailyTry(ctx context.Context, t store.DailyTry) error {
	return s.write(ctx, func(b *batch) error {
		if s.dailyTries.has(dailyTry(t).key()) {
			return store.ErrConflict
		}
		s.dailyTries.add(b, dailyTry(t))
		return nil
	})
}

// FinishDailyTry implements [store.Days].
func (s *Store) FinishDailyTry(ctx context.Context, t store.DailyTry) error {
	return s.write(ctx, func(b *batch) error {
		s.dailyTries.update(b, dailyTry(t).key(), func(old *dailyTry) { old.Outcome, old.Moves = t.Outcome, t.Moves })
		return nil
	})
}

// UnseenDailyTries implements [store.Days].
func (s *Store) UnseenDailyTries(ctx context.Context, day string) ([]store.DailyTry, error) {
	return read(ctx, s, func() ([]store.DailyTry, error) {
		tries := list(s.triesOfDay.all(day),
			func(a, b dailyTry) int { return cmp.Compare(a.Table, b.Table) },
			func(t dailyTry) store.DailyTry { return store.DailyTry(t) })
		return slices.DeleteFunc(tries, func(t store.DailyTry) bool { return t.Outcome != "" || s.tables.rows[t.Table].Ended == 0 }), nil
	})
}

// DailyResults implements [store.Days].
func (s *Store) DailyResults(ctx context.Context, day string) ([]store.DailyResult, error) {
	byResult := func(a, b dailyTry) int { return cmp.Or(cmp.Compare(a.Outcome, b.Outcome), a.Moves-b.Moves) }
	return read(ctx, s, func() (results []store.DailyResult, _ error) {
		for _, t := range sorted(s.triesOfDay.all(day), byResult) {
			if last := len(results) - 1; last >= 0 && results[last].Outcome == t.Outcome && results[last].Moves == t.Moves {
				results[last].Tries++
			} else if t.Outcome != "" {
				results = append(results, store.DailyResult{Outcome: t.Outcome, Moves: t.Moves, Tries: 1})
			}
		}
		return results, nil
	})
}

package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/stats/glicko"
	"github.com/igroteka/igroteka/internal/store"
)

const (
	// idlePeriod is the time without a game that makes a rating as much less certain as one game does.
	idlePeriod = 7 * 24 * time.Hour
	// settledDeviation is the most for a rating that is no longer provisional.
	settledDeviation = 125
	// million is the stored units in one.
	million = 1e6
)

// Standing is a guest's rating in one game after a result.
type Standing struct {
	glicko.Rating
	// Games counts the results so far. The last was at a Table, and Ended then.
	Games int
	Table string
	Ended time.Time
}

// StandingAfter reads a counted result.
func StandingAfter(r store.Result) Standing {
	rating := glicko.Rating{Points: float64(r.Points) / million, Deviation: float64(r.Deviation) / million, Volatility: float64(r.Volatility) / million}
	return Standing{rating, r.Number, r.Table, time.UnixMilli(r.Ended)}
}

// Shown returns the points as people see them.
func (s Standing) Shown() int { return int(math.Round(s.Points)) }

// Provisional reports whether the rating is still a rough guess.
func (s Standing) Provisional() bool { return s.Deviation > settledDeviation }

// At returns the standing at a later time, with no games between.
func (s Standing) At(t time.Time) Standing {
	s.Rating = s.Idle(float64(t.Sub(s.Ended) / idlePeriod))
	return s
}

// Rating returns a guest's standing now, which is a newcomer's if they have no result in the game.
func (s *Service) Rating(ctx context.Context, guest, game string) (Standing, error) {
	history, err := s.Ratings(ctx, guest, game, 1)
	if err != nil {
		return Standing{}, err
	}
	return history[len(history)-1].At(time.Now()), nil
}

// Ratings lists at least so many of a guest's latest standings in a game, the oldest
// first. A history that is listed whole begins with the newcomer's, so it is never empty.
//
// A result is counted by whoever reads it first, on any node.
func (s *Service) Ratings(ctx context.Context, guest, game string, latest int) ([]Standing, error) {
	for {
		results, err := s.store.Results(ctx, guest, game, latest)
		if err != nil {
			return nil, err
		}
		if history, err := s.count(ctx, results); !errors.Is(err, store.ErrConflict) {
			return history, err
		}
	}
}

func (s *Service) count(ctx context.Context, results []store.Result) ([]Standing, error) {
	history := []Standing{{Rating: glicko.Newcomer()}}
	for _, r := range results {
		if r.Number == 0 {
			var encounters []glicko.Encounter
			if err := json.Unmarshal([]byte(r.Encounters), &encounters); err != nil {
				return nil, fmt.Errorf("reading a rated result: %w", err)
			}
			last := history[len(history)-1]
			next := last.At(time.UnixMilli(r.Ended)).After(encounters)
			r.Number, r.Points, r.Deviation, r.Volatility = last.Games+1, stored(next.Points), stored(next.Deviation), stored(next.Volatility)
			if err := s.store.CountResult(ctx, r); err != nil {
				return nil, err
			}
		}
		history = append(history, StandingAfter(r))
	}
	if len(history) > 1 && history[1].Games > 1 {
		history = slices.Delete(history, 0, 1)
	}
	return history, nil
}

func stored(x float64) int64 { return int64(math.Round(x * million)) }

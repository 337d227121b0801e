package memstore

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
)

type challenge struct {
	Guest   string `json:"guest_id"`
	ID      string `json:"id"`
	Game    string `json:"game"`
	Preset  string `json:"preset"`
	Clock   int    `json:"clock"`
	Expires int64  `json:"expires"`
	Taken   bool   `json:"taken"`
	Rating  int    `json:"rating"`
}

type leader struct {
	Guest string `json:"guest_id"`
}

func (c challenge) key() string { return c.Guest }
func (l leader) key() string    { return l.Guest }

func (c challenge) isOpen(now int64) bool { return c.Expires > now && !c.Taken }

// PostChallenge implements [store.Challenges].
func (s *Store) PostChallenge(ctx context.Context, c store.Challenge, now int64) error {
	return s.write(ctx, func(b *batch) error {
		others := where(maps.Values(s.challenges.rows), func(o challenge) bool { return o.isOpen(now) && o.Guest != c.Poster.ID })
		if count(others) >= store.MaxChallenges {
			return store.ErrManyChallenges
		}
		s.challenges.put(b, challenge{Guest: c.Poster.ID, ID: c.ID, Game: c.Game, Preset: c.Preset, Clock: c.Clock, Expires: c.Expires, Rating: c.Rating})
		return nil
	})
}

// Challenges implements [store.Challenges].
func (s *Store) Challenges(ctx context.Context, guest string, now int64) ([]store.Challenge, error) {
	return read(ctx, s, func() ([]store.Challenge, error) {
		return list(where(maps.Values(s.challenges.rows), func(c challenge) bool { return c.Guest == guest || c.isOpen(now) }),
			func(a, b challenge) int { return cmp.Or(cmp.Compare(a.Expires, b.Expires), cmp.Compare(a.ID, b.ID)) },
			func(c challenge) store.Challenge {
				poster := store.Guest{ID: c.Guest, Name: s.guests.rows[c.Guest].Name}
				return store.Challenge{ID: c.ID, Poster: poster, Game: c.Game, Preset: c.Preset, Clock: c.Clock, Expires: c.Expires, Taken: c.Taken, Rating: c.Rating}
			}), nil
	})
}

// TakeChallenge implements [store.Challenges].
func (s *Store) TakeChallenge(ctx context.Context, id string, now int64) error {
	return s.write(ctx, func(b *batch) error {
		c, err := s.challengesByID.get(id)
		if err != nil || !c.isOpen(now) {
			return store.ErrConflict
		}
		c.Taken = true
		s.challenges.put(b, c)
		return nil
	})
}

// ReopenChallenge implements [store.Challenges].
func (s *Store) ReopenChallenge(ctx context.Context, id string) error {
	return s.write(ctx, func(b *batch) error {
		for c := range s.challengesByID.all(id) {
			c.Taken = false
			s.challenges.put(b, c)
		}
		return nil
	})
}

// WithdrawChallenge implements [store.Challenges].
func (s *Store) WithdrawChallenge(ctx context.Context, guest string) error {
	return s.write(ctx, func(b *batch) error {
		if !s.challenges.rows[guest].Taken {
			s.challenges.delete(b, guest)
		}
		return nil
	})
}

// SetListed implements [store.Leaders].
func (s *Store) SetListed(ctx context.Context, guest string, listed bool) error {
	return s.write(ctx, func(b *batch) error {
		if listed {
			s.leaders.put(b, leader{guest})
		} else {
			s.leaders.delete(b, guest)
		}
		return nil
	})
}

// Listed implements [store.Leaders].
func (s *Store) Listed(ctx context.Context, guest string) (bool, error) {
	return read(ctx, s, func() (bool, error) { return s.leaders.has(guest), nil })
}

// UncountedLeaders implements [store.Leaders].
func (s *Store) UncountedLeaders(ctx context.Context, game string) ([]string, error) {
	return read(ctx, s, func() ([]string, error) {
		return slices.Sorted(where(maps.Keys(s.leaders.rows), func(guest string) bool { return len(s.resultsIn(guest, game, false)) > 0 })), nil
	})
}

// Leaders implements [store.Leaders].
func (s *Store) Leaders(ctx context.Context, game string, leastResults, most int) ([]store.Leader, error) {
	return read(ctx, s, func() (all []store.Leader, _ error) {
		for guest := range s.leaders.rows {
			if counted := s.resultsIn(guest, game, true); len(counted) >= max(leastResults, 1) {
				all = append(all, store.Leader{Name: s.guests.rows[guest].Name, Result: counted[len(counted)-1]})
			}
		}
		all = sorted(slices.Values(all), func(a, b store.Leader) int {
			return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Guest, b.Guest))
		})
		return atMost(all, most), nil
	})
}

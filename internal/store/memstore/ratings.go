package memstore

import (
	"cmp"
	"context"

	"github.com/igroteka/igroteka/internal/store"
)

type result struct {
	Guest      string `json:"guest_id"`
	Game       string `json:"game"`
	Table      string `json:"table_id"`
	Ended      int64  `json:"ended"`
	Encounters string `json:"encounters"`
	Number     int    `json:"number"`
	Points     int64  `json:"points"`
	Deviation  int64  `json:"deviation"`
	Volatility int64  `json:"volatility"`
}

func (r result) key() string { return keyOf(r.Guest, r.Table) }

func (s *Store) putResults(b *batch, c *store.Change) {
	for _, r := range c.Results {
		if s.guests.has(r.Guest) {
			s.results.add(b, result{Guest: r.Guest, Game: r.Game, Table: r.Table, Ended: r.Ended, Encounters: r.Encounters})
		}
	}
}

// resultsIn lists those of a guest's results in a game that are counted, or else those that are not.
func (s *Store) resultsIn(guest, game string, counted bool) []store.Result {
	return list(where(s.resultsOfGuest.all(guest), func(r result) bool { return r.Game == game && r.Number > 0 == counted }),
		func(a, b result) int {
			return cmp.Or(a.Number-b.Number, cmp.Compare(a.Ended, b.Ended), cmp.Compare(a.Table, b.Table))
		},
		func(r result) store.Result { return store.Result(r) })
}

// Results implements [store.Ratings].
func (s *Store) Results(ctx context.Context, guest, game string, latest int) ([]store.Result, error) {
	return read(ctx, s, func() ([]store.Result, error) {
		counted := s.resultsIn(guest, game, true)
		return append(counted[max(len(counted)-latest, 0):], s.resultsIn(guest, game, false)...), nil
	})
}

// CountResult implements [store.Ratings].
func (s *Store) CountResult(ctx context.Context, r store.Result) error {
	return s.write(ctx, func(b *batch) error {
		taken := where(s.resultsOfGuest.all(r.Guest), func(other result) bool { return other.Game == r.Game && other.Number == r.Number })
		row, err := s.results.get(result(r).key())
		if err != nil || row.Number != 0 || count(taken) > 0 {
			return store.ErrConflict
		}
		row.Number, row.Points, row.Deviation, row.Volatility = r.Number, r.Points, r.Deviation, r.Volatility
		s.results.put(b, row)
		return nil
	})
}

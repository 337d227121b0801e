package daily

import (
	"context"

	"github.com/igroteka/igroteka/internal/store"
)

// standingJSON counts the other finished tries of a day, by how they compare with one. To a try that did not
// get out, all who did are quicker.
type standingJSON struct {
	Quicker int `json:"quicker"`
	Level   int `json:"level"`
	Slower  int `json:"slower"`
	NotOut  int `json:"notOut"`
}

// standing places a finished try. It loads no table but those that have ended unseen since the last to ask.
func (d *daily) standing(ctx context.Context, mine store.DailyTry) (*standingJSON, error) {
	unseen, err := d.db.UnseenDailyTries(ctx, mine.Day)
	if err != nil {
		return nil, err
	}
	for _, try := range unseen {
		if err := d.update(ctx, &try); err != nil {
			return nil, err
		}
	}
	results, err := d.db.DailyResults(ctx, mine.Day)
	return place(mine, results), err
}

func place(mine store.DailyTry, results []store.DailyResult) *standingJSON {
	var s standingJSON
	for _, r := range results {
		if r.Outcome == mine.Outcome && r.Moves == mine.Moves {
			r.Tries--
		}
		switch {
		case r.Outcome != escaped:
			s.NotOut += r.Tries
		case mine.Outcome != escaped || r.Moves < mine.Moves:
			s.Quicker += r.Tries
		case r.Moves == mine.Moves:
			s.Level += r.Tries
		default:
			s.Slower += r.Tries
		}
	}
	return &s
}

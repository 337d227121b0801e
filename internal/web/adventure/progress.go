package adventure

import (
	"cmp"
	"context"
	"errors"
	"slices"

	levels "github.com/igroteka/igroteka/internal/games/adventure"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

// What passing a level has completed.
const (
	endsChapter = "chapter"
	endsPath    = "path"
)

// progress is how far one adventurer has come.
type progress struct {
	path *levels.Path
	who  store.Adventurer
	// attempts have the latest first.
	attempts []store.Attempt
}

// progressOf counts the tries that have ended since it was last asked.
func (a *adventure) progressOf(ctx context.Context, who store.Adventurer) (progress, error) {
	path, err := a.path()
	if err != nil {
		return progress{}, err
	}
	attempts, err := a.db.Attempts(ctx, who.Guest)
	if err != nil {
		return progress{}, err
	}
	p := progress{path: path, who: who}
	for _, attempt := range attempts {
		if _, known := path.Level(attempt.Level); !known || attempt.Adventurer != who.ID {
			continue
		}
		// A try that cannot be judged now waits for the next request, and must not take the first page down meanwhile.
		if settled, err := a.settle(ctx, path, attempt); err == nil {
			attempt = settled
		} else if ctx.Err() == nil {
			a.Log().ErrorContext(ctx, "a level was not judged", "level", attempt.Level, "cause", err)
		}
		p.attempts = append(p.attempts, attempt)
	}
	return p, nil
}

// settle brings an attempt up to date with its table.
func (a *adventure) settle(ctx context.Context, path *levels.Path, attempt store.Attempt) (store.Attempt, error) {
	if attempt.Judged {
		return attempt, nil
	}
	t, err := a.Tables().Get(ctx, attempt.Table)
	if errors.Is(err, table.ErrNotFound) || errors.Is(err, table.ErrUnreadable) {
		attempt.Judged = true // a lost game must not bar the level
		return attempt, nil
	}
	if err != nil || t.Status != table.Over {
		return attempt, err
	}
	level, _ := path.Level(attempt.Level)
	verdict, err := a.judge(ctx, try{t, path, level, attempt.Guest, attempt.Adventurer})
	attempt.Stars, attempt.Judged = max(attempt.Stars, verdict.Stars), true
	return attempt, err
}

// attempt has no table for a level that was never tried.
func (p progress) attempt(level string) store.Attempt {
	if i := slices.IndexFunc(p.attempts, func(a store.Attempt) bool { return a.Level == level }); i >= 0 {
		return p.attempts[i]
	}
	return store.Attempt{Guest: p.who.Guest, Adventurer: p.who.ID, Level: level, Judged: true}
}

func (p progress) passed(level string) bool { return p.attempt(level).Stars > 0 }

// open keeps a passed level open, should a later release put a new one before it.
func (p progress) open(l *levels.Level) bool {
	return l.Needs == "" || p.passed(l.Needs) || p.passed(l.ID)
}

func (p progress) stars() (sum int) {
	for _, attempt := range p.attempts {
		sum += attempt.Stars
	}
	return sum
}

// next returns the first level that waits to be passed, from the latest played on. It is nil at the end of the path.
func (p progress) next() *levels.Level {
	all := p.path.Levels()
	if len(p.attempts) > 0 {
		latest := slices.IndexFunc(all, func(l *levels.Level) bool { return l.ID == p.attempts[0].Level })
		all = slices.Concat(all[latest:], all[:latest])
	}
	if i := slices.IndexFunc(all, func(l *levels.Level) bool { return p.open(l) && !p.passed(l.ID) }); i >= 0 {
		return all[i]
	}
	return nil
}

// after returns the level to go to from one that is passed, and what ends between the two.
func (p progress) after(passed *levels.Level) (next *levels.Level, ends string) {
	switch next = cmp.Or(p.path.Next(passed), p.next()); {
	case next == nil:
		return nil, endsPath
	case next.Chapter != passed.Chapter:
		return next, endsChapter
	default:
		return next, ""
	}
}

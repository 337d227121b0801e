// Package daily is the maze of the day: one solo Labyrinth for everybody on a
// server, with one try for each guest, and a bot's game to measure it against.
//
// Days are those of UTC, so that all nodes and players agree. A try is a sealed
// table that nobody owns. Its seal lapses with its day, after which anybody may
// play the maze for practice.
package daily

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/site"
)

const groupPrefix = "daily/"

// The outcomes of a try. Only the first keeps a streak.
const (
	escaped = "escaped"
	// late is an escape after the day's end, when others could see the maze.
	late   = "late"
	failed = "failed"
)

type daily struct {
	*site.Site
	db     store.Days
	now    func() time.Time
	making singleflight.Group
}

func dayOf(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// tryOn returns the index of a day's try, or -1.
func tryOn(tries []store.DailyTry, day string) int {
	return slices.IndexFunc(tries, func(t store.DailyTry) bool { return t.Day == day })
}

// play returns the id of the guest's table for today, which it makes the first time.
func (d *daily) play(ctx context.Context, guest store.Guest) (string, error) {
	day := dayOf(d.now())
	tries, err := d.db.DailyTries(ctx, guest.ID)
	if err != nil {
		return "", err
	}
	if i := tryOn(tries, day); i >= 0 {
		_, err := d.Tables().Join(ctx, tries[i].Table, table.NewActor(guest.ID, ""), guest.Name, 0)
		return tries[i].Table, err
	}
	if err := d.addTry(ctx, guest.ID, day); err != nil {
		return "", err
	}
	return d.play(ctx, guest)
}

// addTry leaves the seat free until the try is stored, so that two presses at once cannot seat a guest twice.
func (d *daily) addTry(ctx context.Context, guest, day string) error {
	plan, err := d.plan(ctx, day)
	if err != nil {
		return err
	}
	plan.Group, plan.Options = groupPrefix+day, table.Options{Sealed: true, NoHints: true}
	ticket, err := d.Tables().Create(ctx, table.Actor{}, plan)
	if err != nil {
		return err
	}
	err = d.db.AddDailyTry(ctx, store.DailyTry{Guest: guest, Day: day, Table: ticket.ID})
	if errors.Is(err, store.ErrConflict) {
		return d.Tables().End(ctx, ticket.ID, table.Admin)
	}
	return err
}

// dayOfGroup returns the day whose tries a group of tables is.
func dayOfGroup(group string) (string, bool) { return strings.CutPrefix(group, groupPrefix) }

// isPast reports whether a group of tables is the tries of a day that is over.
func (d *daily) isPast(group string) bool {
	day, ok := dayOfGroup(group)
	return ok && day < dayOf(d.now())
}

// tries lists a guest's tries, the latest first, brought up to date with their tables.
func (d *daily) tries(ctx context.Context, guest string) ([]store.DailyTry, error) {
	tries, err := d.db.DailyTries(ctx, guest)
	for i := range tries {
		if tries[i].Outcome == "" {
			err = errors.Join(err, d.update(ctx, &tries[i]))
		}
	}
	return tries, err
}

func (d *daily) update(ctx context.Context, try *store.DailyTry) error {
	t, err := d.Tables().Get(ctx, try.Table)
	if errors.Is(err, table.ErrNotFound) || errors.Is(err, table.ErrUnreadable) {
		return nil // one lost game must not hide the others
	}
	if err != nil || t.Status != table.Over {
		return err
	}
	seen := tryAt(t, try.Day)
	try.Outcome, try.Moves = seen.Outcome, seen.Moves
	return d.db.FinishDailyTry(ctx, *try)
}

// tryAt reads how a try stands from its table.
func tryAt(t *table.Snapshot, day string) store.DailyTry {
	try := store.DailyTry{Day: day, Table: t.ID, Moves: t.Seats[0].Moves}
	switch {
	case t.Status != table.Over:
	case t.Result != game.Win(1):
		try.Outcome = failed
	case dayOf(time.UnixMilli(t.Ended)) > day:
		try.Outcome = late
	default:
		try.Outcome = escaped
	}
	return try
}

// streaks counts the days in a row with an escape: up to now, and at best. Today breaks no streak until its try has failed.
func streaks(tries []store.DailyTry, now time.Time) (current, best int) {
	outcomes := map[string]string{}
	for _, t := range tries {
		outcomes[t.Day] = t.Outcome
	}
	runTo := func(day time.Time) (days int) {
		for ; outcomes[dayOf(day)] == escaped; day = day.Add(-dayLength) {
			days++
		}
		return days
	}
	for _, t := range tries {
		if day, err := time.Parse(time.DateOnly, t.Day); err == nil && outcomes[dayOf(day.Add(dayLength))] != escaped {
			best = max(best, runTo(day))
		}
	}
	if outcomes[dayOf(now)] == "" {
		now = now.Add(-dayLength)
	}
	return runTo(now), best
}

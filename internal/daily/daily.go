// Package daily is the maze of the day: one solo Labyrinth for everybody on a
// server, with one try for each guest, and a bot's game to measure it against.
//
// Days are those of UTC, so that all nodes and players agree. A try is a sealed
// table that nobody owns. It is unsealed when it is first looked at after its day.
package daily

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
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
	*server.Server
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
	tries, err := d.Store().DailyTries(ctx, guest.ID)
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
	record, err := d.maze(ctx, day)
	if err != nil {
		return err
	}
	ticket, err := d.Tables().Create(ctx, table.Actor{}, table.Plan{
		Game: gameName, Preset: presetName, Settings: settingsOf(record), Seats: make([]table.Sitter, 1),
		Group: groupPrefix + day, Options: table.Options{Sealed: true, NoHints: true},
	})
	if err != nil {
		return err
	}
	err = d.Store().AddDailyTry(ctx, store.DailyTry{Guest: guest, Day: day, Table: ticket.ID})
	if errors.Is(err, store.ErrConflict) {
		return d.Tables().End(ctx, ticket.ID, table.Admin)
	}
	return err
}

// dayOfTable returns the day whose try a table is.
func dayOfTable(t *table.Snapshot) (string, bool) { return strings.CutPrefix(t.Group, groupPrefix) }

// unseal lets a try's maze out if its day is over.
func (d *daily) unseal(ctx context.Context, t *table.Snapshot) error {
	if day, _ := dayOfTable(t); !t.Sealed || day >= dayOf(d.now()) {
		return nil
	}
	return d.Tables().Unseal(ctx, t.ID, table.Admin)
}

// tries lists a guest's tries, the latest first, brought up to date with their tables.
func (d *daily) tries(ctx context.Context, guest string) ([]store.DailyTry, error) {
	tries, err := d.Store().DailyTries(ctx, guest)
	for i := range tries {
		if tries[i].Outcome == "" || i < recentDays {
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
	if err == nil {
		err = d.unseal(ctx, t)
	}
	if err != nil || t.Status != table.Over || try.Outcome != "" {
		return err
	}
	seen := tryAt(t, try.Day)
	try.Outcome, try.Moves = seen.Outcome, seen.Moves
	return d.Store().FinishDailyTry(ctx, *try)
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

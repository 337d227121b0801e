// Package player shows a guest their awards, results and past games. It stores
// nothing: all of it follows from the finished tables, so it goes wherever the
// guest's identity goes.
package player

import (
	"context"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/award"
	"github.com/igroteka/igroteka/internal/table"
)

const (
	// maxGames is how far back a career is read.
	maxGames = 10_000
	// maxSkips is how many turns may be passed for an opponent who still counts as playing.
	maxSkips = 5
)

// outcome is how a game ended for a guest. Its words are the message "player.OUTCOME".
type outcome string

const (
	won   outcome = "won"
	drawn outcome = "drawn"
	lost  outcome = "lost"
	// A game that the guest hosted, uploaded or shared a device for, or that was stopped, is nobody's result.
	attended outcome = "attended"
)

// honour is an award with the game that brought it.
type honour struct {
	Table string
	Date  time.Time
}

type career struct {
	guest table.Actor
	// games has the latest first.
	games   []table.Summary
	wins    award.Wins
	honours map[award.Award]honour
}

func readCareer(ctx context.Context, tables *table.Service, guestID string) (*career, error) {
	c := &career{guest: table.NewActor(guestID, ""), honours: map[award.Award]honour{}}
	if guestID == "" {
		return c, nil
	}
	var err error
	if c.games, err = tables.Finished(ctx, guestID, 0, maxGames); err != nil {
		return nil, err
	}
	for _, t := range slices.Backward(c.games) {
		// Only a win that may still matter is worth loading.
		f := facts(t, c.guest, game.Record{Header: game.Header{Game: t.Game}, Result: t.Result})
		if award.Judge(f) != award.Counts || !c.wantsWin(f.Seat) {
			continue
		}
		snapshot, err := tables.Get(ctx, t.ID)
		if err != nil {
			return nil, err
		}
		if verdict(snapshot, c.guest) == award.Counts {
			for _, a := range c.wins.Earns(f.Seat) {
				c.honours[a] = honour{Table: t.ID, Date: time.UnixMilli(t.Ended)}
			}
			c.wins = c.wins.With(f.Seat)
		}
	}
	return c, nil
}

// wantsWin reports whether one more win in a seat brings any award nearer.
func (c *career) wantsWin(seat game.Seat) bool {
	return slices.ContainsFunc(award.All(), func(a award.Award) bool {
		before, _ := c.wins.Progress(a)
		after, _ := c.wins.With(seat).Progress(a)
		return after > before
	})
}

func verdict(t *table.Snapshot, guest table.Actor) award.Verdict {
	// Awards are for Roaches, whose view is its record.
	return award.Judge(facts(t.Summary, guest, game.Record{Header: t.View.Header, Lines: t.View.Lines, Result: t.View.Result}))
}

func facts(t table.Summary, guest table.Actor, record game.Record) award.Facts {
	f := award.Facts{Record: record, Seat: t.SeatOf(guest), Preset: t.Preset, Changed: t.Custom, Unopposed: t.OneDevice}
	for i, seat := range t.Seats {
		if game.Seat(i+1) == f.Seat {
			// A bot that stood in has helped no less than a hint.
			f.Hinted = seat.Hints > 0 || seat.HadStandIn
		} else {
			f.Opponent, f.Unopposed = seat.Bot, f.Unopposed || seat.Skips > maxSkips || seat.Removed
		}
	}
	if t.OneDevice && t.Result.Winner() != 0 {
		f.Seat = t.Result.Winner()
	}
	return f
}

func (c *career) outcome(t table.Summary) outcome {
	switch seat := t.SeatOf(c.guest); {
	case seat == 0 || t.OneDevice || t.Ending != "" || t.Result == game.Open:
		return attended
	case t.Result.Winner() == seat:
		return won
	case t.Result == game.Draw:
		return drawn
	default:
		return lost
	}
}

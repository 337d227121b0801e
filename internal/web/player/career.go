// Package player shows a guest their ratings, awards, results and past games. It
// stores nothing: all of it follows from the finished tables and their results, so
// it goes wherever the guest's identity goes.
package player

import (
	"context"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/roachkit/award"
	"github.com/igroteka/igroteka/internal/table"
)

// maxGames is how far back a career is read.
const maxGames = 10_000

// outcome is how a game ended for a guest. Its words are the message "player.OUTCOME".
type outcome string

const (
	won   outcome = "won"
	drawn outcome = "drawn"
	lost  outcome = "lost"
	// A game for one is neither won nor lost.
	solved   outcome = "solved"
	unsolved outcome = "unsolved"
	// Practice, or a game that the guest hosted, uploaded or shared a device for, or that was stopped, is nobody's result.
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
	c.games = slices.DeleteFunc(c.games, func(t table.Summary) bool { return t.Ending == table.Cancelled })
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
	f := award.Facts{Record: record, Seat: t.SeatOf(guest), Preset: t.Preset, Changed: t.Custom, Practice: t.Practice}
	f.Unopposed = t.Unopposed(f.Seat)
	for i, seat := range t.Seats {
		if game.Seat(i+1) == f.Seat {
			f.Hinted, f.StandIn = seat.Hints > 0, seat.HadStandIn
		} else {
			f.Opponent = seat.Bot
		}
	}
	if t.OneDevice && t.Result.Winner() != 0 {
		f.Seat = t.Result.Winner()
	}
	return f
}

func (c *career) outcome(t table.Summary) outcome {
	switch seat := t.SeatOf(c.guest); {
	case seat == 0 || !t.Contested():
		return attended
	case len(t.Seats) == 1 && t.Result.Winner() == seat:
		return solved
	case len(t.Seats) == 1:
		return unsolved
	case t.Result.Winner() == seat:
		return won
	case t.Result == game.Draw:
		return drawn
	default:
		return lost
	}
}

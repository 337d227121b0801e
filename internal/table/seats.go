package table

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

// Join takes a seat, or for 0 the first free one. An actor who has a seat
// already keeps it, and so agrees to a rematch or takes it back from a bot.
func (s *Service) Join(ctx context.Context, id string, a Actor, name string, wanted game.Seat) (Ticket, error) {
	var ticket Ticket
	err := s.change(ctx, id, a, func(e *edit) error {
		if mine := e.Mine(a); len(mine) > 0 {
			ticket = Ticket{ID: id, Seat: mine[0]}
			e.reclaim(mine[0])
			return nil
		}
		n, err := e.freeSeat(wanted)
		if err != nil {
			return err
		}
		if e.Host != "" && (e.OwnedBy(a) || NewActor(a.Guest, "").is(e.Owner)) {
			return errHostPlays
		}
		ticket = Ticket{ID: id, Seat: n, Token: store.NewSecret()}
		seat := Seat{Holder: NewActor(a.Guest, ticket.Token).Holder, Drawing: e.Draw}
		seat.Name, err = CleanName(name)
		e.Seats[n-1], e.restart = seat, true
		return err
	})
	return ticket, err
}

func (e *edit) freeSeat(wanted game.Seat) (game.Seat, error) {
	first := slices.Index(e.Names(), "")
	if first < 0 || e.Status != Waiting {
		return 0, ErrFull
	}
	if wanted == 0 {
		return game.Seat(first + 1), nil
	}
	seat, err := e.seat(wanted)
	if err == nil && seat.Name != "" {
		err = ErrTaken
	}
	return wanted, err
}

// change is [Service.update] for a caller that wants no snapshot.
func (s *Service) change(ctx context.Context, id string, a Actor, change func(*edit) error) error {
	_, err := s.update(ctx, id, a, change)
	return err
}

// changeSeat is [Service.change] for one seat.
func (s *Service) changeSeat(ctx context.Context, id string, a Actor, n game.Seat, change func(*edit, *Seat) error) error {
	return s.change(ctx, id, a, func(e *edit) error {
		seat, err := e.seat(n)
		if err != nil {
			return err
		}
		return change(e, seat)
	})
}

// HandIn takes the maze that a seat has drawn; 0 is the actor's own. Until the start it may be replaced.
func (s *Service) HandIn(ctx context.Context, id string, a Actor, n game.Seat, drawing string) error {
	return s.change(ctx, id, a, func(e *edit) error {
		n, err := e.ownSeat(a, n)
		switch {
		case err != nil:
			return err
		case !e.Draw:
			return fault.New("table.no-drawing", "the players draw no mazes at this table")
		}
		kind := e.referee.kind
		file, err := kind.ReadMazeFile(strings.NewReader(drawing))
		if err != nil {
			return err
		}
		key, maze := kind.DrawnBy(n, len(e.Seats)), file.Mazes[0].Drawing.String()
		if e.Status != Waiting {
			if old, _ := e.before.secret.Field(key); old.Value == maze && len(e.before.Secrets(a, n)) > 0 {
				return nil // the answer to the first try was lost
			}
			return errStarted
		}
		e.Seats[n-1].Drawing, e.Seats[n-1].Invited, e.restart = false, false, true
		return e.setField(key, maze)
	})
}

func (e *edit) setField(key, value string) error {
	r, err := newReferee(e.referee.kind, e.referee.Record().With(key, value))
	if err == nil {
		e.referee = r
		e.setHeader(r.Record().Header)
	}
	return err
}

// mayStepIn lets the owner deal with an absent player at once, and any other
// player after a while, so that an owner who leaves blocks nobody either.
func (s *Service) mayStepIn(e *edit, a Actor, n game.Seat) error {
	switch {
	case e.OwnedBy(a):
		return nil
	case !e.Knows(a):
		return ErrNoSeat
	case e.Status == Playing && e.Clock > 0, e.before.Group != "" && slices.Contains(e.Mine(a), n):
		return ErrNotOwner // the clock sees to it; nobody is absent to themselves
	case !e.before.WaitsFor(n) || time.Since(e.before.Since) < s.cfg.Patience:
		return ErrTooSoon
	default:
		return nil
	}
}

// AnySeq stands for whatever number of moves a game has reached.
const AnySeq = -1

// Skip passes for the player whom the table waits for. A player who is drawing gets a maze by the computer.
func (s *Service) Skip(ctx context.Context, id string, a Actor, n game.Seat) error {
	return s.SkipAt(ctx, id, a, n, AnySeq)
}

// SkipAt is [Service.Skip] only after exactly seq moves, so that asking twice skips once.
func (s *Service) SkipAt(ctx context.Context, id string, a Actor, n game.Seat, seq int) error {
	return s.changeSeat(ctx, id, a, n, func(e *edit, seat *Seat) error {
		switch err := s.mayStepIn(e, a, n); {
		case err != nil:
			return err
		case seq != AnySeq && seq != e.before.Seq:
			return ErrStale
		case !e.before.WaitsFor(n) || seat.Name == "":
			return errNotWaited
		case e.Status == Waiting:
			seat.Drawing, seat.Invited = false, false
			return nil
		}
		seat.Skips++
		return e.forfeit()
	})
}

// SeatBot gives a free seat to a bot, or has a bot stand in for a person until [Service.Reclaim].
// A person may ask for their own, but not in a group, where it would play for their score, and not
// while their clock runs, which they could so wind back.
func (s *Service) SeatBot(ctx context.Context, id string, a Actor, n game.Seat, level bot.Level) error {
	if _, err := bot.ParseLevel(string(level)); err != nil {
		return err
	}
	return s.changeSeat(ctx, id, a, n, func(e *edit, seat *Seat) error {
		own := a.is(seat.Holder) && e.before.Group == "" && (e.Clock == 0 || n != e.before.Turn)
		switch err := s.mayStepIn(e, a, n); {
		case err != nil && !own:
			return err
		case e.Status == Over:
			return fault.ErrOver
		case seat.IsBot() && e.Status == Playing:
			return errNoPerson
		case seat.IsBot() || seat.Name == "":
			*seat = botSeat(n, level)
		default:
			seat.Bot, seat.StandIn, seat.HadStandIn, seat.Drawing, seat.Invited = level, true, true, false, false
		}
		return nil
	})
}

// Reclaim takes the actor's seat back from a bot.
func (s *Service) Reclaim(ctx context.Context, id string, a Actor, n game.Seat) error {
	return s.change(ctx, id, a, func(e *edit) error {
		n, err := e.ownSeat(a, n)
		if err == nil {
			e.reclaim(n)
		}
		return err
	})
}

func (e *edit) reclaim(n game.Seat) {
	if seat := &e.Seats[n-1]; e.Status != Over {
		e.restart = e.restart || seat.StandIn && n == e.before.Turn && e.Clock > 0
		seat.Bot, seat.StandIn, seat.Invited = "", false, false
	}
}

// Remove frees a seat before the start, as its holder may too. Later it resigns for the player, who loses the seat.
func (s *Service) Remove(ctx context.Context, id string, a Actor, n game.Seat) error {
	return s.changeSeat(ctx, id, a, n, func(e *edit, seat *Seat) error {
		switch {
		case !e.OwnedBy(a) && (e.Status != Waiting || !a.is(seat.Holder)):
			return ErrNotOwner
		case e.Status == Over:
			return fault.ErrOver
		case e.Status == Waiting && e.OneDevice:
			return errStarted
		case e.Status == Waiting:
			return e.vacate(n)
		}
		seat.Holder = Holder{}
		if !e.referee.Playing(n) {
			return nil
		}
		seat.Removed = true
		_, err := e.play(n, game.Resign)
		return err
	})
}

// vacate frees a seat. A maze that the player drew leaves too, or they could come back and walk it.
func (e *edit) vacate(n game.Seat) error {
	drew := e.Draw && e.Seats[n-1].Name != "" && !e.Seats[n-1].Drawing
	e.Seats[n-1] = Seat{}
	if !drew {
		return nil
	}
	kind := e.referee.kind
	preset, err := kind.Preset(e.Preset)
	if err != nil {
		return err
	}
	match, err := kind.Deal(numbers(len(e.Seats)), preset.With(len(e.Seats), e.Settings), e.rng(store.NewSecret()))
	if err != nil {
		return err
	}
	maze, _ := match.Record().Field(kind.DrawnBy(n, len(e.Seats)))
	return e.setField(maze.Key, maze.Value)
}

// Rename changes the name in a seat, for the owner or, outside a group, for its holder.
func (s *Service) Rename(ctx context.Context, id string, a Actor, n game.Seat, name string) error {
	name, err := CleanName(name)
	if err != nil {
		return err
	}
	return s.changeSeat(ctx, id, a, n, func(e *edit, seat *Seat) error {
		switch {
		case !e.OwnedBy(a) && (e.before.Group != "" || !a.is(seat.Holder)):
			return ErrNotOwner
		case seat.Name == "" || seat.IsBot():
			return errNoPerson
		case seat.Name != name:
			seat.Name = name
			e.Rewrites++
		}
		return nil
	})
}

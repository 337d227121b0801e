package table

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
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
		name, err := names.Clean(name)
		holder := NewActor(a.Guest, ticket.Token).Holder
		e.Seats[n-1], e.restart = Seat{Name: e.apart(n, name), Holder: holder, Help: e.Seats[n-1].Help, Drawing: e.Draw}, true
		e.nameBots()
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
		board, err := kind.OpenMaze(strings.NewReader(drawing))
		if err != nil {
			return err
		}
		key, maze := kind.DrawnBy(n, len(e.Seats)), board.Mazes[0].Drawing.String()
		if e.Status != Waiting {
			if old, _ := e.before.secret.Field(key); old.Value == maze && len(e.before.Secrets(a, n)) > 0 {
				return nil // the answer to the first try was lost
			}
			return errStarted
		}
		seat := &e.Seats[n-1]
		seat.Drawing, seat.Undrawn, seat.Invited, e.restart = false, false, false, true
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

// Remove frees a seat before the start, as its holder may too. Later it resigns for the player, who loses the seat.
func (s *Service) Remove(ctx context.Context, id string, a Actor, n game.Seat) error {
	return s.changeDrawnSeat(ctx, id, a, n, func(e *edit, seat *Seat) error {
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
		_, err := e.play(n, game.Resign, game.Removed)
		return err
	})
}

// vacate frees a seat. A maze that the player drew leaves too, or they could come back and walk it.
func (e *edit) vacate(n game.Seat) error {
	drew := e.Draw && e.Seats[n-1].Name != "" && !e.Seats[n-1].Drawing
	e.Seats[n-1] = Seat{Help: e.Seats[n-1].Help}
	if !drew {
		return nil
	}
	return e.redraw(cmp.Or(e.levels()...), n)
}

// redraw has the computer draw anew the mazes that are those seats' to draw, as well as a bot of a level plays.
func (e *edit) redraw(level bot.Level, seats ...game.Seat) error {
	kind := e.referee.kind
	if e.Supplied || !drawable(kind, len(e.Seats)) {
		return nil
	}
	preset, err := kind.Preset(e.Preset)
	if err != nil {
		return err
	}
	settings := kind.Against([]bot.Level{level}, preset.With(len(e.Seats), e.Settings))
	match, err := kind.Deal(numbers(len(e.Seats)), settings, e.rng(store.NewSecret()))
	if err != nil {
		return err
	}
	for _, n := range seats {
		maze, _ := match.Record().Field(kind.DrawnBy(n, len(e.Seats)))
		if err := e.setField(maze.Key, maze.Value); err != nil {
			return err
		}
	}
	return nil
}

// drawable reports whether each of so many seats has a maze that is its to draw.
func drawable(kind catalog.Game, seats int) bool {
	return kind.DrawnBy != nil && kind.DrawnBy(1, seats) != ""
}

// Rename changes the name in a seat, for the owner or, outside a group, for its holder.
func (s *Service) Rename(ctx context.Context, id string, a Actor, n game.Seat, name string) error {
	name, err := names.Clean(name)
	if err != nil {
		return err
	}
	return s.changeSeat(ctx, id, a, n, func(e *edit, seat *Seat) error {
		switch name := e.apart(n, name); {
		case !e.OwnedBy(a) && (e.before.Group != "" || !a.is(seat.Holder)):
			return ErrNotOwner
		case seat.Name == "" || seat.IsBot():
			return errNoPerson
		case seat.Name != name:
			seat.Name = name
			e.nameBots()
			e.Rewrites++
		}
		return nil
	})
}

package class

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

const (
	// awayAfter is the silence after which a pupil is given no seat. A tab in the background asks once a minute.
	awayAfter = 2 * time.Minute
	seeEvery  = 20 * time.Second
)

var (
	errNoPupil   = server.Refuse(http.StatusNotFound, fault.New("class.no-pupil", "there is no such player on the list"))
	errFull      = conflict(fault.New("class.full", "the list has %d players already; if you are one of them, give the same name as before", MaxPupils))
	errCrowd     = conflict(fault.New("class.crowd", "too many people are waiting to be let in; ask the organiser"))
	errNameTaken = conflict(fault.New("class.name-taken", "another player has that name"))
)

// named returns the index of the pupil who holds a name, or -1. It does not go by
// the stored keys, which an earlier release made in another way.
func named(pupils []store.Pupil, name string) int {
	key := names.Key(name)
	return slices.IndexFunc(pupils, func(p store.Pupil) bool { return !p.Knocking && names.Key(p.Name) == key })
}

// namesBeside lists the names that the classmates of a pupil hold.
func namesBeside(pupils []store.Pupil, id string) (held []string) {
	for _, p := range pupils {
		if !p.Knocking && p.ID != id {
			held = append(held, p.Name)
		}
	}
	return held
}

func isHere(p store.Pupil) bool {
	return p.Guest != "" && !p.Knocking && time.Since(time.UnixMilli(p.Seen)) < awayAfter
}

// see notes that the pupil who asks is here.
func (c *room) see(ctx context.Context) error {
	me, ok := c.me()
	if !ok || time.Since(time.UnixMilli(me.Seen)) < seeEvery {
		return nil
	}
	return c.server.db.SeePupil(ctx, me.ID, time.Now().UnixMilli())
}

// join adds the guest to the class. Under a name that is taken they knock, for the teacher to decide.
// One that only looks like a classmate's is another child's, and is told apart.
func (c *room) join(ctx context.Context, name string) error {
	if c.teaches() {
		return conflict(fault.New("class.teacher-joins", "you are the organiser here; to join as a player, open the link in a private window"))
	}
	return c.server.db.ChangePupils(ctx, c.ID, func(pupils []store.Pupil) ([]store.Pupil, error) {
		me := store.Pupil{ID: store.NewSecret(), Guest: c.guest, Name: name, Seen: time.Now().UnixMilli()}
		pupils = slices.DeleteFunc(pupils, func(p store.Pupil) bool { return p.Knocking && p.Guest == me.Guest })
		if me.Knocking = named(pupils, name) >= 0; !me.Knocking {
			me.Name = names.Apart(name, namesBeside(pupils, me.ID))
		}
		me.NameKey = names.Key(me.Name)
		alike := 0
		for _, p := range pupils {
			if p.Guest == me.Guest {
				return pupils, nil
			}
			if p.Knocking == me.Knocking {
				alike++
			}
		}
		switch {
		case alike < MaxPupils:
			return append(pupils, me), nil
		case me.Knocking:
			return nil, errCrowd
		default:
			return nil, errFull
		}
	})
}

// leave frees the guest's browser for another pupil. The name stays on the list with its results, to be come back to.
func (c *room) leave(ctx context.Context) error {
	me, ok := c.me()
	if !ok {
		return nil
	}
	if _, seated := c.placeOf(me); seated {
		return conflict(fault.New("class.seated", "you have a seat in this round; wait until it ends"))
	}
	if err := c.handOver(ctx, me, ""); err != nil {
		return err
	}
	return c.changePupil(ctx, me.ID, func(pupils []store.Pupil, i int) ([]store.Pupil, error) {
		if pupils[i].Knocking {
			return slices.Delete(pupils, i, i+1), nil
		}
		pupils[i].Guest = ""
		return pupils, nil
	})
}

func (c *room) changePupil(ctx context.Context, id string, change func(pupils []store.Pupil, i int) ([]store.Pupil, error)) error {
	return c.server.db.ChangePupils(ctx, c.ID, func(pupils []store.Pupil) ([]store.Pupil, error) {
		i := slices.IndexFunc(pupils, func(p store.Pupil) bool { return p.ID == id })
		if i < 0 {
			return nil, errNoPupil
		}
		return change(pupils, i)
	})
}

// admit lets a guest who knocks take the place of the pupil of that name, and their seats.
func (c *room) admit(ctx context.Context, knock store.Pupil) error {
	if !knock.Knocking {
		return nil
	}
	old := named(c.pupils, knock.Name)
	if old < 0 {
		// The name has come free meanwhile.
		return c.enrol(ctx, knock)
	}
	back := c.pupils[old]
	if err := c.handOver(ctx, back, knock.Guest); err != nil {
		return err
	}
	return c.changePupil(ctx, back.ID, func(pupils []store.Pupil, i int) ([]store.Pupil, error) {
		pupils[i].Guest, pupils[i].Seen = knock.Guest, knock.Seen
		return slices.DeleteFunc(pupils, func(p store.Pupil) bool { return p.ID == knock.ID }), nil
	})
}

// enrol lets a guest who knocks in as a new pupil, told apart from their namesake.
func (c *room) enrol(ctx context.Context, knock store.Pupil) error {
	if !knock.Knocking {
		return nil
	}
	as := *c
	as.guest = knock.Guest
	return as.join(ctx, names.Apart(knock.Name, namesBeside(c.pupils, knock.ID)))
}

// rename changes a name on the list and in the latest round, whose ranking is still on show.
func (c *room) rename(ctx context.Context, p store.Pupil, name string) error {
	name, err := names.Clean(name)
	if err != nil {
		return err
	}
	err = c.changePupil(ctx, p.ID, func(pupils []store.Pupil, i int) ([]store.Pupil, error) {
		if names.Taken(name, namesBeside(pupils, p.ID)) {
			return nil, errNameTaken
		}
		pupils[i].Name, pupils[i].NameKey = name, names.Key(name)
		return pupils, nil
	})
	if at, seated := c.round.placeOf(p); seated && err == nil {
		return c.server.Tables().Rename(ctx, at.ID, table.Admin, at.seat, name)
	}
	return err
}

// remove takes a pupil off the list and out of the round, or turns away one who knocks.
func (c *room) remove(ctx context.Context, p store.Pupil) error {
	var err error
	switch at, seated := c.placeOf(p); {
	case seated && c.tournament != nil:
		err = c.withdraw(ctx, p)
	case seated:
		err = c.unseat(ctx, at)
	}
	if err != nil {
		return err
	}
	return c.changePupil(ctx, p.ID, func(pupils []store.Pupil, i int) ([]store.Pupil, error) {
		return slices.Delete(pupils, i, i+1), nil
	})
}

// skip passes for a pupil who keeps their table waiting after seq moves.
func (c *room) skip(ctx context.Context, p store.Pupil, seq int) error {
	at, seated := c.placeOf(p)
	if !seated {
		return errNoRound
	}
	return c.server.Tables().SkipAt(ctx, at.ID, table.Admin, at.seat, seq)
}

// seatBot has a bot stand in for a pupil who has left a group, until they take the seat back.
func (c *room) seatBot(ctx context.Context, p store.Pupil) error {
	if c.tournament != nil {
		return errTournament
	}
	at, seated := c.placeOf(p)
	if !seated {
		return errNoRound
	}
	return c.server.Tables().SeatBot(ctx, at.ID, table.Admin, at.seat, bot.Easy)
}

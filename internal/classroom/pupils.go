package classroom

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

const (
	// awayAfter is the silence after which a pupil is given no seat. A tab in the background asks once a minute.
	awayAfter = 2 * time.Minute
	seeEvery  = 20 * time.Second
)

var (
	errNoPupil   = server.Refuse(http.StatusNotFound, fault.New("class.no-pupil", "there is no such pupil in this class"))
	errFull      = conflict(fault.New("class.full", "this class has %d pupils already; if you are one of them, give the same name as before", MaxPupils))
	errCrowd     = conflict(fault.New("class.crowd", "too many people are waiting to be let in; ask the teacher"))
	errNameTaken = conflict(fault.New("class.name-taken", "another pupil has that name"))
)

// nameKey is equal for two ways in which one child may type their name.
func nameKey(name string) string {
	return strings.ReplaceAll(strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " "))), "ё", "е")
}

// named returns the index of the pupil who holds a name, or -1.
func named(pupils []store.Pupil, key string) int {
	return slices.IndexFunc(pupils, func(p store.Pupil) bool { return !p.Knocking && p.NameKey == key })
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
	return c.server.Store().SeePupil(ctx, me.ID, time.Now().UnixMilli())
}

// join adds the guest to the class. Under a name that is taken they knock, for the teacher to decide.
func (c *room) join(ctx context.Context, name string) error {
	if c.teaches() {
		return conflict(fault.New("class.teacher-joins", "you teach this class; to try it as a pupil, open the link in a private window"))
	}
	me := store.Pupil{ID: store.NewSecret(), Guest: c.guest, Name: name, NameKey: nameKey(name), Seen: time.Now().UnixMilli()}
	return c.server.Store().ChangePupils(ctx, c.ID, func(pupils []store.Pupil) ([]store.Pupil, error) {
		pupils = slices.DeleteFunc(pupils, func(p store.Pupil) bool { return p.Knocking && p.Guest == me.Guest })
		me.Knocking = named(pupils, me.NameKey) >= 0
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

// leave frees the guest's browser for another pupil. The name stays on the list, to be come back to.
func (c *room) leave(ctx context.Context) error {
	me, ok := c.me()
	if !ok {
		return nil
	}
	if _, seated := c.placeOf(me); seated {
		return conflict(fault.New("class.seated", "you have a seat in this round; wait until it ends"))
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
	return c.server.Store().ChangePupils(ctx, c.ID, func(pupils []store.Pupil) ([]store.Pupil, error) {
		i := slices.IndexFunc(pupils, func(p store.Pupil) bool { return p.ID == id })
		if i < 0 {
			return nil, errNoPupil
		}
		return change(pupils, i)
	})
}

// admit lets a guest who knocks take the place of the pupil of that name, and their seat in the round.
func (c *room) admit(ctx context.Context, knock store.Pupil) error {
	if !knock.Knocking {
		return nil
	}
	old := named(c.pupils, knock.NameKey)
	if old < 0 {
		// The name has come free meanwhile.
		as := *c
		as.guest = knock.Guest
		return as.join(ctx, knock.Name)
	}
	back := c.pupils[old]
	if at, seated := c.placeOf(back); seated {
		if err := c.server.Tables().Reseat(ctx, at.ID, at.seat, knock.Guest); err != nil {
			return err
		}
	}
	return c.changePupil(ctx, back.ID, func(pupils []store.Pupil, i int) ([]store.Pupil, error) {
		pupils[i].Guest, pupils[i].Seen = knock.Guest, knock.Seen
		return slices.DeleteFunc(pupils, func(p store.Pupil) bool { return p.ID == knock.ID }), nil
	})
}

// rename changes a name on the list and in the latest round, whose ranking is still on show.
func (c *room) rename(ctx context.Context, p store.Pupil, name string) error {
	name, err := table.CleanName(name)
	if err != nil {
		return err
	}
	err = c.changePupil(ctx, p.ID, func(pupils []store.Pupil, i int) ([]store.Pupil, error) {
		if holder := named(pupils, nameKey(name)); holder >= 0 && holder != i {
			return nil, errNameTaken
		}
		pupils[i].Name, pupils[i].NameKey = name, nameKey(name)
		return pupils, nil
	})
	if at, seated := c.round.placeOf(p); seated && err == nil {
		return c.server.Tables().Rename(ctx, at.ID, table.Admin, at.seat, name)
	}
	return err
}

// remove takes a pupil off the list and out of the round, or turns away one who knocks.
func (c *room) remove(ctx context.Context, p store.Pupil) error {
	if at, seated := c.placeOf(p); seated {
		err := c.server.Tables().Remove(ctx, at.ID, table.Admin, at.seat)
		if errors.Is(err, fault.ErrOver) {
			err = c.server.Tables().Reseat(ctx, at.ID, at.seat, "")
		}
		if err != nil {
			return err
		}
	}
	return c.changePupil(ctx, p.ID, func(pupils []store.Pupil, i int) ([]store.Pupil, error) {
		return slices.Delete(pupils, i, i+1), nil
	})
}

// skip passes for a pupil who keeps their table waiting.
func (c *room) skip(ctx context.Context, p store.Pupil) error {
	at, seated := c.placeOf(p)
	if !seated {
		return errNoRound
	}
	return c.server.Tables().Skip(ctx, at.ID, table.Admin, at.seat)
}

// placeOf returns a pupil's seat in the round that is being played.
func (c *room) placeOf(p store.Pupil) (place, bool) {
	at, seated := c.round.placeOf(p)
	return at, seated && c.playing()
}

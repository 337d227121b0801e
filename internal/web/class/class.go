// Package class is a teacher's room: pupils join it by a code, and play
// rounds at sealed tables that all have the same maze.
// A tournament is a class whose rounds are paired and added up by its rules.
//
// A round knows which pupil sits where, and its tables know how they fare.
// Nobody owns the tables, so the teacher's screen, which may be a projector, has
// no secret to show, and only the end of the round unseals them.
package class

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/server"
)

// The limits.
const (
	MaxPupils  = 40
	MaxClasses = 50
	MaxRounds  = 200
	MaxTitle   = 60
)

const (
	// changeTime is the longest that one change may hold a class, and lockPatience the longest that the next waits.
	changeTime   = 30 * time.Second
	lockPatience = 10 * time.Second
	lockRetry    = 50 * time.Millisecond
)

// The refusals that a class shares with a tournament are worded to suit both.
var (
	errNoClass    = server.Refuse(http.StatusNotFound, fault.New("class.not-found", "there is nothing here: the link is wrong, or it has all been deleted"))
	errNotTeacher = server.Refuse(http.StatusForbidden, fault.New("class.not-teacher", "only the organiser may do that"))
	errBusy       = conflict(fault.New("class.busy", "your last request is still being carried out; try again in a moment"))
)

func conflict(err error) error { return server.Refuse(http.StatusConflict, err) }

// room is a class as one request found it.
type room struct {
	store.Class
	server handlers
	// guest is who asks, or "".
	guest  string
	pupils []store.Pupil
	// round is the latest, or nil before the first.
	round *round
	// tournament is nil for a plain class.
	tournament *tournament
	// history is all the rounds from the first. A plain class loads more than the latest only for its totals.
	history []*round
}

// find returns a class with neither pupils nor round.
func (h handlers) find(r *http.Request, id string) (*room, error) {
	guest, err := h.Guest(r)
	if err != nil {
		return nil, err
	}
	c := &room{server: h, guest: guest.ID}
	return c, c.read(r.Context(), id)
}

func (c *room) read(ctx context.Context, id string) (err error) {
	if c.Class, err = c.server.db.Class(ctx, id); errors.Is(err, store.ErrNotFound) {
		return errNoClass
	} else if err != nil {
		return err
	}
	c.tournament, err = readTournament(c.Tournament)
	return err
}

func (c *room) load(ctx context.Context) (err error) {
	if c.pupils, err = c.server.db.Pupils(ctx, c.ID); err != nil {
		return err
	}
	if c.tournament == nil {
		c.history, err = c.rounds(ctx, 1)
	} else if err = c.loadHistory(ctx); err == nil && c.tournament.Ended == 0 {
		// The rules are stored before the first round, so they are read after it.
		err = c.read(ctx, c.ID)
	}
	if err != nil || len(c.history) == 0 {
		return err
	}
	c.round = c.history[len(c.history)-1]
	return c.round.loadTables(ctx, c.pupils)
}

func (c *room) loadHistory(ctx context.Context) (err error) {
	c.history, err = c.rounds(ctx, MaxRounds)
	slices.Reverse(c.history)
	return err
}

// checkMember loads the pupils, and refuses a guest who is neither one of them nor the teacher.
func (c *room) checkMember(ctx context.Context) (err error) {
	if c.pupils, err = c.server.db.Pupils(ctx, c.ID); err != nil {
		return err
	}
	if me, joined := c.me(); !c.teaches() && (!joined || me.Knocking) {
		return errNotInClass
	}
	return nil
}

func (c *room) teaches() bool { return c.guest == c.Teacher }

// playing reports whether a round has begun and not ended.
func (c *room) playing() bool { return c.round != nil && c.round.Ended == 0 }

// me returns the pupil who asks.
func (c *room) me() (store.Pupil, bool) {
	i := slices.IndexFunc(c.pupils, func(p store.Pupil) bool { return c.guest != "" && p.Guest == c.guest })
	if i < 0 {
		return store.Pupil{}, false
	}
	return c.pupils[i], true
}

// change loads the class and runs do while nobody else may. A change touches
// many tables, so it is carried through even if the browser goes away.
func (c *room) change(ctx context.Context, do func(context.Context) error) error {
	unlock, err := c.lock(ctx)
	if err != nil {
		return err
	}
	return c.changeLocked(ctx, unlock, do)
}

func (c *room) changeLocked(ctx context.Context, unlock, do func(context.Context) error) error {
	ctx = context.WithoutCancel(ctx)
	limited, cancel := context.WithTimeout(ctx, changeTime)
	defer cancel()
	err := c.load(limited)
	if err == nil {
		err = do(limited)
	}
	return errors.Join(err, unlock(ctx))
}

func (c *room) tryLock(ctx context.Context) (unlock func(context.Context) error, err error) {
	return c.server.db.LockClass(ctx, c.ID, time.Now().Add(changeTime))
}

func (c *room) lock(ctx context.Context) (unlock func(context.Context) error, err error) {
	for range lockPatience / lockRetry {
		unlock, err := c.tryLock(ctx)
		if !errors.Is(err, store.ErrConflict) {
			return unlock, err
		}
		time.Sleep(lockRetry)
	}
	return nil, errBusy
}

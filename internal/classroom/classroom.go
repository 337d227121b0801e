// Package classroom is a teacher's room: pupils join it by a code, and play
// rounds at sealed tables that all have the same maze.
//
// The tables of a round are the truth about who sits where and how they fare.
// Nobody owns them, so the teacher's screen, which may be a projector, has no
// secret to show, and only the end of the round unseals them.
package classroom

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/store"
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

var (
	errNoClass    = server.Refuse(http.StatusNotFound, fault.New("class.not-found", "there is no such class"))
	errNotTeacher = server.Refuse(http.StatusForbidden, fault.New("class.not-teacher", "only the teacher may do that"))
	errBusy       = conflict(fault.New("class.busy", "the class is still busy with your last request; try again in a moment"))
)

func conflict(err error) error { return server.Refuse(http.StatusConflict, err) }

// room is a class as one request found it.
type room struct {
	store.Class
	server *server.Server
	// guest is who asks, or "".
	guest  string
	pupils []store.Pupil
	// round is the latest, or nil before the first.
	round *round
}

// find returns a class with neither pupils nor round.
func find(s *server.Server, r *http.Request, id string) (*room, error) {
	guest, err := s.Guest(r)
	if err != nil {
		return nil, err
	}
	class, err := s.Store().Class(r.Context(), id)
	if errors.Is(err, store.ErrNotFound) {
		err = errNoClass
	}
	return &room{Class: class, server: s, guest: guest.ID}, err
}

func (c *room) load(ctx context.Context) (err error) {
	if c.pupils, err = c.server.Store().Pupils(ctx, c.ID); err != nil {
		return err
	}
	rounds, err := c.rounds(ctx, 1)
	if err != nil || len(rounds) == 0 {
		return err
	}
	c.round = rounds[0]
	return c.round.loadTables(ctx)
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
	ctx = context.WithoutCancel(ctx)
	limited, cancel := context.WithTimeout(ctx, changeTime)
	defer cancel()
	if err = c.load(limited); err == nil {
		err = do(limited)
	}
	return errors.Join(err, unlock(ctx))
}

func (c *room) lock(ctx context.Context) (unlock func(context.Context) error, err error) {
	for range lockPatience / lockRetry {
		unlock, err := c.server.Store().LockClass(ctx, c.ID, time.Now().Add(changeTime))
		if !errors.Is(err, store.ErrConflict) {
			return unlock, err
		}
		time.Sleep(lockRetry)
	}
	return nil, errBusy
}

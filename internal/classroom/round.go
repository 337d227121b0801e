package classroom

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

const groupPrefix = "class/"

var (
	errNoRound = conflict(fault.New("class.no-round", "no round is being played"))
	errPlaying = conflict(fault.New("class.playing", "end the round first"))
	errNobody  = conflict(fault.New("class.nobody", "no pupil is here yet"))
)

// round is a stored round, read.
type round struct {
	store.Round
	plan    plan
	group   string
	service *table.Service
	// tables are in the order of their numbers, once loaded.
	tables []table.Summary
}

// place is a seat at one of a round's tables.
type place struct {
	table.Summary
	seat game.Seat
}

// classOfGroup returns the id of the class whose round a group of tables is.
func classOfGroup(group string) (id string, ok bool) {
	rest, ok := strings.CutPrefix(group, groupPrefix)
	id, _, _ = strings.Cut(rest, "/")
	return id, ok
}

func (c *room) newRound(row store.Round) *round {
	return &round{Round: row, group: fmt.Sprintf("%s%s/%d", groupPrefix, c.ID, row.Number), service: c.server.Tables()}
}

// rounds lists the latest rounds, the last first, without their tables.
func (c *room) rounds(ctx context.Context, most int) ([]*round, error) {
	rows, err := c.server.Store().Rounds(ctx, c.ID, most)
	rounds := make([]*round, len(rows))
	for i, row := range rows {
		rounds[i] = c.newRound(row)
		if err := json.Unmarshal([]byte(row.Plan), &rounds[i].plan); err != nil {
			return nil, fmt.Errorf("reading a round's plan: %w", err)
		}
		if format := rounds[i].plan.Format; format != planFormat {
			return nil, fmt.Errorf("a round's plan has format %d, and this program reads %d", format, planFormat)
		}
	}
	return rounds, err
}

func (r *round) loadTables(ctx context.Context) (err error) {
	r.tables, err = r.service.Group(ctx, r.group)
	return err
}

// placeOf returns a pupil's seat. A nil round has none.
func (r *round) placeOf(p store.Pupil) (place, bool) {
	if r == nil || p.Guest == "" {
		return place{}, false
	}
	for _, t := range r.tables {
		if seat := t.SeatOf(table.NewActor(p.Guest, "")); seat != 0 {
			return place{t, seat}, true
		}
	}
	return place{}, false
}

// each does something to all the tables at once, so that they share commits.
func (r *round) each(ctx context.Context, do func(context.Context, string, table.Actor) error) error {
	var group errgroup.Group
	for _, t := range r.tables {
		group.Go(func() error { return do(ctx, t.ID, table.Admin) })
	}
	return group.Wait()
}

// start begins the next round, and seats all who are here.
func (c *room) start(ctx context.Context, asked choice) error {
	number := 1
	if c.round != nil {
		number += c.round.Number
	}
	switch {
	case c.playing():
		return errPlaying
	case number > MaxRounds:
		return conflict(fault.New("class.rounds", "this class has played %d rounds; open a new one", MaxRounds))
	case !slices.ContainsFunc(c.pupils, isHere):
		return errNobody
	}
	p, err := settle(c.server.Games(), asked)
	if err != nil {
		return err
	}
	text, err := json.Marshal(p)
	if err != nil {
		return err
	}
	c.round = c.newRound(store.Round{Number: number, Plan: string(text), Started: time.Now().UnixMilli()})
	c.round.plan = p
	if err := c.server.Store().SaveRound(ctx, c.ID, c.round.Round); err != nil {
		return err
	}
	return c.seat(ctx)
}

// seat makes tables for the pupils who are here and have none, in groups drawn by lot.
func (c *room) seat(ctx context.Context) error {
	if !c.playing() {
		return errNoRound
	}
	r := c.round
	kind, err := c.server.Games().Find(r.plan.Game)
	if err != nil {
		return err
	}
	standing := slices.DeleteFunc(slices.Clone(c.pupils), func(p store.Pupil) bool {
		_, seated := r.placeOf(p)
		return seated || !isHere(p)
	})
	if r.plan.Size > 1 {
		newRandom().Shuffle(len(standing), func(i, j int) { standing[i], standing[j] = standing[j], standing[i] })
	}
	// One by one, since the order of creation numbers the tables.
	for _, pupils := range split(standing, r.plan.Size) {
		ticket, err := r.service.Create(ctx, table.Actor{}, r.plan.table(kind, r.group, pupils))
		if err == nil && r.Paused {
			err = r.service.Pause(ctx, ticket.ID, table.Admin)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *room) pause(ctx context.Context) error {
	return c.steer(ctx, func(r *round) error {
		r.Paused = true
		return r.each(ctx, r.service.Pause)
	})
}

func (c *room) resume(ctx context.Context) error {
	return c.steer(ctx, func(r *round) error {
		r.Paused = false
		return r.each(ctx, r.service.Resume)
	})
}

// end stops every table, and only then lets the maze out.
func (c *room) end(ctx context.Context) error {
	return c.steer(ctx, func(r *round) error {
		r.Paused, r.Ended = false, time.Now().UnixMilli()
		if err := r.each(ctx, r.service.End); err != nil {
			return err
		}
		return r.each(ctx, r.service.Unseal)
	})
}

// steer stores the round after its tables have changed, so that a change which failed halfway can be asked for again.
func (c *room) steer(ctx context.Context, change func(*round) error) error {
	if !c.playing() {
		return errNoRound
	}
	if err := change(c.round); err != nil {
		return err
	}
	return c.server.Store().SaveRound(ctx, c.ID, c.round.Round)
}

// close deletes the class.
func (c *room) close(ctx context.Context) error {
	if c.playing() {
		return errPlaying
	}
	return c.server.Store().DeleteClass(ctx, c.ID)
}

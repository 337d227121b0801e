package class

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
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
	// desks are in the order of the tables' numbers. So are the tables, once loaded.
	desks  []desk
	tables []roundTable
	// matches are a tournament's pairing, or the results of a plain class once the round has ended.
	matches []match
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
	rows, err := c.server.db.Rounds(ctx, c.ID, most)
	rounds := make([]*round, len(rows))
	for i, row := range rows {
		rounds[i] = c.newRound(row)
		if err := json.Unmarshal([]byte(row.Plan), &rounds[i].plan); err != nil {
			return nil, fmt.Errorf("reading a round's plan: %w", err)
		}
		if format := rounds[i].plan.Format; format != planFormat {
			return nil, fmt.Errorf("a round's plan has format %d, and this program reads %d", format, planFormat)
		}
		if err := json.Unmarshal([]byte(cmp.Or(row.Seating, "[]")), &rounds[i].desks); err != nil {
			return nil, fmt.Errorf("reading a round's seating: %w", err)
		}
		if err := json.Unmarshal([]byte(cmp.Or(row.Matches, "null")), &rounds[i].matches); err != nil {
			return nil, fmt.Errorf("reading a round's matches: %w", err)
		}
	}
	return rounds, err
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
	switch {
	case c.tournament != nil:
		return errTournament
	case c.playing():
		return errPlaying
	case c.round != nil && c.round.Number >= MaxRounds:
		return conflict(fault.New("class.rounds", "this class has played %d rounds; open a new one", MaxRounds))
	case !slices.ContainsFunc(c.pupils, isHere):
		return errNobody
	}
	p, err := settle(ctx, c.server.Server, asked)
	if err != nil {
		return err
	}
	if err := c.addRound(ctx, p, nil); err != nil {
		return err
	}
	return c.seat(ctx)
}

// addRound stores the next round, which has no tables yet.
func (c *room) addRound(ctx context.Context, p plan, matches []match) error {
	number := 1
	if c.round != nil {
		number += c.round.Number
	}
	text, err := json.Marshal(p)
	if err != nil {
		return err
	}
	c.round = c.newRound(store.Round{Number: number, Plan: string(text), Started: time.Now().UnixMilli()})
	c.round.plan, c.round.matches, c.history = p, matches, append(c.history, c.round)
	return c.save(ctx, c.round)
}

// seat makes tables for the pupils who are here and have none, in groups drawn by lot.
func (c *room) seat(ctx context.Context) error {
	if !c.playing() {
		return errNoRound
	}
	if c.tournament != nil {
		return c.seatLateComers(ctx)
	}
	r := c.round
	var standing []string
	for _, p := range c.pupils {
		if _, seated := r.placeOf(p); !seated && isHere(p) {
			standing = append(standing, p.ID)
		}
	}
	if r.plan.Size > 1 {
		catalog.SecretSource().Shuffle(len(standing), func(i, j int) { standing[i], standing[j] = standing[j], standing[i] })
	}
	// One by one, since the order of creation numbers the tables.
	for _, pupils := range split(standing, r.plan.Size) {
		if err := c.openTable(ctx, pupils, bot.Easy); err != nil {
			return err
		}
	}
	return c.save(ctx, r)
}

// openTable adds a table to the round, with the pupils who have those ids.
// Bots of a level take the seat of [theBot], and any more that the game needs.
func (c *room) openTable(ctx context.Context, ids []string, level bot.Level) error {
	r := c.round
	kind, err := c.server.Games().Find(r.plan.Game)
	if err != nil {
		return err
	}
	seats := slices.Repeat([]table.Sitter{{Bot: level}}, max(len(ids), kind.MinSeats))
	pupils := make([]string, len(seats))
	for i, id := range ids {
		if p, listed := c.pupil(id); listed {
			seats[i], pupils[i] = table.Sitter{Name: p.Name, Guest: p.Guest}, id
		}
	}
	ticket, err := r.service.Create(ctx, table.Actor{}, r.plan.table(kind, r.group, seats))
	if err != nil {
		return err
	}
	r.desks = append(r.desks, desk{Table: ticket.ID, Pupils: pupils})
	for _, seat := range seats {
		if seat.Guest != "" && c.tournament != nil {
			c.server.RoundBegins(c.ID, ticket.ID, seat.Guest)
		}
	}
	if r.Paused {
		return r.service.Pause(ctx, ticket.ID, table.Admin)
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
		if err := c.noteResults(ctx); err != nil {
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
	return c.save(ctx, c.round)
}

// close deletes the class.
func (c *room) close(ctx context.Context) error {
	if c.playing() {
		return errPlaying
	}
	return c.server.db.DeleteClass(ctx, c.ID)
}

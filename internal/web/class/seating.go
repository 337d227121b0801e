package class

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

// desk says which pupils sat at one table of a round. The table itself knows only their
// guests, and a guest is a browser, which one pupil after another may use. It is stored as JSON.
type desk struct {
	Table string `json:"table"`
	// Pupils has an id for each seat, or "".
	Pupils []string `json:"pupils"`
}

// roundTable is a table of a round that is still there.
type roundTable struct {
	table.Summary
	number int
	// pupils is its desk's list, and not a copy.
	pupils []string
}

// place is a seat at one of a round's tables.
type place struct {
	roundTable
	seat game.Seat
}

// loadTables reads a round's tables. The desk of one that was deleted stays, so the others keep their numbers.
func (r *round) loadTables(ctx context.Context, pupils []store.Pupil) error {
	tables, err := r.service.Group(ctx, r.group)
	r.tables = make([]roundTable, len(tables))
	for i, t := range tables {
		n := slices.IndexFunc(r.desks, func(d desk) bool { return d.Table == t.ID })
		if n < 0 {
			n, r.desks = len(r.desks), append(r.desks, desk{Table: t.ID})
		}
		if len(r.desks[n].Pupils) != len(t.Seats) {
			r.desks[n].Pupils = byName(t.Seats, pupils)
		}
		r.tables[i] = roundTable{t, n + 1, r.desks[n].Pupils}
	}
	return err
}

// byName finds the pupils of a table whose desk does not list them: one of release 0.1, or one made a moment ago.
func byName(seats []table.Seat, pupils []store.Pupil) []string {
	ids := make([]string, len(seats))
	for i, seat := range seats {
		if p := named(pupils, seat.Name); p >= 0 && seat.Guest != "" {
			ids[i] = pupils[p].ID
		}
	}
	return ids
}

// save stores a round with its desks and its matches.
func (c *room) save(ctx context.Context, r *round) error {
	seating, err := json.Marshal(r.desks)
	if err != nil {
		return err
	}
	matches, err := json.Marshal(r.matches)
	if err != nil {
		return err
	}
	r.Seating, r.Matches = string(seating), string(matches)
	return c.server.db.SaveRound(ctx, c.ID, r.Round)
}

// placesOf lists a pupil's seats: one for each game of their match. A nil round has none.
func (r *round) placesOf(p store.Pupil) (places []place) {
	if r == nil {
		return nil
	}
	for _, t := range r.tables {
		if i := slices.Index(t.pupils, p.ID); i >= 0 {
			places = append(places, place{t, game.Seat(i + 1)})
		}
	}
	return places
}

// placeOf returns a pupil's latest seat.
func (r *round) placeOf(p store.Pupil) (place, bool) {
	places := r.placesOf(p)
	if len(places) == 0 {
		return place{}, false
	}
	return places[len(places)-1], true
}

// placeOf returns a pupil's seat in the round that is being played.
func (c *room) placeOf(p store.Pupil) (place, bool) {
	at, seated := c.round.placeOf(p)
	return at, seated && c.playing()
}

// putOut resigns a game that is not over, and leaves the seat to nobody.
func (c *room) putOut(ctx context.Context, at place) error {
	err := c.server.Tables().Remove(ctx, at.ID, table.Admin, at.seat)
	if errors.Is(err, fault.ErrOver) {
		err = c.server.Tables().Reseat(ctx, at.ID, at.seat, "")
	}
	return err
}

// resign gives up the game of whoever asks, in their own name. Being put out would make it unrated, and so spare them the loss.
func (c *room) resign(ctx context.Context, at place) error {
	t, err := c.server.Tables().Get(ctx, at.ID)
	if err != nil || slices.Contains(t.Out, at.seat) {
		return err
	}
	_, err = c.server.Tables().Move(ctx, at.ID, table.NewActor(c.guest, ""), table.Move{Seat: at.seat, Seq: t.Seq, Action: game.Resign})
	if errors.Is(err, fault.ErrOver) {
		return nil
	}
	return err
}

// unseat takes a pupil out of the round that is being played, and so out of its ranking.
func (c *room) unseat(ctx context.Context, at place) error {
	if err := c.putOut(ctx, at); err != nil {
		return err
	}
	at.pupils[at.seat-1] = ""
	return c.save(ctx, c.round)
}

// handOver gives a pupil's seats in all rounds to the guest whom they now are, or for "" to nobody.
// So whoever has their old browser next can neither see those games as their own nor delete them.
func (c *room) handOver(ctx context.Context, p store.Pupil, guest string) error {
	rounds, err := c.rounds(ctx, MaxRounds)
	if err != nil {
		return err
	}
	var places []place
	for _, r := range rounds {
		if err := r.loadTables(ctx, c.pupils); err != nil {
			return err
		}
		sat := r.placesOf(p)
		places = append(places, sat...)
		// A seat that nobody holds can no longer be found by its name.
		if len(sat) > 0 && !strings.Contains(r.Seating, p.ID) {
			if err := c.save(ctx, r); err != nil {
				return err
			}
		}
	}
	var group errgroup.Group
	for _, at := range places {
		group.Go(func() error { return c.server.Tables().Reseat(ctx, at.ID, at.seat, guest) })
	}
	return group.Wait()
}

// ranks reports whether a seat is in the ranking. A bot's is not, nor that of a
// pupil who was removed from the round or has deleted their data.
func (t roundTable) ranks(seat int) bool {
	return t.Seats[seat].Guest != "" || t.pupils[seat] != "" && t.Seats[seat].Name != table.Forgotten
}

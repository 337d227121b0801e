package lobby

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

const (
	seats = 2
	// groupPrefix and a challenge's id are the group of its one table.
	groupPrefix = "challenge/"
)

// pace is a clock, with how long a challenge to such a game stays open. Strangers
// always play with a clock, since nobody is in charge of their table.
type pace struct {
	Name  string
	Clock int
	open  time.Duration
}

var paces = []pace{{"live", 60, 10 * time.Minute}, {"slow", 24 * 60 * 60, 3 * 24 * time.Hour}}

var (
	errGone = server.Refuse(http.StatusConflict, fault.New("lobby.gone", "sorry, this challenge has just been taken or has ended; take another, or post your own"))
	errOwn  = server.Refuse(http.StatusConflict, fault.New("lobby.own", "this challenge is your own; wait for somebody to take it"))
)

// post takes the place of the guest's last challenge, so that sending it twice leaves one.
func (l lobby) post(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Game, Preset string
		Clock        int
	}
	guest, err := l.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	kind, err := l.Games().Find(body.Game)
	if err != nil {
		return err
	}
	preset, err := kind.Preset(body.Preset)
	clock := cmp.Or(body.Clock, paces[0].Clock)
	i := slices.IndexFunc(paces, func(p pace) bool { return p.Clock == clock })
	switch {
	case err != nil:
		return err
	case !suits(kind, preset):
		return fault.New("lobby.preset", "a challenge is to an even game for two, which %q is not", preset.Name)
	case i < 0:
		return fault.New("lobby.clock", "a challenge has %d or %d seconds for a move, not %d", paces[0].Clock, paces[1].Clock, clock)
	}
	if err := cmp.Or(l.AllowCreation(r), l.checkRoom(r.Context(), guest)); err != nil {
		return err
	}
	standing, err := l.Tables().Rating(r.Context(), guest.ID, kind.Name)
	if err != nil {
		return err
	}
	now := l.now()
	c := store.Challenge{ID: store.NewSecret(), Poster: guest, Game: kind.Name, Preset: preset.Name, Clock: clock, Expires: now.Add(paces[i].open).UnixMilli()}
	if !standing.Provisional() {
		c.Rating = standing.Shown()
	}
	if err := l.db.PostChallenge(r.Context(), c, now.UnixMilli()); err != nil {
		return err
	}
	return l.list(w, r)
}

// checkRoom keeps the limit from which the tables of a group are free.
func (l lobby) checkRoom(ctx context.Context, guest store.Guest) error {
	return l.Tables().CheckRoom(ctx, table.NewActor(guest.ID, ""))
}

// withdraw answers with the board, from which a poster who came too late learns of the game.
func (l lobby) withdraw(w http.ResponseWriter, r *http.Request) error {
	guest, err := l.RequireGuest(r)
	if err == nil {
		err = l.db.WithdrawChallenge(r.Context(), guest.ID)
	}
	if err != nil {
		return err
	}
	return l.list(w, r)
}

func (l lobby) take(w http.ResponseWriter, r *http.Request) error {
	guest, err := l.RequireGuest(r)
	if err = cmp.Or(err, l.AllowCreation(r)); err != nil {
		return err
	}
	// A taker who hangs up halfway must not leave a challenge taken, and no game.
	ctx, id := context.WithoutCancel(r.Context()), r.PathValue("id")
	tableID, err := l.meet(ctx, id, guest)
	if errors.Is(err, store.ErrConflict) {
		// The answer to the first try may have been lost.
		t, found, err := l.tableOf(ctx, id)
		if err != nil || !found || !t.Knows(table.NewActor(guest.ID, "")) {
			return cmp.Or(err, errGone)
		}
		tableID = t.ID
	} else if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, map[string]string{"id": tableID})
}

// meet makes the table of an open challenge, or gives [store.ErrConflict]. The store lets only one taker through.
func (l lobby) meet(ctx context.Context, id string, taker store.Guest) (tableID string, err error) {
	now := l.now().UnixMilli()
	open, err := l.challenges(ctx, "", now)
	i := slices.IndexFunc(open, func(c store.Challenge) bool { return c.ID == id })
	switch {
	case err != nil || i < 0:
		return "", cmp.Or(err, store.ErrConflict)
	case open[i].Poster.ID == taker.ID:
		return "", errOwn
	}
	if err := l.checkRoom(ctx, taker); err != nil {
		return "", err
	}
	if err := l.db.TakeChallenge(ctx, id, now); err != nil {
		return "", err
	}
	ticket, err := l.Tables().Create(ctx, table.Actor{}, planFor(open[i], taker))
	if err != nil {
		// A commit that got no answer may have been made.
		if _, made, unknown := l.tableOf(ctx, id); !made && unknown == nil {
			err = errors.Join(err, l.db.ReopenChallenge(ctx, id))
		}
		return "", err
	}
	// The taker has a game now, and is no longer here to be called to another.
	if err := l.db.WithdrawChallenge(ctx, taker.ID); err != nil {
		l.Log().ErrorContext(ctx, "a taker's own challenge stays open", "cause", err)
	}
	return ticket.ID, nil
}

// planFor draws the seats by lot.
func planFor(c store.Challenge, taker store.Guest) table.Plan {
	sitters := []table.Sitter{{Name: c.Poster.Name, Guest: c.Poster.ID}, {Name: taker.Name, Guest: taker.ID}}
	if rand.IntN(seats) == 1 {
		slices.Reverse(sitters)
	}
	return table.Plan{Game: c.Game, Preset: c.Preset, Seats: sitters, Group: groupPrefix + c.ID, Options: table.Options{Clock: c.Clock}}
}

func (l lobby) tableOf(ctx context.Context, challenge string) (t table.Summary, found bool, err error) {
	if !store.IsSecret(challenge) {
		return t, false, nil
	}
	tables, err := l.Tables().Group(ctx, groupPrefix+challenge)
	if err != nil || len(tables) == 0 {
		return t, false, err
	}
	return tables[0], true, nil
}

func (l lobby) challengeOfTable(w http.ResponseWriter, r *http.Request) error {
	t, _, err := l.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, map[string]bool{"challenge": strings.HasPrefix(t.Group, groupPrefix)})
}

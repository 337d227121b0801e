package push

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/device/yield"
	"github.com/igroteka/igroteka/internal/table"
)

// occasion is what a guest is called for, and ends the key of its message.
type occasion string

const (
	yourTurn    occasion = "turn"
	roundBegins occasion = "round"
)

const (
	// A call waits for a page to open, or a quick player to move. A round's goes first, and so stands for its first turn.
	roundGrace = 3 * time.Second
	turnGrace  = 5 * time.Second
	// quiet is the least time between two calls of one guest to one table.
	quiet = time.Minute
)

type purpose struct {
	guest, table string
	occasion     occasion
}

// call is a notification that may turn out to be needless.
type call struct {
	purpose
	// event is a second subject whose pages tell the guest, or "".
	event string
	// arose is in Unix milliseconds.
	arose  int64
	cancel context.CancelFunc
}

// callToMove spares whoever plays with nobody else: their turn comes as soon as they have moved.
func (n *Notifier) callToMove(snap *table.Snapshot) {
	mover := snap.Seats[snap.Turn-1]
	another := func(s table.Seat) bool { return !s.IsBot() && s.Guest != mover.Guest }
	if mover.Guest != "" && slices.ContainsFunc(snap.Seats, another) {
		n.begin(&call{purpose: purpose{mover.Guest, snap.ID, yourTurn}}, turnGrace)
	}
}

func (n *Notifier) callToRound(event, table, guest string) {
	n.begin(&call{purpose: purpose{guest, table, roundBegins}, event: event}, roundGrace)
}

// begin pursues a call in the background, in place of an earlier one with the same purpose.
func (n *Notifier) begin(c *call, grace time.Duration) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.life.Err() != nil {
		return
	}
	if earlier := n.pending[c.purpose]; earlier != nil {
		earlier.cancel()
	}
	// Every move begins a call and most are overtaken, so through its grace a call has only a timer.
	timer := time.AfterFunc(grace, func() { n.takeUp(c) })
	c.arose, c.cancel, n.pending[c.purpose] = time.Now().UnixMilli(), func() { timer.Stop() }, c
}

func (n *Notifier) takeUp(c *call) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.life.Err() != nil || n.pending[c.purpose] != c {
		return
	}
	ctx, cancel := context.WithCancel(n.life)
	c.cancel = cancel
	n.work.Go(func() {
		defer n.end(c)
		if err := n.pursue(ctx, c); err != nil && ctx.Err() == nil {
			n.site.Log().Warn("a notification was not sent", "cause", err)
		}
	})
}

func (n *Notifier) end(c *call) {
	c.cancel()
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.pending[c.purpose] == c {
		delete(n.pending, c.purpose)
	}
}

// pursue looks at a call until it is made or is needless.
func (n *Notifier) pursue(ctx context.Context, c *call) error {
	for at := time.Now(); yield.Sleep(ctx, time.Until(at)); {
		subscriptions, err := n.db.Subscriptions(ctx, c.guest)
		if len(subscriptions) == 0 {
			return err
		}
		snap, away, err := n.weigh(ctx, c)
		if snap == nil {
			return err
		}
		now := time.Now()
		if at = away; at.After(now) {
			continue
		}
		earlier, err := n.db.NoteCall(ctx, c.guest, c.table, now.UnixMilli(), min(c.arose, now.Add(-quiet).UnixMilli()+1))
		switch {
		case err != nil || earlier >= c.arose:
			return err
		case earlier == 0:
			return n.sendAll(ctx, c, snap.Game, subscriptions)
		}
		at = time.UnixMilli(earlier).Add(quiet)
	}
	return nil
}

// weigh returns the call's table, or nil if the guest knows already or the news is no longer true.
// A page that was in view before the call may have died since, so only from the time away is the guest surely not looking.
func (n *Notifier) weigh(ctx context.Context, c *call) (snap *table.Snapshot, away time.Time, err error) {
	sightings, err := n.db.Sightings(ctx, c.guest)
	if err != nil {
		return nil, away, err
	}
	var expires int64
	for _, s := range sightings {
		if s.Subject != c.table && s.Subject != c.event {
			continue
		}
		if s.Seen > c.arose {
			return nil, away, nil
		}
		expires = max(expires, s.Expires)
	}
	switch snap, err = n.site.Tables().Get(ctx, c.table); {
	case errors.Is(err, table.ErrNotFound):
		return nil, away, nil
	case err != nil || !c.holdsAt(snap):
		return nil, away, err
	}
	return snap, time.UnixMilli(expires), nil
}

func (c *call) holdsAt(snap *table.Snapshot) bool {
	if c.occasion == roundBegins {
		return snap.Status != table.Over
	}
	return snap.Status == table.Playing && snap.WaitsFor(snap.SeatOf(table.NewActor(c.guest, "")))
}

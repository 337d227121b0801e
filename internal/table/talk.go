package table

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"github.com/igroteka/igroteka/game"
)

// A seat may make a few remarks in a row, and then one in a while.
const (
	remarkBurst = 3
	remarkEvery = 10 * time.Second
)

// Remark is something said at a table. It reaches whoever is watching, and is kept nowhere.
type Remark struct {
	Seat game.Seat `json:"seat"`
	// Phrase is the id of a set phrase. It has no spaces.
	Phrase string `json:"phrase"`
}

// Say passes a phrase from the actor's seat to the table's watchers on every node.
func (s *Service) Say(ctx context.Context, id string, a Actor, phrase string) error {
	t := s.hold(id)
	defer s.release(t)
	snap, err := s.current(ctx, t)
	if err == nil {
		err = snap.Admit(a)
	}
	if err != nil {
		return err
	}
	r := Remark{snap.SeatOf(a), phrase}
	switch {
	case r.Seat == 0 || snap.Seats[r.Seat-1].Removed:
		return ErrNoSeat
	case !t.allowRemark(r.Seat):
		return ErrTalkative
	}
	if err := s.store.Tell(ctx, id, fmt.Sprintf("%s %d %s", s.node, r.Seat, r.Phrase)); err != nil {
		return err
	}
	t.pass(r)
	return nil
}

// overhearRemark takes a remark from another node. It counts here too, so that a second node gives no second allowance.
func (s *Service) overhearRemark(id, word string) {
	var node string
	var r Remark
	if _, err := fmt.Sscanf(word, "%s %d %s", &node, &r.Seat, &r.Phrase); err != nil || node == s.node {
		return
	}
	if t := s.inMemory(id); t != nil && t.allowRemark(r.Seat) {
		t.pass(r)
	}
}

func (t *live) allowRemark(seat game.Seat) bool {
	t.watchMu.Lock()
	defer t.watchMu.Unlock()
	if t.remarks == nil {
		t.remarks = map[game.Seat]*rate.Limiter{}
	}
	if t.remarks[seat] == nil {
		t.remarks[seat] = rate.NewLimiter(rate.Every(remarkEvery), remarkBurst)
	}
	return t.remarks[seat].Allow()
}

func (t *live) pass(r Remark) {
	t.tellWatchers(func(w *Watch) {
		if w.listener != nil && w.Latest().SeatOf(w.actor) != 0 {
			w.listener.Heard(r)
		}
	})
}

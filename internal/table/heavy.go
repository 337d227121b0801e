package table

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/table/ration"
)

// longGame is the number of moves from which it takes milliseconds to go through a game.
const longGame = 1000

// Queue returns the node's one scheduler of heavy work.
func (s *Service) Queue() *ration.Queue { return s.queue }

// GoThrough does work that goes through so many moves of a game: at once for a short one, and otherwise in its turn.
func GoThrough[V any](ctx context.Context, s *Service, moves int, work func() (V, error)) (V, error) {
	if moves < longGame {
		return work()
	}
	return ration.Get(ctx, s.queue, ration.Brief, func(context.Context) (V, error) { return work() })
}

// dealInTurn is [Service.deal] as heavy work. A group's tables are one whole, so none of them is refused.
func (s *Service) dealInTurn(ctx context.Context, p Plan, owner Holder, seats []Seat) (*edit, error) {
	kind := ration.Brief
	if p.Group != "" {
		kind.Lane = ration.Owed
	}
	return ration.Get(ctx, s.queue, kind, func(ctx context.Context) (*edit, error) { return s.deal(ctx, p, owner, seats) })
}

// admitBots refuses a new game with bots to somebody who keeps too many at work already, since a bot's
// move in a running game is never refused. The game counts as theirs until done is called.
func (s *Service) admitBots(ctx context.Context, group string, seats []Seat) (done func(), err error) {
	if group != "" || !slices.ContainsFunc(seats, Seat.IsBot) {
		return func() {}, nil
	}
	return s.queue.Admit(ctx, ration.Idle)
}

// changeDrawnSeat is [Service.changeSeat] for a change that may have the computer draw mazes anew before the start.
func (s *Service) changeDrawnSeat(ctx context.Context, id string, a Actor, n game.Seat, change func(*edit, *Seat) error) error {
	snap, err := s.Get(ctx, id)
	if err != nil {
		return err
	}
	if snap.Status != Waiting || !drawable(snap.Kind, len(snap.Seats)) {
		return s.changeSeat(ctx, id, a, n, change)
	}
	// The table is locked meanwhile, so this job must not give way.
	return s.queue.Do(ctx, ration.Brief, func(context.Context) error { return s.changeSeat(ctx, id, a, n, change) })
}

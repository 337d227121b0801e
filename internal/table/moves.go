package table

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
)

// Seen names the position that a client acts on.
type Seen struct {
	Seq int
	// TakeBacks, if given, keeps a request that comes late from doing again what was taken back meanwhile.
	TakeBacks *int
}

func (e *edit) isAt(seen Seen) bool {
	return seen.Seq == e.referee.Seq() && (seen.TakeBacks == nil || *seen.TakeBacks == e.TakeBacks)
}

// Move is an action on the position that Seq and TakeBacks name, as in [Seen].
type Move struct {
	Seq       int
	TakeBacks *int
	Action    string
	// Seat chooses among several that the actor holds. The default is the one to move.
	Seat game.Seat
}

// Answer is how a game stood right after a move.
type Answer struct {
	Seq    int       `json:"seq"`
	Reply  string    `json:"reply"`
	Turn   game.Seat `json:"turn"`
	Status Status    `json:"status"`
}

func (r *referee) answer(l game.Line) Answer {
	a := Answer{Seq: r.Seq(), Reply: l.Reply, Turn: r.Turn(), Status: Playing}
	if r.Result() != game.Open {
		a.Status = Over
	}
	return a
}

// Move makes a move, and answers once it is durable. A move that was made
// already gets the same answer again, so it is always safe to repeat one.
func (s *Service) Move(ctx context.Context, id string, a Actor, m Move) (Answer, error) {
	var answer Answer
	m.Action = textfile.Fold(m.Action)
	err := s.change(ctx, id, a, func(e *edit) error {
		n, err := e.ownSeat(a, m.Seat)
		if err != nil {
			return err
		}
		var repeated bool
		if answer, repeated = e.repeat(a, n, m); repeated {
			return nil
		}
		resigning := m.Action == game.Resign
		if !e.isAt(Seen{m.Seq, m.TakeBacks}) && !resigning {
			return ErrStale
		}
		if err := e.running(); err != nil && (!resigning || e.Status != Playing) {
			return err
		}
		if !e.Verbs.Allow(m.Action) {
			return fault.New("table.verb", "%q is not in play at this table", fault.Clip(m.Action))
		}
		line, err := e.play(n, m.Action, "")
		if err != nil {
			return err
		}
		answer = e.referee.answer(line)
		e.reclaim(n)
		e.Seats[n-1].Missed = 0
		return e.botsAgree()
	})
	return answer, err
}

// repeat finds the answer to a move that is in the log already.
func (e *edit) repeat(a Actor, n game.Seat, m Move) (Answer, bool) {
	lines := e.referee.View().Lines
	i := -1
	if m.Action == game.Resign {
		i = slices.IndexFunc(lines, func(l game.Line) bool { return l.Seat == n && l.Action == game.Resign })
	}
	if i < 0 && m.Seq < e.referee.Seq() {
		i = lineOfMove(lines, m.Seq)
	}
	if i < 0 || !a.is(e.Seats[lines[i].Seat-1].Holder) || m.Seat != 0 && m.Seat != lines[i].Seat {
		return Answer{}, false
	}
	// Only the rules can say whether two spellings are the same action.
	then, err := e.referee.rewound(i)
	if err != nil {
		return Answer{}, false
	}
	line, err := then.Play(lines[i].Seat, m.Action)
	return then.answer(line), err == nil && line.Action == lines[i].Action
}

// play makes a move for anybody: a person, a bot or the clock.
func (e *edit) play(n game.Seat, action string, cause game.Cause) (game.Line, error) {
	seat := &e.Seats[n-1]
	takesTurn := n == e.referee.Turn() && action != game.OfferDraw
	line, err := e.referee.Apply(game.Line{Seat: n, Action: action, Hinted: seat.Hinted && takesTurn, Cause: cause})
	if err == nil && takesTurn {
		e.restart, seat.Hinted = true, false
		seat.HadStandIn = seat.HadStandIn || cause == game.StandIn
	}
	return line, err
}

// forfeit gives up the turn of the seat to move: by passing or, where the rules demand a move, by the first that they list.
func (e *edit) forfeit(cause game.Cause) error {
	n, action := e.referee.Turn(), game.Pass
	if legal := e.referee.Actions(n); !e.referee.NeedsRoll() && !slices.Contains(legal, action) {
		action = legal[0]
	}
	_, err := e.play(n, action, cause)
	return err
}

func (e *edit) botsAgree() error {
	if len(e.referee.Offers()) == 0 {
		return nil
	}
	for _, n := range bot.AgreeToDraw(e.referee.Match, e.levels()) {
		if _, err := e.play(n, game.OfferDraw, e.Seats[n-1].botCause()); err != nil {
			return err
		}
	}
	return nil
}

// atDevice refuses all but the holder of a running table on one device, who has seen how it stands.
func (e *edit) atDevice(a Actor, seen Seen) error {
	switch {
	case !e.Knows(a):
		return ErrNoSeat
	case !e.OneDevice:
		return fault.New("table.not-one-device", "that can be done only in a game on one device")
	case !e.isAt(seen):
		return ErrStale
	default:
		return e.running()
	}
}

// Roll types in the roll of a real die, for the next move.
func (s *Service) Roll(ctx context.Context, id string, a Actor, seen Seen, dice int) error {
	return s.change(ctx, id, a, func(e *edit) error {
		switch err := e.atDevice(a, seen); {
		case err != nil:
			return err
		case !e.RealDice:
			return fault.New("table.server-dice", "the server rolls the dice at this table")
		case dice != 0 && dice == e.referee.Dice():
			return nil
		}
		_, err := e.referee.Roll(dice)
		return err
	})
}

// Undo takes back the last thing that a person did on one device: a typed
// roll, or a move with the bots' moves that followed it.
func (s *Service) Undo(ctx context.Context, id string, a Actor, seen Seen) error {
	return s.change(ctx, id, a, func(e *edit) error {
		if err := e.atDevice(a, seen); err != nil {
			return err
		}
		for i, l := range slices.Backward(e.referee.View().Lines) {
			if l.IsRoll() && e.RealDice || !l.IsRoll() && !e.Seats[l.Seat-1].IsBot() {
				var err error
				e.referee, err = e.referee.rewound(i)
				e.Rewrites++
				e.TakeBacks++
				e.restart = true
				return err
			}
		}
		return fault.New("table.no-undo", "there is no move to take back")
	})
}

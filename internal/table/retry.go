package table

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/store"
)

// Retry is the place at which a person takes a finished game up again: in a seat, after so many moves.
type Retry struct {
	Seq  int       `json:"seq"`
	Seat game.Seat `json:"seat"`
}

// Retry makes a [Options.Practice] table that goes on from a place in a game whose secrets are everybody's.
// The actor sits there under the name, and bots in the other seats. A roll that lay on the
// table stays, and the later ones are new unless they were set. [Snapshot.RetryAt] tells how the place is understood.
func (s *Service) Retry(ctx context.Context, id string, a Actor, name string, wanted Retry) (Ticket, error) {
	past, err := s.Get(ctx, id)
	if err != nil {
		return Ticket{}, err
	}
	var at Retry
	match, err := GoThrough(ctx, s, past.Seq, func() (match *game.Match, err error) {
		match, at, err = past.resume(wanted)
		return match, err
	})
	if err != nil {
		return Ticket{}, err
	}
	if name, err = names.Clean(name); err != nil {
		return Ticket{}, err
	}
	if err := s.CheckRoom(ctx, a); err != nil {
		return Ticket{}, err
	}
	token := store.NewSecret()
	owner := NewActor(a.Guest, token).Holder
	st := newState(Setup{
		Game: past.Game, Preset: past.Preset, Custom: past.Custom, Supplied: past.Supplied,
		Options: Options{Help: past.HelpOf(at.Seat), Practice: true}, Owner: owner, Retry: at,
	})
	// What was drawn by hand bears no dates, so the scribe draws what was known by then.
	if !st.Help.Includes(catalog.Scribe) {
		st.Help = catalog.Scribe
	}
	for _, seat := range past.Seats {
		st.Seats = append(st.Seats, Seat{Bot: cmp.Or(seat.Bot, bot.Normal)})
	}
	st.Seats[at.Seat-1] = Seat{Name: name, Holder: owner}
	done, err := s.admitBots(ctx, "", st.Seats)
	if err != nil {
		return Ticket{}, err
	}
	defer done()
	st.tellApart()
	st.setHeader(match.Record().Header)
	r := &referee{Match: match, kind: past.Kind}
	st.Roll, st.Rolls, st.Verbs = r.lastRoll(), past.state.Rolls, past.state.Verbs
	snap, err := s.insert(ctx, &edit{state: st, referee: r}, "")
	if err != nil {
		return Ticket{}, err
	}
	return Ticket{ID: snap.ID, Seat: at.Seat, Token: token}, nil
}

// RetryAt returns the place that [Service.Retry] makes of a wanted one. Seat 0 is whichever is to move.
// Where the game was over, or the seat out of it, the place is before that seat's last move.
func (s *Snapshot) RetryAt(wanted Retry) (Retry, error) {
	_, at, err := s.resume(wanted)
	return at, err
}

func (s *Snapshot) resume(wanted Retry) (*game.Match, Retry, error) {
	switch {
	case !s.Revealed():
		return nil, wanted, ErrSecret
	case wanted.Seq < 0 || wanted.Seq > s.Seq:
		return nil, wanted, fault.New("table.retry-move", "a game can be tried again after 0 to %d of its moves, not %d", s.Seq, wanted.Seq)
	case wanted.Seat < 0 || int(wanted.Seat) > len(s.Seats):
		return nil, wanted, ErrSeatNumber(wanted.Seat, len(s.Seats))
	}
	header, lines := s.headerWithRoom(), s.View.Lines
	if i := lineOfMove(lines, wanted.Seq); i >= 0 {
		lines = lines[:i]
	}
	for {
		match, err := game.Replay(s.Kind.Rules, game.Record{Header: header, Lines: lines})
		if err != nil {
			return nil, wanted, err
		}
		if seat := cmp.Or(wanted.Seat, match.Turn()); len(lines) == 0 || match.Playing(seat) {
			return match, Retry{Seq: match.Seq(), Seat: seat}, nil
		}
		lines = beforeLastMove(lines, wanted.Seat)
	}
}

// headerWithRoom gives a game that ran out of moves as many again, so that a retry does not end where it begins.
func (s *Snapshot) headerWithRoom() game.Header {
	moves := 0
	for _, seat := range s.Seats {
		moves += seat.Moves
	}
	if limit, _ := s.secret.Limit(); moves == limit && s.Result == game.Draw {
		return s.secret.With(catalog.LimitKey, strconv.Itoa(min(2*limit, game.MaxMoves)))
	}
	return s.secret
}

// beforeLastMove cuts a game short of a seat's last move, or for 0 of anybody's.
func beforeLastMove(lines []game.Line, seat game.Seat) []game.Line {
	for i, l := range slices.Backward(lines) {
		if !l.IsRoll() && (seat == 0 || l.Seat == seat) {
			return lines[:i]
		}
	}
	return nil
}

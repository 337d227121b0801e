package table

import (
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/store"
)

// Snapshot is one committed version of a table. It never changes. Its fields
// are for everybody, and its methods give the secrets to those who may see them.
type Snapshot struct {
	Summary
	// Kind is the game that is played.
	Kind catalog.Game
	// View names a free seat by its number. Before the start its header is provisional.
	View game.View
	// Dice is the roll that the next move will use, or 0.
	Dice int
	// Offers lists the seats that offer a draw, and Out those that have left a game which goes on.
	Offers, Out []game.Seat
	// Version grows with every change, and Revision with those that are more than a move.
	Version, Revision int64
	// Since is when the table began to wait for what it waits for now.
	Since time.Time

	row   store.Table
	state *state
	// secret is the record's header, and actions are those of the seat to move.
	secret  game.Header
	actions []string
}

func newSnapshot(row store.Table, st *state, r *referee) *Snapshot {
	row.State = ""
	s := &Snapshot{
		Summary: st.summary(row), View: r.View(),
		Version: row.Version, Revision: row.Revision, Since: time.UnixMilli(row.Since),
		row: row, state: st, Kind: r.kind, secret: r.Record().Header,
	}
	names := st.Names()
	for i, name := range names {
		if name == "" {
			names[i] = s.View.Players[i]
		}
	}
	s.View.Players, s.secret.Players = names, names
	if st.Status != Playing {
		return s
	}
	s.Dice, s.Offers, s.actions = r.Dice(), r.Offers(), r.Actions(s.Turn)
	s.actions = slices.DeleteFunc(s.actions, func(action string) bool { return !st.Verbs.Allow(action) })
	for i := range st.Seats {
		if seat := game.Seat(i + 1); !r.Playing(seat) {
			s.Out = append(s.Out, seat)
		}
	}
	return s
}

// Actions lists all that a seat may do now.
func (s *Snapshot) Actions(seat game.Seat) []string {
	switch {
	case s.Status != Playing || seat < 1 || int(seat) > len(s.Seats) || slices.Contains(s.Out, seat):
		return nil
	case s.Paused:
		return []string{game.Resign}
	case s.WaitsFor(seat):
		return s.actions
	case slices.Contains(s.Offers, seat) || !s.state.Verbs.Allow(game.OfferDraw):
		return []string{game.Resign}
	default:
		return []string{game.OfferDraw, game.Resign}
	}
}

// NeedsDice reports whether the table waits for a real die's roll to be typed in.
func (s *Snapshot) NeedsDice() bool { return s.RealDice && s.Status == Playing && s.Dice == 0 }

// Revealed reports whether the secrets are everybody's.
func (s *Snapshot) Revealed() bool { return s.Status == Over && !s.Sealed }

// Record returns the whole game, if it is revealed or the actor is its host or [Admin].
func (s *Snapshot) Record(a Actor) (game.Record, bool) {
	if !s.Revealed() && !a.admin && (s.Host == "" || !s.OwnedBy(a)) {
		return game.Record{}, false
	}
	return game.Record{Header: s.secret, Lines: s.View.Lines, Result: s.View.Result}, true
}

// Text returns the game as a file: its [Snapshot.Record] if the actor may have that, and else its view.
func (s *Snapshot) Text(a Actor) string {
	if record, ok := s.Record(a); ok {
		return record.String()
	}
	return s.View.String()
}

// Secrets returns the header's fields that the actor may see from a seat: all
// of them with the [Snapshot.Record], or else the maze that is that seat's to draw.
func (s *Snapshot) Secrets(a Actor, seat game.Seat) []game.Field {
	if record, ok := s.Record(a); ok {
		return record.Fields
	}
	if s.Kind.DrawnBy == nil || s.Supplied || s.Sealed || !slices.Contains(s.Mine(a), seat) || s.Seats[seat-1].Drawing {
		return nil
	}
	// A seat that saw its maze before the start could leave, and take the seat that walks it.
	if field, ok := s.secret.Field(s.Kind.DrawnBy(seat, len(s.Seats))); ok && (s.Draw || s.Status != Waiting) {
		return []game.Field{field}
	}
	return nil
}

// Note returns the [Plan.Note]. It is for the program, which must judge who may see it.
func (s *Snapshot) Note() string { return s.state.Note }

// Commitment returns the SHA-256 of the seed, a newline and the header, from
// the start on. It is empty for practice, and for a game that was not played here.
func (s *Snapshot) Commitment() string {
	if s.Status == Waiting || s.Ending == Uploaded || s.Practice {
		return ""
	}
	return s.state.commitment()
}

// Reveal is what a [Snapshot.Commitment] was made of.
type Reveal struct {
	Seed   string `json:"seed"`
	Header string `json:"header"`
}

// Reveal returns nil until the table is [Snapshot.Revealed].
func (s *Snapshot) Reveal() *Reveal {
	if !s.Revealed() || s.Commitment() == "" {
		return nil
	}
	return &Reveal{Seed: s.state.Seed, Header: s.state.Header}
}

// botToMove reports whether the table waits for a bot.
func (s *Snapshot) botToMove() bool {
	return s.Turn != 0 && !s.Paused && s.Seats[s.Turn-1].Bot != "" && !s.NeedsDice()
}

// personPlays reports whether anybody but bots is still in the game.
func (s *Snapshot) personPlays() bool {
	for i, seat := range s.Seats {
		if seat.Bot == "" && !slices.Contains(s.Out, game.Seat(i+1)) {
			return true
		}
	}
	return false
}

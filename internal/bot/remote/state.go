package remote

import (
	"maps"
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
)

// The statuses of a table.
const (
	Waiting = "waiting"
	Playing = "playing"
	Over    = "over"
)

// State is a table as one seat is told of it. api/openapi.yaml explains the fields.
type State struct {
	Status     string
	Seq, Dice  int
	Turn, Seat game.Seat
	Actions    []string
	Result     string
	Offers     []game.Seat
	Out        []game.Seat
	Left       int64
	MyHelp     string
	Setup
	// Moves is the whole log, in a state from [Seat.Follow].
	Moves []Move
}

// Setup is what a socket sends only when it changes.
type Setup struct {
	Game            string
	Fields          map[string]string
	Clock           int
	Paused, Owner   bool
	Host            string
	Ending, Rematch string
	Seats           []Sitter
	ToDraw          []game.Seat
}

// Sitter is who is in a seat. A free one has no name.
type Sitter struct {
	Name                                         string
	Bot                                          bot.Level
	StandIn, Ready, Invited, Undrawn, LastChance bool
}

// Move is a move, with the roll that came right before it.
type Move struct {
	Seat          game.Seat
	Action, Reply string
	Dice          int
	Hinted        bool
	Cause         game.Cause
}

// View returns the game as everybody knows it.
func (s State) View() game.View {
	view := game.View{Header: game.Header{Game: s.Game}, Result: s.result()}
	for _, sitter := range s.Seats {
		view.Players = append(view.Players, sitter.Name)
	}
	for _, key := range slices.Sorted(maps.Keys(s.Fields)) {
		view.Fields = append(view.Fields, game.Field{Key: key, Value: s.Fields[key]})
	}
	rolled := false // and not used yet, as an offer or a resignation uses no roll
	for _, m := range s.Moves {
		if m.Dice != 0 {
			view.Lines, rolled = append(view.Lines, game.Line{Dice: m.Dice}), true
		}
		view.Lines = append(view.Lines, game.Line{Seat: m.Seat, Action: m.Action, Reply: m.Reply, Hinted: m.Hinted, Cause: m.Cause})
		rolled = rolled && (m.Action == game.OfferDraw || m.Action == game.Resign)
	}
	if s.Dice != 0 && !rolled {
		view.Lines = append(view.Lines, game.Line{Dice: s.Dice})
	}
	return view
}

func (s State) result() game.Result {
	if s.Result == game.Draw.String() {
		return game.Draw
	}
	winner, _ := strconv.Atoi(s.Result) // an open game has none
	return game.Win(game.Seat(winner))
}

// sound reports whether the state can be shown: it names no seat that the table lacks.
func (s State) sound() bool {
	seated := slices.Concat(s.Offers, s.Out, s.ToDraw)
	for _, m := range s.Moves {
		seated = append(seated, m.Seat)
	}
	if s.Status == Playing {
		seated = append(seated, s.Turn)
	}
	for _, seat := range []game.Seat{s.Turn, s.Seat, s.result().Winner()} {
		if seat != 0 {
			seated = append(seated, seat)
		}
	}
	outside := func(seat game.Seat) bool { return seat < 1 || int(seat) > len(s.Seats) }
	return slices.Contains([]string{Waiting, Playing, Over}, s.Status) && s.Seq == len(s.Moves) && !slices.ContainsFunc(seated, outside)
}

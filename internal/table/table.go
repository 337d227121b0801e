// Package table seats people and bots at games, and is the only writer of
// them. It rolls the dice, keeps the clocks and the secrets, and knows no game
// by name.
//
// The database is the truth, and a table in memory is a copy. Every change is
// an edit of one version that is committed as the next, so equal nodes can
// serve one table: the loser of a race reads what it missed and tries again.
package table

import (
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/stats/glicko"
	"github.com/igroteka/igroteka/internal/store"
)

// Status is the stage that a table is at.
type Status string

// A table waits until every seat is ready.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "over"
)

// Ending says why a table is over, where the rules did not end its game.
type Ending string

// The endings.
const (
	Stopped   Ending = "stopped"
	Cancelled Ending = "cancelled"
	Uploaded  Ending = "uploaded"
)

// Options are the choices for a table that are no part of its game's rules.
type Options struct {
	// Clock is the seconds for each move, or 0.
	Clock int `json:"clock,omitzero"`
	// Help is that of each seat which has none of its own. It defaults to [catalog.Preset.UsualHelp].
	Help catalog.Help `json:"help,omitzero"`
	// Draw has the players draw their mazes, in a game where they can.
	Draw bool `json:"draw,omitzero"`
	// OneDevice says that one holder has every person's seat, and may take moves back.
	OneDevice bool `json:"oneDevice,omitzero"`
	// RealDice has the rolls typed in, on one device.
	RealDice bool `json:"realDice,omitzero"`
	// Sealed keeps the secrets after the end, until [Service.Unseal].
	Sealed bool `json:"sealed,omitzero"`
	// NoHints refuses hints even against bots.
	NoHints bool `json:"noHints,omitzero"`
	// Practice says that the game counts for nothing: no award, no result, no choice
	// of the next opponent. It has no rematch, and makes no [Snapshot.Commitment].
	Practice bool `json:"practice,omitzero"`
	// Unlisted keeps the table out of [Service.Unfinished] and [Service.Finished], for a maker who has a list of its own.
	Unlisted bool `json:"unlisted,omitzero"`
}

// Holder is whom a seat or a table belongs to: a guest, a token's bearer, or both.
type Holder struct {
	Guest     string `json:"guest,omitzero"`
	TokenHash string `json:"tokenHash,omitzero"`
}

// Seat is a place at a table. A free one has no name.
type Seat struct {
	Name string `json:"name,omitzero"`
	Holder
	// Help is the seat's own, if it has any. See [Setup.HelpOf].
	Help catalog.Help `json:"help,omitzero"`
	// Bot is the level that plays the seat now.
	Bot bot.Level `json:"bot,omitzero"`
	// StandIn says that the bot plays for a person, and HadStandIn that one has made a move for them.
	StandIn    bool `json:"standIn,omitzero"`
	HadStandIn bool `json:"hadStandIn,omitzero"`
	// Removed says that the owner put the player out of a running game.
	Removed bool `json:"removed,omitzero"`
	// Invited is a seat kept for a person who has not yet agreed to a rematch.
	Invited bool `json:"invited,omitzero"`
	// Drawing says that the seat has yet to hand in its maze.
	Drawing bool `json:"drawing,omitzero"`
	// Undrawn says that the table stopped waiting for the person's maze, and took the computer's.
	Undrawn bool `json:"undrawn,omitzero"`
	// Missed counts the times in a row that the clock ran out, and Skips all turns passed for the player.
	Missed int `json:"missed,omitzero"`
	Skips  int `json:"skips,omitzero"`
	// Hints counts the moves for which a hint was given. Hinted marks the next one.
	Hints  int  `json:"hints,omitzero"`
	Hinted bool `json:"hinted,omitzero"`
	// Moves, which leaves out draw offers, and Resigned are set at the end.
	Moves    int  `json:"moves,omitzero"`
	Resigned bool `json:"resigned,omitzero"`
	// Rating is the player's at the start of a rated game. Stake is set if they then made it unrated.
	Rating glicko.Rating `json:"rating,omitzero"`
	Stake  Stake         `json:"stake,omitzero"`
}

// Ready reports whether the game need not wait for the seat.
func (s Seat) Ready() bool { return s.Name != "" && !s.Invited && !s.Drawing }

// IsBot reports whether the seat is a bot's own, and not a person's.
func (s Seat) IsBot() bool { return s.Bot != "" && !s.StandIn }

// TimedOut reports whether the clock has put the player out.
func (s Seat) TimedOut() bool { return s.Missed >= MaxMissed }

// LastChance reports whether the clock puts the player out if it runs out once more.
func (s Seat) LastChance() bool { return s.Missed == MaxMissed-1 }

// botCause is the cause of a move that the seat's bot makes.
func (s Seat) botCause() game.Cause {
	if s.StandIn {
		return game.StandIn
	}
	return ""
}

// Setup is all about a table that is neither a secret nor a move.
type Setup struct {
	Game   string `json:"game"`
	Preset string `json:"preset,omitzero"`
	// Custom says that the settings differ from the preset's, and Supplied
	// that whoever made the table gave it a secret, such as the maze.
	Custom   bool `json:"custom,omitzero"`
	Supplied bool `json:"supplied,omitzero"`
	Options
	Owner Holder `json:"owner"`
	// Host is the owner's name if they hold no seat and see the secrets.
	Host   string `json:"host,omitzero"`
	Seats  []Seat `json:"seats"`
	Status Status `json:"status"`
	Paused bool   `json:"paused,omitzero"`
	// Result, Ending and Ended, in Unix milliseconds, are set at the end.
	Result game.Result `json:"result,omitzero"`
	Ending Ending      `json:"ending,omitzero"`
	Ended  int64       `json:"ended,omitzero"`
	// Rated says that the game began as a rated one. Unrated is the first reason why it is none, from the start on.
	Rated   bool    `json:"rated,omitzero"`
	Unrated Unrated `json:"unrated,omitzero"`
	// Retry is where the table took up a finished game, if it did.
	Retry Retry `json:"retry,omitzero"`
	// Rematch is the id of the table that follows this one.
	Rematch string `json:"rematch,omitzero"`
	// Rewrites counts the changes to what was already told: moves taken back, and new names.
	Rewrites int `json:"rewrites,omitzero"`
	// TakeBacks counts the former alone, since a new name makes no move stale.
	TakeBacks int `json:"takeBacks,omitzero"`
}

// Summary is a table as a list shows it. It must not be changed.
type Summary struct {
	ID, Group string
	*Setup
	Seq int
	// Turn is 0 unless the game is being played.
	Turn    game.Seat
	Updated time.Time
}

// Actor is who asks. The zero Actor is a spectator.
type Actor struct {
	Holder
	admin bool
}

// Admin is the program itself, which may do whatever a table's owner may. It holds no seat.
var Admin = Actor{admin: true}

// NewActor returns the actor with a guest's id and a token. Either may be empty.
func NewActor(guest, token string) Actor {
	a := Actor{Holder: Holder{Guest: guest}}
	if token != "" {
		a.TokenHash = store.Hash(token)
	}
	return a
}

// is goes by the token if there is one, so that a program can act for one seat whatever cookie it carries.
func (a Actor) is(h Holder) bool {
	if a.TokenHash != "" {
		return a.TokenHash == h.TokenHash
	}
	return a.Guest != "" && a.Guest == h.Guest
}

// Mine lists the seats that the actor holds.
func (s *Setup) Mine(a Actor) []game.Seat {
	var mine []game.Seat
	for i, seat := range s.Seats {
		if a.is(seat.Holder) {
			mine = append(mine, game.Seat(i+1))
		}
	}
	return mine
}

// OwnedBy reports whether the actor is in charge of the table.
func (s *Setup) OwnedBy(a Actor) bool { return a.admin || a.is(s.Owner) }

// Knows reports whether the actor is the owner or a player.
func (s *Setup) Knows(a Actor) bool {
	return s.OwnedBy(a) || slices.ContainsFunc(s.Seats, func(seat Seat) bool { return a.is(seat.Holder) })
}

// Admit refuses a token that is not one of this table's.
func (s *Setup) Admit(a Actor) error {
	if a.TokenHash != "" && !s.Knows(a) {
		return ErrBadToken
	}
	return nil
}

// Names lists the players, with "" for a free seat.
func (s *Setup) Names() []string {
	names := make([]string, len(s.Seats))
	for i, seat := range s.Seats {
		names[i] = seat.Name
	}
	return names
}

// levels lists the bots that play the seats now, with "" for a person.
func (s *Setup) levels() []bot.Level {
	levels := make([]bot.Level, len(s.Seats))
	for i, seat := range s.Seats {
		levels[i] = seat.Bot
	}
	return levels
}

// MayHint reports whether the actor is the only person at the table, and so may ask for hints.
func (s *Setup) MayHint(a Actor) bool {
	mine := s.Mine(a)
	if len(mine) != 1 || s.NoHints {
		return false
	}
	for i, seat := range s.Seats {
		if game.Seat(i+1) != mine[0] && !seat.IsBot() {
			return false
		}
	}
	return true
}

// SeatOf returns the seat that the actor plays now: of several, the one that
// the table waits for. It is 0 for a spectator.
func (s *Summary) SeatOf(a Actor) game.Seat {
	var first game.Seat
	for i := range s.Seats {
		switch seat := game.Seat(i + 1); {
		case !a.is(s.Seats[i].Holder):
		case s.WaitsFor(seat):
			return seat
		case first == 0:
			first = seat
		}
	}
	return first
}

// WaitsFor reports whether the table cannot go on without the person in that seat.
func (s *Summary) WaitsFor(seat game.Seat) bool {
	switch {
	case seat < 1 || int(seat) > len(s.Seats) || s.Seats[seat-1].Bot != "":
		return false
	case s.Status == Waiting:
		return !s.Seats[seat-1].Ready()
	default:
		return seat == s.Turn && !s.Paused
	}
}

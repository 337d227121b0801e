// Package narrate words moves, replies and results as sentences, for the
// terminal, the browser and the spoken host alike. The Russian ones are in the
// present tense, which needs no gender, but for the host's traditional words,
// which are the same for everybody.
package narrate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
)

// nearLimit is how many moves before the limit, for each seat, players begin to be told of it.
const nearLimit = 20

// Narrator words one game. What a function is nil for, or answers with "", is
// told in the record's own words, so the zero Narrator suits any game.
type Narrator struct {
	// Move tells one of the game's own moves, with its reply. A pass that has a reply is one of them.
	Move func(lang i18n.Lang, h game.Header, l game.Line) string
	// Label names one of the game's own actions.
	Label func(lang i18n.Lang, action string) string
	// Ending names how the game's own rules ended it, for the message "end.NAME".
	Ending func(v game.View, last game.Line) string
	// Cue says how a move sounds and looks.
	Cue func(l game.Line) Cue
}

// Line tells a move with its reply, or a roll: "Ann goes up. A wall."
func (n Narrator) Line(lang i18n.Lang, h game.Header, l game.Line) string {
	if own := "say." + l.Action + "." + string(l.Cause); l.Cause != "" && l.Reply == "" && lang.Has(own) {
		return lang.T(own, "Name", Name(h, l.Seat))
	}
	return WithCause(lang, n.asPlayed(lang, h, l), l.Cause)
}

// WithCause adds to a sentence about a move that the player did not make it, if so.
func WithCause(lang i18n.Lang, sentence string, cause game.Cause) string {
	if cause == "" {
		return sentence
	}
	return sentence + " " + lang.T("say.cause."+string(cause))
}

func (n Narrator) asPlayed(lang i18n.Lang, h game.Header, l game.Line) string {
	switch {
	case l.IsRoll():
		return lang.T("say.dice", "Roll", l.Dice)
	case isShared(l.Action) && l.Reply == "":
		return lang.T("say."+l.Action, "Name", Name(h, l.Seat))
	case n.Move != nil:
		if told := n.Move(lang, h, l); told != "" {
			return told
		}
	}
	_, move, _ := strings.Cut(l.String(), " ")
	return Name(h, l.Seat) + ": " + move
}

// CueOf returns a move's cue, or "" if it has none.
func (n Narrator) CueOf(l game.Line) Cue {
	if n.Cue == nil {
		return ""
	}
	return n.Cue(l)
}

// Action labels an action, as on a button: "Go up".
func (n Narrator) Action(lang i18n.Lang, action string) string {
	switch {
	case isShared(action):
		return lang.T("do." + action)
	case n.Label != nil:
		return cmp.Or(n.Label(lang, action), action)
	default:
		return action
	}
}

// Result tells how a game ended and why, or returns "" while it is open.
func (n Narrator) Result(lang i18n.Lang, v game.View) string {
	if v.Result == game.Open {
		return ""
	}
	var last game.Line
	if len(v.Lines) > 0 {
		last = v.Lines[len(v.Lines)-1]
	}
	key := "end." + n.ending(v, last)
	if own := key + "." + string(last.Cause); last.Cause != "" && lang.Has(own) {
		key = own
	}
	// Whoever plays alone has beaten nobody.
	if alone := key + ".alone"; v.Seats() == 1 && lang.Has(alone) {
		key = alone
	}
	told := []string{lang.T(key, "Name", Name(v.Header, v.Result.Winner()), "Loser", Name(v.Header, last.Seat))}
	for i, name := range v.Players {
		if slices.ContainsFunc(v.Lines, func(l game.Line) bool { return l.Cause == game.StandIn && int(l.Seat) == i+1 }) {
			told = append(told, lang.T("end.stand-in", "Name", name))
		}
	}
	return strings.Join(told, " ")
}

func (n Narrator) ending(v game.View, last game.Line) string {
	var own string
	if n.Ending != nil {
		own = n.Ending(v, last)
	}
	switch drawn, alone := v.Result == game.Draw, v.Seats() == 1; {
	case drawn && alone && (last.Action == game.Resign || last.Action == game.OfferDraw):
		return "gave-up"
	case drawn && last.Action == game.OfferDraw:
		return "agreed"
	case !drawn && last.Action == game.Resign:
		return "resigned"
	case own != "":
		return own
	case !drawn:
		return "win"
	case movesLeft(v) <= 0:
		return "limit"
	default:
		return "draw"
	}
}

// Limit tells how many moves an open game has left, or returns "" while its limit is far off.
func Limit(lang i18n.Lang, v game.View) string {
	if limit, _ := v.Limit(); limit-len(v.Lines) > nearLimit*v.Seats() {
		return "" // with no need to count the moves of a long game
	}
	switch left := movesLeft(v); {
	case v.Result != game.Open || left > nearLimit*v.Seats():
		return ""
	case v.Seats() == 1:
		return lang.N("say.limit.alone", left)
	default:
		return lang.N("say.limit", left)
	}
}

func movesLeft(v game.View) int {
	left, _ := v.Limit()
	for _, l := range v.Lines {
		if l.Counts() {
			left--
		}
	}
	return left
}

// Name returns a seat's player.
func Name(h game.Header, seat game.Seat) string {
	if seat < 1 || int(seat) > h.Seats() {
		return strconv.Itoa(int(seat))
	}
	return h.Players[seat-1]
}

func isShared(action string) bool {
	return action == game.Pass || action == game.Resign || action == game.OfferDraw
}

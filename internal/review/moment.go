package review

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/narrate"
)

// Kind names what a moment is about. Its words are the message "review.KIND".
type Kind string

// The kinds. KnownWall is in Duel as well as in Labyrinth.
const (
	KnownWall    Kind = "known-wall"
	KnownRobbers Kind = "known-robbers"
	MissedExit   Kind = "missed-exit"
	SureHit      Kind = "sure-hit"
	Stolen       Kind = "stolen"
	Robbed       Kind = "robbed"
	Joined       Kind = "joined"
	JoinedOwn    Kind = "joined-own"
	Pinned       Kind = "pinned"

	DeadEnd   Kind = "dead-end"
	WrongTurn Kind = "wrong-turn"

	Mistake  Kind = "mistake"
	GoodLuck Kind = "good-luck"
	BadLuck  Kind = "bad-luck"
)

// Moment is a move that mattered.
type Moment struct {
	Kind Kind
	// Line is the move's index in the record's lines.
	Line int
	// Move numbers it from 1, rolls and draw offers aside.
	Move int
	// Seat is whom it is about, and Other a second player, or 0.
	Seat, Other game.Seat
	// Dir is the way of the wall, the robbers, the exit, the shot or the turn.
	Dir grid.Dir
	// Count is the bumps lost in Duel, or the points of chance in Roaches.
	Count int
	// Better is the action that a Mistake passed over.
	Better string

	weight int
}

// Text words the moment as a sentence or two. It leaves the move's number to the caller.
func (m Moment) Text(lang i18n.Lang, h game.Header) string {
	words := []any{"Name", narrate.Name(h, m.Seat), "Dir", lang.Dir(m.Dir), "Side", lang.T("say.side." + m.Dir.String())}
	if m.Other != 0 {
		words = append(words, "Other", narrate.Name(h, m.Other))
	}
	if m.Better != "" {
		words = append(words, "Better", narrate.Action(lang, h.Game, m.Better))
	}
	if m.Count > 0 {
		return lang.N("review."+string(m.Kind), m.Count, words...)
	}
	return lang.T("review."+string(m.Kind), words...)
}

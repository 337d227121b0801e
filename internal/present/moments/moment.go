package moments

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

// Kind names what a moment is about. Its words are the message "review.KIND".
type Kind string

// The kinds that more than one game may have. A kit adds its own.
const (
	KnownWall Kind = "known-wall"
	Mistake   Kind = "mistake"
	GoodLuck  Kind = "good-luck"
	BadLuck   Kind = "bad-luck"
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
	// Count is what was lost or gained, such as bumps or points of chance.
	Count int
	// Better is the action that a Mistake passed over.
	Better string
	// Outcome says that the moment is best seen after its move. The others are
	// about a choice, and are shown as the player saw it.
	Outcome bool
	// Weight ranks it among the game's moments.
	Weight int
}

// Text words the moment as a sentence or two. It leaves the move's number to the caller.
func (m Moment) Text(lang i18n.Lang, narrator narrate.Narrator, h game.Header) string {
	words := []any{"Name", narrate.Name(h, m.Seat), "Dir", lang.Dir(m.Dir), "Side", narrate.Side(lang, m.Dir)}
	if m.Other != 0 {
		words = append(words, "Other", narrate.Name(h, m.Other))
	}
	if m.Better != "" {
		words = append(words, "Better", narrator.Action(lang, m.Better))
	}
	if m.Count > 0 {
		return lang.N("review."+string(m.Kind), m.Count, words...)
	}
	return lang.T("review."+string(m.Kind), words...)
}

package narrate

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
)

// Reason says why a move is worth making, in no language yet. The zero Reason
// says that there is nothing simple to tell.
type Reason struct {
	// Kind names the message "why.GAME.KIND".
	Kind string
	// Count is the number in the message, if it has one.
	Count int
}

// Reasoner finds the most telling thing that a view shows to be true of a legal
// action of the seat to move. What is not certain, it words with "may".
// It speaks of no action that is not in play at the table.
type Reasoner func(ctx context.Context, view game.View, action string, inPlay func(action string) bool) (Reason, error)

// Tell words a reason in a game as one sentence.
func (r Reason) Tell(lang i18n.Lang, gameName string) string {
	switch key := "why." + gameName + "." + r.Kind; {
	case r.Kind == "":
		return lang.T("hint.no-reason")
	case r.Count > 0:
		return lang.N(key, r.Count)
	default:
		return lang.T(key)
	}
}

package duelbot

import "math"

// habits is what one game has shown of a maze's author: how the doors turned out
// that carry a corridor straight on, and those that turn off it.
type habits struct{ straightOn, turning tally }

// tally counts the tried doors of one kind.
type tally struct{ open, walled int }

func (h *habits) note(straight, walled bool) {
	kind := &h.turning
	if straight {
		kind = &h.straightOn
	}
	if walled {
		kind.walled++
	} else {
		kind.open++
	}
}

// straightness says how much likelier a straight corridor has been than a bend.
func (h *habits) straightness() float64 {
	return math.Sqrt(h.straightOn.odds() / h.turning.odds())
}

// doubt is added to both counts of a tally, so that the first few doors say little.
const doubt = 8

// odds are those that a door of this kind is open. The rounding orders equal
// leads, so a finer one would change the moves of a seed.
func (t tally) odds() float64 { return float64(float32(t.open+doubt) / float32(t.walled+doubt)) }

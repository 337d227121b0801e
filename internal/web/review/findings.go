package review

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/moments"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

type findings struct {
	// Moments come in the order of the game.
	Moments []moment `json:"moments"`
	Turns   []turn   `json:"turns"`
}

type moment struct {
	// Move numbers the move as the log does, and Step is the position to show for it.
	Move int       `json:"move"`
	Step int       `json:"step"`
	Seat game.Seat `json:"seat"`
	Text string    `json:"text"`
}

// turn is a roll and a move. Before, Rolled and After are seat 1's
// chances; Luck and Loss are the mover's.
type turn struct {
	Move   int       `json:"move"`
	Seat   game.Seat `json:"seat"`
	Before float64   `json:"before"`
	Rolled float64   `json:"rolled"`
	After  float64   `json:"after"`
	Luck   float64   `json:"luck"`
	Loss   float64   `json:"loss"`
}

func findingsOf(r *moments.Review, narrator narrate.Narrator, view game.View, lang i18n.Lang) findings {
	numbers, seq := make([]int, len(view.Lines)), 0
	for i, l := range view.Lines {
		if !l.IsRoll() {
			seq++
		}
		numbers[i] = seq
	}
	f := findings{Moments: []moment{}, Turns: []turn{}}
	for _, m := range slices.SortedStableFunc(slices.Values(r.Moments), moments.InOrder) {
		move := numbers[m.Line]
		shown := moment{Move: move, Step: move - 1, Seat: m.Seat, Text: m.Text(lang, narrator, view.Header)}
		if l := view.Lines[m.Line]; l.Seat == m.Seat {
			shown.Text = narrate.WithCause(lang, shown.Text, l.Cause)
		}
		if m.Outcome {
			shown.Step = move
		}
		f.Moments = append(f.Moments, shown)
	}
	for _, c := range r.Chances {
		f.Turns = append(f.Turns, turn{numbers[c.Line], c.Seat, c.Before, c.Rolled, c.After, c.Luck, c.Loss})
	}
	return f
}

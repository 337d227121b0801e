package reviewpage

import (
	"cmp"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/review"
)

// outcomes are the kinds of moment that are best seen after their move. The
// others are about a choice, and are shown as the player saw it.
var outcomes = []review.Kind{review.Stolen, review.Robbed, review.Joined, review.JoinedOwn, review.Pinned}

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

// turn is a roll and a move of Roaches. Before, Rolled and After are seat 1's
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

func findingsOf(r *review.Review, view game.View, lang i18n.Lang) findings {
	numbers, seq := make([]int, len(view.Lines)), 0
	for i, l := range view.Lines {
		if !l.IsRoll() {
			seq++
		}
		numbers[i] = seq
	}
	f := findings{Moments: []moment{}, Turns: []turn{}}
	// Only a mistake names a better move, and it comes after the luck of the same turn.
	inOrder := func(a, b review.Moment) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Better, b.Better)) }
	for _, m := range slices.SortedStableFunc(slices.Values(r.Moments), inOrder) {
		move := numbers[m.Line]
		shown := moment{Move: move, Step: move - 1, Seat: m.Seat, Text: m.Text(lang, view.Header)}
		if slices.Contains(outcomes, m.Kind) {
			shown.Step = move
		}
		f.Moments = append(f.Moments, shown)
	}
	for _, c := range r.Chances {
		f.Turns = append(f.Turns, turn{numbers[c.Line], c.Seat, c.Before, c.Rolled, c.After, c.Luck(), c.Loss()})
	}
	return f
}

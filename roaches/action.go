package roaches

import (
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Piece is who moves. The tenants come first, so `range Roach` visits them.
type Piece uint8

// The pieces.
const (
	Husband Piece = iota
	Wife
	MotherInLaw
	Roach
	// Nobody moves in a pass.
	Nobody
)

var pieceNames = []string{"husband", "wife", "mother-in-law", "roach", "nobody"}

func (p Piece) String() string { return pieceNames[p] }

// Action is one piece's run, or a pass.
type Action struct {
	Piece Piece
	Dir   grid.Dir
	// Spray makes the husband treat the cell on which he ends.
	Spray bool
	// Breeds puts a new roach on the cell Breed.
	Breeds bool
	// From is the cell of the roach that runs.
	From, Breed grid.Cell
}

// ParseAction reads an action as a record writes it, such as "wife left" or
// "a2 right breed a1".
func ParseAction(s string) (a Action, err error) {
	if s == game.Pass {
		return Action{Piece: Nobody}, nil
	}
	words := strings.Fields(s)
	if len(words) < 2 {
		return Action{}, errAction(s)
	}
	if i := slices.Index(pieceNames[:Roach], words[0]); i >= 0 {
		a.Piece = Piece(i)
	} else if a.From, err = grid.ParseCell(words[0]); err == nil {
		a.Piece = Roach
	} else {
		return Action{}, errAction(s)
	}
	if a.Dir, err = grid.ParseDir(words[1]); err != nil {
		return Action{}, err
	}
	switch rest := words[2:]; {
	case len(rest) == 0:
	case len(rest) == 1 && rest[0] == "spray":
		a.Spray = true
	case len(rest) == 2 && rest[0] == "breed":
		a.Breeds = true
		a.Breed, err = grid.ParseCell(rest[1])
	default:
		err = errAction(s)
	}
	return a, err
}

func errAction(s string) error {
	return fault.New("roaches.action", `%q is not an action; write one like "wife left", "husband up spray", "a2 right breed a1" or "pass"`, fault.Clip(s))
}

func (a Action) String() string {
	var s string
	switch a.Piece {
	case Nobody:
		return game.Pass
	case Roach:
		s = a.From.String() + " " + a.Dir.String()
	default:
		s = a.Piece.String() + " " + a.Dir.String()
	}
	if a.Spray {
		s += " spray"
	}
	if a.Breeds {
		s += " breed " + a.Breed.String()
	}
	return s
}

// Reply is what a move did. A pass has the zero Reply.
type Reply struct {
	Moved bool
	// At is where the run ended.
	At grid.Cell
	// Faints counts the turns that the mover's side must skip.
	Faints int
	// Crushes counts the roaches crushed.
	Crushes int

	Poisoned, Flees, CrushesHusband, Rages, TakenAway bool
}

func (r Reply) String() string {
	if !r.Moved {
		return ""
	}
	parts := []string{"at " + r.At.String()}
	for _, part := range []struct {
		applies bool
		words   string
	}{
		{r.Faints > 0, "faints " + strconv.Itoa(r.Faints)},
		{r.Poisoned, "poisoned"},
		{r.Crushes > 0, "crushes " + strconv.Itoa(r.Crushes)},
		{r.Flees, "flees"},
		{r.CrushesHusband, "crushes husband"},
		{r.Rages, "rages"},
		{r.TakenAway, "taken away"},
	} {
		if part.applies {
			parts = append(parts, part.words)
		}
	}
	return strings.Join(parts, ", ")
}

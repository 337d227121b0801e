package labyrinth

import (
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Brief is what the players are told before the game.
type Brief struct {
	Size grid.Size
	// Arsenals, Robbers, Pits and River count cells.
	Arsenals, Robbers, Pits, River int
	Lives                          int
	Traps                          bool

	// These count cells that the traditional game does not have.
	Hospitals, FalseTreasures, Swamps, Minotaurs int
	House                                        HouseRules
}

func (b *Brief) counter(kind Outcome) *int {
	switch kind {
	case Arsenal:
		return &b.Arsenals
	case Robbers:
		return &b.Robbers
	case Pit:
		return &b.Pits
	case River:
		return &b.River
	case Hospital:
		return &b.Hospitals
	case FalseTreasure:
		return &b.FalseTreasures
	case Swamp:
		return &b.Swamps
	case Minotaur:
		return &b.Minotaurs
	default:
		return nil
	}
}

// Count returns the number of cells of the [Kind] that a reply names. That of the [River] includes its mouth.
func (b Brief) Count(kind Outcome) int {
	switch n := b.counter(kind); {
	case n != nil:
		return *n
	case kind == Treasure, kind == Mouth && b.River > 0:
		return 1
	}
	return 0
}

// WithCount returns a copy with n cells of a [Kind] that has a key.
func (b Brief) WithCount(kind Outcome, n int) Brief {
	*b.counter(kind) = n
	return b
}

func (b Brief) fields() []game.Field {
	fields := []game.Field{{Key: "size", Value: b.Size.String()}}
	for _, kind := range kinds {
		if n := b.Count(kind.Reply); kind.Key != "" && (n > 0 || !kind.House) {
			fields = append(fields, game.Field{Key: kind.Key, Value: strconv.Itoa(n)})
		}
	}
	return fields
}

func readBrief(h game.Header) (b Brief, err error) {
	if b, err = readOptions(h); err != nil {
		return Brief{}, err
	}
	if b.Size, err = h.Size("size"); err != nil {
		return Brief{}, err
	}
	for _, kind := range kinds {
		if kind.Key == "" {
			continue
		}
		if _, err := h.Require(kind.Key); err != nil && !kind.House {
			return Brief{}, err
		}
		if *b.counter(kind.Reply), err = h.Int(kind.Key, 0, 0, kind.Most); err != nil {
			return Brief{}, err
		}
	}
	return b, fault.AtLine(b.check(), h.Line("size"))
}

// check refuses counts that no maze has.
func (b Brief) check() error {
	switch {
	case !b.Size.Within(MinSide, MaxSide):
		return errSize(b.Size)
	case b.Pits < 0 || b.Pits == 1 || b.Pits > len(pitMarks):
		return fault.New("labyrinth.pits", "a maze has no pits, or from 2 to 9, not %d", b.Pits)
	case b.River != 0 && b.River < minRiver:
		return fault.New("labyrinth.river", "a river has %d cells or more, not %d; 0 means no river", minRiver, b.River)
	}
	marks := 0
	for _, kind := range kinds {
		if n := b.Count(kind.Reply); n < 0 || n > kind.Most {
			return b.errCrowded()
		} else if kind.Reply != Mouth {
			marks += n
		}
	}
	if marks >= b.Size.Area() {
		return b.errCrowded()
	}
	if err := b.House.check(b.Hospitals, b.Minotaurs); err != nil {
		return err
	}
	return nil
}

func (b Brief) errCrowded() error {
	return fault.New("labyrinth.crowded", "a %v maze has no room for so many marks; make it larger, or take fewer pits or a shorter river", b.Size)
}

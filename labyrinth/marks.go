package labyrinth

import (
	"strings"

	"github.com/igroteka/igroteka/grid"
)

// The marks of a drawing. Pits are the digits from 1, and the river's arrows are ^ > v <.
const (
	MarkTreasure = 'K'
	MarkArsenal  = 'A'
	MarkRobbers  = 'R'
	MarkMouth    = '~'
)

const (
	arrows   = "^>v<" // in the order of grid.Dir
	pitMarks = "123456789"
)

// Kind is a kind of marked cell.
type Kind struct {
	// Reply names the kind. It is the reply to a step onto such a cell, except
	// that a [FalseTreasure] sounds like the true one until it is carried to an exit.
	Reply Outcome
	// Marks lists its marks, in order.
	Marks string
	// Key is the view's key that counts it, or "". The river's counts the mouth too.
	Key string
	// Most is how many cells of it a maze may have.
	Most int
	// House says that the traditional game has none, and a view counts it only if the maze has.
	House bool
}

var kinds = [...]Kind{
	{Reply: Treasure, Marks: string(MarkTreasure), Most: 1},
	{Reply: Arsenal, Marks: string(MarkArsenal), Key: "arsenals", Most: maxCells},
	{Reply: Robbers, Marks: string(MarkRobbers), Key: "robbers", Most: maxCells},
	{Reply: Pit, Marks: pitMarks, Key: "pits", Most: len(pitMarks)},
	{Reply: River, Marks: arrows, Key: "river", Most: maxCells},
	{Reply: Mouth, Marks: string(MarkMouth), Most: 1},
	{Reply: Hospital, Marks: "H", Key: "hospitals", Most: maxCells, House: true},
	{Reply: FalseTreasure, Marks: "F", Key: "false-treasures", Most: maxTreasures - 1, House: true},
	{Reply: Swamp, Marks: "B", Key: "swamps", Most: maxCells, House: true},
	{Reply: Minotaur, Marks: "M", Key: "minotaurs", Most: 1, House: true},
}

// Kinds returns the table of marked cells.
func Kinds() []Kind {
	all := kinds
	return all[:]
}

// Marks lists every mark that a maze may have.
func Marks() (all string) {
	for _, kind := range kinds {
		all += kind.Marks
	}
	return all
}

// Marks lists the marks of the [Kind] that this reply names. Most replies name none.
func (o Outcome) Marks() string {
	for _, kind := range kinds {
		if kind.Reply == o {
			return kind.Marks
		}
	}
	return ""
}

func (o Outcome) mark() rune { return rune(o.Marks()[0]) }

// OutcomeOf returns the reply that names a mark's [Kind], which for a plain cell is [Passed].
func OutcomeOf(mark rune) Outcome {
	for _, kind := range kinds {
		if strings.ContainsRune(kind.Marks, mark) {
			return kind.Reply
		}
	}
	return Passed
}

// Flow returns where a river arrow points, or false for any other mark.
func Flow(mark rune) (grid.Dir, bool) {
	i := strings.IndexRune(arrows, mark)
	return grid.Dir(i), i >= 0
}

// Arrow is the inverse of [Flow].
func Arrow(d grid.Dir) rune { return rune(arrows[d]) }

package deduce

import (
	"math/bits"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// A kind is what a cell is.
type kind uint8

const (
	plain    kind = iota
	treasure      // the place of one, true or false
	arsenal
	robbers
	pit
	arrow
	mouth
	hospital
	swamp
	minotaur // alive or slain
	kinds
)

// A kindSet has a bit for each kind.
type kindSet uint16

const (
	anyKind kindSet = 1<<kinds - 1
	// leaping are the kinds that carry a player away.
	leaping kindSet = 1<<pit | 1<<arrow
)

func (s kindSet) has(k kind) bool { return s&(1<<k) != 0 }

// only returns the kind of a set of one.
func (s kindSet) only() (kind, bool) {
	return kind(bits.TrailingZeros16(uint16(s))), bits.OnesCount16(uint16(s)) == 1
}

// replies holds what the host says of a step onto each kind of cell.
var replies = [kinds]labyrinth.Outcome{
	labyrinth.Passed, labyrinth.Treasure, labyrinth.Arsenal, labyrinth.Robbers,
	labyrinth.Pit, labyrinth.River, labyrinth.Mouth, labyrinth.Hospital, labyrinth.Swamp, labyrinth.Minotaur,
}

// kindOf is the inverse of replies.
func kindOf(o labyrinth.Outcome) kind { return kind(slices.Index(replies[:], o)) }

// kindMarked returns the kind of a cell that bears a mark.
func kindMarked(mark rune) kind {
	switch {
	case mark == grid.Blank:
		return plain
	case labyrinth.OutcomeOf(mark) == labyrinth.FalseTreasure:
		return treasure
	default:
		return kindOf(labyrinth.OutcomeOf(mark))
	}
}

// What a side of a cell can be, as bits.
const (
	openSide = 1 << iota
	innerWall
	outerWall
	exitSide
)

// A topic is what a fact is about.
type topic uint8

const (
	cellIs  topic = iota // at is one of the kinds
	sideIs               // its side dir is one of those in the set
	fell                 // the pit at leads to the pit to
	drifted              // the river carries a player from the arrow at to to
	missed               // a bullet from at meets none of the rivals
	struck               // a bullet from at stops on to, and meets no rival before
	built                // the side is walled from the next era on
	blown                // the side is open from the next era on
	refused              // the host would not wall the side
	differ               // at and to are two cells
	took                 // one of several treasures was taken from at
)

// A fact is one thing that a reply says about the maze.
type fact struct {
	topic topic
	dir   grid.Dir
	kinds kindSet
	sides uint8
	// doubted makes a change of a wall one that may not have happened.
	doubted bool
	// minotaur says that he lives, and the bullet did not reach him.
	minotaur bool
	// choice is an index into the hoard's choices.
	choice int32
	at, to place
	// rivals are the players that a bullet could hit, apart from the victim.
	rivals [labyrinth.MaxSeats - 1]rival
	// era counts the walls built and blown before.
	era int
}

type rival struct {
	at place
	// first says that on the victim's cell the bullet would have chosen this player.
	first bool
}

func (f *fact) changesWall() bool { return f.topic == built || f.topic == blown }

// drawn reports whether the fact is about a place on somebody's path.
func (f *fact) drawn() bool { return f.topic != differ && f.topic != took }

// weight estimates the clauses that the fact takes for each cell that it may be about.
func (f *fact) weight(b labyrinth.Brief) int {
	return [...]int{
		cellIs: 1, sideIs: 1, fell: 6 + 2*b.Pits, drifted: 12, differ: 1, took: 40,
		missed: 12, struck: 20, built: 16, blown: 16, refused: 8,
	}[f.topic]
}

package deduce

import (
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// A kind is what a cell is.
type kind uint8

const (
	plain kind = iota
	treasure
	arsenal
	robbers
	pit
	arrow
	mouth
	kinds
)

// replies holds what the host says of a step onto each kind of cell.
var replies = [kinds]labyrinth.Outcome{
	labyrinth.Passed, labyrinth.Treasure, labyrinth.Arsenal, labyrinth.Robbers,
	labyrinth.Pit, labyrinth.River, labyrinth.Mouth,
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
	drifted              // the arrow at points at to
	missed               // a bullet from at meets none of the rivals
	struck               // a bullet from at stops on to, and meets no rival before
	built                // the side is walled from the next era on
	blown                // the side is open from the next era on
	refused              // the host would not wall the side
)

// A fact is one thing that a reply says about the maze.
type fact struct {
	topic  topic
	dir    grid.Dir
	oneOf  uint8 // a bit for each kind of cell or of side
	at, to place
	// era counts the walls built and blown before.
	era int
	// doubted makes a change of a wall one that may not have happened.
	doubted bool
	// rivals are the players that a bullet could hit, apart from the victim.
	rivals [labyrinth.MaxSeats - 1]rival
}

type rival struct {
	at place
	// first says that on the victim's cell the bullet would have chosen this player.
	first bool
}

func (f *fact) changesWall() bool { return f.topic == built || f.topic == blown }

// weight estimates the clauses that the fact takes for each cell that it may be about.
func (f *fact) weight(b labyrinth.Brief) int {
	return [...]int{
		cellIs: 1, sideIs: 1, fell: 6 + 2*b.Pits, drifted: 12,
		missed: 12, struck: 20, built: 16, blown: 16, refused: 8,
	}[f.topic]
}

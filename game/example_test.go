package game_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
)

// Take up a saved game, make a move, and show a player what they may know.
func Example() {
	record, err := game.ReadRecord(strings.NewReader(`igroteka 1
game: duel
players: Ann
maze 1:
+---+---+
| S | K |
+   +   +
|       |
+---+---+
moves:
1 go right
`))
	if err != nil {
		log.Fatal(err)
	}
	match, err := game.Replay(duel.Rules(), record)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := match.Play(match.Turn(), "go down"); err != nil {
		log.Fatal(err)
	}
	// The view has the replies but no maze. To save the game, print match.Record().
	fmt.Print(match.View())
	// Output:
	// igroteka 1
	// game: duel
	// players: Ann
	// size: 2x2
	// start 1: a1
	// treasure 1: b1
	// moves:
	// 1 go right: wall
	// 1 go down: passed
	// result: open
}

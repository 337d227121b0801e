package labyrinth_test

import (
	"fmt"
	"log"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/labyrinth"
)

// Host a game. Ann finds the treasure, K, and carries it out through the gap in
// the outer wall, while Boris shoots the wrong way.
func Example() {
	header := game.Header{Game: "labyrinth", Players: []string{"Ann", "Boris"}}.
		With("starts", "a1 a3").
		With("maze", `
+---+---+---+
|     K
+   +---+   +
|   |       |
+   +   +---+
|         A |
+---+---+---+`)
	match, err := game.NewMatch(labyrinth.Rules(), header)
	if err != nil {
		log.Fatal(err)
	}
	for _, action := range []string{"go right", "go left", "go right", "shoot up", "go right"} {
		line, err := match.Play(match.Turn(), action)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(line)
	}
	fmt.Println("winner: seat", match.Result().Winner())
	// Output:
	// 1 go right: treasure
	// 2 go left: wall
	// 1 go right: passed
	// 2 shoot up: miss
	// 1 go right: escaped
	// winner: seat 1
}

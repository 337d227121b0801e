package duel_test

import (
	"fmt"
	"log"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
)

// Referee a race from S to K. Ann walks maze 1, which Boris drew, and he walks
// hers. A turn lasts until the walker bumps into a wall.
func Example() {
	header := game.Header{Game: "duel", Players: []string{"Ann", "Boris"}}.
		With("maze 1", `
+---+---+
| S | K |
+   +   +
|       |
+---+---+`).
		With("maze 2", `
+---+---+
| S     |
+---+   +
| K     |
+---+---+`)
	match, err := game.NewMatch(duel.Rules(), header)
	if err != nil {
		log.Fatal(err)
	}
	for _, action := range []string{"go right", "go down", "go down", "go right", "go up"} {
		line, err := match.Play(match.Turn(), action)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(line)
	}

	// A player, or a bot, learns how things stand from the view.
	view, err := duel.ReadView(match.View())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Ann's trail:", view.Charts[0].Trail)
	fmt.Println("winner: seat", view.Result().Winner())
	// Output:
	// 1 go right: wall
	// 2 go down: wall
	// 1 go down: passed
	// 1 go right: passed
	// 1 go up: treasure
	// Ann's trail: [a1 a2 b2 b1]
	// winner: seat 1
}

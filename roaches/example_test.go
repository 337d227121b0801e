package roaches_test

import (
	"fmt"
	"log"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/roaches"
)

// Play a round on the standard flat. Seat 1 moves the tenants and seat 2 the
// roaches, and the caller rolls the die before each move.
func Example() {
	match, err := game.NewMatch(roaches.Rules(), game.Header{Game: "roaches", Players: []string{"Ann", "Boris"}})
	if err != nil {
		log.Fatal(err)
	}
	for _, roll := range []int{3, 2} {
		if _, err := match.Roll(roll); err != nil {
			log.Fatal(err)
		}
		// Take the first of the actions that this roll allows.
		seat := match.Turn()
		line, err := match.Play(seat, match.Actions(seat)[0])
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(line)
	}

	view, err := roaches.ReadView(match.View())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the mother-in-law is on", view.Tenant(roaches.MotherInLaw).At)
	for cell, count := range view.Stacks() {
		fmt.Printf("roaches on %v: %d\n", cell, count)
	}
	// Output:
	// 1 mother-in-law left: at i2
	// 2 a1 right: at c1
	// the mother-in-law is on i2
	// roaches on b1: 1
	// roaches on c1: 2
}

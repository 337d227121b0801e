package store

import "context"

// Result is a guest's part in a rated game. The [Change] that ends the game
// adds it, so there is exactly one. It outlasts the table and the rivals.
type Result struct {
	Guest, Game, Table string
	// Ended is in Unix milliseconds.
	Ended int64
	// Encounters are the scores against the rivals, with their ratings, in JSON.
	Encounters string
	// Number is the result's place among the guest's in that game, from 1. It is 0 until the result is counted.
	Number int
	// Points, Deviation and Volatility are the rating once it is counted, in millionths.
	Points, Deviation, Volatility int64
}

// Ratings keeps the results of rated games.
type Ratings interface {
	// Results lists so many of a guest's latest counted results in a game, by
	// their numbers, and then all that are not counted yet, the oldest first.
	Results(ctx context.Context, guest, game string, latest int) ([]Result, error)
	// CountResult stores a result's number and rating. It gives [ErrConflict]
	// if the result is counted already or gone, or if the number is taken.
	CountResult(ctx context.Context, r Result) error
}

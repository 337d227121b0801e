package store

import (
	"context"
	"slices"
)

// Adventurer is one of those who go along the Adventure's path under one guest, such as the children of a family.
type Adventurer struct {
	ID, Guest string
	// Name is empty for one who goes by the Picture alone.
	Name, Picture string
	// Place orders a guest's adventurers.
	Place int
}

// Attempt is how an adventurer stands with one level.
type Attempt struct {
	Guest, Adventurer, Level string
	// Stars is the most that any try has earned.
	Stars int
	// Table is the latest try, and Begun its time in Unix milliseconds.
	Table string
	Begun int64
	// Judged says that the try is over, and counted in Stars.
	Judged bool
}

// Adventures keeps adventurers and their progress.
type Adventures interface {
	// Adventurers lists a guest's adventurers by their places.
	Adventurers(ctx context.Context, guest string) ([]Adventurer, error)
	// ChangeAdventurers replaces that list with what change makes of it, unless change fails. Changes
	// take turns, so change must be quick, and must not use the store. Whoever is left out loses their attempts.
	ChangeAdventurers(ctx context.Context, guest string, change func([]Adventurer) ([]Adventurer, error)) error
	// Attempts lists the attempts of all of a guest's adventurers, the latest begun first.
	Attempts(ctx context.Context, guest string) ([]Attempt, error)
	// BeginAttempt stores a new try in place of a former table, or of none for "", and keeps the stars.
	// It gives [ErrConflict] if the latest try is another.
	BeginAttempt(ctx context.Context, a Attempt, former string) error
	// JudgeAttempt raises the stars to those of a try, and marks the attempt if that try is still the latest.
	JudgeAttempt(ctx context.Context, a Attempt) error
}

// LeftOut lists the adventurers whom a change has dropped.
func LeftOut(before, after []Adventurer) []Adventurer {
	return slices.DeleteFunc(slices.Clone(before), func(old Adventurer) bool {
		return slices.ContainsFunc(after, func(a Adventurer) bool { return a.ID == old.ID })
	})
}

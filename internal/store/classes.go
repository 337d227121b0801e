package store

import (
	"context"
	"time"
)

// Class is a teacher's room.
type Class struct {
	ID, Teacher, Title string
	// Tournament holds the rules of a class that is a tournament, and is else empty.
	Tournament string
}

// ClassEntry is a class in the list of a guest who teaches or attends it.
type ClassEntry struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Name is the guest's in the class, and empty for its teacher.
	Name   string `json:"name"`
	Pupils int    `json:"pupils"`
	Rounds int    `json:"rounds"`
	// Tournament says that the class is one.
	Tournament bool `json:"tournament,omitzero"`
}

// Round is one game that a whole class plays. Its times are Unix milliseconds.
type Round struct {
	Number int
	// Plan holds the maze, Seating who sat where, and Matches the results. The store need understand none.
	Plan, Seating, Matches string
	Paused                 bool
	Started, Ended         int64
}

// Pupil is a name in a class.
type Pupil struct {
	ID string
	// Guest is empty for a pupil who has given up a shared computer.
	Guest string
	// NameKey is equal for names that count as the same.
	Name, NameKey string
	// Knocking says that the guest asks for the place of the pupil with the same NameKey.
	Knocking bool
	// Withdrawn says that the pupil has left a tournament, and is not to be paired.
	Withdrawn bool
	// Seen is when the pupil's browser last asked after the class, in Unix milliseconds.
	Seen int64
}

// Classes keeps classes with their rounds.
type Classes interface {
	// CreateClass stores a new class. It fails if the id is taken.
	CreateClass(ctx context.Context, c Class) error
	// Class returns the class with that id.
	Class(ctx context.Context, id string) (Class, error)
	// SaveTournament replaces [Class.Tournament].
	SaveTournament(ctx context.Context, class, tournament string) error
	// ClassesOf lists the classes that a guest teaches or attends, the newest first.
	ClassesOf(ctx context.Context, guest string) ([]ClassEntry, error)
	// DeleteClass deletes a class with its pupils and rounds. The tables stay with their players.
	DeleteClass(ctx context.Context, id string) error
	// LockClass keeps other callers, on any node, from locking a class until unlock
	// is called or the time has come. It gives [ErrConflict] if one of them was
	// first, or the class is not there. An unlock that comes late leaves the next caller's lock alone.
	LockClass(ctx context.Context, id string, until time.Time) (unlock func(context.Context) error, err error)
	// Rounds lists a class's latest rounds, the last first.
	Rounds(ctx context.Context, class string, most int) ([]Round, error)
	// SaveRound stores a new round, or an old one's seating, its matches and whether it is paused or has ended.
	SaveRound(ctx context.Context, class string, r Round) error
}

// Pupils keeps who is in each class.
type Pupils interface {
	// Pupils lists a class by [Pupil.NameKey], with those who are knocking.
	Pupils(ctx context.Context, class string) ([]Pupil, error)
	// ChangePupils replaces a class's pupils with what change makes of them, one
	// caller at a time on all nodes. The function must be quick, and may edit its argument.
	// It gives [ErrNotFound] if the class is not there. It fails if change does, or
	// repeats an id, a guest, or the NameKey of a pupil who is not knocking.
	ChangePupils(ctx context.Context, class string, change func([]Pupil) ([]Pupil, error)) error
	// SeePupil sets [Pupil.Seen].
	SeePupil(ctx context.Context, id string, at int64) error
}

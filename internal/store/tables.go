package store

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"time"
)

// Table is a table without its moves.
type Table struct {
	// Num orders tables by their creation. It is never shown. Like ID and Group, it never changes.
	Num int64
	ID  string
	// Group ties tables together, such as those of a class's round.
	Group string
	// State is all that the store need not understand.
	State string
	Head
}

var lastNum atomic.Int64

// NewNum returns a [Table.Num] greater than the last: the microsecond, and ten random bits that keep nodes apart.
func NewNum() int64 {
	for {
		last := lastNum.Load()
		num := max(time.Now().UnixMicro(), last>>10+1)<<10 | rand.Int64N(1<<10)
		if lastNum.CompareAndSwap(last, num) {
			return num
		}
	}
}

// Head is the part of a table that every move changes.
type Head struct {
	// Version counts all changes, and Revision is the version that last changed the state.
	Version, Revision int64
	Seq, Turn         int
	// Updated is the time of the last change, and Since the time from which the
	// table has waited for what it waits for now, in Unix milliseconds.
	Updated, Since int64
	// Deadline is the [Leases.Uptime] at which the clock runs out, and Due the
	// one from which any node may [Leases.Claim] the table. Each may be 0, for never.
	Deadline, Due int64
}

// Move is a line of a table's log.
type Move struct {
	// Seq counts the moves before this one.
	Seq int
	// Dice is the roll that came right before it, or 0.
	Dice          int
	Seat          int
	Action, Reply string
	Hinted        bool
	// Cause is why the move was made for the player, or empty.
	Cause string
}

// Change takes a table from one version to the next. Version 1 creates it.
type Change struct {
	// Table is as it will be. Its State is empty unless that has changed.
	Table
	// Guests and Ended count only with a State. They place the table in those
	// guests' lists, among the finished if Ended is a time.
	Guests []string
	Ended  int64
	// Unlisted leaves the table out of those lists, so that only [TableLists.TableIDsOf] finds it by its guests.
	Unlisted bool
	// Moves are added to the log. One whose Seq is taken fails the whole change.
	Moves []Move
	// Cut takes the moves from Seq on out of the log.
	Cut bool
	// Results are added, uncounted, for those of their guests who are still there.
	Results []Result
	// Spawn is a new table that is created if, and only if, this change is made.
	Spawn *Change
}

// Tables keeps tables with their moves.
type Tables interface {
	// Load reads what is new in a table to a caller who knows it up to a head. If
	// the revision is the same, that is the later moves alone; else it is the state
	// and every move. All that it returns is of one version.
	Load(ctx context.Context, id string, known Head) (Table, []Move, error)
	// Commit makes a change, or gives [ErrConflict] if the table is gone or not
	// at the version before. Creating a table a second time fails. It takes no
	// context, because a caller that left early would not know what happened.
	// After [ErrUnavailable] the change may have been made or not.
	Commit(change *Change) error
	// DeleteTable deletes a table with its moves, its notebooks and its code.
	// It gives [ErrConflict] if the table is gone or at another version.
	DeleteTable(ctx context.Context, t Table) error
}

// TableLists finds tables, and gives them without their moves.
type TableLists interface {
	// TablesOfGroup lists a group's tables, the oldest first. The empty name is no group.
	TablesOfGroup(ctx context.Context, group string) ([]Table, error)
	// UnfinishedTables lists a guest's unfinished tables, the newest first.
	UnfinishedTables(ctx context.Context, guest string, most int) ([]Table, error)
	// FinishedTables lists a guest's tables that ended before a time, or at any for 0, the latest
	// first. It goes past the most only to keep together those that ended at one moment, so that pages miss none.
	FinishedTables(ctx context.Context, guest string, before int64, most int) ([]Table, error)
	// CountUnfinished counts a guest's unfinished tables.
	CountUnfinished(ctx context.Context, guest string) (int, error)
	// IdleTables lists the unfinished tables that have no clock running and were
	// last changed before a time. It goes by their numbers, from the one after a given one.
	IdleTables(ctx context.Context, before time.Time, afterNum int64, most int) ([]Table, error)
	// TableIDsOf lists every table that a guest owns or sits at, the oldest first.
	TableIDsOf(ctx context.Context, guest string) ([]string, error)
}

package store

import (
	"context"
	"time"
)

// MaxBeatGap is the longest silence between heartbeats that still counts as running.
const MaxBeatGap = 2 * time.Second

// Pulse is the [Leases.Uptime] at the last heartbeat, and that beat's time by this node's clock, in Unix milliseconds.
type Pulse struct{ Uptime, Beat int64 }

// At returns the uptime at a time after the beat.
func (p Pulse) At(now time.Time) int64 {
	if gap := now.UnixMilli() - p.Beat; gap > 0 && gap <= MaxBeatGap.Milliseconds() {
		return p.Uptime + gap
	}
	return p.Uptime
}

// Leases keeps the time for clocks, and shares the tables that are due among the nodes.
type Leases interface {
	// Uptime is the time that clocks and leases keep, in milliseconds from 1. It is the
	// same on all nodes, and runs only while one of them calls [Leases.Beat], so an
	// outage of the servers or of the storage is charged to nobody.
	Uptime() int64
	// Beat keeps [Leases.Uptime] running, by the storage's clock, so that the
	// nodes' own need not agree. While no table has a [Head.Due] it writes nothing.
	Beat(ctx context.Context) error
	// Claim returns the ids of the tables that have been due the longest, and puts each
	// off for the length of a lease. So one node gets a table, and another if that one dies.
	Claim(ctx context.Context, lease time.Duration, most int) (ids []string, err error)
	// Renew extends the leases on those of the tables that are still at the same version, and not shelved.
	Renew(ctx context.Context, lease time.Duration, tables []Table) error
	// Shelve stops a table from being claimed until it is next changed.
	Shelve(ctx context.Context, id string) error
}

// Nodes tells a node of what the others write.
type Nodes interface {
	// Shared reports whether other nodes may be writing to the same storage.
	Shared() bool
	// Listen reports each table's new versions, whichever node wrote them, until
	// ctx ends or the connection fails. It calls ready first: whatever was written
	// before that went unreported. A store that is not shared gives [errors.ErrUnsupported].
	Listen(ctx context.Context, ready func(), changed func(id string, version int64), told func(id, word string)) error
	// Tell passes a short word about a table to every node that listens now, this one too, and keeps
	// nothing. A store that is not shared has nobody to tell.
	Tell(ctx context.Context, id, word string) error
}

package store

import (
	"context"
	"time"
)

const (
	// MaxSubscriptions is the most browsers that are notified for one guest.
	MaxSubscriptions = 10
	// MaxSightings is the most pages of one guest that are remembered.
	MaxSightings = 50
	// CallMemory is how long a call to a guest is remembered.
	CallMemory = 24 * time.Hour
)

// Subscription is a browser that has asked for notifications.
type Subscription struct {
	// Endpoint is the browser's address at its push service.
	Endpoint, Guest string
	// Key and Auth are the browser's, and a message is encrypted for them.
	Key, Auth string
	Lang      string
	Updated   int64
}

// Sighting says that a page with a table, or another subject, was in view at
// the time Seen, and counts as in view until Expires. Both are in Unix milliseconds.
type Sighting struct {
	Guest, Page, Subject string
	Seen, Expires        int64
}

// Pushes keeps whom to notify, and what all nodes must know so as not to do it needlessly.
type Pushes interface {
	// PushKeys returns the server's keys. The first caller's become those.
	PushKeys(ctx context.Context, fresh string) (string, error)
	// Subscribe replaces any subscription with that endpoint. Past [MaxSubscriptions] it drops the guest's oldest.
	Subscribe(ctx context.Context, s Subscription) error
	// Subscriptions lists a guest's, the latest first.
	Subscriptions(ctx context.Context, guest string) ([]Subscription, error)
	// Unsubscribe deletes one of a guest's.
	Unsubscribe(ctx context.Context, guest, endpoint string) error
	// NoteSighting replaces that of the same guest and page. Past [MaxSightings] it drops the guest's oldest.
	NoteSighting(ctx context.Context, s Sighting) error
	// Sightings lists a guest's, the latest first.
	Sightings(ctx context.Context, guest string) ([]Sighting, error)
	// NoteCall notes that a guest is called to a table at a time, and returns 0. If
	// they have been called to it since another time, it returns when, and notes nothing.
	NoteCall(ctx context.Context, guest, table string, at, unlessSince int64) (earlier int64, err error)
}

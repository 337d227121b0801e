package yield

import (
	"context"
	"time"
)

// Sleep waits for a time, and reports whether that passed before ctx ended.
func Sleep(ctx context.Context, d time.Duration) bool {
	// Timers that are due at once can crash the race detector under synctest: go.dev/issue/78156.
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}

package cli

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/igroteka/igroteka/internal/device/yield"
)

// Headroom is the garbage that a server may make between two collections. By Go's own rule, which is as much
// as is live, a small server would collect dozens of times a second and a large one would hold too much memory.
const (
	leastHeadroom = 48 << 20
	leastPercent  = 70
)

// gcPercent gives a heap of so many live bytes its headroom.
func gcPercent(live uint64) int {
	const smallestHeap = 4 << 20
	return max(leastPercent, int(100*leastHeadroom/max(live, smallestHeap)))
}

// keepHeadroom follows the size of the heap until ctx ends, unless the owner has set GOGC.
func keepHeadroom(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for set := 0; ; {
		metrics.Read(live)
		if percent := gcPercent(live[0].Value.Uint64()); percent != set {
			debug.SetGCPercent(percent)
			set = percent
		}
		if !yield.Sleep(ctx, time.Second/4) {
			return
		}
	}
}

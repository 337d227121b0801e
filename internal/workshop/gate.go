package workshop

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/server"
)

const (
	// gateBurst lets a class of 40 press the same button.
	gateBurst   = 40
	longestWait = 8 * time.Second
)

var errBusy = server.Refuse(http.StatusTooManyRequests, fault.New("workshop.busy", "the server is busy with other drawings; try again in a few seconds"))

// gate keeps a kind of heavy work from slowing the games: on each node it runs one at a time, and only so often.
type gate struct {
	slot chan struct{}
	pace *rate.Limiter
}

func newGate(every time.Duration) *gate {
	return &gate{slot: make(chan struct{}, 1), pace: rate.NewLimiter(rate.Every(every), gateBurst)}
}

func (g *gate) run(ctx context.Context, work func() error) error {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	select {
	case g.slot <- struct{}{}:
		defer func() { <-g.slot }()
	case <-ctx.Done():
		return errBusy
	}
	if !g.pace.Allow() {
		return errBusy
	}
	return work()
}

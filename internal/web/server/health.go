package server

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

const (
	checkLimit = 3 * time.Second
	// readinessLife is how long an answer stands. The check writes, and anybody may ask for it.
	readinessLife = time.Second
)

// readiness is the last answer to whether the store takes writes.
type readiness struct {
	mu      sync.Mutex
	checked time.Time
	err     error
}

func (s *Server) healthRoutes() {
	s.Page("GET /healthz", s.adapt(probe(s.cfg.Store.Ping)))
	s.Page("GET /readyz", s.adapt(probe(s.ready)))
}

// probe answers 200 if a check passes, and otherwise 503 with the cause.
func probe(check func(context.Context) error) Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		// Others may be given the same answer, so it must not depend on this client's staying.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), checkLimit)
		defer cancel()
		w.Header().Set("Cache-Control", "no-store")
		err := check(ctx)
		if err == nil {
			return writeText(w, "ok\n")
		}
		if fault.Code(err) == "" {
			err = fmt.Errorf("%w: %w", store.ErrUnavailable, err)
		}
		return Refuse(http.StatusServiceUnavailable, err)
	}
}

func (s *Server) ready(ctx context.Context) error {
	last := &s.readiness
	last.mu.Lock()
	defer last.mu.Unlock()
	if time.Since(last.checked) > readinessLife {
		last.err = s.cfg.Store.Ready(ctx)
		last.checked = time.Now()
	}
	return last.err
}

// The offline app listens on no port, and http.Server would bring TLS and HTTP/2 into its download.
//go:build !js

package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"
)

const shutdownGrace = 10 * time.Second

// Serve answers requests until ctx ends. Then it stops the clocks, since nobody can
// reach them any more, closes the sockets, and lets the requests in progress finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	var silent silentConns
	web := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(s.cfg.Log.Handler(), slog.LevelWarn),
		ConnState:         silent.track,
	}
	failed := make(chan error, 1)
	go func() {
		failed <- web.Serve(listener)
		silent.close()
	}()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	var stopping sync.WaitGroup
	stopping.Go(s.cfg.Tables.Close)
	s.drain()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if web.Shutdown(grace) != nil {
		web.Close()
	}
	s.sockets.Wait()
	stopping.Wait()
	return err
}

// silentConns are those that have sent no request yet, as browsers open them
// in advance. [http.Server.Shutdown] would wait five seconds for them.
type silentConns struct{ all sync.Map }

func (s *silentConns) track(conn net.Conn, state http.ConnState) {
	if state == http.StateNew {
		s.all.Store(conn, nil)
	} else {
		s.all.Delete(conn)
	}
}

func (s *silentConns) close() {
	for conn := range s.all.Range {
		conn.(net.Conn).Close()
	}
}

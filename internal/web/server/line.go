package server

import (
	"bufio"
	"net"
	"net/http"
	"sync"
)

// line is the connection under a socket. It can hold a message back until the next, so that
// a move's answer and its update leave together. Writing is the largest cost of a move.
type line struct {
	net.Conn

	mu      sync.Mutex
	holding bool
	held    []byte
}

// hold keeps back what is written while f runs, until the next write or flush.
func (l *line) hold(f func()) {
	l.setHolding(true)
	defer l.setHolding(false)
	f()
}

func (l *line) setHolding(holding bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.holding = holding
}

func (l *line) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	all := p
	if l.holding || l.held != nil {
		l.held = append(l.held, p...)
		if l.holding {
			return len(p), nil
		}
		all, l.held = l.held, nil
	}
	if len(all) == 0 {
		return 0, nil
	}
	if _, err := l.Conn.Write(all); err != nil {
		return 0, err
	}
	return len(p), nil
}

func (l *line) flush() error {
	_, err := l.Write(nil)
	return err
}

// upgrading hands a request's connection over to a line.
type upgrading struct {
	http.ResponseWriter
	line *line
}

// Hijack swaps the HTTP server's 8 KB of buffers for what a move and an update need.
func (w upgrading) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	w.line.Conn = conn
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, 128)
	}
	return conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(w.line, 768)), nil
}

package webtest

import (
	"bytes"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
)

// Line is a way to a node that a test can break.
type Line struct {
	// Address stands in for the node's.
	Address string

	mu    sync.Mutex
	cut   bool
	conns []net.Conn
	// losing is the text of a request whose answer is to be lost.
	losing atomic.Pointer[string]
}

// Line returns a new way to the node, which lasts until the test ends.
func (n *Node) Line() *Line {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		n.tb.Fatal(err)
	}
	l := &Line{Address: "http://" + listener.Addr().String()}
	n.tb.Cleanup(func() { listener.Close(); l.Cut() })
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go l.carry(client, strings.TrimPrefix(n.Address, "http://"))
		}
	}()
	return l
}

// Cut drops every connection, and each new one until [Line.Mend].
func (l *Line) Cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range l.conns {
		conn.Close()
	}
	l.cut, l.conns = true, nil
}

// Mend lets connections through again.
func (l *Line) Mend() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cut = false
}

// LoseAnswer lets the next request that holds a text arrive, and drops its connection in place of the answer.
func (l *Line) LoseAnswer(text string) { l.losing.Store(&text) }

func (l *Line) admit(client net.Conn) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.conns = append(l.conns, client)
	return !l.cut
}

func (l *Line) carry(client net.Conn, address string) {
	defer client.Close()
	if !l.admit(client) {
		return
	}
	node, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	var doomed atomic.Bool
	go func() {
		defer node.Close()
		relay(node, client, func(request []byte) bool {
			if text := l.losing.Load(); text != nil && bytes.Contains(request, []byte(*text)) {
				doomed.Store(l.losing.CompareAndSwap(text, nil))
			}
			return true
		})
	}()
	relay(client, node, func([]byte) bool { return !doomed.Load() })
}

// relay copies until either end fails, or a piece is not allowed.
func relay(to io.Writer, from io.Reader, allow func([]byte) bool) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil || !allow(buffer[:n]) {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

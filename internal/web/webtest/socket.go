package webtest

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/igroteka/igroteka/internal/web/server"
)

// Socket is an open WebSocket.
type Socket struct {
	*websocket.Conn
	tb testing.TB
}

// Dial opens a table's socket, with a query such as "after=3". A refusal gives the status and no socket.
func (c *Client) Dial(id, query string) (*Socket, int) {
	c.tb.Helper()
	address := c.Address + "/api/v1/tables/" + id + "/socket?" + query
	conn, response, err := websocket.Dial(c.tb.Context(), address, &websocket.DialOptions{HTTPClient: c.web, HTTPHeader: c.header()}) //nolint:bodyclose // Dial sees to it
	if response == nil {
		c.tb.Fatal(err)
	}
	if err != nil {
		return nil, response.StatusCode
	}
	conn.SetReadLimit(-1)
	socket := &Socket{Conn: conn, tb: c.tb}
	c.tb.Cleanup(socket.Cut)
	return socket, response.StatusCode
}

// Open is [Client.Dial] for a socket that must open.
func (c *Client) Open(id, query string) *Socket {
	c.tb.Helper()
	socket, status := c.Dial(id, query)
	if socket == nil {
		c.tb.Fatalf("the socket was refused with status %d", status)
	}
	return socket
}

// Cut drops the connection without a word.
func (s *Socket) Cut() { _ = s.CloseNow() }

// Send writes a message.
func (s *Socket) Send(text string) {
	s.tb.Helper()
	if err := s.Write(s.tb.Context(), websocket.MessageText, []byte(text)); err != nil {
		s.tb.Fatal(err)
	}
}

// Next returns the next message of a type, and passes over the others.
func (s *Socket) Next(kind string) Response {
	s.tb.Helper()
	ctx, cancel := context.WithTimeout(s.tb.Context(), time.Minute)
	defer cancel()
	for {
		_, text, err := s.Read(ctx)
		if err != nil {
			s.tb.Fatalf("waiting for %q: %v", kind, err)
		}
		var message struct{ Type string }
		if json.Unmarshal(text, &message) == nil && message.Type == kind {
			return Response{Body: string(text), request: "socket", tb: s.tb}
		}
	}
}

// Update returns the next update.
func (s *Socket) Update() server.TableJSON {
	s.tb.Helper()
	return Decode[server.TableJSON](s.Next("update"))
}

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"

	"github.com/coder/websocket"
)

// socket is one seat's connection, with the last update that it got.
type socket struct {
	conn   *websocket.Conn
	buffer bytes.Buffer
	update
	unanswered bool
}

type update struct {
	Status    string
	Seq, Turn int
	Actions   []string
}

func dial(ctx context.Context, n *node, t ticket) (*socket, error) {
	conn, _, err := websocket.Dial(ctx, n.address+"/api/v1/tables/"+t.ID+"/socket", //nolint:bodyclose // Dial sees to it
		&websocket.DialOptions{HTTPClient: n.web, HTTPHeader: http.Header{"Authorization": {"Bearer " + t.Token}}})
	if err != nil {
		return nil, err
	}
	s := &socket{conn: conn, update: update{Seq: -1}}
	return s, s.await(0)
}

func (s *socket) close() { _ = s.conn.CloseNow() }

// move sends any action but the last two, which are to offer a draw and to resign.
func (s *socket) move(rng *rand.Rand) error {
	s.unanswered = true
	message := fmt.Appendf(nil, `{"type":"move","seq":%d,"action":%q}`, s.Seq, s.Actions[rng.IntN(len(s.Actions)-2)])
	return s.conn.Write(context.Background(), websocket.MessageText, message)
}

// await reads until the game has reached seq, and the socket's own move is acknowledged.
func (s *socket) await(seq int) error {
	for s.Seq < seq || s.unanswered {
		_, reader, err := s.conn.Reader(context.Background())
		if s.buffer.Reset(); err == nil {
			_, err = s.buffer.ReadFrom(reader)
		}
		// The client shares the cores with the server, so it decodes no more than it must.
		switch message := s.buffer.Bytes(); {
		case err != nil:
		case bytes.HasPrefix(message, []byte(`{"type":"update"`)):
			err = json.Unmarshal(message, &s.update)
		case bytes.HasPrefix(message, []byte(`{"type":"moved"`)):
			s.unanswered = false
		case !bytes.HasPrefix(message, []byte(`{"type":"ping"`)):
			err = fmt.Errorf("the server said %s", message)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

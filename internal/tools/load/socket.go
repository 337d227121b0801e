package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/coder/websocket"
)

// socket is one seat's connection, with the last update that it got.
type socket struct {
	conn   *websocket.Conn
	buffer bytes.Buffer
	update
	unanswered bool
}

// update is what the client needs of one. It shares the cores with the server, so it decodes no more than that.
type update struct {
	Status    string
	Seq, Turn int
	// actions is a JSON list without its brackets and outer quotes.
	actions []byte
}

// read relies on the server's order of the fields, in which these come before any of the same name.
func (u *update) read(message []byte) error {
	between := func(from, to string) []byte {
		_, rest, _ := bytes.Cut(message, []byte(from))
		value, _, _ := bytes.Cut(rest, []byte(to))
		return value
	}
	var errs [2]error
	u.Seq, errs[0] = strconv.Atoi(string(between(`"seq":`, ",")))
	u.Turn, errs[1] = strconv.Atoi(string(between(`"turn":`, ",")))
	u.Status, u.actions = string(between(`"status":"`, `"`)), append(u.actions[:0], between(`"actions":["`, `"]`)...)
	return errors.Join(errs[:]...)
}

func (p *person) dial(ctx context.Context, id, query string) (*socket, error) {
	conn, _, err := websocket.Dial(ctx, p.address+"/api/v1/tables/"+id+"/socket"+query, //nolint:bodyclose // Dial sees to it
		&websocket.DialOptions{HTTPClient: p.web, HTTPHeader: p.header})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	return &socket{conn: conn, update: update{Status: "waiting"}}, nil
}

func (s *socket) close() { _ = s.conn.CloseNow() }

// move sends any action but the last two, which are to offer a draw and to resign.
func (s *socket) move(rng *rand.Rand) error {
	s.unanswered = true
	actions := bytes.Split(s.actions, []byte(`","`))
	message := fmt.Appendf(nil, `{"type":"move","seq":%d,"action":"%s"}`, s.Seq, actions[rng.IntN(len(actions)-2)])
	return s.conn.Write(context.Background(), websocket.MessageText, message)
}

// await reads until the game has begun and reached seq, and the socket's own move is acknowledged.
func (s *socket) await(seq int) error {
	for s.Status == "waiting" || s.Seq < seq || s.unanswered {
		_, reader, err := s.conn.Reader(context.Background())
		if s.buffer.Reset(); err == nil {
			_, err = s.buffer.ReadFrom(reader)
		}
		switch message := s.buffer.Bytes(); {
		case err != nil:
		case bytes.HasPrefix(message, []byte(`{"type":"update"`)):
			err = s.read(message)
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

package server

import (
	"context"
	"encoding/json"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table"
)

const (
	maxMessage = 4 << 10
	// writeLimit is how long a client may leave a message unread before it is cut off. It can resume.
	writeLimit = 20 * time.Second
)

// socket pushes one table to one client, and takes its moves.
type socket struct {
	*Server
	conn    *websocket.Conn
	id      string
	viewer  viewer
	address netip.Addr
	watch   *table.Watch
}

// typed begins every message.
type typed struct {
	Type string `json:"type"`
}

func (s *Server) openSocket(w http.ResponseWriter, r *http.Request) error {
	v, err := s.look(r)
	if err != nil {
		return err
	}
	after, err := QueryInt(r, "after", 0)
	if err != nil {
		return err
	}
	if err := s.checkUpgrade(r); err != nil {
		return err
	}
	c := &socket{Server: s, id: strings.Clone(r.PathValue("id")), viewer: v, address: s.address(r)}
	done, err := s.limits.connect(c.address)
	if err != nil {
		return err
	}
	watch, changed, err := s.watch(r, v.Actor)
	if err != nil {
		done()
		return err
	}
	c.watch = watch
	s.sockets.Add(1)
	end := func() {
		watch.Close()
		done()
		s.sockets.Done()
	}
	if c.conn, err = websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err != nil {
		end()
		return nil // Accept has answered
	}
	c.conn.SetReadLimit(maxMessage)
	// The handler returns, so that the request and its goroutine's large stack can go.
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		defer c.recover()
		c.read()
	}()
	go func() {
		defer end()
		func() {
			defer c.recover()
			c.push(after, changed, closed)
		}()
		_ = c.conn.CloseNow() // it may be closed already
		<-closed
	}()
	return nil
}

// checkUpgrade checks the origin, which for a WebSocket browsers leave to the server.
func (s *Server) checkUpgrade(r *http.Request) error {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		return Refuse(http.StatusUpgradeRequired, fault.New("http.upgrade", "this address takes a WebSocket; a proxy must pass on the Upgrade header"))
	}
	origin := r.Header.Get("Origin")
	if from, err := url.Parse(origin); origin == "" || s.fromPublicOrigin(r) || err == nil && strings.EqualFold(from.Host, r.Host) {
		return nil
	}
	return errOrigin
}

// recover does for a socket what net/http does for a request: a bug in one game must not end the others.
func (c *socket) recover() {
	if cause := recover(); cause != nil {
		c.cfg.Log.Error("a socket failed", "cause", cause)
	}
}

// push sends the table, and then each change, until the socket or the server closes.
func (c *socket) push(after int64, changed, closed <-chan struct{}) {
	heartbeat := time.NewTimer(c.cfg.Heartbeat)
	defer heartbeat.Stop()
	sent := c.watch.Latest()
	// If the log was ever rewritten, the client's may be of an earlier edition.
	if after > int64(sent.Seq) || sent.Rewrites > 0 {
		after = 0
	}
	for err := c.update(sent, int(after), true); err == nil; heartbeat.Reset(c.cfg.Heartbeat) {
		select {
		case <-changed:
			if snap := c.watch.Latest(); snap != sent {
				from := sent.Seq
				if snap.Rewrites != sent.Rewrites || snap.Seq < from {
					from = 0
				}
				err, sent = c.update(snap, from, snap.Revision != sent.Revision), snap
			}
		case <-heartbeat.C:
			err = c.send(typed{"ping"})
		case <-closed:
			return
		case <-c.draining.Done():
			_ = c.conn.Close(websocket.StatusServiceRestart, "") // the client reconnects, told or not
			return
		}
	}
}

func (c *socket) update(snap *table.Snapshot, from int, withSetup bool) (err error) {
	t := TableJSON{ProgressJSON: c.progress(snap, c.viewer.Actor)}
	if withSetup {
		t.SetupJSON = c.setup(snap, c.viewer)
	}
	if t.LogJSON, err = logJSON(snap, c.viewer, from); err != nil {
		c.cfg.Log.Error("a scene could not be drawn", "game", snap.Game, "cause", fault.Code(err))
	}
	return c.send(struct {
		typed
		TableJSON
	}{typed{"update"}, t})
}

func (c *socket) send(message any) error {
	text, err := json.Marshal(message)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), writeLimit)
	defer cancel()
	return c.conn.Write(ctx, websocket.MessageText, text)
}

// read answers the client's messages, one at a time.
func (c *socket) read() {
	for {
		_, text, err := c.conn.Read(context.Background())
		if err != nil {
			return
		}
		answer, err := c.answer(text)
		if err != nil {
			p := c.problem(c.viewer.lang, "socket", err)
			p.Type, answer = "problem", &p
		}
		if c.send(answer) != nil {
			return
		}
	}
}

func (c *socket) answer(text []byte) (any, error) {
	if !c.limits.request(c.address) {
		return nil, errTooFast
	}
	var message struct {
		typed
		moveRequest
	}
	if err := json.Unmarshal(text, &message); err != nil {
		return nil, errJSON(err)
	}
	switch message.Type {
	case "ping":
		return typed{"pong"}, nil
	case "move":
		answer, err := c.move(context.Background(), c.id, c.viewer.Actor, message.moveRequest)
		return struct {
			typed
			table.Answer
		}{typed{"moved"}, answer}, err
	default:
		return nil, badRequest(fault.New("http.message", "a message's type is move or ping, not %q", fault.Clip(message.Type)))
	}
}

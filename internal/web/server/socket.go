package server

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
)

const (
	maxMessage = 4 << 10
	// writeLimit is how long a client may leave a message unread before it is cut off. It can resume.
	writeLimit = 20 * time.Second
	// farewellLimit is how long a stop waits for a client to answer the closing. A sleeping phone never does.
	farewellLimit = 250 * time.Millisecond
)

// socket pushes one table to one client, and takes its moves. While nothing
// happens it has one goroutine, the reader's, as a node holds thousands.
type socket struct {
	*Server
	conn    *websocket.Conn
	line    line
	id      string
	viewer  viewer
	address netip.Addr
	watch   *table.Watch
	// gallery is nil for a bare client.
	gallery *gallery
	// talks says that the client has asked for remarks and nudges.
	talks bool

	// changes counts those not yet pushed. Whoever raises it from 0 starts a pusher.
	changes atomic.Int64
	feed    feed

	sending sync.Mutex
	// stalled cuts the connection if a write takes too long. A context for each write costs far more.
	stalled, heartbeat *time.Timer
}

// typed begins every message.
type typed struct {
	Type string `json:"type"`
}

func (s *Server) openSocket(w http.ResponseWriter, r *http.Request) (err error) {
	c := &socket{Server: s, id: r.PathValue("id"), address: s.address(r), talks: r.URL.Query().Get("talk") == "1"}
	if c.viewer, err = s.look(r); err != nil {
		return err
	}
	c.feed.Seq, err = QueryInt(r, "after", 0)
	if err = cmp.Or(err, s.checkUpgrade(r)); err != nil {
		return err
	}
	done, err := s.limits.connect(c.address)
	if err != nil {
		return err
	}
	c.changes.Store(1) // the table as it is, which run pushes
	if c.watch, err = s.watch(r, c.viewer.Actor, c.changed); err != nil {
		done()
		return err
	}
	s.sockets.Add(1)
	end := func() {
		c.watch.Close()
		done()
		s.sockets.Done()
	}
	// checkUpgrade has seen to the origin.
	if c.conn, err = websocket.Accept(upgrading{w, &c.line}, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err != nil {
		end()
		return nil // Accept has answered
	}
	// The handler returns, so that the request and its goroutine's large stack can go.
	go func() {
		defer end()
		c.run()
	}()
	return nil
}

// run serves the socket until either side closes it.
func (c *socket) run() {
	c.conn.SetReadLimit(maxMessage)
	c.sending.Lock()
	c.stalled = time.AfterFunc(writeLimit, c.cut)
	c.heartbeat = time.AfterFunc(c.cfg.Heartbeat, func() { c.send(typed{"ping"}) })
	c.sending.Unlock()
	defer c.heartbeat.Stop()
	defer context.AfterFunc(c.draining, c.farewell)()
	defer c.cut()
	defer c.recover()
	if c.viewer.form != bare {
		c.gallery = c.galleries.enter(c.id)
		defer c.galleries.leave(c.id)
	}
	if c.talks {
		c.watch.Listen(c.viewer.Actor, c)
	}
	c.pushers.start(c)
	c.read()
}

func (c *socket) asker() ration.Asker { return ration.Asker{Address: c.address, Guest: c.viewer.Guest} }

func (c *socket) cut() { _ = c.conn.CloseNow() } // it may be closed already

// farewell tells the client that the server is stopping. It reconnects, whether it hears that or not.
func (c *socket) farewell() {
	// Once Close has begun, cut would only wait for it.
	defer time.AfterFunc(farewellLimit, func() { c.line.Close() }).Stop()
	_ = c.conn.Close(websocket.StatusServiceRestart, "")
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
		c.cut()
	}
}

func (c *socket) changed() {
	if c.changes.Add(1) == 1 {
		c.pushers.start(c)
	}
}

// Heard implements [table.Listener].
func (c *socket) Heard(r table.Remark) {
	go c.send(struct {
		typed
		table.Remark
	}{typed{"talk"}, r})
}

// Nudged implements [table.Listener].
func (c *socket) Nudged(n table.Nudge) {
	go c.send(struct {
		typed
		table.Nudge
	}{typed{"nudge"}, n})
}

// push sends the latest version, and again for as long as there are changes meanwhile.
func (c *socket) push() {
	defer c.recover()
	for n := c.changes.Load(); n > 0; n = c.changes.Add(-n) {
		if snap := c.watch.Latest(); snap.Version != c.feed.Version {
			c.write(c.advance(&c.feed, snap, c.viewer, c.gallery))
		} else {
			c.transmit(c.line.flush)
		}
	}
}

func (c *socket) send(message any) { c.write(json.Marshal(message)) }

// write cuts the connection if the message could not be made.
func (c *socket) write(text []byte, err error) {
	if err != nil {
		c.cut()
		return
	}
	c.transmit(func() error {
		err := c.conn.Write(context.Background(), websocket.MessageText, text)
		if err == nil { // or a closed socket would ping itself for ever
			c.heartbeat.Reset(c.cfg.Heartbeat)
		}
		return err
	})
}

// transmit cuts the connection if a write fails or stalls, which ends the reader.
func (c *socket) transmit(write func() error) {
	c.sending.Lock()
	defer c.sending.Unlock()
	c.stalled.Reset(writeLimit)
	defer c.stalled.Stop()
	if write() != nil {
		c.cut()
	}
}

// read answers the client's messages, one at a time.
func (c *socket) read() {
	for {
		_, text, err := c.conn.Read(context.Background())
		if err != nil {
			return
		}
		// Counting a change in advance keeps a pusher from starting, so that the answer can leave with the update.
		noPusher := c.changes.Add(1) == 1
		answer, err := c.answer(text)
		if err != nil {
			p := c.problem(c.viewer.lang, "socket", err)
			p.Type, answer = "problem", &p
		}
		if noPusher {
			c.line.hold(func() { c.send(answer) })
			c.pushers.start(c)
		} else {
			c.send(answer)
		}
	}
}

func (c *socket) answer(text []byte) (any, error) {
	if !c.limits.request(c.address, c.viewer.Guest) {
		return nil, errTooFast
	}
	var message struct {
		typed
		moveRequest
	}
	if err := json.Unmarshal(text, &message); err != nil {
		return nil, ErrJSON(err)
	}
	switch message.Type {
	case "ping":
		return typed{"pong"}, nil
	case "move":
		answer, err := c.move(ration.For(context.Background(), c.asker), c.id, c.viewer.Actor, message.moveRequest)
		return struct {
			typed
			table.Answer
		}{typed{"moved"}, answer}, err
	default:
		return nil, badRequest(fault.New("http.message", "a message's type is move or ping, not %q", fault.Clip(message.Type)))
	}
}

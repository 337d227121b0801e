package server

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"net"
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
)

const (
	maxMessage = 4 << 10
	// writeLimit is how long a client may leave a message unread before it is cut off. It can resume.
	writeLimit = 20 * time.Second
)

// socket pushes one table to one client, and takes its moves. While nothing
// happens it has one goroutine, the reader's, as a node holds thousands.
type socket struct {
	*Server
	conn    *websocket.Conn
	id      string
	viewer  viewer
	address netip.Addr
	watch   *table.Watch

	// changes counts those not yet pushed. Whoever raises it from 0 starts the goroutine that pushes.
	changes atomic.Int64
	// sent is the last version pushed, and after the moves that the client had before the first.
	sent  *table.Snapshot
	after int64

	sending sync.Mutex
	// stalled cuts the connection if a write takes too long. A context for each write costs far more.
	stalled, heartbeat *time.Timer
}

// typed begins every message.
type typed struct {
	Type string `json:"type"`
}

func (s *Server) openSocket(w http.ResponseWriter, r *http.Request) (err error) {
	c := &socket{Server: s, id: r.PathValue("id"), address: s.address(r)}
	if c.viewer, err = s.look(r); err != nil {
		return err
	}
	c.after, err = QueryInt(r, "after", 0)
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
	if c.conn, err = websocket.Accept(smallBuffers{w}, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err != nil {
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

// smallBuffers swaps the HTTP server's 8 KB of buffers for what a move and an update need.
type smallBuffers struct{ http.ResponseWriter }

func (w smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers = bufio.NewReadWriter(bufio.NewReaderSize(conn, 128), bufio.NewWriterSize(conn, 768))
	}
	return conn, buffers, err
}

// run serves the socket until either side closes it.
func (c *socket) run() {
	c.conn.SetReadLimit(maxMessage)
	c.sending.Lock()
	c.stalled = time.AfterFunc(writeLimit, c.cut)
	c.heartbeat = time.AfterFunc(c.cfg.Heartbeat, func() { c.send(typed{"ping"}) })
	c.sending.Unlock()
	defer c.heartbeat.Stop()
	// The client reconnects, whether it hears the reason or not.
	defer context.AfterFunc(c.draining, func() { _ = c.conn.Close(websocket.StatusServiceRestart, "") })()
	defer c.cut()
	defer c.recover()
	go c.push()
	c.read()
}

func (c *socket) cut() { _ = c.conn.CloseNow() } // it may be closed already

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
		go c.push()
	}
}

// push sends the latest version, and again for as long as there are changes meanwhile.
func (c *socket) push() {
	defer c.recover()
	for n := c.changes.Load(); n > 0; n = c.changes.Add(-n) {
		if snap := c.watch.Latest(); snap != c.sent {
			c.update(snap)
			c.sent = snap
		}
	}
}

func (c *socket) update(snap *table.Snapshot) {
	// If the log was rewritten, the client's may be of an earlier edition.
	from, edition := c.after, 0
	if c.sent != nil {
		from, edition = int64(c.sent.Seq), c.sent.Rewrites
	}
	if from > int64(snap.Seq) || edition != snap.Rewrites {
		from = 0
	}
	t := TableJSON{ProgressJSON: c.progress(snap, c.viewer.Actor)}
	if c.sent == nil || c.sent.Revision != snap.Revision {
		t.SetupJSON = c.setup(snap, c.viewer)
	}
	var err error
	if t.LogJSON, err = logJSON(snap, c.viewer, int(from)); err != nil {
		c.cfg.Log.Error("a scene could not be drawn", "game", snap.Game, "cause", fault.Code(err))
	}
	c.send(struct {
		typed
		TableJSON
	}{typed{"update"}, t})
}

// send cuts the connection if it fails, which ends the reader.
func (c *socket) send(message any) {
	text, err := json.Marshal(message)
	c.sending.Lock()
	defer c.sending.Unlock()
	c.stalled.Reset(writeLimit)
	defer c.stalled.Stop()
	if err != nil || c.conn.Write(context.Background(), websocket.MessageText, text) != nil {
		c.cut()
		return
	}
	c.heartbeat.Reset(c.cfg.Heartbeat)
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
		c.send(answer)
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

package server_test

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store/memstore"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

// pipes is a network in memory, on which the simulated clock can run.
type pipes chan net.Conn

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p <- far
	return near, nil
}

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error { close(p); return nil }

func (pipes) Addr() net.Addr { return &net.TCPAddr{} }

// piped is a server on pipes, with one table whose clock is running.
type piped struct {
	network pipes
	db      *memstore.Store
	table   string
	// stop returns how long the server took to stop.
	stop func() time.Duration
}

func startPiped(t *testing.T) piped {
	p := piped{network: make(pipes), db: memstore.New()}
	tables := table.Start(table.Config{Store: p.db, Games: games.All()})
	srv := server.New(server.Config{Store: p.db, Tables: tables, Games: games.All()})
	ctx, cancel := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- srv.Serve(ctx, p.network) }()
	p.stop = func() time.Duration {
		synctest.Wait()
		begun := time.Now()
		cancel()
		if err := <-served; err != nil {
			t.Error(err)
		}
		return time.Since(begun)
	}

	created, plan := httptest.NewRecorder(), `{"game": "duel", "players": ["Ann", "Boris"], "clock": 60}`
	srv.ServeHTTP(created, httptest.NewRequest(http.MethodPost, "/api/v1/tables", strings.NewReader(plan)))
	var ticket table.Ticket
	if err := json.Unmarshal(created.Body.Bytes(), &ticket); err != nil || ticket.ID == "" {
		t.Fatal(err, created.Body)
	}
	p.table = ticket.ID
	return p
}

func TestSleepersDoNotHoldUpAStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := startPiped(t)
		web := &http.Client{Transport: &http.Transport{DialContext: p.network.dial}}
		asleep, _, err := websocket.Dial(t.Context(), "ws://pipes/api/v1/tables/"+p.table+"/socket", &websocket.DialOptions{HTTPClient: web}) //nolint:bodyclose // Dial sees to it
		if err != nil {
			t.Fatal(err)
		}
		defer asleep.CloseNow() //nolint:errcheck // the server has cut it
		if _, _, err := asleep.Read(t.Context()); err != nil {
			t.Fatal(err)
		}
		unused, _ := p.network.dial(t.Context(), "", "")
		defer unused.Close()

		if took := p.stop(); took > time.Second {
			t.Errorf("the stop took %v of simulated time", took)
		}
	})
}

func TestClocksStandWhileAStopWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := startPiped(t)
		slow, _ := p.network.dial(t.Context(), "", "")
		defer slow.Close()
		if _, err := io.WriteString(slow, "PUT /api/v1/me HTTP/1.1\r\nHost: pipes\r\nContent-Length: 20\r\n\r\n{"); err != nil {
			t.Fatal(err)
		}
		time.Sleep(5 * time.Second)
		before := p.db.Uptime()
		took := p.stop()
		if after := p.db.Uptime(); before < 3000 || took < 5*time.Second || after > before {
			t.Errorf("the clocks went from %d to %d ms during a stop of %v", before, after, took)
		}
	})
}

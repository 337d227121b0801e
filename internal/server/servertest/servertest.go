// Package servertest runs a real server on loopback for tests, and talks to it as browsers and programs do.
package servertest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/store/storetest"
	"github.com/igroteka/igroteka/internal/table"
)

// Options change a test's server. The default has an empty SQLite database, all games, quick bots and no limits.
type Options struct {
	// Source is the database.
	Source string
	Tables table.Config
	Server server.Config
	Mount  []func(*server.Server) error
}

// Node is a running server.
type Node struct {
	*server.Server
	// Address is "http://127.0.0.1:PORT".
	Address string
	// Stop shuts the node down before the test ends.
	Stop func()
	tb   testing.TB
}

// Start runs a server until the test ends.
func Start(tb testing.TB, o Options) *Node {
	tb.Helper()
	if o.Source == "" {
		o.Source = storetest.SQLite(tb)
	}
	if o.Tables.Games == nil {
		o.Tables.Games = catalog.All()
	}
	if o.Server.Games == nil {
		o.Server.Games = o.Tables.Games
	}
	o.Server.Log = cmp.Or(o.Server.Log, slog.New(slog.NewTextHandler(tb.Output(), nil)))
	o.Server.Store = storetest.Open(tb, o.Source)
	o.Tables.Store, o.Tables.Log = o.Server.Store, o.Server.Log
	o.Tables.Think, o.Tables.Tick = cmp.Or(o.Tables.Think, time.Millisecond), cmp.Or(o.Tables.Tick, 50*time.Millisecond)
	o.Server.Tables = table.Start(o.Tables)
	tb.Cleanup(o.Server.Tables.Close)
	srv := server.New(o.Server)
	for _, mount := range o.Mount {
		if err := mount(srv); err != nil {
			tb.Fatal(err)
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- srv.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			tb.Error(err)
		}
		o.Server.Tables.Close()
	})
	tb.Cleanup(stop)
	return &Node{Server: srv, Address: "http://" + listener.Addr().String(), Stop: stop, tb: tb}
}

// Client is a browser, with its own cookies, or with a Token a program.
type Client struct {
	// Address is where the server's pages begin.
	Address string
	Token   string
	// Header is added to every request.
	Header http.Header
	web    *http.Client
	tb     testing.TB
}

// NewClient returns a client that the server at an address does not know yet.
func NewClient(tb testing.TB, address string) *Client {
	jar, _ := cookiejar.New(nil)
	web := &http.Client{Jar: jar, Transport: &http.Transport{}, Timeout: time.Minute}
	tb.Cleanup(web.CloseIdleConnections)
	return &Client{Address: address, Header: http.Header{}, web: web, tb: tb}
}

// Client returns a stranger.
func (n *Node) Client() *Client { return NewClient(n.tb, n.Address) }

// Guest returns a browser that has given its name.
func (n *Node) Guest(name string) *Client {
	n.tb.Helper()
	c := n.Client()
	c.Call("PUT /me", map[string]string{"name": name}).Want(http.StatusOK)
	return c
}

// Response is an answer, read whole.
type Response struct {
	Status  int
	Header  http.Header
	Body    string
	request string
	tb      testing.TB
}

// Call makes a request to the API, such as "POST /tables". A body that is not a string is sent as JSON.
func (c *Client) Call(route string, body any) Response {
	c.tb.Helper()
	method, path, _ := strings.Cut(route, " ")
	return c.Fetch(method+" /api/v1"+path, body)
}

// Fetch is [Client.Call] for any path, such as "GET /healthz".
func (c *Client) Fetch(route string, body any) Response {
	c.tb.Helper()
	text, isText := body.(string)
	content := []byte(text)
	if !isText && body != nil {
		content, _ = json.Marshal(body)
	}
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, c.Address+path, bytes.NewReader(content))
	if err != nil {
		c.tb.Fatal(err)
	}
	request.Header = c.header()
	response, err := c.web.Do(request)
	if err != nil {
		c.tb.Fatal(err)
	}
	defer response.Body.Close()
	if content, err = io.ReadAll(response.Body); err != nil {
		c.tb.Fatal(err)
	}
	return Response{Status: response.StatusCode, Header: response.Header, Body: string(content), request: route, tb: c.tb}
}

func (c *Client) header() http.Header {
	header := c.Header.Clone()
	if c.Token != "" {
		header.Set("Authorization", "Bearer "+c.Token)
	}
	return header
}

// Want ends the test unless the answer has that status.
func (r Response) Want(status int) Response {
	r.tb.Helper()
	if r.Status != status {
		r.tb.Fatalf("%s: status %d, want %d: %s", r.request, r.Status, status, r.Body)
	}
	return r
}

// WantProblem ends the test unless the answer is a problem with that status and code.
func (r Response) WantProblem(status int, code string) {
	r.tb.Helper()
	p := Decode[struct {
		Status       int
		Code, Detail string
	}](r.Want(status))
	if p.Status != status || p.Code != code || p.Detail == "" || r.Header.Get("Content-Type") != "application/problem+json" {
		r.tb.Fatalf("%s: got %s, want the problem %s", r.request, r.Body, code)
	}
}

// Decode reads an answer's JSON.
func Decode[T any](r Response) (value T) {
	r.tb.Helper()
	if err := json.Unmarshal([]byte(r.Body), &value); err != nil {
		r.tb.Fatalf("%s: %v in %s", r.request, err, r.Body)
	}
	return value
}

// Create makes a table from a request's JSON.
func (c *Client) Create(body any) table.Ticket {
	c.tb.Helper()
	return Decode[table.Ticket](c.Call("POST /tables", body).Want(http.StatusCreated))
}

// Table reads a table.
func (c *Client) Table(id string) server.TableJSON {
	c.tb.Helper()
	return Decode[server.TableJSON](c.Call("GET /tables/"+id, nil).Want(http.StatusOK))
}

// Move sends a move.
func (c *Client) Move(id string, seq int, action string) Response {
	c.tb.Helper()
	return c.Call("POST /tables/"+id+"/moves", map[string]any{"seq": seq, "action": action})
}

package webtest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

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

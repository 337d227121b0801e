package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// sightEvery is how often a table's page tells the server that it is in view.
const sightEvery = 20 * time.Second

// client is what a person asks the server for.
type client string

const (
	page   client = "page"
	scenes client = "scenes"
	bare   client = "bare"
)

const pageQuery = "?after=0&lang=en&talk=1&changes=1"

var socketQueries = map[client]string{page: pageQuery, scenes: pageQuery, bare: ""}

type object = map[string]any

// person is a guest at one node.
type person struct {
	*node
	// header has the guest's cookie, once the server has set one.
	header http.Header
}

func (n *node) stranger() *person { return &person{n, http.Header{}} }

func (n *node) guest(ctx context.Context, name string) (*person, error) {
	p := n.stranger()
	return p, p.call(ctx, "PUT /me", object{"name": name}, nil)
}

// call makes a request to the API, such as "POST /tables", and decodes the answer unless into is nil.
func (p *person) call(ctx context.Context, route string, body, into any) error {
	method, path, _ := strings.Cut(route, " ")
	return p.request(ctx, method, "/api/v1"+path, body, into)
}

func (p *person) request(ctx context.Context, method, path string, body, into any) error {
	var content []byte
	if body != nil {
		content, _ = json.Marshal(body)
	}
	request, err := http.NewRequestWithContext(ctx, method, p.address+path, bytes.NewReader(content))
	if err != nil {
		return err
	}
	request.Header = p.header.Clone()
	if into == nil {
		// The server packs it as for a browser, and the client, which shares the cores, does not unpack it.
		request.Header.Set("Accept-Encoding", "gzip")
	}
	response, err := p.web.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if cookies := response.Cookies(); len(cookies) > 0 {
		p.header.Set("Cookie", cookies[0].Name+"="+cookies[0].Value)
	}
	if response.StatusCode >= http.StatusBadRequest {
		content, _ = io.ReadAll(response.Body)
		return fmt.Errorf("%s %s: %s: %q", method, path, response.Status, content)
	}
	if into != nil {
		err = json.NewDecoder(response.Body).Decode(into)
	}
	_, _ = io.Copy(io.Discard, response.Body) // only a body that is read to its end frees the connection
	return err
}

// openPage makes the requests of a table's page that opens, but for the files that a browser has kept.
func (p *person) openPage(ctx context.Context, id string) error {
	return cmp.Or(
		p.request(ctx, http.MethodGet, "/t/"+id, nil, nil),
		p.call(ctx, "GET /tables/"+id+"/notebook", nil, nil),
		p.call(ctx, "GET /push", nil, nil),
		p.reportSight(ctx, id, true))
}

func (p *person) reportSight(ctx context.Context, id string, inView bool) error {
	return p.call(ctx, "PUT /push/pages/load", object{"subject": id, "inView": inView}, nil)
}

// endPage asks for what the page does at the end of a game.
func (p *person) endPage(ctx context.Context, id string) error {
	return cmp.Or(
		p.call(ctx, "GET /tables/"+id+"/record", nil, nil),
		p.call(ctx, "GET /tables/"+id+"/rating", nil, nil),
		p.reportSight(ctx, id, false))
}

package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/text"
)

const (
	// requestTime outlasts the 25 s for which the server may wait for a move.
	requestTime = 40 * time.Second
	// patience is how long a server may be away, as for a restart.
	patience   = 2 * time.Minute
	firstPause = 100 * time.Millisecond
	longPause  = 5 * time.Second
)

// tablePath matches a table's page or its place in the API, under any sub-path.
var tablePath = regexp.MustCompile(`^(.*)/(?:t|api/v1/tables)/([\w-]+)/?$`)

// Table is the address of an online table.
type Table struct {
	api string
	// Language, if set, is the one in which the server words its refusals.
	Language string
}

// ParseTable reads a table's invite link, or its address in the API.
func ParseTable(link string) (Table, error) {
	u, err := url.Parse(strings.TrimSpace(link))
	if err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" {
		if parts := tablePath.FindStringSubmatch(u.Path); parts != nil {
			api := url.URL{Scheme: u.Scheme, Host: u.Host, Path: parts[1] + "/api/v1/tables/" + parts[2]}
			return Table{api: api.String()}, nil
		}
	}
	return Table{}, fault.New("remote.link", "%q is not a table's link; it looks like https://HOST/t/ID", fault.Clip(link))
}

// request is one call to a table.
type request struct {
	method, path, token string
	body                any
	// once marks a call that would count twice if it arrived twice.
	once bool
}

// refusal is an answer that is not a success.
type refusal struct {
	status int
	wait   time.Duration // as the server asks
	cause  error
}

func (r refusal) Error() string { return r.cause.Error() }

func (r refusal) Unwrap() error { return r.cause }

func refusedWith(err error, status int) bool {
	r, ok := errors.AsType[refusal](err)
	return ok && r.status == status
}

// callJSON is [Table.call] for an answer in JSON.
func (t Table) callJSON(ctx context.Context, r request, answer any) error {
	data, err := t.call(ctx, r)
	if err == nil && json.Unmarshal(data, answer) != nil {
		return errNotIgroteka()
	}
	return err
}

func errNotIgroteka() error {
	return fault.New("remote.foreign", "the answer from this address is not that of an Igroteka table")
}

// call makes a request, and repeats it for as long as that is safe and may help.
func (t Table) call(ctx context.Context, r request) ([]byte, error) {
	giveUp := time.Now().Add(patience)
	for pause := firstPause; ; pause = min(2*pause, longPause) {
		data, err := t.send(ctx, r)
		if err == nil || ctx.Err() != nil {
			return data, err
		}
		refused, answered := errors.AsType[refusal](err)
		pause = max(pause, refused.wait)
		again := refused.status == http.StatusTooManyRequests || !r.once && (!answered || refused.status >= http.StatusInternalServerError)
		if !again || time.Now().Add(pause).After(giveUp) {
			return nil, err
		}
		if err := sleep(ctx, pause); err != nil {
			return nil, err
		}
	}
}

func (t Table) send(ctx context.Context, r request) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTime)
	defer cancel()
	var body bytes.Buffer
	if r.body != nil {
		if err := json.NewEncoder(&body).Encode(r.body); err != nil {
			return nil, err
		}
	}
	req, err := http.NewRequestWithContext(ctx, r.method, t.api+r.path, &body)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("Accept-Language", t.Language)
	if r.token != "" {
		req.Header.Set("Authorization", "Bearer "+r.token)
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, errUnreachable(err)
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(io.LimitReader(resp.Body, text.MaxBytes+1))
	switch {
	case err != nil:
		return nil, errUnreachable(err)
	case resp.StatusCode >= http.StatusMultipleChoices:
		return nil, readRefusal(resp, data)
	}
	return data, nil
}

// client follows no redirect: one would turn a POST into a GET, or take the token elsewhere.
var client = http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

func errUnreachable(err error) error {
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = op // without the table's secret address
	}
	return fault.New("remote.unreachable", "cannot reach the server: %v", err)
}

func readRefusal(resp *http.Response, body []byte) refusal {
	var problem struct{ Detail string }
	if json.Unmarshal(body, &problem) != nil || problem.Detail == "" {
		problem.Detail = strings.TrimSpace(http.StatusText(resp.StatusCode) + " " + resp.Header.Get("Location"))
	}
	// The words come from another machine, and go to a terminal.
	words := []rune(strings.Join(strings.FieldsFunc(problem.Detail, func(r rune) bool { return !unicode.IsPrint(r) }), " "))
	seconds, _ := strconv.ParseUint(resp.Header.Get("Retry-After"), 10, 16)
	return refusal{
		status: resp.StatusCode, wait: time.Duration(seconds) * time.Second,
		cause: fault.New("remote.refused", "the server answered %d: %s", resp.StatusCode, string(words[:min(len(words), 300)])),
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

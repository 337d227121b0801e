package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/igroteka/igroteka/internal/device/yield"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
)

const (
	// requestTime outlasts the 25 s for which the server may wait for a move.
	requestTime = 40 * time.Second
	// patience is how long a server may be away, as for a restart.
	patience   = 2 * time.Minute
	firstPause = 100 * time.Millisecond
	longPause  = 5 * time.Second
)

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
	// code and words are those of the server's problem, if it sent one.
	code, words string
	cause       error
}

func (r refusal) Error() string { return r.cause.Error() }

func (r refusal) Unwrap() error { return r.cause }

func refusedWith(err error, status int) bool {
	r, ok := errors.AsType[refusal](err)
	return ok && r.status == status
}

func codeOf(err error) string {
	r, _ := errors.AsType[refusal](err)
	return r.code
}

// Plainly leaves only the server's own words of a refusal, which is all that a person needs.
func Plainly(err error) error {
	if r, ok := errors.AsType[refusal](err); ok && r.code != "" {
		return fault.New("remote.said", "%s", r.words)
	}
	return err
}

// callJSON is [Table.call] for an answer in JSON.
func (t Table) callJSON(ctx context.Context, r request, answer any) error {
	data, err := t.call(ctx, r)
	if err != nil {
		return err
	}
	return decode(data, answer)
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
		if !yield.Sleep(ctx, pause) {
			return nil, ctx.Err()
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
	req, err := http.NewRequestWithContext(ctx, r.method, t.api()+r.path, &body)
	if err != nil {
		return nil, err
	}
	req.Header = t.header(r.token)
	req.Header.Set("Content-Type", "application/json")
	resp, err := client.Do(req)
	if err != nil {
		return nil, errUnreachable(err)
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(io.LimitReader(resp.Body, textfile.MaxBytes+1))
	switch {
	case err != nil:
		return nil, errUnreachable(err)
	case resp.StatusCode >= http.StatusMultipleChoices:
		return nil, readRefusal(resp, data)
	}
	return data, nil
}

func (t Table) header(token string) http.Header {
	h := http.Header{"Accept-Language": {t.Language}}
	if token != "" {
		h.Set("Authorization", "Bearer "+token)
	}
	return h
}

// client follows no redirect: one would turn a POST into a GET, or take the token elsewhere.
var client = http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

func errUnreachable(err error) error {
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = op // without the table's secret address
	}
	return fault.New("remote.unreachable", "cannot reach the server: %v", printable(err.Error()))
}

func readRefusal(resp *http.Response, body []byte) refusal {
	var problem struct{ Detail, Code string }
	if json.Unmarshal(body, &problem) != nil || problem.Detail == "" {
		problem.Detail = strings.TrimSpace(http.StatusText(resp.StatusCode) + " " + resp.Header.Get("Location"))
	}
	letters := []rune(printable(problem.Detail))
	words := string(letters[:min(len(letters), 300)])
	seconds, _ := strconv.ParseUint(resp.Header.Get("Retry-After"), 10, 16)
	return refusal{
		status: resp.StatusCode, wait: time.Duration(seconds) * time.Second, code: problem.Code, words: words,
		cause: fault.New("remote.refused", "the server answered %d: %s", resp.StatusCode, words),
	}
}

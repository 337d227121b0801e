package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
)

// Refusals that any route may give.
var (
	ErrNotFound = Refuse(http.StatusNotFound, fault.New("http.not-found", "there is nothing at this address"))
	ErrNoGuest  = Refuse(http.StatusUnauthorized, fault.New("http.no-guest", "give your name first"))
)

var (
	errMethod   = Refuse(http.StatusMethodNotAllowed, fault.New("http.method", "this address does not take that method"))
	errOrigin   = Refuse(http.StatusForbidden, fault.New("http.origin", "the request comes from another site; behind a proxy, start the server with --public-url"))
	errNoToken  = Refuse(http.StatusUnauthorized, fault.New("http.no-token", "a seat's token is needed, as \"Authorization: Bearer TOKEN\""))
	errInternal = fault.New("http.internal", "something went wrong on the server")
)

// statuses has the faults of the packages that know nothing of HTTP. Any other is 422.
var statuses = map[string]int{
	table.ErrNotFound.Code:    http.StatusNotFound,
	table.ErrUnreadable.Code:  http.StatusInternalServerError,
	table.ErrBadToken.Code:    http.StatusUnauthorized,
	table.ErrNoSeat.Code:      http.StatusForbidden,
	table.ErrNotYours.Code:    http.StatusForbidden,
	table.ErrNotOwner.Code:    http.StatusForbidden,
	table.ErrTooSoon.Code:     http.StatusForbidden,
	table.ErrSecret.Code:      http.StatusForbidden,
	table.ErrSealed.Code:      http.StatusForbidden,
	table.ErrFull.Code:        http.StatusConflict,
	table.ErrTaken.Code:       http.StatusConflict,
	table.ErrStale.Code:       http.StatusConflict,
	table.ErrTalkative.Code:   http.StatusTooManyRequests,
	table.ErrTooMany.Code:     http.StatusTooManyRequests,
	ration.ErrShare.Code:      http.StatusTooManyRequests,
	ration.ErrBots.Code:       http.StatusTooManyRequests,
	ration.ErrBusy.Code:       http.StatusServiceUnavailable,
	store.ErrFull.Code:        http.StatusInsufficientStorage,
	store.ErrReadOnly.Code:    http.StatusServiceUnavailable,
	store.ErrLocked.Code:      http.StatusServiceUnavailable,
	store.ErrUnavailable.Code: http.StatusServiceUnavailable,
}

type refusal struct {
	error
	status int
}

func (r refusal) Unwrap() error { return r.error }

// Refuse gives a fault an HTTP status other than 422.
func Refuse(status int, err error) error { return refusal{err, status} }

// Status returns the HTTP status for an error.
func Status(err error) int {
	if r, ok := errors.AsType[refusal](err); ok {
		return r.status
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return http.StatusRequestEntityTooLarge
	}
	switch code := fault.Code(err); {
	case statuses[code] != 0:
		return statuses[code]
	case code != "":
		return http.StatusUnprocessableEntity
	case errors.Is(err, store.ErrNotFound):
		return http.StatusNotFound
	default:
		return http.StatusInternalServerError
	}
}

// problem is an error as RFC 9457 has it.
type problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`
	Code   string `json:"code"`
	Line   int    `json:"line,omitzero"`
}

// problem words an error for the client. The server's own failures go to the log, and their causes no further.
func (s *Server) problem(lang i18n.Lang, route string, err error) problem {
	status := Status(err)
	if status >= http.StatusInternalServerError && !errors.Is(err, context.Canceled) {
		s.cfg.Log.Error("a request failed", "route", route, "cause", err)
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = fault.New("http.too-large", "the request is larger than %d KB", tooLarge.Limit>>10)
	} else if errors.Is(err, store.ErrNotFound) {
		err = ErrNotFound
	}
	f, ok := errors.AsType[*fault.Error](err)
	if !ok {
		f = errInternal
	}
	return problem{Type: "about:blank", Title: http.StatusText(status), Status: status, Detail: lang.Error(f), Code: f.Code, Line: f.Line}
}

// AdviseRetry tells a client when to ask again, if the status is one that passes by itself.
func AdviseRetry(w http.ResponseWriter, status int) {
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
}

// WriteProblem answers with an error, in the client's language.
func (s *Server) WriteProblem(w http.ResponseWriter, r *http.Request, err error) {
	p := s.problem(s.Lang(r), r.Pattern, err)
	if p.Status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	AdviseRetry(w, p.Status)
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // a client that has gone cannot be told
}

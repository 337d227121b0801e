package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
)

const (
	// MaxJSON is the most bytes in a JSON request.
	MaxJSON = 256 << 10
	// MaxUpload is the most bytes in any request.
	MaxUpload = 2 << 20
)

// Lang returns the language of the "lang" parameter, else of the "lang" cookie, else the browser's.
func (s *Server) Lang(r *http.Request) i18n.Lang { return wantedLang(r).With(s.words) }

func wantedLang(r *http.Request) i18n.Lang {
	if lang, ok := i18n.Parse(r.URL.Query().Get("lang")); ok {
		return lang
	}
	if lang, ok := i18n.Parse(langPreference.of(r)); ok {
		return lang
	}
	return i18n.FromAcceptLanguage(r.Header.Get("Accept-Language"))
}

// withReadablePath swaps what is not text in a path for U+FFFD. Such a path names nothing, and
// each route then says so in its own way, without putting to the database what it cannot read.
func withReadablePath(r *http.Request) *http.Request {
	path := strings.ReplaceAll(strings.ToValidUTF8(r.URL.Path, "\uFFFD"), "\x00", "\uFFFD")
	if path != r.URL.Path {
		r = r.Clone(r.Context())
		r.URL.Path, r.URL.RawPath = path, ""
	}
	return r
}

// ReadJSON decodes a request's body, and refuses a field that it does not know. An empty body counts as {}.
func ReadJSON(r *http.Request, into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, MaxJSON))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return err
	} else if err != nil {
		return ErrJSON(err)
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return badRequest(fault.New("http.json-type", "the field %q cannot be a JSON %s", fault.Clip(wrong.Field), fault.Clip(wrong.Value)))
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return ErrJSON(err)
	case len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0:
		return ErrJSON(errors.New("more follows the object"))
	default:
		return nil
	}
}

// ErrJSON refuses a body for a cause.
func ErrJSON(cause error) error {
	return badRequest(fault.New("http.json", "the request is not the JSON that is expected: %s", fault.Clip(cause.Error())))
}

// ErrMissing refuses a body that lacks a field.
func ErrMissing(field string) error {
	return badRequest(fault.New("http.missing", "the request lacks %q", field))
}

func badRequest(err error) error { return Refuse(http.StatusBadRequest, err) }

// WriteJSON answers with a value.
func WriteJSON(w http.ResponseWriter, status int, value any) error {
	body, err := Encode(value)
	if err == nil {
		body.Send(w, status)
	}
	return err
}

// WriteDone answers 204 unless there is an error, which it returns.
func WriteDone(w http.ResponseWriter, err error) error {
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

// Encoded is an answer in JSON, which can be sent to many.
type Encoded []byte

// Encode returns a value as an answer.
func Encode(value any) (Encoded, error) {
	body, err := json.Marshal(value)
	return append(body, '\n'), err
}

// Send answers a request.
func (e Encoded) Send(w http.ResponseWriter, status int) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(e))) // or a long one would go in chunks, with a write for each
	w.WriteHeader(status)
	_, _ = w.Write(e) // a client that has gone cannot be told
}

func writeText(w http.ResponseWriter, text string) error {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(w, text) // a client that has gone cannot be told
	return nil
}

// QueryInt reads a whole number, 0 or more, from the query, or gives the fallback if it is left out.
// A fallback of -1 may also be written out.
func QueryInt(r *http.Request, name string, fallback int64) (int64, error) {
	value := r.URL.Query().Get(name)
	if value == "" {
		return fallback, nil
	}
	n, err := strconv.ParseInt(value, 10, 64)
	if err != nil || n < min(fallback, 0) {
		return 0, badRequest(fault.New("http.number", "%s must be a whole number, 0 or more; not %q", name, fault.Clip(value)))
	}
	return n, nil
}

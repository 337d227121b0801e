package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"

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
func Lang(r *http.Request) i18n.Lang {
	if lang, ok := i18n.Parse(r.URL.Query().Get("lang")); ok {
		return lang
	}
	if cookie, err := r.Cookie("lang"); err == nil {
		if lang, ok := i18n.Parse(cookie.Value); ok {
			return lang
		}
	}
	return i18n.FromAcceptLanguage(r.Header.Get("Accept-Language"))
}

// ReadJSON decodes a request's body, and refuses a field that it does not know. An empty body counts as {}.
func ReadJSON(r *http.Request, into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, MaxJSON))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return err
	} else if err != nil {
		return errJSON(err)
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return badRequest(fault.New("http.json-type", "the field %q cannot be a JSON %s", fault.Clip(wrong.Field), fault.Clip(wrong.Value)))
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return errJSON(err)
	case len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0:
		return errJSON(errors.New("more follows the object"))
	default:
		return nil
	}
}

func errJSON(cause error) error {
	return badRequest(fault.New("http.json", "the request is not the JSON that is expected: %s", fault.Clip(cause.Error())))
}

func errMissing(field string) error {
	return badRequest(fault.New("http.missing", "the request lacks %q", field))
}

func badRequest(err error) error { return Refuse(http.StatusBadRequest, err) }

// WriteJSON answers with a value.
func WriteJSON(w http.ResponseWriter, status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // a client that has gone cannot be told
	return nil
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

package server

import (
	"net/http"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
)

// preference is a reader's choice, in a cookie of that name. Pages never set
// it themselves: Safari drops a script's cookie after a week.
type preference struct {
	name   string
	values []string
}

var (
	langPreference  = preference{"lang", []string{i18n.English.String(), i18n.Russian.String()}}
	themePreference = preference{"theme", []string{"light", "dark"}}
)

// of returns the request's choice, or "".
func (p preference) of(r *http.Request) string {
	if cookie, err := r.Cookie(p.name); err == nil && slices.Contains(p.values, cookie.Value) {
		return cookie.Value
	}
	return ""
}

// Theme returns "light" or "dark", or "" if the reader has left it to the system.
func (s *Server) Theme(r *http.Request) string { return themePreference.of(r) }

// Prefer keeps a feature's own choice in a cookie of this browser.
func (s *Server) Prefer(w http.ResponseWriter, name, value string) {
	s.setCookie(w, name, value, cookieLife)
}

func (s *Server) preferenceRoutes() {
	s.API("PUT /preferences/lang", s.putPreference(langPreference))
	s.API("PUT /preferences/theme", s.putPreference(themePreference))
}

func (s *Server) putPreference(p preference) Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var body struct {
			Value string `json:"value"`
		}
		if err := ReadJSON(r, &body); err != nil {
			return err
		}
		if !slices.Contains(p.values, body.Value) {
			return fault.New("http.preference", "%s must be one of %s; not %q", p.name, strings.Join(p.values, ", "), fault.Clip(body.Value))
		}
		s.Prefer(w, p.name, body.Value)
		w.WriteHeader(http.StatusNoContent)
		return nil
	}
}

func (s *Server) renewPreferences(w http.ResponseWriter, r *http.Request) {
	for _, p := range []preference{langPreference, themePreference} {
		if value := p.of(r); value != "" {
			s.Prefer(w, p.name, value)
		}
	}
}

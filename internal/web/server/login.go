package server

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/igroteka/igroteka/internal/store"
)

const (
	guestCookie = "igroteka"
	// maxCookies is how many servers on one host can know a browser. Any more share the last cookie.
	maxCookies = 16
	// cookieLife is the longest that browsers allow. A visit to the first page renews it.
	cookieLife = 400 * 24 * 60 * 60
)

// Login is a guest, and the cookie in which a browser keeps the guest's key.
//
// A browser sends a host's cookies to all of its ports, so a key that is not known here may be
// another server's. It is left alone, and ours takes the next name: igroteka-2, igroteka-3…
type Login struct {
	store.Guest
	cookie, key string
}

func cookieName(n int) string {
	if n == 1 {
		return guestCookie
	}
	return guestCookie + "-" + strconv.Itoa(n)
}

// login finds the cookie whose key is known here. For a stranger it gives no guest, and a cookie that is free.
func (s *Server) login(r *http.Request) (Login, error) {
	// Of two cookies with one name, the first has the longer path, and so is this server's if either is.
	keys := map[string]string{}
	for _, cookie := range r.Cookies() {
		keys[cookie.Name] = cmp.Or(keys[cookie.Name], cookie.Value)
	}
	var free string
	for n := 1; n <= maxCookies; n++ {
		name := cookieName(n)
		if keys[name] == "" {
			free = cmp.Or(free, name)
		} else if guest, err := s.cfg.Store.GuestByKey(r.Context(), keys[name]); !errors.Is(err, store.ErrNotFound) {
			return Login{guest, name, keys[name]}, err
		}
	}
	return Login{cookie: cmp.Or(free, cookieName(maxCookies))}, nil
}

// RequireLogin returns the request's login, or [ErrNoGuest].
func (s *Server) RequireLogin(r *http.Request) (Login, error) {
	login, err := s.login(r)
	if err == nil && login.ID == "" {
		err = ErrNoGuest
	}
	return login, err
}

// SignOut makes the browser forget a login, whose guest may have been deleted since.
func (s *Server) SignOut(w http.ResponseWriter, login Login) { s.setCookie(w, login.cookie, "", -1) }

func (s *Server) remember(w http.ResponseWriter, login Login) {
	s.setCookie(w, login.cookie, login.key, cookieLife)
}

func (s *Server) renewCookie(w http.ResponseWriter, r *http.Request) {
	if login, err := s.RequireLogin(r); err == nil {
		s.remember(w, login)
	}
}

func (s *Server) setCookie(w http.ResponseWriter, name, key string, life int) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: key, Path: s.base + "/", MaxAge: life, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: s.cfg.PublicURL != nil && s.cfg.PublicURL.Scheme == "https",
	})
}

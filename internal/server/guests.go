package server

import (
	"errors"
	"net/http"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

const (
	guestCookie = "igroteka"
	// cookieLife is the longest that browsers allow. A visit to the first page renews it.
	cookieLife = 400 * 24 * 60 * 60

	finishedPage = 30
)

func (s *Server) guestRoutes() {
	s.API("GET /me", s.getMe)
	s.API("PUT /me", s.putMe)
	s.API("GET /me/key", s.getKey)
	s.API("POST /me/key", s.useKey)
	s.API("GET /me/tables", s.myTables)
}

// Guest returns the guest whose cookie the request carries, or the zero Guest.
func (s *Server) Guest(r *http.Request) (store.Guest, error) {
	key := guestKey(r)
	if key == "" {
		return store.Guest{}, nil
	}
	guest, err := s.cfg.Store.GuestByKey(r.Context(), key)
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return guest, err
}

// RequireGuest is [Server.Guest] that gives [ErrNoGuest] for nobody.
func (s *Server) RequireGuest(r *http.Request) (store.Guest, error) {
	guest, err := s.Guest(r)
	if err == nil && guest.ID == "" {
		err = ErrNoGuest
	}
	return guest, err
}

// Actor returns who asks, by the cookie and the bearer token.
func (s *Server) Actor(r *http.Request) (table.Actor, error) {
	actor, _, err := s.identify(r)
	return actor, err
}

func (s *Server) identify(r *http.Request) (table.Actor, store.Guest, error) {
	guest, err := s.Guest(r)
	// Any other scheme is a proxy's own, such as a password for the whole site.
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if token = strings.TrimSpace(token); !strings.EqualFold(scheme, "Bearer") {
		token = ""
	} else if token == "" {
		err = errNoToken
	}
	return table.NewActor(guest.ID, token), guest, err
}

// SignIn renames the request's guest, or makes a guest and sets the cookie.
func (s *Server) SignIn(w http.ResponseWriter, r *http.Request, name string) (store.Guest, error) {
	name, err := table.CleanName(name)
	if err != nil {
		return store.Guest{}, err
	}
	guest, err := s.Guest(r)
	switch {
	case err != nil || guest.Name == name:
		return guest, err
	case guest.ID != "":
		guest.Name = name
		return guest, s.cfg.Store.RenameGuest(r.Context(), guest.ID, name)
	}
	if err := s.AllowCreation(r); err != nil {
		return guest, err
	}
	guest, key, err := s.cfg.Store.CreateGuest(r.Context(), name)
	if err == nil {
		s.setCookie(w, key, cookieLife)
	}
	return guest, err
}

// SignOut makes the browser forget its guest.
func (s *Server) SignOut(w http.ResponseWriter) { s.setCookie(w, "", -1) }

func guestKey(r *http.Request) string {
	cookie, err := r.Cookie(guestCookie)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (s *Server) setCookie(w http.ResponseWriter, key string, life int) {
	http.SetCookie(w, &http.Cookie{
		Name: guestCookie, Value: key, Path: s.base + "/", MaxAge: life, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: s.cfg.PublicURL != nil && s.cfg.PublicURL.Scheme == "https",
	})
}

func (s *Server) renewCookie(w http.ResponseWriter, r *http.Request) {
	if key := guestKey(r); key != "" {
		s.setCookie(w, key, cookieLife)
	}
}

func (s *Server) getMe(w http.ResponseWriter, r *http.Request) error {
	guest, err := s.RequireGuest(r)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, guest)
}

func (s *Server) putMe(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Name string }
	if err := ReadJSON(r, &body); err != nil {
		return err
	}
	guest, err := s.SignIn(w, r, body.Name)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, guest)
}

// getKey gives the cookie's own value back, since only its hash is stored.
func (s *Server) getKey(w http.ResponseWriter, r *http.Request) error {
	if _, err := s.RequireGuest(r); err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, map[string]string{"key": guestKey(r)})
}

func (s *Server) useKey(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Key string }
	if err := ReadJSON(r, &body); err != nil {
		return err
	}
	guest, err := s.cfg.Store.GuestByKey(r.Context(), body.Key)
	if errors.Is(err, store.ErrNotFound) {
		return Refuse(http.StatusUnauthorized, fault.New("http.bad-key", "this personal link is not known here; check that it was copied whole"))
	} else if err != nil {
		return err
	}
	s.setCookie(w, body.Key, cookieLife)
	return WriteJSON(w, http.StatusOK, guest)
}

type summaryJSON struct {
	ID         string       `json:"id"`
	Game       string       `json:"game"`
	Preset     string       `json:"preset"`
	Status     table.Status `json:"status"`
	Seq        int          `json:"seq"`
	Turn       game.Seat    `json:"turn"`
	Result     string       `json:"result"`
	Ending     table.Ending `json:"ending"`
	Seats      []SeatJSON   `json:"seats"`
	Mine       []game.Seat  `json:"mine"`
	WaitsForMe bool         `json:"waitsForMe"`
	Updated    int64        `json:"updated"`
}

func summaries(tables []table.Summary, a viewer) []summaryJSON {
	all := make([]summaryJSON, len(tables))
	for i, t := range tables {
		all[i] = summaryJSON{
			ID: t.ID, Game: t.Game, Preset: t.Preset, Status: t.Status, Seq: t.Seq, Turn: t.Turn, Result: t.Result.String(), Ending: t.Ending,
			Seats: seatsJSON(t.Setup, a.lang), Mine: list(t.Mine(a.Actor)), WaitsForMe: t.WaitsFor(t.SeatOf(a.Actor)), Updated: t.Updated.UnixMilli(),
		}
	}
	return all
}

func (s *Server) myTables(w http.ResponseWriter, r *http.Request) error {
	guest, err := s.RequireGuest(r)
	if err != nil {
		return err
	}
	before, err := QueryInt(r, "before", 0)
	if err != nil {
		return err
	}
	unfinished, err := s.cfg.Tables.Unfinished(r.Context(), guest.ID)
	if err != nil {
		return err
	}
	finished, err := s.cfg.Tables.Finished(r.Context(), guest.ID, before, finishedPage)
	if err != nil {
		return err
	}
	var next int64
	if len(finished) >= finishedPage {
		next = finished[len(finished)-1].Ended
	}
	me := viewer{table.NewActor(guest.ID, ""), Lang(r)}
	return WriteJSON(w, http.StatusOK, map[string]any{"unfinished": summaries(unfinished, me), "finished": summaries(finished, me), "next": next})
}

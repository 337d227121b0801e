package server

import (
	"errors"
	"net/http"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

const finishedPage = 30

func (s *Server) guestRoutes() {
	s.API("GET /me", s.getMe)
	s.API("PUT /me", s.putMe)
	s.API("GET /me/key", s.getKey)
	s.API("POST /me/key", s.useKey)
	s.API("GET /me/tables", s.myTables)
}

// Guest returns the guest whose cookie the request carries, or the zero Guest.
func (s *Server) Guest(r *http.Request) (store.Guest, error) {
	login, err := s.login(r)
	return login.Guest, err
}

// RequireGuest is [Server.Guest] that gives [ErrNoGuest] for nobody.
func (s *Server) RequireGuest(r *http.Request) (store.Guest, error) {
	login, err := s.RequireLogin(r)
	return login.Guest, err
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
	name, err := names.Clean(name)
	if err != nil {
		return store.Guest{}, err
	}
	login, err := s.login(r)
	switch {
	case err != nil || login.Name == name:
		return login.Guest, err
	case login.ID != "":
		login.Name = name
		return login.Guest, s.cfg.Store.RenameGuest(r.Context(), login.ID, name)
	}
	if err := s.AllowCreation(r); err != nil {
		return store.Guest{}, err
	}
	if login.Guest, login.key, err = s.cfg.Store.CreateGuest(r.Context(), name); err == nil {
		s.remember(w, login)
	}
	return login.Guest, err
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
	login, err := s.RequireLogin(r)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, map[string]string{"key": login.key})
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
	former, err := s.login(r)
	if err != nil {
		return err
	}
	s.remember(w, Login{guest, former.cookie, body.Key})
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
			Seats: seatsJSON(t.Setup, a), Mine: list(t.Mine(a.Actor)), WaitsForMe: t.WaitsFor(t.SeatOf(a.Actor)), Updated: t.Updated.UnixMilli(),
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
	me := viewer{Actor: table.NewActor(guest.ID, ""), lang: s.Lang(r)}
	return WriteJSON(w, http.StatusOK, map[string]any{"unfinished": summaries(unfinished, me), "finished": summaries(finished, me), "next": next})
}

package server

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/table"
)

const longestWait = 25 * time.Second

func (s *Server) tableRoutes() {
	s.API("POST /tables", s.createTable)
	s.API("POST /records", s.uploadRecord)
	s.API("GET /tables/{id}", s.getTable)
	s.API("POST /tables/{id}/join", s.join)
	s.API("GET /tables/{id}/record", s.getRecord)
	s.API("GET /tables/{id}/scene", s.getScene)
	s.API("GET /tables/{id}/socket", s.openSocket)
}

type newTable struct {
	Game, Preset, Name string
	Settings           catalog.Settings
	Seats              *int
	Seat               int
	Bots               map[int]bot.Level
	Players            []string
	Host, Sealed       bool
	Clock              int
	Help               catalog.Help
	Helps              map[game.Seat]catalog.Help
	Draw, RealDice     bool
}

// plan lays out the seats: the bots first, and then the person or people who ask.
func (t newTable) plan(games catalog.List) (table.Plan, error) {
	p := table.Plan{Game: t.Game, Preset: t.Preset, Settings: t.Settings, Helps: t.Helps, Options: table.Options{
		Clock: t.Clock, Help: t.Help, Draw: t.Draw, RealDice: t.RealDice, Sealed: t.Sealed, OneDevice: len(t.Players) > 0,
	}}
	seats, err := t.countSeats(games)
	if err != nil {
		return p, err
	}
	p.Seats = make([]table.Sitter, seats)
	for n, level := range t.Bots {
		if n < 1 || n > seats {
			return p, table.ErrSeatNumber(game.Seat(n), seats)
		}
		if p.Seats[n-1].Bot, err = bot.ParseLevel(string(level)); err != nil {
			return p, err
		}
	}
	if t.Sealed && !t.Host {
		return p, fault.New("http.sealed", "only a host can seal a table")
	}
	people := t.Players
	switch {
	case t.Host:
		if p.Host, err = names.Clean(t.Name); err != nil {
			return p, err
		}
	case len(people) == 0 && len(t.Bots) < seats:
		people = []string{t.Name}
	}
	return p, sit(p.Seats, people, t.Seat)
}

func (t newTable) countSeats(games catalog.List) (int, error) {
	kind, err := games.Find(t.Game)
	if err != nil {
		return 0, err
	}
	preset, err := kind.Preset(t.Preset)
	seats := preset.Seats
	if t.Seats != nil {
		seats = *t.Seats
	} else if len(t.Players) > 0 {
		seats = len(t.Players) + len(t.Bots)
	}
	return seats, cmp.Or(err, kind.CheckSeats(seats))
}

// sit puts people in the free seats in order, the first of them in a wanted one unless that is 0.
func sit(seats []table.Sitter, people []string, wanted int) error {
	for _, name := range people {
		name, err := names.Clean(name)
		n := cmp.Or(wanted, 1+slices.Index(seats, table.Sitter{}))
		switch {
		case err != nil:
			return err
		case n < 1 || n > len(seats):
			return table.ErrSeatNumber(game.Seat(cmp.Or(n, len(seats)+1)), len(seats))
		case seats[n-1] != table.Sitter{}:
			return table.ErrTaken
		}
		seats[n-1].Name, wanted = name, 0
	}
	return nil
}

func (s *Server) createTable(w http.ResponseWriter, r *http.Request) error {
	var body newTable
	if err := ReadJSON(r, &body); err != nil {
		return err
	}
	actor, guest, err := s.identify(r)
	if err != nil {
		return err
	}
	body.Name = cmp.Or(body.Name, guest.Name)
	plan, err := body.plan(s.cfg.Games)
	if err != nil {
		return err
	}
	if err := s.AllowCreation(r); err != nil {
		return err
	}
	ticket, err := s.cfg.Tables.Create(r.Context(), actor, plan)
	if err != nil {
		return err
	}
	return s.created(w, ticket.ID, ticket)
}

func (s *Server) created(w http.ResponseWriter, id string, body any) error {
	w.Header().Set("Location", s.base+apiPrefix+"/tables/"+id)
	return WriteJSON(w, http.StatusCreated, body)
}

func (s *Server) uploadRecord(w http.ResponseWriter, r *http.Request) error {
	actor, err := s.Actor(r)
	if err = cmp.Or(err, s.AllowCreation(r)); err != nil {
		return err
	}
	id, err := s.cfg.Tables.Upload(r.Context(), actor, r.Body)
	if err != nil {
		return err
	}
	return s.created(w, id, map[string]string{"id": id})
}

func (s *Server) join(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Name string
		Seat game.Seat
	}
	actor, guest, err := s.identify(r)
	if err = cmp.Or(err, ReadJSON(r, &body)); err != nil {
		return err
	}
	ticket, err := s.cfg.Tables.Join(r.Context(), r.PathValue("id"), actor, cmp.Or(body.Name, guest.Name), body.Seat)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, ticket)
}

func (s *Server) getTable(w http.ResponseWriter, r *http.Request) error {
	v, err := s.look(r)
	if err != nil {
		return err
	}
	after, err := QueryInt(r, "after", -1)
	if err != nil {
		return err
	}
	watch, changed, err := s.watchByChannel(r, v.Actor)
	if err != nil {
		return err
	}
	defer watch.Close()
	if after >= 0 {
		if err := s.await(r, watch, changed, after); err != nil {
			return err
		}
	}
	described, err := s.describe(r.Context(), watch.Latest(), v)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, described)
}

// watch follows the table in a request's path.
func (s *Server) watch(r *http.Request, a table.Actor, changed func()) (*table.Watch, error) {
	watch, err := s.cfg.Tables.Watch(r.Context(), r.PathValue("id"), changed)
	if err != nil {
		return nil, err
	}
	if err := watch.Latest().Admit(a); err != nil {
		watch.Close()
		return nil, err
	}
	return watch, nil
}

// await returns when the table has a later move or another status, or can have neither, or after the longest wait.
func (s *Server) await(r *http.Request, watch *table.Watch, changed <-chan struct{}, after int64) error {
	done, err := s.limits.connect(s.address(r))
	if err != nil {
		return err
	}
	defer done()
	ctx, cancel := context.WithTimeout(r.Context(), longestWait)
	defer cancel()
	first := watch.Latest()
	status := cmp.Or(table.Status(r.URL.Query().Get("status")), first.Status)
	for snap := first; int64(snap.Seq) <= after && snap.Status == status && status != table.Over && snap.Rewrites == first.Rewrites; {
		select {
		case <-changed:
			snap = watch.Latest()
		case <-ctx.Done():
			return nil
		case <-s.draining.Done():
			return nil
		}
	}
	return nil
}

func (s *Server) getRecord(w http.ResponseWriter, r *http.Request) error {
	snap, actor, err := s.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	return writeText(w, snap.Text(actor))
}

func (s *Server) getScene(w http.ResponseWriter, r *http.Request) error {
	snap, actor, err := s.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	seq, seqErr := QueryInt(r, "seq", int64(snap.Seq))
	seat, err := QueryInt(r, "seat", int64(snap.SeatOf(actor)))
	switch err = cmp.Or(seqErr, err); {
	case err != nil:
		return err
	case seat > int64(len(snap.Seats)):
		return table.ErrSeatNumber(game.Seat(seat), len(snap.Seats))
	case seat != 0 && !snap.Revealed() && !slices.Contains(snap.Mine(actor), game.Seat(seat)):
		return table.ErrNotYours
	}
	drawn, err := table.GoThrough(r.Context(), s.cfg.Tables, snap.Seq, func() (any, error) {
		return sceneAt(snap, viewer{Actor: actor, lang: s.Lang(r)}, game.Seat(seat), int(min(seq, int64(snap.Seq))))
	})
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, drawn)
}

func pathSeat(r *http.Request) (game.Seat, error) {
	n, err := strconv.ParseUint(r.PathValue("seat"), 10, 8)
	if err != nil || n == 0 {
		return 0, ErrNotFound
	}
	return game.Seat(n), nil
}

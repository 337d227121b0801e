package workshop

import (
	"errors"
	"maps"
	"net/http"
	"regexp"
	"strings"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/workshop/design"
)

var (
	errNotKept = server.Refuse(http.StatusNotFound, fault.New("library.missing", "this is not in your library any more"))
	errNoShare = server.Refuse(http.StatusNotFound, fault.New("library.no-share", "this link leads to no maze; its author may have withdrawn it"))
	errRedrawn = server.Refuse(http.StatusConflict, fault.New("library.redrawn", "the author is redrawing this maze; try again later"))
	errChanged = server.Refuse(http.StatusConflict, fault.New("library.changed", "this has been changed in your library since you opened it"))
)

// entry is a kept design as its author sees it.
type entry struct {
	store.Design
	Fields catalog.Settings `json:"fields"`
	Legal  bool             `json:"legal"`
	// Link is the address of the share, or "".
	Link string `json:"link"`
}

// open reads a kept design, even of a game that is no longer on offer.
func (ws *workshop) open(kept store.Design) (design.Design, error) {
	kind, err := design.KindOf(ws.Tables().Games(), kept.Game)
	if err != nil {
		return design.Design{}, err
	}
	return kind.Read(strings.NewReader(kept.Header))
}

func (ws *workshop) entry(r *http.Request, kept store.Design) (entry, error) {
	d, err := ws.open(kept)
	if err != nil {
		return entry{}, err
	}
	kept.Header = ""
	e := entry{Design: kept, Fields: d.Fields(), Legal: d.Legal()}
	if kept.Share != "" {
		e.Link = ws.URL(r, "/m/"+kept.Share)
	}
	return e, nil
}

func (ws *workshop) list(w http.ResponseWriter, r *http.Request) error {
	guest, err := ws.Guest(r)
	if err != nil {
		return err
	}
	all, err := ws.db.Designs(r.Context(), guest.ID)
	if err != nil {
		return err
	}
	entries := make([]entry, len(all))
	for i, kept := range all {
		if entries[i], err = ws.entry(r, kept); err != nil {
			return err
		}
	}
	return server.WriteJSON(w, http.StatusOK, object{"designs": entries, "most": store.MaxDesigns})
}

func (ws *workshop) add(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Game, Name string
		Fields     catalog.Settings
	}
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	guest, err := ws.RequireGuest(r)
	if err != nil {
		return err
	}
	kept := store.Design{Guest: guest.ID, Game: body.Game}
	if kept.Name, err = server.CleanTitle(body.Name); err != nil {
		return err
	}
	if kept.Header, err = ws.header(body.Game, body.Fields); err != nil {
		return err
	}
	if err := ws.AllowCreation(r); err != nil {
		return err
	}
	if kept.ID, err = ws.db.AddDesign(r.Context(), kept); err != nil {
		return err
	}
	return ws.answer(w, r, http.StatusCreated, kept)
}

func (ws *workshop) header(gameName string, fields catalog.Settings) (string, error) {
	d, err := ws.design(gameName, fields)
	if err != nil {
		return "", err
	}
	return d.Header().String(), nil
}

// answer sends a design as it now stands.
func (ws *workshop) answer(w http.ResponseWriter, r *http.Request, status int, kept store.Design) error {
	kept, err := ws.db.Design(r.Context(), kept.Guest, kept.ID)
	if err != nil {
		return err
	}
	e, err := ws.entry(r, kept)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, status, e)
}

// own returns the guest's design that the path names.
func (ws *workshop) own(r *http.Request) (store.Design, error) {
	guest, err := ws.RequireGuest(r)
	if err != nil {
		return store.Design{}, err
	}
	if !idForm.MatchString(r.PathValue("id")) {
		return store.Design{}, errNotKept
	}
	kept, err := ws.db.Design(r.Context(), guest.ID, r.PathValue("id"))
	if errors.Is(err, store.ErrNotFound) {
		err = errNotKept
	}
	return kept, err
}

// idForm keeps from the database what PostgreSQL would not take as text.
var idForm = regexp.MustCompile(`^[a-z0-9]{1,64}$`)

// owned makes a route that changes one of the guest's designs, and answers with it.
func (ws *workshop) owned(change func(*http.Request, store.Design) error) server.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		kept, err := ws.own(r)
		if err != nil {
			return err
		}
		if err := change(r, kept); err != nil {
			return err
		}
		return ws.answer(w, r, http.StatusOK, kept)
	}
}

func (ws *workshop) change(r *http.Request, kept store.Design) (err error) {
	var body struct {
		Name        *string
		Fields, Was catalog.Settings
	}
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	var change store.DesignChange
	if body.Name != nil {
		if change.Name, err = server.CleanTitle(*body.Name); err != nil {
			return err
		}
	}
	if body.Fields != nil {
		if change.Header, err = ws.header(kept.Game, body.Fields); err != nil {
			return err
		}
	}
	// A save that is sent again, because its answer was lost, overwrites nothing.
	if body.Was != nil && change.Header != kept.Header {
		if err := ws.checkUnchanged(kept, body.Was); err != nil {
			return err
		}
		change.Was = kept.Header
	}
	err = ws.db.ChangeDesign(r.Context(), kept.Guest, kept.ID, change)
	if errors.Is(err, store.ErrConflict) {
		return errChanged
	}
	return err
}

// checkUnchanged compares designs and not their texts, which another release may have written otherwise.
func (ws *workshop) checkUnchanged(kept store.Design, was catalog.Settings) error {
	now, err := ws.open(kept)
	if err != nil {
		return err
	}
	then, err := now.New(was)
	if err == nil && !maps.Equal(then.Fields(), now.Fields()) {
		return errChanged
	}
	return err
}

func (ws *workshop) remove(w http.ResponseWriter, r *http.Request) error {
	kept, err := ws.own(r)
	if err == nil {
		err = ws.db.DeleteDesign(r.Context(), kept.Guest, kept.ID)
	}
	return server.WriteDone(w, err)
}

func (ws *workshop) share(r *http.Request, kept store.Design) error {
	var body struct{ Reveals bool }
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	d, err := ws.open(kept)
	if err != nil {
		return err
	}
	if !d.Secret() {
		return fault.New("library.not-secret", "only a maze has a link; pass a flat on as a file")
	}
	if _, err := d.Settings(d.Game.MaxSeats, catalog.SecretSource()); err != nil {
		return err
	}
	return ws.db.ShareDesign(r.Context(), kept.Guest, kept.ID, body.Reveals)
}

func (ws *workshop) unshare(r *http.Request, kept store.Design) error {
	return ws.db.UnshareDesign(r.Context(), kept.Guest, kept.ID)
}

// shared returns the maze that the path's link leads to, if it can be played.
func (ws *workshop) shared(r *http.Request) (kept store.Design, d design.Design, err error) {
	if !idForm.MatchString(r.PathValue("share")) {
		return kept, d, errNoShare
	}
	kept, err = ws.db.SharedDesign(r.Context(), r.PathValue("share"))
	if errors.Is(err, store.ErrNotFound) {
		err = errNoShare
	}
	if err != nil {
		return kept, d, err
	}
	if _, err := ws.kind(kept.Game); err != nil {
		return kept, d, err
	}
	// The fault itself names cells of the maze, so it is not for a stranger.
	if d, err = ws.open(kept); err != nil || !d.Legal() {
		return kept, d, errRedrawn
	}
	return kept, d, nil
}

package server

import (
	"encoding/json"
	"errors"
	"net/http"
	"unicode/utf8"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

// MaxNotebook is the most bytes in a notebook.
const MaxNotebook = 128 << 10

type notebookJSON struct {
	Version int64           `json:"version"`
	Data    json.RawMessage `json:"data"`
}

func (s *Server) notebookRoutes() {
	s.API("GET /tables/{id}/notebook", s.getNotebook)
	s.API("PUT /tables/{id}/notebook", s.putNotebook)
}

func (s *Server) notebookOwner(r *http.Request) (guest string, err error) {
	_, actor, err := s.Table(r, r.PathValue("id"))
	if err == nil && actor.Guest == "" {
		err = ErrNoGuest
	}
	return actor.Guest, err
}

func (s *Server) getNotebook(w http.ResponseWriter, r *http.Request) error {
	guest, err := s.notebookOwner(r)
	if err != nil {
		return err
	}
	stored, err := s.cfg.Store.Notebook(r.Context(), r.PathValue("id"), guest)
	if err != nil {
		return err
	}
	notebook := notebookJSON{Version: stored.Version}
	if stored.Data != "" {
		notebook.Data = json.RawMessage(stored.Data)
	}
	return WriteJSON(w, http.StatusOK, notebook)
}

func (s *Server) putNotebook(w http.ResponseWriter, r *http.Request) error {
	guest, err := s.notebookOwner(r)
	if err != nil {
		return err
	}
	var body notebookJSON
	switch err := ReadJSON(r, &body); {
	case err != nil:
		return err
	case body.Data == nil:
		return errMissing("data")
	case !utf8.Valid(body.Data):
		return errJSON(errors.New("it is not UTF-8"))
	case len(body.Data) > MaxNotebook:
		return &http.MaxBytesError{Limit: MaxNotebook}
	case body.Version == 0:
		if err := s.AllowCreation(r); err != nil {
			return err
		}
	}
	err = s.cfg.Store.SaveNotebook(r.Context(), r.PathValue("id"), guest, store.Notebook{Version: body.Version, Data: string(body.Data)})
	if errors.Is(err, store.ErrConflict) {
		return Refuse(http.StatusConflict, fault.New("http.notebook-changed", "the notebook was changed on another device"))
	} else if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, map[string]int64{"version": body.Version + 1})
}

package notebook

import (
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"unicode/utf8"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

// MaxBytes is the size of the largest notebook.
const MaxBytes = 128 << 10

type notebookJSON struct {
	Version int64           `json:"version"`
	Data    json.RawMessage `json:"data"`
}

func (n notebooks) owner(r *http.Request) (guest string, err error) {
	_, actor, err := n.Table(r, r.PathValue("id"))
	if err == nil && actor.Guest == "" {
		err = server.ErrNoGuest
	}
	return actor.Guest, err
}

func (n notebooks) get(w http.ResponseWriter, r *http.Request) error {
	guest, err := n.owner(r)
	if err != nil {
		return err
	}
	stored, err := n.db.Notebook(r.Context(), r.PathValue("id"), guest)
	if err != nil {
		return err
	}
	notebook := notebookJSON{Version: stored.Version}
	known := r.URL.Query().Get("known") == strconv.FormatInt(stored.Version, 10)
	if stored.Data != "" && !known {
		notebook.Data = json.RawMessage(stored.Data)
	}
	return server.WriteJSON(w, http.StatusOK, notebook)
}

func (n notebooks) put(w http.ResponseWriter, r *http.Request) error {
	guest, err := n.owner(r)
	if err != nil {
		return err
	}
	var body notebookJSON
	switch err := server.ReadJSON(r, &body); {
	case err != nil:
		return err
	case body.Data == nil:
		return server.ErrMissing("data")
	case !utf8.Valid(body.Data):
		return server.ErrJSON(errors.New("it is not UTF-8"))
	case len(body.Data) > MaxBytes:
		return &http.MaxBytesError{Limit: MaxBytes}
	case body.Version == 0:
		if err := n.AllowCreation(r); err != nil {
			return err
		}
	}
	err = n.db.SaveNotebook(r.Context(), r.PathValue("id"), guest, store.Notebook{Version: body.Version, Data: string(body.Data)})
	if errors.Is(err, store.ErrConflict) {
		return server.Refuse(http.StatusConflict, fault.New("http.notebook-changed", "the notebook was changed on another device"))
	} else if err != nil {
		return err
	}
	saved := table.Nudge{What: "notebook", Version: body.Version + 1}
	// The notebook is saved all the same, and a device that was not told reads it when it is next looked at.
	_ = n.Tables().Nudge(r.Context(), r.PathValue("id"), guest, saved)
	return server.WriteJSON(w, http.StatusOK, map[string]int64{"version": saved.Version})
}

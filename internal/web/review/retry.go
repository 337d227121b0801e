package review

import (
	"cmp"
	"net/http"

	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

// offer is where a retry from a step would begin: in the reader's seat, or for one who had none or several in the mover's.
func (t finished) offer(seq int) (table.Retry, error) {
	wanted := table.Retry{Seq: seq}
	if !t.OneDevice {
		wanted.Seat = t.seat
	}
	return t.RetryAt(wanted)
}

func (p pages) retry(w http.ResponseWriter, r *http.Request) error {
	var wanted table.Retry
	guest, err := p.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &wanted), p.AllowCreation(r)); err != nil {
		return err
	}
	ticket, err := p.Tables().Retry(r.Context(), r.PathValue("id"), table.NewActor(guest.ID, ""), guest.Name, wanted)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusCreated, ticket)
}

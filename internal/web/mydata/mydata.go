// Package mydata lets a guest take away, and delete, all that the server keeps about them.
package mydata

import (
	"context"
	"embed"
	"io"
	"net/http"
	"os"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/site"
)

// patience is how long a guest with thousands of games may have to wait.
const patience = 10 * time.Minute

// Store is what the feature needs of the storage.
type Store interface {
	store.Personal
	store.TableLists
}

type account struct {
	*site.Site
	db Store
	// exporting admits one export at a time, so that exports cannot take all of the database's readers.
	exporting *semaphore.Weighted
}

//go:embed *.html *.js
var files embed.FS

// Feature is the guest's own page, with the export and the deletion.
func Feature(db Store) site.Feature {
	return site.Feature{
		Folder: "mydata", Files: files,
		Menu: []site.Place{{Name: "me", Path: "/me", Icon: "person"}},
		Mount: func(s *site.Site) {
			a := account{s, db, semaphore.NewWeighted(1)}
			s.Handle("GET /me", a.page)
			s.API("GET /me/export", a.export)
			s.API("DELETE /me", a.delete)
		},
	}
}

// export packs the archive into a file first, so that a failure is told as
// one, and a slow download holds neither memory nor the database.
func (a account) export(w http.ResponseWriter, r *http.Request) error {
	guest, err := a.RequireGuest(r)
	if err == nil {
		err = a.AllowCreation(r)
	}
	if err != nil {
		return err
	}
	ctx, cancel := takeTime(r.Context(), w)
	defer cancel()
	file, err := os.CreateTemp("", "igroteka-export-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := a.packInTurn(ctx, file, guest.ID); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Content-Disposition", `attachment; filename="igroteka.zip"`)
	http.ServeContent(w, r, "", time.Time{}, file)
	return nil
}

func (a account) packInTurn(ctx context.Context, w io.Writer, guest string) error {
	done, err := a.Queue().Admit(ctx, ration.Long)
	if err != nil {
		return err
	}
	defer done()
	if err := a.exporting.Acquire(ctx, 1); err != nil {
		return err
	}
	defer a.exporting.Release(1)
	return a.pack(ctx, w, guest)
}

// delete removes the guest last, so that after a failure they can ask again.
func (a account) delete(w http.ResponseWriter, r *http.Request) error {
	guest, err := a.RequireLogin(r)
	if err != nil {
		return err
	}
	ctx, cancel := takeTime(context.WithoutCancel(r.Context()), w)
	defer cancel()
	if err := a.Tables().Forget(ctx, guest.ID); err != nil {
		return err
	}
	if err := a.db.DeleteGuest(ctx, guest.ID); err != nil {
		return err
	}
	// A rematch or a class's new round may have seated them meanwhile.
	if err := a.Tables().Forget(ctx, guest.ID); err != nil {
		return err
	}
	a.SignOut(w, guest)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// takeTime lifts the server's usual limits on a request to the patience.
func takeTime(ctx context.Context, w http.ResponseWriter) (context.Context, context.CancelFunc) {
	deadline, connection := time.Now().Add(patience), http.NewResponseController(w)
	// If these fail, the usual limits hold.
	_, _ = connection.SetReadDeadline(deadline), connection.SetWriteDeadline(deadline)
	return context.WithDeadline(ctx, deadline)
}

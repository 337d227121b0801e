package device

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store/memstore"
	"github.com/igroteka/igroteka/internal/web/server"
)

// The keys of a disk. They fall under the promise to open stored data: a change to
// them or to a row of memstore takes the next format, and a migration in [Entries.open].
const (
	format = 1

	formatKey    = "format"
	cookiePrefix = "cookie/"
	rowPrefix    = "row/"
)

// What a [Disk] may fail with.
var (
	ErrFull    = server.Refuse(http.StatusInsufficientStorage, fault.New("device.full", "this device has no room left, so this was not saved; nothing earlier is lost. Free some space and try again"))
	ErrRefused = server.Refuse(http.StatusServiceUnavailable, fault.New("device.refused", "the browser does not let Igroteka keep anything. Allow this site to store data, or leave private browsing"))
)

var errNewer = fault.New("device.newer", "these games were saved by a newer Igroteka. Go online, close all of its tabs, and open it again")

// Entries are texts by their keys. Among changes, an empty one is deleted.
type Entries map[string]string

// Disk is the browser's storage. Each call is one transaction, durable once it has returned.
type Disk interface {
	Read() (Entries, error)
	Write(changes Entries) error
	// Replace leaves nothing but these entries.
	Replace(all Entries) error
}

// under returns the entries with a prefix, without it.
func (e Entries) under(prefix string) map[string]string {
	found := map[string]string{}
	for key, text := range e {
		if rest, ok := strings.CutPrefix(key, prefix); ok {
			found[rest] = text
		}
	}
	return found
}

// checkFormat refuses what a later release wrote, since this one would misread it and then write over it.
func (e Entries) checkFormat() error {
	if len(e) == 0 {
		return nil
	}
	n, err := strconv.Atoi(e[formatKey])
	if err == nil && n > format {
		return errNewer
	} else if err != nil {
		return fmt.Errorf("the stored format: %w", err)
	}
	return nil
}

// open returns the store and the jar that the entries hold, which go on writing through w.
func (e Entries) open(w *writer, log *slog.Logger) (*memstore.Store, *jar) {
	db, damage := memstore.Open(e.under(rowPrefix), func(rows memstore.Rows) error { return w.write(rowPrefix, rows) })
	if damage != nil {
		log.Error("some stored rows are left alone", "cause", damage)
	}
	return db, &jar{cookies: e.under(cookiePrefix), writer: w}
}

// writer is one run's way to the disk. Closing it keeps a late request from writing into a restored backup.
type writer struct {
	mu   sync.Mutex
	disk Disk
}

var errClosed = errors.New("the storage was opened anew")

func (w *writer) write(prefix string, changes map[string]string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.disk == nil {
		return errClosed
	}
	entries := Entries{formatKey: strconv.Itoa(format)}
	for key, text := range changes {
		entries[prefix+key] = text
	}
	return w.disk.Write(entries)
}

func (w *writer) close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.disk = nil
}

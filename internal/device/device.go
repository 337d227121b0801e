// Package device is the whole site for one browser, with no server behind it: the same
// pages, tables and bots, over memstore with a journal on the browser's [Disk].
//
// It knows nothing of JavaScript. Package engine runs it in a service worker, and package
// sitegen writes the static files that bring that worker. docs/developers/offline.md has the picture.
package device

import (
	"cmp"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// Config sets up a [Device].
type Config struct {
	Disk Disk
	// Address is where the site's pages begin.
	Address *url.URL
	site.Offline
	// Tables may set the bots' pace. It gets the rest from [Open].
	Tables table.Config
	Log    *slog.Logger
}

// Device is an [http.Handler].
type Device struct {
	cfg   Config
	words *i18n.Words

	mu  sync.Mutex
	run *run
}

// run is the site over one reading of the disk.
type run struct {
	*site.Site
	jar    *jar
	writer *writer
	// trouble is why the disk could not be read. The site is then empty, and good only for saying so.
	trouble error
}

// Open reads the disk and starts the tables. A disk that cannot be read is no error
// here: every page then tells why, and each request tries it again.
func Open(cfg Config) (*Device, error) {
	cfg.Log = cmp.Or(cfg.Log, slog.Default())
	cfg.Tables.Games = games.All()
	d := &Device{cfg: cfg, words: cfg.Tables.Games.Words().Reworded(offline.Rewording)}
	return d, d.start(d.read())
}

// Close stops the bots and the clocks.
func (d *Device) Close() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stop()
}

// Pages lists the patterns of the site's pages.
func (d *Device) Pages() []string { return d.current().Pages() }

// Assets lists the paths of the site's scripts, styles and pictures.
func (d *Device) Assets() []string { return d.current().Assets() }

func (d *Device) read() (Entries, error) {
	entries, err := d.cfg.Disk.Read()
	if err = cmp.Or(err, entries.checkFormat()); err != nil {
		return nil, err
	}
	return entries, nil
}

func (d *Device) start(entries Entries, trouble error) error {
	w := &writer{disk: d.cfg.Disk}
	if trouble != nil {
		w.close()
	}
	db, jar := entries.open(w, d.cfg.Log)
	s, err := site.Start(site.Config{
		Store: db, Tables: d.cfg.Tables, Offline: &d.cfg.Offline,
		Server: server.Config{PublicURL: d.cfg.Address, Words: d.words, Log: d.cfg.Log},
	}, app.Offline)
	if err == nil {
		d.run = &run{s, jar, w, trouble}
	}
	return err
}

func (d *Device) stop() {
	d.run.Close()
	d.run.writer.close()
}

func (d *Device) current() *run {
	d.mu.Lock()
	defer d.mu.Unlock()
	if troubled := d.run; troubled.trouble != nil {
		if entries, err := d.read(); err == nil && d.start(entries, nil) == nil {
			troubled.Close()
		}
	}
	return d.run
}

// ServeHTTP answers only when all that the request has changed is on the disk, its cookies too.
func (d *Device) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	now := d.current()
	now.jar.addTo(r)
	path := strings.TrimPrefix(r.URL.Path, now.Base())
	switch backup := d.backupRoute(r.Method + " " + path); {
	case asOnServer(path) != path:
		address := url.URL{Path: now.Base() + asOnServer(path), RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, address.String(), http.StatusFound)
	case now.trouble != nil && !strings.HasPrefix(path, "/static/"):
		now.refuse(w, r, now.trouble)
	case backup != nil:
		if err := backup(w, r); err != nil {
			now.WriteProblem(w, r, err)
		}
	default:
		now.serve(w, r)
	}
}

// asOnServer undoes what a static host makes of a page's path: "/rules/duel/" or "/index.ru.html".
func asOnServer(path string) string {
	if folder, file, ok := strings.Cut(path, "/index."); ok && strings.HasSuffix(file, "html") {
		path = folder
	}
	return "/" + strings.Trim(path, "/")
}

func (run *run) serve(w http.ResponseWriter, r *http.Request) {
	answer := httptest.NewRecorder()
	run.ServeHTTP(answer, r)
	if err := run.jar.takeFrom(answer.Header()); err != nil {
		run.refuse(w, r, err)
		return
	}
	maps.Copy(w.Header(), answer.Header())
	w.WriteHeader(answer.Code)
	_, _ = answer.Body.WriteTo(w) // a page that has gone needs no answer
}

// refuse answers a reader with the error page, and a script with a problem.
func (run *run) refuse(w http.ResponseWriter, r *http.Request, err error) {
	if strings.Contains(r.Header.Get("Accept"), "text/html") {
		run.Fail(w, r, err)
	} else {
		run.WriteProblem(w, r, err)
	}
}

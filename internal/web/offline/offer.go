package offline

import (
	"cmp"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/igroteka/igroteka/internal/web/site"
)

// downloadLimit lets the engine through a slow line, which the server's usual limit on an answer would cut.
const downloadLimit = 20 * time.Minute

// Offer is for a server. It hands out a built app under /app/, as a static host would.
func Offer(app fs.FS) site.Feature {
	return site.Feature{
		Menu: []site.Place{{Name: "app", Path: "/app/", Icon: "download", NeedsHTTPS: true}},
		Mount: func(s *site.Site) {
			// The mux's own redirect would lose the server's base.
			s.Handle("GET /app", func(*http.Request) (site.Page, error) { return site.Page{Redirect: "/app/"}, nil })
			s.Page("GET /app/{file...}", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				name := r.PathValue("file")
				switch {
				case serveFile(w, r, app, cmp.Or(name, "index.html")):
				case name != "" && strings.Contains(r.Header.Get("Accept"), "text/html"):
					// The way to any page of the app leads through its first, which brings the worker.
					to := url.URL{Path: name, RawQuery: r.URL.RawQuery}
					s.Render(w, r, site.Page{Redirect: "/app/?" + url.Values{"to": {to.String()}}.Encode()})
				default:
					http.NotFound(w, r)
				}
			}))
		},
	}
}

// serveFile answers nothing, and reports false, if there is no such file.
func serveFile(w http.ResponseWriter, r *http.Request, app fs.FS, name string) bool {
	file, err := app.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	content, seeks := file.(io.ReadSeeker)
	if info, err := file.Stat(); err != nil || info.IsDir() || !seeks {
		return false
	}
	w.Header().Set("Cache-Control", "no-cache")
	if kind := site.ContentType(path.Ext(name)); kind != "" {
		w.Header().Set("Content-Type", kind)
	}
	if name == WorkerFile {
		policy := w.Header().Get("Content-Security-Policy")
		w.Header().Set("Content-Security-Policy", strings.Replace(policy, "'self'", "'self' 'wasm-unsafe-eval'", 1))
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadLimit)) // or the usual limit stands
	// No date is given: the files of all releases have the same one, so a browser would never see an update.
	http.ServeContent(w, r, name, time.Time{}, content)
	return true
}

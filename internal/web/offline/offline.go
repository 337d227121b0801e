// Package offline is what the offline app adds to the site's pages: its first visit, its
// installing and its backup. It also lets a server hand the app out.
package offline

import (
	"embed"
	"io/fs"
	"net/http"

	"github.com/igroteka/igroteka/internal/web/site"
)

// MaxBackup is the most bytes in a backup, unpacked.
const MaxBackup = 200 << 20

//go:embed *.html *.js *.css *.png
var files embed.FS

// Rewording has the messages that must read otherwise where there is no server.
//
//go:embed locales
var Rewording embed.FS

// Feature is for a site that runs in a service worker.
func Feature() site.Feature {
	return site.Feature{
		Folder: "offline", Files: files,
		Menu: []site.Place{{Name: "backup", Path: "/backup", Icon: "download"}},
		Mount: func(s *site.Site) {
			s.HandleData("POST /t/{id}/feed", s.Poll)
			s.Handle("GET /backup", func(r *http.Request) (site.Page, error) {
				return site.Page{
					Template: "offline/backup.html",
					Title:    s.Lang(r).T("nav.backup"),
					Scripts:  []string{"offline/backup.js"},
					Messages: []string{"backup."},
					JSON:     map[string]int{"maxBytes": MaxBackup},
				}, nil
			})
			mountInstall(s)
		},
	}
}

// WorkerFile is the service worker, in the app's root.
const WorkerFile = "igroteka-worker.js"

// IsApp reports whether a folder holds the app.
func IsApp(dir fs.FS) bool {
	_, err := fs.Stat(dir, WorkerFile)
	return err == nil
}

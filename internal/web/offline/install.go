package offline

import (
	"bytes"
	"fmt"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/web/site"
)

// paper is the colour of the page, for the screen that a phone shows while the app starts.
const paper = "#fbf7ec"

var (
	iconSides = []int{192, 512}
	langs     = []i18n.Lang{i18n.English, i18n.Russian}
)

func iconFile(side int) string { return fmt.Sprintf("icon-%d.png", side) }

func manifestFile(lang i18n.Lang) string { return fmt.Sprintf("manifest.%s.json", lang) }

// InstallFiles lists the paths of the manifests and the icons. They stay the same from build to
// build, and a host must have them too: a phone may fetch them past the service worker.
func InstallFiles() (paths []string) {
	for _, side := range iconSides {
		paths = append(paths, "/"+iconFile(side))
	}
	for _, lang := range langs {
		paths = append(paths, "/"+manifestFile(lang))
	}
	return paths
}

func mountInstall(s *site.Site) {
	var icons []map[string]string
	for _, side := range iconSides {
		s.Page("GET /"+iconFile(side), icon(iconFile(side)))
		// The drawing keeps to the middle, so any phone may cut its own shape from it.
		for _, purpose := range []string{"any", "maskable"} {
			icons = append(icons, map[string]string{"src": iconFile(side), "sizes": fmt.Sprintf("%dx%[1]d", side), "type": "image/png", "purpose": purpose})
		}
	}
	for _, lang := range langs {
		s.HandleData("GET /"+manifestFile(lang), func(*http.Request) (any, error) {
			return map[string]any{
				"name": lang.T("product.name"), "description": lang.T("site.about"), "lang": lang.String(),
				"start_url": "./", "scope": "./", "display": "standalone",
				"background_color": paper, "theme_color": paper, "icons": icons,
			}, nil
		})
	}
}

// icon does without http.FileServer, which would bring TLS and HTTP/2 into the app's download.
func icon(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		picture, _ := files.ReadFile(name) // it is embedded
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(picture))
	}
}

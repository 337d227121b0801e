// Package openapi serves the description of the HTTP API.
package openapi

import (
	"embed"
	"io"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strconv"

	"github.com/igroteka/igroteka/api"
	"github.com/igroteka/igroteka/internal/web/site"
)

// serverURL matches the address in each of the description's lists of servers.
var serverURL = regexp.MustCompile(`(?m)^( *- url: )(/\S*)$`)

// Feature returns the route.
func Feature() site.Feature {
	return site.Feature{Folder: "openapi", Files: embed.FS{}, Mount: func(s *site.Site) {
		s.API("GET /openapi.yaml", func(w http.ResponseWriter, _ *http.Request) error {
			w.Header().Set("Content-Type", "application/yaml")
			_, _ = io.WriteString(w, under(s.Base())) // a client that has gone cannot be told
			return nil
		})
	}}
}

// under returns the description for a server whose paths begin with base.
func under(base string) string {
	if base == "" {
		return api.OpenAPI()
	}
	return serverURL.ReplaceAllStringFunc(api.OpenAPI(), func(line string) string {
		parts := serverURL.FindStringSubmatch(line)
		return parts[1] + strconv.Quote((&url.URL{Path: path.Join(base, parts[2])}).EscapedPath())
	})
}

package openapi_test

import (
	"net/http"
	"net/url"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/igroteka/igroteka/internal/web/openapi"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestTheDescriptionLeadsToItsOwnServer(t *testing.T) {
	type servers struct{ Servers []struct{ URL string } }
	for base, root := range map[string]string{"": "/", "/games": "/games", "/our games": "/our%20games"} {
		public := &url.URL{Scheme: "https", Host: "example.org", Path: base}
		node := webtest.Start(t, webtest.Options{Features: webtest.Only(openapi.Feature()), Server: server.Config{PublicURL: public}})
		resp, err := http.Get(node.Address + public.EscapedPath() + "/api/v1/openapi.yaml")
		if err != nil {
			t.Fatal(err)
		}
		var document struct {
			Servers []struct{ URL string }
			Paths   map[string]servers
		}
		err = yaml.NewDecoder(resp.Body).Decode(&document)
		resp.Body.Close()
		if err != nil {
			t.Fatal(err)
		}
		if got := document.Servers[0].URL; got != public.EscapedPath()+"/api/v1" {
			t.Errorf("under %q the API is said to be at %s", base, got)
		}
		if got := document.Paths["/healthz"].Servers[0].URL; got != root {
			t.Errorf("under %q the root is said to be %s", base, got)
		}
	}
}

package offline_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

var packed = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// offering starts a server, behind a proxy if one is named, and returns a way to ask it.
func offering(t *testing.T, proxy string) func(address string, header ...string) *httptest.ResponseRecorder {
	cfg := server.Config{LANHost: "192.168.1.5:8080"}
	if proxy != "" {
		cfg.PublicURL, _ = url.Parse(proxy)
	}
	n := webtest.Start(t, webtest.Options{Server: cfg, Features: webtest.Only(offline.Offer(fstest.MapFS{
		"index.html":       {Data: []byte("first page")},
		"rules/index.html": {Data: []byte("signpost")},
		offline.WorkerFile: {Data: []byte("worker"), ModTime: packed},
	}))})
	return func(address string, header ...string) *httptest.ResponseRecorder {
		r, w := httptest.NewRequest(http.MethodGet, address, nil), httptest.NewRecorder()
		for i := 0; i < len(header); i += 2 {
			r.Header.Set(header[i], header[i+1])
		}
		n.ServeHTTP(w, r)
		return w
	}
}

func TestAppIsListedOnlyWhereItCanRun(t *testing.T) {
	for _, c := range []struct {
		proxy, address string
		listed         bool
	}{
		{"", "http://127.0.0.1:8080/", true},
		{"", "http://localhost:8080/", true},
		{"", "http://[::1]:8080/", true},
		{"", "http://0.0.0.0:8080/", false},
		{"", "http://192.168.1.5:8080/", false},
		{"https://example.org/games", "http://10.0.0.1:8081/games/", true},
		{"http://example.org/games", "http://127.0.0.1:8081/games/", false},
	} {
		page := offering(t, c.proxy)(c.address)
		if listed := strings.Contains(page.Body.String(), `/app/"`); page.Code != http.StatusOK || listed != c.listed {
			t.Errorf("at %s behind %q: status %d, listed: %v", c.address, c.proxy, page.Code, listed)
		}
	}
}

func TestPagesLeadThroughTheFirst(t *testing.T) {
	get := offering(t, "https://example.org/games")
	if first := get("/games/app/"); first.Body.String() != "first page" {
		t.Errorf("the first page is %d: %s", first.Code, first.Body)
	}
	for path, want := range map[string]string{
		"/games/app":               "/games/app/",
		"/games/app/rules":         "/games/app/?to=rules",
		"/games/app/t/abc?lang=ru": "/games/app/?to=t%2Fabc%3Flang%3Dru",
	} {
		if got := get(path, "Accept", "text/html").Header().Get("Location"); got != want {
			t.Errorf("%s leads to %q, want %s", path, got, want)
		}
	}
	if gone := get("/games/app/engine-old.bin", "Accept", "*/*"); gone.Code != http.StatusNotFound {
		t.Errorf("a file that is gone answers %d", gone.Code)
	}
}

func TestWorkerIsAlwaysFreshAndAloneRunsWebAssembly(t *testing.T) {
	get := offering(t, "")
	worker := get("/app/"+offline.WorkerFile, "If-Modified-Since", packed.Format(http.TimeFormat))
	if worker.Body.String() != "worker" || !strings.HasPrefix(worker.Header().Get("Content-Type"), "text/javascript") {
		t.Errorf("the worker is %d, %v: %s", worker.Code, worker.Header(), worker.Body)
	}
	allows := func(w *httptest.ResponseRecorder) bool {
		return strings.Contains(w.Header().Get("Content-Security-Policy"), "wasm-unsafe-eval")
	}
	if page := get("/app/"); !allows(worker) || allows(page) {
		t.Errorf("WebAssembly is allowed to the worker: %v, to a page: %v", allows(worker), allows(page))
	}
}

package site

import (
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/internal/web"
)

func shared(t *testing.T) *bundle {
	b, err := readBundle(map[string]fs.FS{".": web.Files})
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func fetch(b *bundle, target, encoding string) *httptest.ResponseRecorder {
	mux := http.NewServeMux()
	mux.Handle(assetRoute, b)
	r, w := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
	r.Header.Set("Accept-Encoding", encoding)
	mux.ServeHTTP(w, r)
	return w
}

func TestAssetsAreCompressedForThoseWhoAsk(t *testing.T) {
	b := shared(t)
	want := string(b.files["lib/dom.js"].plain)
	for encoding, packed := range map[string]bool{
		"": false, "br": false, "gzip;q=0": false, "gzip": true, "br, GZIP; q=0.5": true,
	} {
		w := fetch(b, b.path("lib/dom.js"), encoding)
		var body io.Reader = w.Body
		if got := w.Header().Get("Content-Encoding") == "gzip"; got != packed {
			t.Fatalf("%q: compressed = %v", encoding, got)
		}
		if packed {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := io.ReadAll(body); err != nil || string(got) != want || want == "" {
			t.Errorf("%q: got %d bytes and %v, want %d", encoding, len(got), err, len(want))
		}
	}
}

func TestOnlyThisVersionIsCachedForGood(t *testing.T) {
	b := shared(t)
	for target, want := range map[string]string{
		b.path("css/base.css"):       "public, max-age=31536000, immutable",
		"/static/older/css/base.css": "no-cache",
		b.path("css/none.css"):       "",
		b.path("art/parts.html"):     "",
		b.path("css/"):               "",
	} {
		w := fetch(b, target, "")
		if got := w.Header().Get("Cache-Control"); got != want || (w.Code == http.StatusNotFound) != (want == "") {
			t.Errorf("%s: %d with caching %q, want %q", target, w.Code, got, want)
		}
	}
}

func TestWithImportsFollowsEveryLevelOnce(t *testing.T) {
	b := shared(t)
	want := []string{"lib/forms.js", "lib/notify.js", "lib/dom.js", "lib/i18n.js"}
	if got := b.withImports("lib/forms.js"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

package web

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"slices"
	"testing"
)

func fetch(target, encoding string) *httptest.ResponseRecorder {
	mux := http.NewServeMux()
	mux.HandleFunc(Route, ServeAsset)
	r, w := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
	r.Header.Set("Accept-Encoding", encoding)
	mux.ServeHTTP(w, r)
	return w
}

func TestAssetsAreCompressedForThoseWhoAsk(t *testing.T) {
	want := string(assets().assets["lib/dom.js"].plain)
	for encoding, packed := range map[string]bool{
		"": false, "br": false, "gzip;q=0": false, "gzip": true, "br, GZIP; q=0.5": true,
	} {
		w := fetch(AssetPath("lib/dom.js"), encoding)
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
	for target, want := range map[string]string{
		AssetPath("css/base.css"):    "public, max-age=31536000, immutable",
		"/static/older/css/base.css": "no-cache",
		AssetPath("css/none.css"):    "",
		AssetPath("css/"):            "",
	} {
		w := fetch(target, "")
		if got := w.Header().Get("Cache-Control"); got != want || (w.Code == http.StatusNotFound) != (want == "") {
			t.Errorf("%s: %d with caching %q, want %q", target, w.Code, got, want)
		}
	}
}

// With no build step, nothing else notices a mistyped import in a module that is seldom loaded.
func TestEveryAssetHasATypeAndFindsItsImports(t *testing.T) {
	imports := regexp.MustCompile(`(?:from |import[ (])"([^"]+)"`)
	for file, a := range assets().assets {
		if contentTypes[path.Ext(file)] == "" {
			t.Errorf("%s has no content type", file)
		}
		for _, match := range imports.FindAllStringSubmatch(string(a.plain), -1) {
			if _, ok := assets().assets[path.Join(path.Dir(file), match[1])]; !ok {
				t.Errorf("%s imports %s, which is not there", file, match[1])
			}
		}
	}
}

func TestWithImportsFollowsEveryLevelOnce(t *testing.T) {
	want := []string{"lib/forms.js", "lib/notify.js", "lib/dom.js", "lib/i18n.js"}
	if got := WithImports("lib/forms.js"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

package printing_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// FuzzRequest sends the print page's form, which is the one that is not JSON, with the headers that the site takes apart itself.
func FuzzRequest(f *testing.F) {
	f.Add("sheet=host&paper=letter&seats=2&preset-labyrinth=small&labyrinth.swamps=1", "br, gzip;q=0.5")
	f.Add("sheet=puzzles&first=7", "ru-RU,en;q=0.8")
	f.Add("sheet=host&maze="+url.QueryEscape("+---+---+\n| K     |\n+   +   +\n|        \n+---+---+\n"), "192.0.2.1, 2001:db8::1")
	behindProxy := server.Config{PublicURL: &url.URL{Scheme: "https", Host: "example.org"}}
	node := webtest.Start(f, webtest.Options{Features: app.Everything, Server: behindProxy})
	f.Fuzz(func(t *testing.T, form, header string) {
		// The first value of a key counts, and many hard puzzles take long.
		request := httptest.NewRequest(http.MethodPost, "/print/sheets", strings.NewReader("count=1&grade=1&"+form))
		request.RemoteAddr = "127.0.0.1:1"
		request.Header = http.Header{
			"Content-Type": {"application/x-www-form-urlencoded"}, "Accept-Encoding": {header}, "Accept-Language": {header}, "X-Forwarded-For": {header},
		}
		answer := httptest.NewRecorder()
		node.ServeHTTP(answer, request)
		if answer.Code != http.StatusOK && answer.Code != http.StatusUnprocessableEntity {
			t.Errorf("status %d: %s", answer.Code, answer.Body)
		}
		if answer.Header().Get("Content-Encoding") != "" && !strings.Contains(strings.ToLower(strings.ReplaceAll(header, " ", "")), "gzip") {
			t.Error("the page is packed for a browser that did not ask for it")
		}
	})
}

package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func wantDarkAndRussian(t *testing.T, page webtest.Response) {
	t.Helper()
	for _, want := range []string{`<html lang="ru"`, `data-theme="dark"`} {
		if !strings.Contains(page.Body, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestPreferencesAreKept(t *testing.T) {
	browser := webtest.Start(t, webtest.Options{Features: app.Everything}).Client()
	browser.Call("PUT /preferences/lang", object{"value": "ru"}).Want(http.StatusNoContent)
	browser.Call("PUT /preferences/theme", object{"value": "dark"}).Want(http.StatusNoContent)
	browser.Call("PUT /preferences/theme", object{"value": "ru"}).WantProblem(http.StatusUnprocessableEntity, "http.preference")
	wantDarkAndRussian(t, browser.Fetch("GET /join", nil))
}

func TestPreferencesThatAScriptSetAreTakenOver(t *testing.T) {
	browser := webtest.Start(t, webtest.Options{Features: app.Everything}).Client()
	browser.Header.Set("Cookie", "lang=ru; theme=dark")
	wantDarkAndRussian(t, browser.Fetch("GET /", nil))
	browser.Header.Del("Cookie")
	wantDarkAndRussian(t, browser.Fetch("GET /join", nil))
}

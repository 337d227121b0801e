package site_test

import (
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/web/server"
)

func TestAnyNodeServesAPagesMessages(t *testing.T) {
	first, second := start(t, server.Config{}).Client(), start(t, server.Config{}).Client()
	script := regexp.MustCompile(`src="(/static/(\w+)/messages\.js[^"]+)"`)
	for lang, cancel := range map[string]string{"en": "Cancel", "ru": "Отмена"} {
		match := script.FindStringSubmatch(get(first, "/new/duel?lang="+lang, http.StatusOK))
		path, version := html.UnescapeString(match[1]), match[2]
		text := get(first, path, http.StatusOK)
		wantText(t, text, `"ui.cancel":"`+cancel+`"`, true)
		wantText(t, text, `"new.`, true)
		wantText(t, text, `"table.`, false)

		for path, caching := range map[string]string{
			path: "public, max-age=31536000, immutable", strings.Replace(path, version, "older", 1): "no-cache",
		} {
			answer := second.Fetch("GET "+path, nil).Want(http.StatusOK)
			if got := answer.Header.Get("Cache-Control"); answer.Body != text || got != caching || answer.Header.Get("Set-Cookie") != "" {
				t.Errorf("another node answers %s with %d bytes of %d, and %v", path, len(answer.Body), len(text), answer.Header)
			}
		}
	}
}

func TestMessagesTakeOnlySoManyPrefixes(t *testing.T) {
	c := start(t, server.Config{}).Client()
	get(c, "/static/any/messages.js?keys="+strings.Repeat("new.,", 64), http.StatusOK)
	wantText(t, get(c, "/static/any/messages.js?keys="+strings.Repeat("new.,", 65), http.StatusBadRequest), "at most 64", true)
}

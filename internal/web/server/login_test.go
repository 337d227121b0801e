package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestServersOnOneHostKeepTheirGuests(t *testing.T) {
	options := webtest.Options{Features: app.Everything}
	home, school := webtest.Start(t, options), webtest.Start(t, options)
	browser := home.Client()
	at := func(n *webtest.Node) *webtest.Client {
		browser.Address = n.Address
		return browser
	}
	want := func(after, names string) {
		t.Helper()
		name := func(n *webtest.Node) string { return webtest.Decode[store.Guest](at(n).Call("GET /me", nil)).Name }
		if got := name(home) + "," + name(school); got != names {
			t.Fatalf("after %s the guests are %q, want %q", after, got, names)
		}
	}

	at(home).Call("PUT /me", object{"name": "Mum"})
	at(school).Call("PUT /me", object{"name": "Teacher"})
	want("giving names", "Mum,Teacher")
	at(home).Fetch("GET /", nil)
	at(school).Fetch("GET /", nil)
	want("the first pages", "Mum,Teacher")
	at(school).Call("POST /me/key", school.Guest("Head").Call("GET /me/key", nil).Body)
	want("a personal link", "Mum,Head")
	at(school).Call("DELETE /me", nil)
	want("a deletion at the second", "Mum,")
	at(school).Call("PUT /me", object{"name": "Teacher"})
	at(home).Call("DELETE /me", nil)
	want("a deletion at the first", ",Teacher")
	at(school).Call("POST /me/key", school.Guest("Head").Call("GET /me/key", nil).Body)
	at(home).Call("PUT /me", object{"name": "Dad"})
	want("a new name", "Dad,Head")
}

func TestCookieTakesTheFirstFreeName(t *testing.T) {
	n := start(t)
	var all []string
	for i := 2; i <= 20; i++ {
		all = append(all, fmt.Sprintf("igroteka-%d=other", i))
	}
	for held, want := range map[string]string{
		"lang=ru":                                    "igroteka",
		"igroteka-2=other":                           "igroteka",
		"igroteka=other; igroteka-3=other":           "igroteka-2",
		"igroteka=other; " + strings.Join(all, "; "): "igroteka-16",
	} {
		browser := n.Client()
		browser.Header.Set("Cookie", held)
		given := browser.Call("PUT /me", object{"name": "Ann"}).Header.Get("Set-Cookie")
		if !strings.HasPrefix(given, want+"=") {
			t.Errorf("a browser with %s is given %s, want %s", held, given, want)
		}
	}
}

package site_test

import (
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/docs/rules"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func start(t *testing.T, config server.Config, more ...site.Feature) *webtest.Node {
	features := func(db store.Store) []site.Feature { return append(app.Everything(db), more...) }
	return webtest.Start(t, webtest.Options{Server: config, Features: features})
}

func get(c *webtest.Client, path string, status int) string {
	return c.Fetch("GET "+path, nil).Want(status).Body
}

func wantText(t *testing.T, page, text string, there bool) {
	t.Helper()
	if strings.Contains(page, text) != there {
		t.Errorf("want %q in the page: %v", text, there)
	}
}

func TestEveryPageIsWordedAndStaysUnderTheSubPath(t *testing.T) {
	public, _ := url.Parse("https://games.example/games")
	ann := start(t, server.Config{PublicURL: public}).Client()
	ann.Address += "/games"
	ann.Call("PUT /me", `{"name": "Ann"}`).Want(http.StatusOK)
	paths := []string{"/", "/join", "/me", "/open", "/new", "/rules", "/guide"}
	for _, name := range games.All().Names() {
		paths = append(paths, "/new/"+name, "/rules/"+name, "/t/"+ann.Create(map[string]any{"game": name, "seats": 2}).ID)
	}
	var (
		link   = regexp.MustCompile(`(?:href|src|action)="([^"#]+)`)
		unsaid = regexp.MustCompile(`>\s*[a-z]+(\.[a-z\d-]+)+\s*<|no value|ZgotmplZ`)
		inline = regexp.MustCompile(`<script>|<style|\s(style|on[a-z]+)=`)
	)
	for _, lang := range []string{"en", "ru"} {
		for _, path := range paths {
			page := get(ann, path+"?lang="+lang, http.StatusOK)
			wantText(t, page, `<html lang="`+lang+`"`, true)
			if found := unsaid.FindString(page) + inline.FindString(page); found != "" {
				t.Errorf("%s in %s has %q", path, lang, found)
			}
			for _, match := range link.FindAllStringSubmatch(page, -1) {
				switch target, ok := strings.CutPrefix(match[1], "/games"); {
				case !ok:
					t.Errorf("%s links to %s", path, match[1])
				case strings.HasPrefix(target, "/static/") && !strings.HasSuffix(target, ".svg"):
					get(ann, target, http.StatusOK)
				}
			}
		}
	}
	wantText(t, get(ann, paths[len(paths)-1], http.StatusOK), `value="https://games.example/games/t/`, true)
}

func TestNamesAndCodesStayText(t *testing.T) {
	const markup = `"></script><i>`
	ann := start(t, server.Config{}).Guest(markup)
	id := ann.Create(`{"game": "duel", "seats": 2}`).ID
	for path, status := range map[string]int{
		"/": http.StatusOK, "/t/" + id: http.StatusOK, "/join?code=" + url.QueryEscape(markup): http.StatusNotFound,
	} {
		page := get(ann, path, status)
		wantText(t, page, "<i>", false)
		wantText(t, page, "&lt;i&gt;", true)
	}
}

func TestTheMazeStaysOutOfPageAndFileUntilTheEnd(t *testing.T) {
	node := start(t, server.Config{})
	ann, spectator := node.Guest("Ann"), node.Client()
	id := ann.Create(`{"game": "labyrinth", "seats": 1}`).ID
	check := func(revealed bool) {
		t.Helper()
		for _, c := range []*webtest.Client{ann, spectator} {
			wantText(t, get(c, "/t/"+id, http.StatusOK), "+---+", revealed)
			wantText(t, get(c, "/t/"+id+"/record", http.StatusOK), "+---+", revealed)
		}
	}
	check(false)
	ann.Move(id, 0, "resign").Want(http.StatusOK)
	check(true)
}

func TestACodeLeadsToItsTable(t *testing.T) {
	node := start(t, server.Config{})
	ann := node.Guest("Ann")
	id := ann.Create(`{"game": "duel", "seats": 2}`).ID
	code := webtest.Decode[store.Code](ann.Call("POST /tables/"+id+"/code", nil).Want(http.StatusOK))
	answer := node.Client().Fetch("GET /join?code="+code.Digits, nil)
	wantText(t, answer.Header.Get("Location")+answer.Body, "/t/"+id, true)
}

func TestErrorPagesWordFaultsAndHideTheRest(t *testing.T) {
	broken := site.Feature{Mount: func(s *site.Site) {
		s.Handle("GET /broken", func(*http.Request) (site.Page, error) { return site.Page{}, errors.New("a private detail") })
	}}
	c := start(t, server.Config{Log: slog.New(slog.DiscardHandler)}, broken).Client()
	for _, path := range []string{"/nowhere", "/t/none", "/t/none/record", "/new/chess", "/rules/all-games"} {
		wantText(t, get(c, path+"?lang=ru", http.StatusNotFound), "<h1>Тупик</h1>", true)
	}
	page := get(c, "/broken", http.StatusInternalServerError)
	wantText(t, page, "<h1>Something broke</h1>", true)
	wantText(t, page, "private detail", false)
}

func TestOnlyGamesOnOfferAreShown(t *testing.T) {
	duel, _ := games.All().Find("duel")
	c := start(t, server.Config{Games: catalog.List{duel}}).Client()
	page := get(c, "/", http.StatusOK)
	for link, there := range map[string]bool{"/new/duel": true, "/print": true, "/new/roaches": false, "/flats": false} {
		wantText(t, page, `href="`+link+`"`, there)
	}
	get(c, "/new/roaches", http.StatusNotFound)
}

func TestAnAddressCutShortOffersTheGames(t *testing.T) {
	c := start(t, server.Config{}).Client()
	for _, path := range []string{"/new", "/rules", "/guide"} {
		for _, name := range games.All().Names() {
			link := `href="` + path + "/" + name + `"`
			wantText(t, get(c, path, http.StatusOK), link, true)
			wantText(t, get(c, path+"/", http.StatusOK), link, true)
		}
	}
}

func TestPagesThatGoOutOfDateAreNotKeptForBack(t *testing.T) {
	ann := start(t, server.Config{}).Guest("Ann")
	for path, live := range map[string]bool{"/": true, "/daily": true, "/player": true, "/class": true, "/phone": true, "/rules/duel": false} {
		answer := ann.Fetch("GET "+path, nil).Want(http.StatusOK)
		if caching := answer.Header.Get("Cache-Control"); (caching == "no-store") != live {
			t.Errorf("%s is cached as %q", path, caching)
		}
		wantText(t, answer.Body, "site/live.js", live)
	}
}

func TestEveryRulingIsMarked(t *testing.T) {
	c := start(t, server.Config{}).Client()
	for _, name := range games.All().Names() {
		for _, lang := range []string{"en", "ru"} {
			markdown, _ := rules.Page(name, lang)
			want := len(regexp.MustCompile(`(?m)^.*\*\*.*$`).FindAllString(markdown, -1))
			if got := strings.Count(get(c, "/rules/"+name+"?lang="+lang, http.StatusOK), `class="ruling"`); got != want || got == 0 {
				t.Errorf("%s in %s: %d rulings are marked, want %d", name, lang, got, want)
			}
		}
	}
	wantText(t, get(c, "/rules/labyrinth", http.StatusOK),
		`it carries you one cell downstream. <span class="ruling"><strong>Ruling:</strong> on the mouth you simply stand.</span></li>`, true)
}

package server_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func limited(t *testing.T) *webtest.Node {
	return webtest.Start(t, webtest.Options{Features: app.Everything, Server: server.Config{RateLimit: server.DefaultRateLimit}})
}

func TestOtherOriginsAreRefused(t *testing.T) {
	ann := start(t).Guest("Ann")
	id := ann.Create(object{"game": "duel"}).ID
	ann.Header.Set("Origin", "https://elsewhere.example")
	ann.Call("POST /tables/"+id+"/end", nil).WantProblem(http.StatusForbidden, "http.origin")
	if page := ann.Fetch("POST /form?lang=ru", nil).Want(http.StatusForbidden).Body; !strings.HasPrefix(page, "Запрос пришёл") {
		t.Errorf("a page's refusal is %s", page)
	}
	if _, status := ann.Dial(id, ""); status != http.StatusForbidden {
		t.Errorf("a socket from another site got %d", status)
	}
	if policy := ann.Fetch("GET /healthz", nil).Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestTokensAreNotStored(t *testing.T) {
	source := sqltest.SQLite(t)
	n := webtest.Start(t, webtest.Options{Features: app.Everything, Source: source})
	ann, boris := n.Client(), n.Client()
	id := seatTwo(ann, boris, object{"game": "duel"})
	n.Stop()
	n.DB.Close()
	file, err := os.ReadFile(source)
	if err != nil || !bytes.Contains(file, []byte(id)) || bytes.Contains(file, []byte(ann.Token)) || bytes.Contains(file, []byte(boris.Token)) {
		t.Errorf("the file must hold the table and neither token: %v", err)
	}
}

// TestClassMeetsNoLimit has 40 pupils behind one address arrive at once, mistype, and open two tabs each.
func TestClassMeetsNoLimit(t *testing.T) {
	n := limited(t)
	teacher := n.Guest("Teacher")
	code := webtest.Decode[store.Code](teacher.Call("POST /tables/"+teacher.Create(object{"game": "duel"}).ID+"/code", nil))
	for i := range 40 {
		pupil := n.Guest(fmt.Sprint("Pupil ", i))
		for range 40 { // a page's files
			pupil.Fetch("GET /file", nil).Want(http.StatusNotFound)
		}
		for range 3 {
			pupil.Call("GET /codes/"+wrongCode(code), nil).WantProblem(http.StatusNotFound, "http.no-code")
			pupil.Create(object{"game": "roaches"})
		}
		found := webtest.Decode[store.Code](pupil.Call("GET /codes/"+code.Digits[:3]+"%20"+code.Digits[3:6]+"-"+code.Digits[6:], nil).Want(http.StatusOK))
		pupil.Open(found.Target, "").Update()
		pupil.Open(found.Target, "").Update()
	}
}

func wrongCode(right store.Code) string {
	return string('0'+(right.Digits[0]-'0'+1)%10) + right.Digits[1:]
}

// untilRefused repeats a request until it is refused for being one too many.
func untilRefused(t *testing.T, most int, code string, request func() webtest.Response) {
	t.Helper()
	for range most {
		if r := request(); r.Status == http.StatusTooManyRequests {
			r.WantProblem(r.Status, code)
			return
		}
	}
	t.Errorf("%d requests did not meet %s", most, code)
}

func TestLimits(t *testing.T) {
	n := limited(t)
	ann := n.Guest("Ann")
	id := ann.Create(object{"game": "duel"}).ID
	n.Guest("Boris").Call("POST /tables/"+id+"/code", nil).WantProblem(http.StatusForbidden, "table.no-seat")
	code := webtest.Decode[store.Code](ann.Call("POST /tables/"+id+"/code", nil))
	untilRefused(t, 300, "http.guesses", func() webtest.Response { return ann.Call("GET /codes/"+wrongCode(code), nil) })
	untilRefused(t, 2, "http.guesses", func() webtest.Response { return ann.Call("GET /codes/"+code.Digits, nil) })
	untilRefused(t, 800, "http.creations", func() webtest.Response { return ann.Call("POST /records", "") })
	n.Guest("Vera").Create(object{"game": "duel"})
	for sockets := 0; ; sockets++ {
		if _, status := ann.Dial(id, ""); status == http.StatusTooManyRequests {
			break
		} else if sockets > 500 {
			t.Fatal("sockets have no limit")
		}
	}
}

func TestAServerWithNoProxyBelievesNone(t *testing.T) {
	c := webtest.Start(t, webtest.Options{Server: server.Config{RateLimit: 1, PublicURL: &url.URL{Scheme: "https", Host: "games.example"}, NoProxy: true}}).Client()
	claimed := 0
	untilRefused(t, 100, "http.too-fast", func() webtest.Response {
		claimed++
		c.Header.Set("X-Forwarded-For", fmt.Sprint("198.51.100.", claimed))
		return c.Call("GET /games", nil)
	})
}

func TestOnlyAnAnnouncedProxyIsBelieved(t *testing.T) {
	for public, want := range map[*url.URL]int{nil: http.StatusTooManyRequests, {Scheme: "https", Host: "games.example"}: http.StatusOK} {
		c := webtest.Start(t, webtest.Options{Features: app.Everything, Server: server.Config{RateLimit: 1, PublicURL: public}}).Client()
		status := http.StatusOK
		for i := 0; i < 100 && status == http.StatusOK; i++ {
			c.Header.Set("X-Forwarded-For", fmt.Sprint("203.0.113.7, 198.51.100.", i))
			status = c.Call("GET /games", nil).Status
		}
		if status != want {
			t.Errorf("with the public address %v: status %d, want %d", public, status, want)
		}
		forged := 0
		untilRefused(t, 100, "http.too-fast", func() webtest.Response {
			forged++
			c.Header.Set("X-Forwarded-For", fmt.Sprint("198.51.100.", forged, ", 203.0.113.7"))
			return c.Call("GET /games", nil)
		})
	}
}

func TestPathThatIsNoTextNamesNothing(t *testing.T) {
	wildcard := regexp.MustCompile(`\{\w+(\.\.\.)?\}`)
	sqltest.Each(t, func(t *testing.T, source string) {
		n := webtest.Start(t, webtest.Options{Features: app.Everything, Source: source})
		ann, routes := n.Guest("Ann"), n.Pages()
		for _, route := range n.Routes() {
			routes = append(routes, strings.Replace(route, " ", " /api/v1", 1))
		}
		for _, route := range slices.DeleteFunc(routes, func(route string) bool { return !wildcard.MatchString(route) }) {
			want := ann.Fetch(wildcard.ReplaceAllString(route, "unknown"), nil).Status
			for _, id := range []string{"%ff", "%00"} {
				ann.Fetch(wildcard.ReplaceAllString(route, id), nil).Want(want)
			}
		}
	})
}

func TestOpenAPINamesEveryField(t *testing.T) {
	var document struct {
		Components struct {
			Schemas map[string]struct{ Properties map[string]any }
		}
	}
	text, err := os.ReadFile(filepath.Join(gametest.Root(t), "api", "openapi.yaml"))
	if err == nil {
		err = yaml.Unmarshal(text, &document)
	}
	if err != nil {
		t.Fatal(err)
	}
	for name, value := range map[string]any{
		"Progress": server.ProgressJSON{}, "Setup": server.SetupJSON{}, "Seat": server.SeatJSON{}, "Log": server.LogJSON{}, "LoggedMove": server.MoveJSON{},
		"Ticket": table.Ticket{}, "Answer": table.Answer{}, "Guest": store.Guest{}, "Code": store.Code{},
	} {
		var sent, described []string
		for field := range reflect.TypeOf(value).Fields() {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			sent = append(sent, key)
		}
		for key := range document.Components.Schemas[name].Properties {
			described = append(described, key)
		}
		slices.Sort(sent)
		if slices.Sort(described); !slices.Equal(sent, described) {
			t.Errorf("%s has %v, and is described with %v", name, sent, described)
		}
	}
}

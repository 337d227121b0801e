package push_test

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/memstore"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/push"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

const (
	address = "https://example.org/games"
	phone   = "https://fcm.googleapis.com/fcm/send/phone"
	laptop  = "https://updates.push.services.mozilla.com/wpush/v2/laptop"
)

// shared has each node read tables afresh, as on PostgreSQL.
type shared struct{ store.Store }

func (shared) Shared() bool { return true }

func (shared) Listen(ctx context.Context, _ func(), _ func(string, int64), _ func(string, string)) error {
	<-ctx.Done()
	return ctx.Err()
}

// cup is another feature, with rounds.
var cup = site.Feature{
	Folder: "cup", Files: fstest.MapFS{"cup.html": {Data: []byte(`{{define "main"}}{{part "push-button" "cup"}}{{end}}`)}},
	Mount: func(s *site.Site) {
		s.Handle("GET /cup", func(*http.Request) (site.Page, error) { return site.Page{Template: "cup/cup.html"}, nil })
	},
}

// club is two nodes, on a clock of its own. Ann plays at the first, and Boris, whose phone is subscribed, at the second.
type club struct {
	*standIn
	db         store.Store
	log        bytes.Buffer
	ann, boris *browser
	table      string
	seq        int
}

func withClub(t *testing.T, test func(*testing.T, *club)) {
	synctest.Test(t, func(t *testing.T) {
		c := &club{standIn: &standIn{t: t, devices: map[string]device{}}, db: shared{memstore.New()}}
		c.ann, c.boris = c.guest(c.node(), "Ann"), c.guest(c.node(), "Boris")
		c.boris.want(http.StatusNoContent, "PUT /api/v1/push/subscription?lang=ru", c.enrol(phone))
		c.table = c.create(c.ann, map[string]any{"game": "labyrinth", "seats": 2})
		c.boris.want(http.StatusOK, "POST /api/v1/tables/"+c.table+"/join", nil)
		test(t, c)
	})
}

func (c *club) node() *site.Site {
	notifier := push.New(address, c.standIn)
	s := must(site.Start(site.Config{
		Store: c.db, Tables: table.Config{Games: games.All(), Tick: time.Minute, Think: time.Millisecond},
		Server: server.Config{PublicURL: must(url.Parse(address)), Log: slog.New(slog.NewTextHandler(&c.log, nil))},
	}, func(db store.Store) []site.Feature { return []site.Feature{notifier.Feature(db), cup} }))
	c.t.Cleanup(s.Close)
	c.t.Cleanup(notifier.Close)
	return s
}

func (c *club) create(by *browser, plan map[string]any) string {
	return decode[table.Ticket](by.want(http.StatusCreated, "POST /api/v1/tables", plan)).ID
}

// pass is a move at the club's table.
func (c *club) pass(by *browser) {
	by.want(http.StatusOK, "POST /api/v1/tables/"+c.table+"/moves", map[string]any{"seq": c.seq, "action": "pass"})
	c.seq++
}

// expect lets time go by, and returns the deliveries meanwhile, of which there must be so many.
func (c *club) expect(within time.Duration, count int) []delivery {
	c.t.Helper()
	time.Sleep(within)
	synctest.Wait()
	got := c.take()
	if len(got) != count {
		c.t.Fatalf("within %v got %+v, want %d", within, got, count)
	}
	return got
}

type browser struct {
	t      *testing.T
	node   *site.Site
	id     string
	cookie *http.Cookie
}

func (c *club) guest(node *site.Site, name string) *browser {
	b := &browser{t: c.t, node: node}
	answer := b.want(http.StatusOK, "PUT /api/v1/me", map[string]string{"name": name})
	b.id, b.cookie = decode[store.Guest](answer).ID, must(http.ParseSetCookie(answer.Header().Get("Set-Cookie")))
	return b
}

func (b *browser) want(status int, route string, body any) *httptest.ResponseRecorder {
	b.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	r, w := httptest.NewRequest(method, address+path, bytes.NewReader(must(json.Marshal(body)))), httptest.NewRecorder()
	if b.cookie != nil {
		r.AddCookie(b.cookie)
	}
	if b.node.ServeHTTP(w, r); w.Code != status {
		b.t.Fatalf("%s with %v: status %d, want %d: %s", route, body, w.Code, status, w.Body)
	}
	return w
}

func (b *browser) look(page, subject string, inView bool) {
	b.want(http.StatusNoContent, "PUT /api/v1/push/pages/"+page, map[string]any{"subject": subject, "inView": inView})
}

type state struct {
	Key           string
	Subscriptions map[string]string
}

func (b *browser) state() state { return decode[state](b.want(http.StatusOK, "GET /api/v1/push", nil)) }

func decode[T any](w *httptest.ResponseRecorder) (value T) {
	if err := json.Unmarshal(w.Body.Bytes(), &value); err != nil {
		panic(err)
	}
	return value
}

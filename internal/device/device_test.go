package device_test

import (
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/device"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// disk is a browser's storage, which can be made to fail.
type disk struct {
	mu              sync.Mutex
	entries         device.Entries
	reading, saving error
	replaced        int
}

func (d *disk) Read() (device.Entries, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return maps.Clone(d.entries), d.reading
}

func (d *disk) Write(changes device.Entries) error { return d.put(changes, true) }

func (d *disk) Replace(all device.Entries) error {
	d.replaced++
	return d.put(all, false)
}

func (d *disk) put(changes device.Entries, keep bool) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.saving != nil {
		return d.saving
	}
	if !keep || d.entries == nil {
		d.entries = device.Entries{}
	}
	maps.Copy(d.entries, changes)
	maps.DeleteFunc(d.entries, func(_, text string) bool { return text == "" })
	return nil
}

func (d *disk) fail(reading, saving error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.reading, d.saving = reading, saving
}

// killed is what a browser would find if it were killed now.
func (d *disk) killed() *disk {
	entries, _ := d.Read()
	return &disk{entries: entries}
}

// start starts a device under a sub-path.
func start(tb testing.TB, d *disk, botPause time.Duration) *device.Device {
	tb.Helper()
	dev, err := device.Open(device.Config{
		Disk: d, Address: &url.URL{Scheme: "https", Host: "example.org", Path: "/games/"},
		Tables: table.Config{BotPause: botPause, Think: time.Millisecond, Tick: 10 * time.Millisecond},
		Log:    slog.New(slog.DiscardHandler),
	})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(dev.Close)
	return dev
}

// open starts a device, and returns its browser.
func open(t *testing.T, d *disk, botPause time.Duration) *webtest.Client {
	t.Helper()
	host := httptest.NewServer(start(t, d, botPause))
	t.Cleanup(host.Close)
	return webtest.NewClient(t, host.URL+"/games")
}

// sitDown starts a game of Duel against a bot, with Ann to move.
func sitDown(c *webtest.Client) string {
	c.Call("PUT /me", `{"name": "Ann"}`).Want(http.StatusOK)
	return c.Create(`{"game": "duel", "seats": 2, "bots": {"2": "easy"}}`).ID
}

// passTurn walks Ann until it is the bot's turn.
func passTurn(c *webtest.Client, id string) server.TableJSON {
	for {
		state := c.Table(id)
		if state.Turn != 1 {
			return state
		}
		c.Move(id, state.Seq, []string{"go up", "go down"}[state.Seq%2]).Want(http.StatusOK)
	}
}

// moves returns the record's moves alone: its header gains the mazes if the bot happens to win.
func moves(c *webtest.Client, id string) string {
	_, rest, _ := strings.Cut(c.Call("GET /tables/"+id+"/record", nil).Body, "moves:\n")
	lines, _, _ := strings.Cut(rest, "result:")
	return lines
}

func TestAKilledBrowserLosesNoMoveAndItsBotGoesOn(t *testing.T) {
	d := new(disk)
	before := open(t, d, time.Hour)
	id := sitDown(before)
	waiting := passTurn(before, id)
	made := moves(before, id)

	after := open(t, d.killed(), 0)
	if name := webtest.Decode[struct{ Name string }](after.Call("GET /me", nil)).Name; name != "Ann" {
		t.Errorf("the guest is %q", name)
	}
	var heard struct {
		Message server.TableJSON
		Feed    map[string]int
	}
	for heard.Message.Seq <= waiting.Seq {
		heard.Feed = webtest.Decode[struct{ Feed map[string]int }](after.Fetch("POST /t/"+id+"/feed", heard.Feed).Want(http.StatusOK)).Feed
		heard.Message = after.Table(id)
	}
	if got := moves(after, id); made == "" || !strings.HasPrefix(got, made) {
		t.Errorf("the moves were\n%s\nand are\n%s", made, got)
	}
}

func TestTheCookiesStayOnTheDevice(t *testing.T) {
	c := open(t, new(disk), 0)
	if set := c.Call("PUT /me", `{"name": "Ann"}`).Want(http.StatusOK).Header.Values("Set-Cookie"); len(set) > 0 {
		t.Errorf("the browser was sent %q", set)
	}
	c.Call("DELETE /me", nil).Want(http.StatusNoContent)
	c.Call("GET /me", nil).WantProblem(http.StatusUnauthorized, "http.no-guest")
}

func TestAFullDiskRefusesTheMoveAndKeepsTheGame(t *testing.T) {
	d := new(disk)
	c := open(t, d, time.Hour)
	id := sitDown(c)
	d.fail(nil, device.ErrFull)
	c.Move(id, 0, "go up").WantProblem(http.StatusInsufficientStorage, "device.full")
	if seq := c.Table(id).Seq; seq != 0 {
		t.Errorf("the refused move is shown: seq %d", seq)
	}
	d.fail(nil, nil)
	c.Move(id, 0, "go up").Want(http.StatusOK)
}

func TestARefusedDiskIsToldAndTriedAgain(t *testing.T) {
	d := new(disk)
	id := sitDown(open(t, d, time.Hour))
	d = d.killed()
	d.fail(device.ErrRefused, nil)
	c := open(t, d, time.Hour)
	c.Call("PUT /me", `{"name": "Boris"}`).WantProblem(http.StatusServiceUnavailable, "device.refused")
	c.Header.Set("Accept", "text/html")
	if page := c.Fetch("GET /?lang=ru", nil).Want(http.StatusServiceUnavailable).Body; !strings.Contains(page, "Браузер не даёт") {
		t.Errorf("the page does not name the cause:\n%s", page)
	}
	d.fail(nil, nil)
	c.Move(id, 0, "go up").Want(http.StatusOK)
}

func TestALaterFormatIsLeftAlone(t *testing.T) {
	later := device.Entries{"format": "2", "row/guests/1": "{}"}
	d := &disk{entries: maps.Clone(later)}
	open(t, d, 0).Call("PUT /me", `{"name": "Ann"}`).WantProblem(http.StatusUnprocessableEntity, "device.newer")
	if got, _ := d.Read(); !maps.Equal(got, later) {
		t.Errorf("the disk has %v", got)
	}
}

func TestAStaticHostsPathsLeadToThePages(t *testing.T) {
	c := open(t, new(disk), 0)
	for path, want := range map[string]string{
		"/index.html": "/", "/index.ru.html?lang=ru": "/?lang=ru", "/rules/duel/": "/rules/duel", "/phone/index.html": "/phone",
	} {
		if got := c.Fetch("GET "+path, nil).Want(http.StatusOK).Body; got != c.Fetch("GET "+want, nil).Body {
			t.Errorf("%s is not %s", path, want)
		}
	}
}

func TestNothingOffersWhatNeedsAServer(t *testing.T) {
	c := open(t, new(disk), 0)
	sitDown(c)
	for _, path := range []string{"/", "/rules/duel", "/guide/duel", "/player", "/me"} {
		page := c.Fetch("GET "+path, nil).Want(http.StatusOK).Body
		for _, dead := range []string{`"/games/join"`, `"/games/class"`, `"/games/new/duel"`, "/me/export"} {
			if strings.Contains(page, dead) {
				t.Errorf("%s has %s", path, dead)
			}
		}
	}
	c.Fetch("GET /join", nil).Want(http.StatusNotFound)
}

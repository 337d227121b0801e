package phone_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

const (
	hosted  = `{"game": "labyrinth", "players": ["Ann", "<i>Boris"], "help": "paper"}`
	scribed = `{"game": "labyrinth", "players": ["Ann", "Boris"]}`
	duel    = `{"game": "duel", "players": ["Ann", "Boris"], "help": "paper"}`
	online  = `{"game": "labyrinth", "seats": 1, "help": "paper"}`
)

func start(t *testing.T, config server.Config) *webtest.Node {
	return webtest.Start(t, webtest.Options{Features: app.Everything, Server: config})
}

func get(c *webtest.Client, path string) string {
	return c.Fetch("GET "+path, nil).Want(http.StatusOK).Body
}

func ended(c *webtest.Client) string {
	id := c.Create(hosted).ID
	c.Call("POST /tables/"+id+"/end", nil).Want(http.StatusNoContent)
	return id
}

func TestTheListHasOnlyThisDevicesUnfinishedGames(t *testing.T) {
	public, _ := url.Parse("https://games.example/games")
	node := start(t, server.Config{PublicURL: public})
	guest := func(name string) *webtest.Client {
		c := node.Client()
		c.Address += "/games"
		c.Call("PUT /me", map[string]string{"name": name}).Want(http.StatusOK)
		return c
	}
	ann := guest("Ann")
	want := map[string]bool{
		`href="/games/phone/` + ann.Create(hosted).ID: true,
		`href="/games/t/` + ann.Create(duel).ID:       true,
		"Ann, &lt;i&gt;Boris":                         true,
		ann.Create(online).ID:                         false,
		ended(ann):                                    false,
		guest("Vera").Create(hosted).ID:               false,
	}
	page := get(ann, "/phone")
	for text, there := range want {
		if strings.Contains(page, text) != there {
			t.Errorf("want %q in the page: %v", text, there)
		}
	}
}

func TestOnlyARunningPaperGameGetsTheHostsScreen(t *testing.T) {
	node := start(t, server.Config{})
	ann := node.Guest("Ann")
	running := ann.Create(hosted).ID
	for name, c := range map[string]struct {
		viewer   *webtest.Client
		id, want string
	}{
		"its holder":    {ann, running, `id="host"`},
		"a spectator":   {node.Guest("Vera"), running, `id="table"`},
		"after the end": {ann, ended(ann), `id="table"`},
		"with a scribe": {ann, ann.Create(scribed).ID, `id="table"`},
		"another game":  {ann, ann.Create(duel).ID, `id="table"`},
		"online":        {ann, ann.Create(online).ID, `id="table"`},
	} {
		if !strings.Contains(get(c.viewer, "/phone/"+c.id), c.want) {
			t.Errorf("%s: want the page with %s", name, c.want)
		}
	}
	if !strings.Contains(get(ann, "/phone/"+running), `"truth":null`) {
		t.Error("the host's screen was sent the maze")
	}
	ann.Fetch("GET /phone/nowhere", nil).Want(http.StatusNotFound)
}

func TestTheFormOffersOnlyTheServersGames(t *testing.T) {
	roaches, err := games.All().Find("roaches")
	if err != nil {
		t.Fatal(err)
	}
	page := get(start(t, server.Config{Games: catalog.List{roaches}}).Client(), "/phone")
	if !strings.Contains(page, `name="preset-roaches"`) || strings.Contains(page, `value="labyrinth"`) {
		t.Error("want a form for Roaches alone")
	}
}

package player_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

type ratingChange struct {
	Points, Change, Games int
	Counted               bool
}

func TestTheRatingIsShownAtTheTableAndOnThePage(t *testing.T) {
	node := webtest.Start(t, webtest.Options{Features: app.Everything})
	ann, boris := node.Guest("Ann"), node.Guest("<b>Boris")
	if page := ann.Fetch("GET /player", nil).Body; strings.Contains(page, "Ratings") {
		t.Errorf("one who has not played is told of ratings:\n%s", page)
	}
	won := ann.Create(map[string]any{"game": "roaches"}).ID
	boris.Call("POST /tables/"+won+"/join", nil).Want(http.StatusOK)
	boris.Move(won, 0, "resign").Want(http.StatusOK)
	lost := ann.Create(map[string]any{"game": "roaches", "bots": map[int]string{2: "strong"}}).ID
	ann.Move(lost, 0, "resign").Want(http.StatusOK)
	unrated := ann.Create(map[string]any{"game": "roaches", "preset": "classic", "bots": map[int]string{2: "strong"}}).ID
	ann.Move(unrated, 0, "resign").Want(http.StatusOK)

	for id, want := range map[string]ratingChange{won: {1662, 162, 1, true}, lost: {1606, -56, 2, true}, unrated: {1606, 0, 2, false}} {
		if got := webtest.Decode[ratingChange](ann.Call("GET /tables/"+id+"/rating", nil).Want(http.StatusOK)); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if got := webtest.Decode[ratingChange](node.Client().Call("GET /tables/"+won+"/rating", nil).Want(http.StatusOK)); got.Counted {
		t.Errorf("a spectator is told %+v", got)
	}
	if got := webtest.Decode[map[string]ratingChange](boris.Call("GET /me/ratings", nil)); got["roaches"].Points != 1338 || got["duel"].Points != 1500 {
		t.Errorf("Boris has %+v", got)
	}
	page := ann.Fetch("GET /player", nil).Want(http.StatusOK).Body
	for _, want := range []string{
		"1606?", "from 1500 to 1606", "Hedgehog 1702",
		"&lt;b&gt;Boris</span></th><td>1</td><td>0</td><td>0</td>", "Owl</span></th><td>0</td><td>0</td><td>2</td>",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q:\n%s", want, page)
		}
	}
}

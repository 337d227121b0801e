package player_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/award"
	"github.com/igroteka/igroteka/internal/player"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/server/servertest"
)

type judgement struct {
	Verdict award.Verdict
	Earned  []award.Award
}

// resignAfter has the tenants give up after so many passes, and returns the Order's word to the roaches.
func resignAfter(passes int, tenants, roaches *servertest.Client, settings map[string]string) judgement {
	id := tenants.Create(map[string]any{"game": "roaches", "settings": settings}).ID
	roaches.Call("POST /tables/"+id+"/join", map[string]any{}).Want(http.StatusOK)
	for seq := range passes {
		[]*servertest.Client{tenants, roaches}[seq%2].Move(id, seq, "pass").Want(http.StatusOK)
	}
	tenants.Move(id, passes, "resign").Want(http.StatusOK)
	return servertest.Decode[judgement](roaches.Call("GET /tables/"+id+"/award", nil).Want(http.StatusOK))
}

func TestTheRibbonTakesThreeWinsThatCount(t *testing.T) {
	node := servertest.Start(t, servertest.Options{Mount: []func(*server.Server) error{player.Mount}})
	ann, boris := node.Guest("Ann"), node.Guest("<b>Boris")
	for i, game := range []struct {
		passes   int
		settings map[string]string
		want     judgement
	}{
		{award.EarlyMoves, nil, judgement{Verdict: award.Counts}},
		{2, nil, judgement{Verdict: award.EarlyResignation}},
		{award.EarlyMoves, map[string]string{"swarm": "30"}, judgement{Verdict: award.OwnSetup}},
		{award.EarlyMoves, nil, judgement{Verdict: award.Counts}},
		{award.EarlyMoves, nil, judgement{award.Counts, []award.Award{award.ThirdFlower}}},
		{award.EarlyMoves, nil, judgement{Verdict: award.Counts}},
	} {
		if i == 4 {
			boris.Fetch("GET /player/third-flower", nil).Want(http.StatusNotFound)
		}
		if got := resignAfter(game.passes, ann, boris, game.settings); got.Verdict != game.want.Verdict || !slices.Equal(got.Earned, game.want.Earned) {
			t.Errorf("game %d: got %v, want %v", i+1, got, game.want)
		}
	}
	if page := boris.Fetch("GET /player/third-flower", nil).Want(http.StatusOK).Body; !strings.Contains(page, "Arise, &lt;b&gt;Boris") {
		t.Errorf("the ceremony does not name its hero:\n%s", page)
	}
	boris.Fetch("GET /player/second-flower", nil).Want(http.StatusNotFound)
	ann.Fetch("GET /player/third-flower", nil).Want(http.StatusNotFound)
	if page := ann.Fetch("GET /player", nil).Want(http.StatusOK).Body; !strings.Contains(page, "Roaches</th><td>0</td><td>0</td><td>6</td>") {
		t.Errorf("Ann's six losses are not shown:\n%s", page)
	}
	node.Client().Fetch("GET /player?from=99", nil).Want(http.StatusOK)
}

func TestRemovingTheOpponentEarnsNothing(t *testing.T) {
	node := servertest.Start(t, servertest.Options{Mount: []func(*server.Server) error{player.Mount}})
	ann := node.Guest("Ann")
	id := ann.Create(map[string]any{"game": "roaches"}).ID
	node.Guest("Boris").Call("POST /tables/"+id+"/join", map[string]any{}).Want(http.StatusOK)
	ann.Call("POST /tables/"+id+"/seats/2/remove", nil).Want(http.StatusNoContent)
	if got := servertest.Decode[judgement](ann.Call("GET /tables/"+id+"/award", nil)); got.Verdict != award.Unopposed {
		t.Errorf("got %v", got)
	}
}

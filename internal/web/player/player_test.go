package player_test

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/games/roachkit/award"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

type judgement struct {
	Verdict award.Verdict
	Earned  []award.Award
}

// resignAfter has the tenants give up after so many passes, and returns the Order's word to the roaches.
func resignAfter(passes int, tenants, roaches *webtest.Client, settings map[string]string) judgement {
	id := tenants.Create(map[string]any{"game": "roaches", "settings": settings}).ID
	roaches.Call("POST /tables/"+id+"/join", map[string]any{}).Want(http.StatusOK)
	for seq := range passes {
		[]*webtest.Client{tenants, roaches}[seq%2].Move(id, seq, "pass").Want(http.StatusOK)
	}
	tenants.Move(id, passes, "resign").Want(http.StatusOK)
	return webtest.Decode[judgement](roaches.Call("GET /tables/"+id+"/award", nil).Want(http.StatusOK))
}

func TestTheRibbonTakesThreeWinsThatCount(t *testing.T) {
	node := webtest.Start(t, webtest.Options{Features: app.Everything})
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
	if page := boris.Fetch("GET /player/third-flower", nil).Want(http.StatusOK).Body; !strings.Contains(page, `Arise, <span translate="no">&lt;b&gt;Boris</span>`) {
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
	node := webtest.Start(t, webtest.Options{Features: app.Everything})
	ann := node.Guest("Ann")
	id := ann.Create(map[string]any{"game": "roaches"}).ID
	node.Guest("Boris").Call("POST /tables/"+id+"/join", map[string]any{}).Want(http.StatusOK)
	ann.Call("POST /tables/"+id+"/seats/2/remove", nil).Want(http.StatusNoContent)
	if got := webtest.Decode[judgement](ann.Call("GET /tables/"+id+"/award", nil)); got.Verdict != award.Unopposed {
		t.Errorf("got %v", got)
	}
}

func TestOnlyAStandInThatMovedSpoilsAnAward(t *testing.T) {
	for want, botMoves := range map[award.Verdict]bool{award.Counts: false, award.StandIn: true} {
		node := webtest.Start(t, webtest.Options{Features: app.Everything})
		ann, boris := node.Guest("Ann"), node.Guest("Boris")
		id := ann.Create(map[string]any{"game": "roaches"}).ID
		path := "/tables/" + id
		boris.Call("POST "+path+"/join", map[string]any{}).Want(http.StatusOK)
		for seq := range award.EarlyMoves {
			[]*webtest.Client{ann, boris}[seq%2].Move(id, seq, "pass").Want(http.StatusOK)
		}
		boris.Call("POST "+path+"/seats/2/bot", nil).Want(http.StatusNoContent)
		if botMoves {
			ann.Move(id, award.EarlyMoves, "pass").Want(http.StatusOK)
			ann.Call("GET "+path+"?after="+strconv.Itoa(award.EarlyMoves+1), nil).Want(http.StatusOK)
		}
		boris.Call("POST "+path+"/seats/2/reclaim", nil).Want(http.StatusNoContent)
		ann.Move(id, 0, "resign").Want(http.StatusOK)

		if got := webtest.Decode[judgement](boris.Call("GET "+path+"/award", nil)).Verdict; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if told := strings.Contains(ann.Fetch("GET /player", nil).Body, `A bot stood in for <span translate="no">Boris</span>.`); told != botMoves {
			t.Errorf("%s: the past games tell of a stand-in: %v", want, told)
		}
	}
}

func TestPracticeCountsForNothing(t *testing.T) {
	node := webtest.Start(t, webtest.Options{Features: app.Everything})
	ann, boris := node.Guest("Ann"), node.Guest("Boris")
	id := ann.Create(map[string]any{"game": "roaches"}).ID
	boris.Call("POST /tables/"+id+"/join", nil).Want(http.StatusOK)
	ann.Move(id, 0, "resign").Want(http.StatusOK)

	again := webtest.Decode[table.Ticket](ann.Call("POST /tables/"+id+"/retry", `{"seat": 1}`).Want(http.StatusCreated)).ID
	ann.Call("POST /tables/"+again+"/seats/2/remove", nil).Want(http.StatusNoContent)
	if got := webtest.Decode[judgement](ann.Call("GET /tables/"+again+"/award", nil)).Verdict; got != award.Practice {
		t.Errorf("a win in practice is judged %s", got)
	}
	if page := ann.Fetch("GET /player", nil).Body; !strings.Contains(page, "Roaches</th><td>0</td><td>0</td><td>1</td>") {
		t.Errorf("Ann's results are not her one loss:\n%s", page)
	}
}

package daily

import (
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/review"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// fixture is a server whose calendar can be turned.
type fixture struct {
	*webtest.Node
	daily *daily
	days  atomic.Int64
}

func start(t *testing.T, o webtest.Options) *fixture {
	f, noon := new(fixture), time.Now().Truncate(dayLength).Add(dayLength/2)
	f.days.Store(1) // tables end by the real clock, which must not pass midnight first
	now := func() time.Time { return noon.Add(time.Duration(f.days.Load()) * dayLength) }
	o.Features = func(db store.Store) []site.Feature {
		return []site.Feature{Feature(db, now), review.Feature()}
	}
	f.Node = webtest.Start(t, o)
	f.daily = &daily{Site: f.Site, db: f.DB, now: now}
	return f
}

func (f *fixture) botGame(t *testing.T) game.Record {
	record, err := f.daily.maze(t.Context(), dayOf(f.daily.now()))
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// escape passes once, and then repeats the bot's moves.
func (f *fixture) escape(t *testing.T, c *webtest.Client) string {
	id := play(c)
	c.Move(id, 0, game.Pass).Want(http.StatusOK)
	for i, l := range f.botGame(t).Lines {
		c.Move(id, i+1, l.Action).Want(http.StatusOK)
	}
	return id
}

func play(c *webtest.Client) string {
	return webtest.Decode[table.Ticket](c.Call("POST /daily", nil).Want(http.StatusOK)).ID
}

func today(c *webtest.Client) todayJSON {
	return webtest.Decode[todayJSON](c.Call("GET /daily", nil).Want(http.StatusOK))
}

func showsMaze(c *webtest.Client, id string) bool {
	return strings.Contains(c.Fetch("GET /t/"+id+"/record", nil).Want(http.StatusOK).Body, "+---+")
}

func TestATryIsMeasuredAndStaysSealedForItsDay(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		f := start(t, webtest.Options{Source: source})
		ann, boris := f.Guest("Ann"), f.Guest("Boris")
		id, botMoves := f.escape(t, ann), len(f.botGame(t).Lines)
		got := today(ann)
		want := dayJSON{Day: dayOf(f.daily.now()), BotMoves: botMoves, Limit: 200, Table: id, Outcome: escaped, Moves: botMoves + 1}
		if got.dayJSON != want || got.Streak != 1 || got.Left != (12*time.Hour).Milliseconds() {
			t.Errorf("today is %+v, want %+v with a streak of 1 and half a day left", got, want)
		}
		gaveUp := play(boris)
		boris.Call("POST /tables/"+gaveUp+"/hint", nil).Want(http.StatusUnprocessableEntity)
		boris.Call("POST /tables/"+gaveUp+"/seats/1/bot", nil).Want(http.StatusForbidden)
		boris.Move(gaveUp, 0, game.Resign).Want(http.StatusOK)
		boris.Call("POST /tables/"+gaveUp+"/unseal", nil).Want(http.StatusForbidden)
		boris.Call("POST /tables/"+gaveUp+"/rematch", nil).WantProblem(http.StatusUnprocessableEntity, "table.no-rematch")
		boris.Call("GET /tables/"+gaveUp+"/daily", nil).Want(http.StatusOK)
		if play(boris) != gaveUp || today(boris).Outcome != failed {
			t.Error("giving up does not use up the day's try")
		}
		if showsMaze(ann, id) || showsMaze(boris, gaveUp) || strings.Contains(ann.Fetch("GET /daily", nil).Body, "+---+") {
			t.Error("the maze is out before the day is over")
		}

		f.Stop()
		f = start(t, webtest.Options{Source: source})
		ann.Address, boris.Address = f.Address, f.Address
		f.escape(t, f.Guest("Vera"))
		ann.Fetch("GET /t/"+id+"/review", nil).Want(http.StatusForbidden)
		f.days.Add(1)
		ann.Fetch("GET /t/"+id+"/review", nil).Want(http.StatusOK)
		if got := today(ann); got.Table != "" || got.Streak != 1 || got.Past[0] != want {
			t.Errorf("the next day is %+v", got)
		}
		if !showsMaze(ann, id) || !showsMaze(boris, gaveUp) {
			t.Error("yesterday's maze is still sealed")
		}
		f.escape(t, ann)
		if got := today(ann).Streak; got != 2 {
			t.Errorf("the streak is %d after two days", got)
		}
	})
}

func TestAnEscapeAfterTheDayKeepsNoStreak(t *testing.T) {
	f := start(t, webtest.Options{})
	f.days.Store(-1)
	ann := f.Guest("Ann")
	f.escape(t, ann)
	if got := today(ann); got.Outcome != late || got.BestStreak != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestPressesAtOnceGiveOneTry(t *testing.T) {
	ann := start(t, webtest.Options{}).Guest("Ann")
	var presses sync.WaitGroup
	for range 6 {
		presses.Go(func() { play(ann) })
	}
	presses.Wait()
	if mine := webtest.Decode[struct{ Unfinished, Finished []any }](ann.Call("GET /me/tables", nil)); len(mine.Unfinished) != 1 || len(mine.Finished) != 0 {
		t.Errorf("Ann's tables are %+v", mine)
	}
}

func TestTheMazeFollowsFromTheSecretAndTheDay(t *testing.T) {
	secretOf := func(f *fixture) string {
		secret, err := f.DB.DailySecret(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return secret
	}
	mazeOf := func(f *fixture, day string) string {
		_, match, err := deal(secretOf(f), day)
		if err != nil {
			t.Fatal(err)
		}
		return match.Record().String()
	}
	here, elsewhere := start(t, webtest.Options{}), start(t, webtest.Options{})
	maze := mazeOf(here, "2027-01-01")
	if maze != mazeOf(here, "2027-01-01") || maze == mazeOf(here, "2027-01-02") || maze == mazeOf(elsewhere, "2027-01-01") {
		t.Error("want one maze for a server and a day, and another if either differs")
	}
}

func TestStreaks(t *testing.T) {
	now := time.Date(2027, time.March, 2, 1, 0, 0, 0, time.FixedZone("", 3*60*60))
	// Today first: e is an escape, f a failure, o an open try, and a dot no try.
	for days, want := range map[string][2]int{
		"": {0, 0}, "e": {1, 1}, ".ee": {2, 2}, "oee": {2, 2}, "fee": {0, 2}, "..ee": {0, 2}, "ee.eee": {2, 3}, "eoe": {1, 1},
	} {
		var tries []store.DailyTry
		for ago, mark := range days {
			if outcome, tried := map[rune]string{'e': escaped, 'f': failed, 'o': ""}[mark]; tried {
				tries = append(tries, store.DailyTry{Day: time.Date(2027, time.March, 1-ago, 0, 0, 0, 0, time.UTC).Format(time.DateOnly), Outcome: outcome})
			}
		}
		if current, best := streaks(tries, now); [2]int{current, best} != want {
			t.Errorf("%q: got %d and %d, want %v", days, current, best, want)
		}
	}
}

func TestNoMazeWithoutLabyrinthOnOffer(t *testing.T) {
	duel, _ := games.All().Find("duel")
	ann := start(t, webtest.Options{Server: server.Config{Games: catalog.List{duel}}}).Guest("Ann")
	ann.Fetch("GET /daily", nil).Want(http.StatusNotFound)
	ann.Call("POST /daily", nil).Want(http.StatusNotFound)
}

package adventure_test

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/games"
	levels "github.com/igroteka/igroteka/internal/games/adventure"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func wantIn(t *testing.T, page webtest.Response, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(page.Want(http.StatusOK).Body, text) {
			t.Errorf("the page lacks %q", text)
		}
	}
}

func TestStarsCountThoughThePageNeverAsks(t *testing.T) {
	f := arrive(t, webtest.Options{})
	wantIn(t, f.node.Client().Fetch("GET /", nil), `data-for="first"`, "Start</button>")
	first, second := f.levels[0], f.levels[1]
	f.Call("POST /adventure/tries", body{"adventurer": "first", "level": second.ID}).WantProblem(http.StatusForbidden, "path.locked")

	id := f.play(body{})
	if try := f.try(id); try.Tip == "" || try.Verdict != nil || try.Notebook != "untaught" {
		t.Errorf("at the start: %+v", try)
	}
	wantIn(t, f.Fetch("GET /t/"+id, nil), "<title>1. "+first.Title.EN, first.Goal.EN)
	f.win(id)
	wantIn(t, f.Fetch("GET /", nil), "Go on: level 2")
	path, verdict := f.read(), f.try(id).Verdict
	if path.Stars == 0 || path.Stars != verdict.Stars || verdict.Next.ID != second.ID || verdict.Ends != "" || verdict.Reason == "" {
		t.Errorf("the path has %d stars, and the verdict is %+v", path.Stars, verdict)
	}
	if want := []stop{{first.ID, true, false, path.Stars}, {second.ID, true, false, 0}, {ID: f.levels[2].ID}}; !slices.Equal(path.Chapters[0].Levels[:3], want) {
		t.Errorf("the levels are %+v", path.Chapters[0].Levels)
	}

	again := f.play(body{"level": first.ID})
	f.Move(again, 0, "resign").Want(http.StatusOK)
	if verdict, after := f.try(again).Verdict, f.read(); verdict.Stars != 0 || verdict.Next != nil || after.Stars != path.Stars || after.Next.ID != second.ID {
		t.Errorf("after a failure the verdict is %+v, and the path has %d stars", verdict, after.Stars)
	}
}

func TestPressesAtOnceShareOneTable(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		f := arrive(t, webtest.Options{Source: source})
		if f.node.DB.Shared() {
			f.node = arrive(t, webtest.Options{Source: source}).node
		}
		devices := []family{f, f.otherDevice()}
		press := func(instead string) string {
			ids := make([]string, 4)
			var presses sync.WaitGroup
			for i := range ids {
				presses.Go(func() { ids[i] = devices[i%2].play(body{"instead": instead}) })
			}
			presses.Wait()
			if len(slices.Compact(ids)) != 1 {
				t.Fatalf("the presses led to %v", ids)
			}
			return ids[0]
		}
		first := press("")
		if second := press(first); !slices.Equal(f.tables(), []string{first, second}) {
			t.Errorf("the tables are %v, not %s and %s", f.tables(), first, second)
		}
	})
}

func TestAnUnfinishedLevelIsTakenUpAgain(t *testing.T) {
	f := arrive(t, webtest.Options{})
	id := f.play(body{})
	f.Move(id, 0, "go up").Want(http.StatusOK)
	otherGame := f.levels[slices.IndexFunc(f.levels, func(l *levels.Level) bool { return l.Game != "labyrinth" })]
	aside := f.play(body{"level": otherGame.ID})
	if f.play(body{}) != aside || !f.read().Chapters[0].Levels[0].Unfinished {
		t.Error("the main button does not lead to the latest level, or the earlier one is lost")
	}
	if f.otherDevice().play(body{"level": f.levels[0].ID}) != id || f.play(body{}) != id || f.Table(id).Seq != 1 {
		t.Error("the first level was not taken up again")
	}
}

func TestTriesAreFreshAndDoNotPileUp(t *testing.T) {
	f := arrive(t, webtest.Options{})
	ids, mazes := []string{f.play(body{})}, map[string]bool{}
	for i := range 8 {
		ids = append(ids, f.play(body{"instead": ids[i]}))
		mazes[f.Call("GET /tables/"+ids[i]+"/record", nil).Body] = true
	}
	former, latest := ids[7], ids[8]
	if len(mazes) < 2 || !slices.Equal(f.tables(), ids[7:]) {
		t.Errorf("%d mazes, and the tables %v of %v", len(mazes), f.tables(), ids)
	}
	if f.Table(former).Ending != table.Stopped || f.try(former).Verdict.Stars != 0 || f.play(body{"instead": former}) != latest {
		t.Error("a tab with the former try does not lead to the latest")
	}
	f.win(latest)
	f.play(body{})
	for _, page := range []string{"/", "/player", "/api/v1/me/tables"} {
		for _, id := range f.tables() {
			if strings.Contains(f.Fetch("GET "+page, nil).Want(http.StatusOK).Body, id) {
				t.Errorf("%s lists a level", page)
			}
		}
	}
	wantIn(t, f.Call("GET /tables/"+latest, nil), `"practice":true`, `"owner":false`)
}

func TestALostTableDoesNotBarItsLevel(t *testing.T) {
	f := arrive(t, webtest.Options{})
	lost := f.play(body{})
	f.ok(f.node.Tables().ForgetAt(t.Context(), lost, f.guest()))
	if id := f.play(body{}); id == lost || f.Table(id).Status != table.Playing {
		t.Errorf("got the table %s after %s", id, lost)
	}
}

func TestTheEndsOfAChapterAndOfThePath(t *testing.T) {
	f := arrive(t, webtest.Options{})
	chapter := f.path.Chapters[0].Levels
	last := len(chapter) - 1
	f.grant(chapter[:last]...)
	id := f.play(body{})
	f.win(id)
	if verdict := f.try(id).Verdict; verdict.Ends != "chapter" || verdict.Next.ID != f.levels[last+1].ID {
		t.Errorf("after a chapter: %+v", verdict)
	}

	f.grant(f.levels[last+1:]...)
	if next := f.read().Next; next != nil {
		t.Errorf("after the path comes %+v", next)
	}
	wantIn(t, f.Fetch("GET /", nil), "You have walked the whole path!")
	f.Call("POST /adventure/tries", body{"adventurer": "first"}).WantProblem(http.StatusConflict, "path.finished")
}

func TestEveryLevelSeatsItsPlayerUnderACoach(t *testing.T) {
	f := arrive(t, webtest.Options{})
	f.grant(f.levels...)
	for _, l := range f.levels {
		id := f.play(body{"level": l.ID})
		if got := f.Table(id); got.Game != l.Game || got.Seat != l.Seat() || got.Status != table.Playing || f.try(id).Verdict != nil {
			t.Errorf("%s: %s in seat %d is %s", l.ID, got.Game, got.Seat, got.Status)
		}
	}
}

func TestTheJoinIsReadFromTheNotebook(t *testing.T) {
	f := arrive(t, webtest.Options{})
	joining := slices.IndexFunc(f.levels, func(l *levels.Level) bool { return l.Join })
	f.grant(f.levels[:joining]...)
	id := f.play(body{})
	f.win(id)
	unjoined := f.try(id)
	f.Call("PUT /tables/"+id+"/notebook", `{"version": 0, "data": {"format": 1, "entries": {"join 1.1 1.2": "0,2"}}}`).Want(http.StatusOK)
	if joined := f.try(id); unjoined.Notebook != "taught" || unjoined.Verdict.Stars != 1 || joined.Verdict.Reason == unjoined.Verdict.Reason {
		t.Errorf("without a join %+v, and with one %+v", unjoined.Verdict, joined.Verdict)
	}
	if notebook := f.try(f.play(body{})).Notebook; notebook != "known" {
		t.Errorf("in the next level the notebook is %s", notebook)
	}
}

func TestOthersSeeAPlainTable(t *testing.T) {
	f := arrive(t, webtest.Options{})
	id := f.play(body{})
	for _, other := range []*webtest.Client{f.node.Client(), f.node.Guest("Boris")} {
		other.Call("GET /tables/"+id+"/adventure", nil).WantProblem(http.StatusNotFound, "http.not-found")
		wantIn(t, other.Fetch("GET /t/"+id, nil), "<title>Labyrinth")
	}
	ordinary := f.Create(map[string]any{"game": "labyrinth", "seats": 1}).ID
	f.Call("GET /tables/"+ordinary+"/adventure", nil).WantProblem(http.StatusNotFound, "http.not-found")
}

func TestOnlyGamesOnOfferHaveChapters(t *testing.T) {
	f := arrive(t, webtest.Options{Server: server.Config{Games: games.All()[1:2]}})
	f.Call("POST /adventure/tries", body{"adventurer": "first", "level": f.levels[0].ID}).WantProblem(http.StatusNotFound, "path.no-level")
	if game := f.Table(f.play(body{})).Game; game != games.All()[1].Name {
		t.Errorf("the path begins with %s", game)
	}
}

func TestDealingWaitsItsTurnAmongTheHeavyWork(t *testing.T) {
	f := arrive(t, webtest.Options{Tables: table.Config{Queue: ration.Config{Places: 1}}})
	busy, finish := context.WithCancel(t.Context())
	defer finish()
	var jobs sync.WaitGroup
	queue, taken := f.node.Queue(), make(chan struct{})
	jobs.Go(func() {
		_ = queue.Do(busy, ration.Kind{Limit: time.Minute}, func(ctx context.Context) error { close(taken); <-ctx.Done(); return nil })
	})
	<-taken
	jobs.Go(func() { f.play(body{}) })
	for queue.Waiting() == 0 && len(f.tables()) == 0 {
		time.Sleep(time.Millisecond)
	}
	early := len(f.tables())
	finish()
	if jobs.Wait(); early != 0 || len(f.tables()) != 1 {
		t.Errorf("%d tables were dealt while the queue was full, and %d in all", early, len(f.tables()))
	}
}

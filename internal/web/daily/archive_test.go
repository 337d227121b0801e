package daily

import (
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func practise(c *webtest.Client, day string) string {
	return webtest.Decode[table.Ticket](c.Call("POST /daily/past/"+day, nil).Want(http.StatusOK)).ID
}

func TestPracticeInAPastMazeMendsNothing(t *testing.T) {
	f := start(t, webtest.Options{})
	ann, boris := f.Guest("Ann"), f.Guest("Boris")
	day, walk := dayOf(f.daily.now()), f.botGame(t).Lines
	ann.Call("POST /tables/"+f.escape(t, ann)+"/retry", nil).WantProblem(http.StatusForbidden, "table.secret")
	f.days.Add(1)

	id := practise(boris, day)
	if practise(boris, day) != id || practise(ann, day) == id || !boris.Table(id).Practice || showsMaze(boris, id) {
		t.Fatal("want one table of practice for each guest, with the maze hidden")
	}
	for i, l := range walk {
		boris.Move(id, i, l.Action).Want(http.StatusOK)
	}
	if got := webtest.Decode[dayJSON](boris.Call("GET /tables/"+id+"/daily", nil).Want(http.StatusOK)); got.Day != day || got.Moves != got.BotMoves {
		t.Errorf("the table's day is %+v", got)
	}
	if got := today(boris); got.BestStreak != 0 || len(got.Past) != 0 {
		t.Errorf("Boris has %+v", got)
	}
	if results, err := f.DB.DailyResults(t.Context(), day); err != nil || len(results) > 1 || len(results) == 1 && results[0].Moves != len(walk)+1 {
		t.Errorf("the day's results are %+v, %v", results, err)
	}

	for id, want := range map[string]leaf{
		id:                 {Day: day, Moves: len(walk)},
		practise(ann, day): {Day: day, Moves: len(walk) + 1, Begun: true, Next: true},
	} {
		snap, _ := f.Tables().Get(t.Context(), id)
		if leaves, err := f.daily.leaves(t.Context(), snap.Owner.Guest); err != nil || leaves[0] != want || leaves[1].Next == want.Next {
			t.Errorf("the archive begins %+v, %v; want %+v", leaves[:2], err, want)
		}
	}
	if practise(boris, day) == id {
		t.Error("a finished maze cannot be played again")
	}
}

func TestTheArchiveHasOnlyDaysThatAreOver(t *testing.T) {
	f := start(t, webtest.Options{})
	ann := f.Guest("Ann")
	daysOn := func(n int) string { return dayOf(f.daily.now().AddDate(0, 0, n)) }
	for _, day := range []string{daysOn(0), daysOn(1), daysOn(-archivedDays - 1), daysOn(0) + "%20", "0" + daysOn(0), "yesterday"} {
		ann.Call("POST /daily/past/"+day, nil).WantProblem(http.StatusNotFound, "daily.day")
	}
	f.Client().Call("POST /daily/past/"+daysOn(-1), nil).Want(http.StatusUnauthorized)
	f.Client().Fetch("GET /daily/past", nil).Want(http.StatusOK)

	// Nobody has played this one.
	ids := make([]string, 4)
	var presses sync.WaitGroup
	for i := range ids {
		presses.Go(func() { ids[i] = practise(ann, daysOn(-archivedDays)) })
	}
	presses.Wait()
	if len(slices.Compact(ids)) != 1 {
		t.Errorf("presses at once gave the tables %v", ids)
	}
	ann.Move(ids[0], 0, game.Resign).Want(http.StatusOK)
}

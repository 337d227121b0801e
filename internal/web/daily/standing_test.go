package daily

import (
	"net/http"
	"strconv"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestAResultStandsAmongAllThatAreFinished(t *testing.T) {
	f := start(t, webtest.Options{})
	want := func(c *webtest.Client, want standingJSON) {
		t.Helper()
		if got := today(c).Standing; got == nil || *got != want {
			t.Errorf("the standing is %+v, want %+v", got, want)
		}
	}
	ann, quick, quitter, walker := f.Guest("Ann"), f.Guest("Boris"), f.Guest("Vera"), f.Guest("Gleb")
	f.escape(t, ann)
	walker.Move(play(walker), 0, game.Pass).Want(http.StatusOK)
	want(ann, standingJSON{})
	if today(walker).Standing != nil {
		t.Error("an unfinished try is told of the others")
	}

	// None of these has looked at the page since.
	f.escape(t, f.Guest("Dina"))
	quitter.Move(play(quitter), 0, game.Resign).Want(http.StatusOK)
	id := play(quick)
	for i, l := range f.botGame(t).Lines {
		quick.Move(id, i, l.Action).Want(http.StatusOK)
	}
	want(ann, standingJSON{Quicker: 1, Level: 1, NotOut: 1})
	want(quick, standingJSON{Slower: 2, NotOut: 1})
	want(quitter, standingJSON{Quicker: 3})

	f.days.Add(1)
	f.escape(t, ann)
	want(ann, standingJSON{})
}

func BenchmarkStanding(b *testing.B) {
	const players = 10_000
	db := sqltest.Open(b, sqltest.SQLite(b))
	try := store.DailyTry{Day: "2027-01-31", Outcome: escaped}
	for i := range players {
		guest, _, err := db.CreateGuest(b.Context(), strconv.Itoa(i))
		try.Guest, try.Moves = guest.ID, 10+i%190
		if err != nil || db.AddDailyTry(b.Context(), try) != nil {
			b.Fatal("a try was not stored: ", err)
		}
	}
	d := &daily{db: db}
	for b.Loop() {
		if s, err := d.standing(b.Context(), try); err != nil || s.Quicker+s.Level+s.Slower != players-1 {
			b.Fatal(s, err)
		}
	}
}

package notebook_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestASaveIsToldToTheGuestsOwnDevicesAlone(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		first := webtest.Start(t, webtest.Options{Source: source, Features: app.Everything})
		second := first
		if sqlstore.IsPostgres(source) {
			second = webtest.Start(t, webtest.Options{Source: source, Features: app.Everything})
		}
		ann, tablet, boris := first.Guest("Ann"), second.Client(), second.Guest("Boris")
		tablet.Call("POST /me/key", ann.Call("GET /me/key", nil).Body).Want(http.StatusOK)
		id := ann.Create(`{"game": "labyrinth", "seats": 2}`).ID
		boris.Call("POST /tables/"+id+"/join", nil).Want(http.StatusOK)
		told := []*webtest.Socket{ann.Open(id, "talk=1"), tablet.Open(id, "talk=1")}
		untold := []*webtest.Socket{boris.Open(id, "talk=1"), tablet.Open(id, "")}
		// Once a move has crossed, the second node is listening.
		ann.Move(id, 0, "pass").Want(http.StatusOK)
		for _, socket := range append(untold, told...) {
			for seq := 0; seq == 0; {
				seq = socket.Update().Seq
			}
		}

		for version := range 2 {
			ann.Call("PUT /tables/"+id+"/notebook", map[string]any{"version": version, "data": "notes"}).Want(http.StatusOK)
			for _, socket := range told {
				if got, want := socket.Next("nudge").Body, fmt.Sprintf(`{"type":"nudge","what":"notebook","version":%d}`, version+1); got != want {
					t.Errorf("got %s, want %s", got, want)
				}
			}
		}
		boris.Move(id, 1, "pass").Want(http.StatusOK)
		for _, socket := range untold {
			if _, next, err := socket.Read(t.Context()); err != nil || strings.Contains(string(next), "nudge") {
				t.Errorf("got %s: %v", next, err)
			}
		}
	})
}

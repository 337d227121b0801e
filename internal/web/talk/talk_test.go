package talk_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/web/talk"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func say(c *webtest.Client, id, phrase string) webtest.Response {
	return c.Call("POST /tables/"+id+"/talk", map[string]string{"phrase": phrase})
}

func TestARemarkReachesOnlyPlayersWhoAskedAndLeavesNoTrace(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		start := func() *webtest.Node {
			return webtest.Start(t, webtest.Options{Source: source, Features: webtest.Only(talk.Feature())})
		}
		first := start()
		second := first
		if sqlstore.IsPostgres(source) {
			second = start()
		}
		ann, boris := first.Guest("Ann"), second.Guest("Boris")
		id := ann.Create(`{"game": "labyrinth", "seats": 2}`).ID
		boris.Call("POST /tables/"+id+"/join", nil).Want(http.StatusOK)
		own, far := ann.Open(id, "talk=1"), boris.Open(id, "talk=1")
		deaf := []*webtest.Socket{boris.Open(id, ""), second.Guest("Vera").Open(id, "talk=1")}
		// Once a move has crossed, the second node is listening.
		ann.Move(id, 0, "pass").Want(http.StatusOK)
		for _, socket := range append(deaf, own, far) {
			for seq := 0; seq == 0; {
				seq = socket.Update().Seq
			}
		}
		before := ann.Call("GET /tables/"+id+"/record", nil).Want(http.StatusOK).Body

		for _, phrase := range []string{"hello", "like"} {
			say(ann, id, phrase).Want(http.StatusNoContent)
			for _, socket := range []*webtest.Socket{own, far} {
				if got, want := socket.Next("talk").Body, `{"type":"talk","seat":1,"phrase":"`+phrase+`"}`; got != want {
					t.Errorf("got %s, want %s", got, want)
				}
			}
		}
		if after := ann.Call("GET /tables/"+id+"/record", nil).Body; after != before {
			t.Errorf("the game has become:\n%s", after)
		}
		boris.Move(id, 1, "pass").Want(http.StatusOK)
		for _, socket := range deaf {
			if _, next, err := socket.Read(t.Context()); err != nil || strings.Contains(string(next), "talk") {
				t.Errorf("got %s: %v", next, err)
			}
		}
	})
}

func TestOnlyPlayersSpeakAndOnlyInSetPhrases(t *testing.T) {
	node := webtest.Start(t, webtest.Options{Features: webtest.Only(talk.Feature())})
	ann := node.Guest("Ann")
	id := ann.Create(`{"game": "labyrinth", "seats": 2}`).ID
	for _, text := range []string{"", "Hello!", "hello there"} {
		say(ann, id, text).WantProblem(http.StatusUnprocessableEntity, "talk.phrase")
	}
	say(node.Guest("Vera"), id, "hello").WantProblem(http.StatusForbidden, "table.no-seat")
	say(node.Client(), id, "hello").WantProblem(http.StatusForbidden, "table.no-seat")
	say(ann, "none", "hello").WantProblem(http.StatusNotFound, "table.not-found")

	for lang, hello := range map[string]string{"en": "Hello!", "ru": "Привет!"} {
		if list := ann.Call("GET /talk?lang="+lang, nil).Body; !strings.Contains(list, hello) || strings.Contains(list, "phrase.") {
			t.Errorf("got %s", list)
		}
	}
}

package workshop

import (
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

const (
	maze = "+---+---+---+\n| K |     1 |\n+   +---+   +\n|     A\n+---+   +   +\n| 2       R |\n+---+---+---+\n"
	// telltale is a part of the maze that no encoding of a page or of JSON changes.
	telltale = "| K |"
)

var fields = object{"maze": maze, "starts": "b3 a2"}

func start(t *testing.T, source string) *webtest.Node {
	return webtest.Start(t, webtest.Options{
		Source:   source,
		Features: func(db store.Store) []site.Feature { return []site.Feature{Feature(db)} },
	})
}

func keep(c *webtest.Client, name string) entry {
	return webtest.Decode[entry](c.Call("POST /library", object{"game": mazeGame, "name": name, "fields": fields}).Want(http.StatusCreated))
}

func library(c *webtest.Client) []entry {
	return webtest.Decode[struct{ Designs []entry }](c.Call("GET /library", nil).Want(http.StatusOK)).Designs
}

func sit(c *webtest.Client, route string, body object) string {
	return webtest.Decode[table.Ticket](c.Call(route, body).Want(http.StatusCreated)).ID
}

func seesMaze(c *webtest.Client, id string) bool {
	all := c.Call("GET /tables/"+id+"/record", nil).Body + c.Call("GET /tables/"+id+"?lang=en", nil).Body + c.Fetch("GET /t/"+id, nil).Body
	return strings.Contains(all, telltale)
}

func TestCheckSpeaksTheClientsLanguage(t *testing.T) {
	answer := start(t, "").Client().Call("POST /designs/labyrinth/check?lang=ru", object{"fields": object{"maze": maze, "starts": "b2"}})
	got := webtest.Decode[struct {
		Legal    bool
		Findings []findingJSON
	}](answer.Want(http.StatusOK))
	if f := got.Findings[0]; got.Legal || f.Code != "labyrinth.start-on-mark" || f.Cells[0].String() != "b2" || !strings.Contains(strings.ToLower(f.Text), "старт") {
		t.Errorf("got %s", answer.Body)
	}
}

func TestAFileForSeatsKeepsTheDrawnStartsAndTheLives(t *testing.T) {
	client := start(t, "").Client()
	for _, drawn := range []string{"", "b3"} {
		answer := client.Call("POST /designs/labyrinth/file", object{"fields": object{"maze": maze, "starts": drawn, "lives": "5"}, "seats": 4})
		record, err := game.ReadRecord(strings.NewReader(webtest.Decode[struct{ File string }](answer.Want(http.StatusOK)).File))
		starts, _ := record.Field("starts")
		lives, _ := record.Field("lives")
		if err != nil || record.Seats() != 4 || lives.Value != "5" || !strings.HasPrefix(starts.Value, drawn) {
			t.Errorf("starts %q: got %s, %v", drawn, answer.Body, err)
		}
	}
}

func TestOnlyTheHostSeesTheMaze(t *testing.T) {
	node := start(t, "")
	host, player := node.Guest("Host"), node.Guest("Ann")
	host.Call("POST /designs/labyrinth/tables", object{"fields": fields, "sitters": []string{"me"}}).
		WantProblem(http.StatusUnprocessableEntity, "table.host-plays")
	id := sit(host, "POST /designs/labyrinth/tables", object{"fields": fields, "sitters": []string{"friend", "easy", "easy"}})
	player.Call("POST /tables/"+id+"/join", object{}).Want(http.StatusOK)
	if got := host.Table(id); got.Status != table.Playing || got.Host != "Host" || len(got.Mine) > 0 {
		t.Errorf("the table is %s, hosted by %q, who holds %v", got.Status, got.Host, got.Mine)
	}
	if !seesMaze(host, id) || seesMaze(player, id) {
		t.Error("the host alone must see the maze")
	}
}

func TestLibrary(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		node := start(t, source)
		ann, boris := node.Guest("Ann"), node.Guest("Boris")
		path := " /library/" + keep(ann, " <Нора> ").ID
		ann.Call("PATCH"+path, object{"fields": object{"maze": strings.Replace(maze, "K", " ", 1), "lives": "5"}}).Want(http.StatusOK)
		if got := library(ann)[0]; got.Name != "<Нора>" || got.Legal || got.Fields["lives"] != "5" {
			t.Errorf("after new fields: %+v", got)
		}
		ann.Call("PUT"+path+"/share", nil).WantProblem(http.StatusUnprocessableEntity, "labyrinth.no-treasure")
		ann.Call("PATCH"+path, object{"name": "Den"}).Want(http.StatusOK)
		for _, name := range []string{"\u3164", strings.Repeat("я", game.MaxName+1)} {
			ann.Call("PATCH"+path, object{"name": name}).WantProblem(http.StatusUnprocessableEntity, "library.name")
		}
		for _, route := range []string{"PATCH" + path, "DELETE" + path, "PUT" + path + "/share", "DELETE /library/%00"} {
			boris.Call(route, nil).WantProblem(http.StatusNotFound, "library.missing")
		}
		if got := library(ann)[0]; got.Name != "Den" || got.Fields["lives"] != "5" || len(library(boris))+len(library(node.Client())) > 0 {
			t.Errorf("after a new name: %+v", got)
		}

		for range store.MaxDesigns - 1 {
			keep(ann, "more")
		}
		ann.Call("POST /library", object{"game": mazeGame, "name": "x", "fields": fields}).WantProblem(http.StatusUnprocessableEntity, "library.full")
		ann.Call("DELETE"+path, nil).Want(http.StatusNoContent)
		keep(ann, "room again")
	})
}

func TestASaveOverwritesNothingUnseen(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		ann := start(t, source).Guest("Ann")
		route := "PATCH /library/" + keep(ann, "Den").ID
		newer := object{"maze": maze, "lives": "5"}
		for range 2 {
			ann.Call(route, object{"fields": newer, "was": fields}).Want(http.StatusOK)
		}
		ann.Call(route, object{"name": "Old", "fields": fields, "was": fields}).WantProblem(http.StatusConflict, "library.changed")
		if got := library(ann)[0]; got.Name != "Den" || got.Fields["lives"] != "5" {
			t.Errorf("after a stale save: %+v", got)
		}
		ann.Call(route, object{"fields": fields, "was": object{"maze": maze, "lives": "05", "starts": ""}}).Want(http.StatusOK)
	})
}

func TestALinkGivesNothingAway(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		node := start(t, source)
		author, friend := node.Guest("Ann"), node.Guest("Boris")
		path := " /library/" + keep(author, "Den").ID
		share := webtest.Decode[entry](author.Call("PUT"+path+"/share", nil).Want(http.StatusOK)).Share
		page := node.Client().Fetch("GET /m/"+share, nil).Want(http.StatusOK)
		if strings.Contains(page.Body, telltale) || page.Header.Get("Set-Cookie") != "" || node.Tables().InMemory() > 0 {
			t.Error("opening the link must show no maze, and make no guest and no table")
		}

		resigned := func() string {
			id := sit(friend, "POST /shares/"+share+"/tables", object{"sitters": []string{"me"}})
			friend.Move(id, 0, game.Resign).Want(http.StatusOK)
			return id
		}
		id := resigned()
		friend.Call("POST /tables/"+id+"/unseal", nil).WantProblem(http.StatusForbidden, "table.sealed")
		if seesMaze(friend, id) {
			t.Error("the end of a game showed a sealed maze")
		}
		author.Call("PUT"+path+"/share", object{"reveals": true}).Want(http.StatusOK)
		if !seesMaze(friend, resigned()) || seesMaze(friend, id) {
			t.Error("the author's choice must hold for new games, and for them alone")
		}

		author.Call("PATCH"+path, object{"fields": object{"maze": maze, "starts": "a1"}}).Want(http.StatusOK)
		friend.Call("POST /shares/"+share+"/tables", object{"sitters": []string{"me"}}).WantProblem(http.StatusConflict, "library.redrawn")
		author.Call("DELETE"+path+"/share", nil).Want(http.StatusOK)
		friend.Fetch("GET /m/"+share, nil).Want(http.StatusNotFound)
	})
}

func TestEstimateFindsTheFavourite(t *testing.T) {
	// Seat 1 has the treasure and the exit at hand. Seat 2 is behind walls.
	lopsided := "+   +---+---+\n| K     |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+\n"
	answer := start(t, "").Client().Call("POST /designs/labyrinth/estimate", object{"fields": object{"maze": lopsided, "starts": "b1 c3"}, "seats": 2})
	got := webtest.Decode[struct {
		Games, Favourite int
		Wins             []int
	}](answer.Want(http.StatusOK))
	if got.Wins[0] != got.Games || got.Favourite != 1 {
		t.Errorf("got %s", answer.Body)
	}
}

package app_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// houseMaze is won from b2 by going left twice.
const houseMaze = `+---+---+---+---+---+
|                 H |
+   +   +   +   +   +
  K       F
+   +   +   +   +   +
|                   |
+   +   +   +   +   +
| B               M |
+---+---+---+---+---+
`

var houseRules = map[string]string{
	"wounds": "yes", "bullets": "5", "exits": "2", "hospitals": "1", "false-treasures": "1", "swamps": "1", "minotaurs": "1",
}

func wantHouseRules(t *testing.T, where string, fields map[string]string) {
	t.Helper()
	for key, value := range houseRules {
		if fields[key] != value {
			t.Errorf("%s has %s: %q, want %q", where, key, fields[key], value)
		}
	}
}

func TestADesignsHouseRulesGoWhereverItGoes(t *testing.T) {
	type object = map[string]any
	type answer struct {
		ID, Share, Code, Table string
		Fields                 map[string]string
	}
	node := webtest.Start(t, webtest.Options{Features: app.Everything})
	ann, boris, vera := node.Guest("Ann"), node.Guest("Boris"), node.Guest("Vera")
	call := func(c *webtest.Client, route string, body any) answer {
		t.Helper()
		response := c.Call(route, body)
		if response.Status >= http.StatusBadRequest {
			t.Fatalf("%s: %s", route, response.Body)
		}
		return webtest.Decode[answer](response)
	}
	fields := map[string]string{"maze": houseMaze, "starts": "b2", "wounds": "yes", "bullets": "5"}

	kept := call(ann, "POST /library", object{"game": "labyrinth", "name": "Ours", "fields": fields})
	share := call(ann, "PUT /library/"+kept.ID+"/share", object{"reveals": true}).Share
	if page := boris.Fetch("GET /m/"+share, nil).Want(http.StatusOK).Body; !strings.Contains(page, `"wounds":"yes"`) {
		t.Error("the link's page does not tell the rules")
	}
	id := call(boris, "POST /shares/"+share+"/tables", object{"sitters": []string{"me"}}).ID
	wantHouseRules(t, "a shared maze's table", boris.Table(id).Fields)
	boris.Move(id, 0, "go left").Want(http.StatusOK)
	boris.Move(id, 1, "go left").Want(http.StatusOK)
	wantHouseRules(t, "a rematch", boris.Table(call(boris, "POST /tables/"+id+"/rematch", object{}).ID).Fields)
	wantHouseRules(t, "a retry", boris.Table(call(boris, "POST /tables/"+id+"/retry", object{"seq": 1}).ID).Fields)

	for from, source := range map[string]object{"a game": {"table": id}, "a design": {"fields": fields}} {
		source["game"] = "labyrinth"
		link := object{"link": call(boris, "POST /post/challenges", source).Code}
		wantHouseRules(t, "the letter of "+from, call(vera, "POST /post/read", link).Fields)
		wantHouseRules(t, "the walk of "+from, vera.Table(call(vera, "POST /post/walks", link).ID).Fields)
	}

	class := "/classes/" + call(ann, "POST /classes", object{"title": "5B"}).ID
	call(vera, "POST "+class+"/join", object{"name": "Vera"})
	record := "igroteka 1\ngame: labyrinth\nplayers: A\nwounds: yes\nbullets: 5\nexits: 2\nstarts: b2\nmaze:\n" + houseMaze + "moves:\n"
	for from, round := range map[string]object{
		"a record":  {"preset": "terra", "maze": record},
		"a drawing": {"maze": houseMaze, "starts": "b2", "settings": object{"wounds": "yes", "bullets": "5"}},
		"a preset":  {"settings": houseRules},
	} {
		round["game"] = "labyrinth"
		ann.Call("POST "+class+"/rounds", round).Want(http.StatusNoContent)
		told := vera.Table(call(vera, "GET "+class, nil).Table).Fields
		wantHouseRules(t, "a class with "+from, told)
		if told["quick"] != "" {
			t.Errorf("a class with %s has a rule that nobody asked for", from)
		}
		ann.Call("POST "+class+"/end", nil).Want(http.StatusNoContent)
	}
}

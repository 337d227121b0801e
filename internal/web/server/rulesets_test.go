package server_test

import (
	"maps"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

type ruleset struct {
	ID       string           `json:"id,omitzero"`
	Game     string           `json:"game"`
	Name     string           `json:"name"`
	Preset   string           `json:"preset"`
	Settings catalog.Settings `json:"settings"`
}

func rulesetsOf(c *webtest.Client) []ruleset {
	return webtest.Decode[struct{ Rulesets []ruleset }](c.Call("GET /rulesets", nil).Want(http.StatusOK)).Rulesets
}

func TestRulesetsAreKeptByName(t *testing.T) {
	node := start(t)
	ann, boris := node.Guest("Ann"), node.Guest("Boris")
	ann.Call("POST /rulesets", ruleset{Game: "labyrinth", Name: "Наш двор", Settings: catalog.Settings{"swamps": "1"}}).Want(http.StatusOK)
	changes := catalog.Settings{"river": "", "pits": "4", "quick": "YES", "limit": "500"}
	ann.Call("POST /rulesets", ruleset{Game: "labyrinth", Name: " наш  ДВОР", Preset: "river", Settings: changes}).Want(http.StatusOK)

	kept := rulesetsOf(ann)
	if len(kept) != 1 || kept[0].Preset != "river" || !maps.Equal(kept[0].Settings, catalog.Settings{"river": "0", "quick": "yes", "limit": "500"}) {
		t.Fatalf("got %v", kept)
	}
	boris.Call("DELETE /rulesets/"+kept[0].ID, nil).Want(http.StatusNoContent)
	if len(rulesetsOf(ann)) != 1 || len(rulesetsOf(boris))+len(rulesetsOf(node.Client())) != 0 {
		t.Error("the rules are not Ann's alone")
	}
	ann.Call("DELETE /rulesets/"+kept[0].ID, nil).Want(http.StatusNoContent)
	if left := rulesetsOf(ann); len(left) != 0 {
		t.Errorf("%v are left", left)
	}
}

func TestRulesetsThatAreRefused(t *testing.T) {
	ann := start(t).Guest("Ann")
	for code, r := range map[string]ruleset{
		"library.name":      {Name: strings.Repeat("a", 41)},
		"catalog.preset":    {Name: "a", Preset: "none"},
		"catalog.option":    {Name: "a", Settings: catalog.Settings{"maze": "+"}},
		"labyrinth.unarmed": {Name: "a", Settings: catalog.Settings{"minotaurs": "1", "bullets": "0"}},
		"labyrinth.crowded": {Name: "a", Settings: catalog.Settings{"size": "3x3", "swamps": "9"}},
	} {
		r.Game = "labyrinth"
		ann.Call("POST /rulesets", r).WantProblem(http.StatusUnprocessableEntity, code)
	}
	for i := range store.MaxRulesets {
		ann.Call("POST /rulesets", ruleset{Game: "labyrinth", Name: strconv.Itoa(i)}).Want(http.StatusOK)
	}
	ann.Call("POST /rulesets", ruleset{Game: "labyrinth", Name: "more"}).WantProblem(http.StatusUnprocessableEntity, "rulesets.full")
}

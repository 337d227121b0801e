package class

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func (c cup) tableOf(name string) *table.Snapshot {
	c.Helper()
	snap, err := c.node.Tables().Get(c.Context(), c.seenBy(c.players[name]).Table)
	if err != nil {
		c.Fatal(err)
	}
	return snap
}

func TestWhichTournamentsAreRated(t *testing.T) {
	for name, want := range map[string]struct {
		rules
		why table.Unrated
	}{
		"duels, one with a bot": {rules{choice: duels, Bot: bot.Gentle}, ""},
		"a group":               {rules{choice: choice{Game: "labyrinth"}}, ""},
		"roaches":               {rules{choice: choice{Game: "roaches"}, Bot: bot.Gentle}, ""},
		"classic roaches":       {rules{choice: choice{Game: "roaches", Preset: "classic"}, Bot: bot.Gentle}, table.UnevenSides},
		"house rules":           {rules{choice: choice{Game: "labyrinth", Settings: catalog.Settings{"wounds": "yes"}}}, table.OwnSetup},
		"a race":                {rules{choice: choice{Game: "labyrinth", Size: 1}}, table.NoRival},
	} {
		t.Run(name, func(t *testing.T) {
			c := beginCup(t, 3, want.rules)
			for player := range c.players {
				equal(t, player+"'s table", c.tableOf(player).WhyUnrated(), want.why)
			}
		})
	}
}

func TestLeavingIsNoEscapeFromARatedLoss(t *testing.T) {
	c := beginCup(t, 4, rules{choice: duels})
	matches := c.now().Matches
	leaver, withdrawn := matches[0].Players[0], matches[1].Players[0]
	guests := []string{c.tableOf(leaver).Seats[0].Guest, c.tableOf(withdrawn).Seats[0].Guest}
	c.do("/pause", nil)
	for range 2 {
		c.call(c.players[leaver], "POST /withdraw", nil).Want(http.StatusNoContent)
	}
	c.do(c.pathOf(withdrawn, false)+"/withdraw", nil)
	var fell []bool
	for _, guest := range guests {
		now, err := c.node.Tables().Rating(t.Context(), guest, "duel")
		if err != nil {
			t.Fatal(err)
		}
		fell = append(fell, now.Points < 1500)
	}
	equal(t, "the rating fell, by one's own will and by the organiser's", fmt.Sprint(fell), "[true false]")
}

func TestALeaverWhoIsOutAlreadyLeavesTheGroupPlaying(t *testing.T) {
	c := beginCup(t, 3, rules{choice: choice{Game: "labyrinth"}})
	c.play(c.players["A"], "resign")
	c.call(c.players["A"], "POST /withdraw", nil).Want(http.StatusNoContent)
	left := c.tableOf("B")
	equal(t, "the table", fmt.Sprint(left.Status, left.WhyUnrated()), fmt.Sprint(table.Playing, table.Unrated("")))
}

func TestADeletedNameSurvivesNowhere(t *testing.T) {
	c := openCup(t, webtest.Options{}, 1)
	gone := []string{"Ксения", "Яков", "Зоя"}
	for _, name := range gone {
		c.players[name] = c.join(name)
	}
	c.do("/begin", rules{choice: duels, System: allPlayAll})
	for range 2 {
		c.playRound()
		c.nextRound()
	}
	c.do(c.pathOf("Ксения", false)+"/remove", nil)
	c.do(c.pathOf("Яков", false)+"/withdraw", nil)
	c.playOut()
	for _, name := range gone {
		c.players[name].Call("DELETE /me", nil).Want(http.StatusNoContent)
	}
	for _, path := range []string{"/player", "/class/" + c.id, "/class/" + c.id + "/certificates", "/api/v1/classes/" + c.id + "/standings/csv"} {
		for _, reader := range []*webtest.Client{c.teacher, c.players["A"]} {
			page := reader.Fetch("GET "+path, nil).Want(http.StatusOK).Body
			if i := slices.IndexFunc(gone, func(name string) bool { return strings.Contains(page, name) }); i >= 0 {
				t.Errorf("%s still names %s", path, gone[i])
			}
		}
	}
}

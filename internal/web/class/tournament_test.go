package class

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestEverySystemReachesThePodium(t *testing.T) {
	for name, want := range map[string]struct {
		rules
		rounds    int
		standings string
	}{
		"Swiss duels":            {rules{choice: duels}, 3, "A3"},
		"all-play-all roaches":   {rules{choice: choice{Game: "roaches"}, System: allPlayAll}, 5, "1A5 2B4 3C3 4D2 5E1"},
		"knockout duels":         {rules{choice: duels, System: knockout}, 3, "^1A3 2.2 3.1 3.1 5.0$"},
		"knockout in groups":     {rules{choice: choice{Game: "labyrinth"}, System: knockout}, 2, "^1A2 2.1 3.0 3.0 3.0$"},
		"Swiss in groups":        {rules{choice: choice{Game: "labyrinth"}, Rounds: 2}, 2, "A2"},
		"a race that all quit":   {rules{choice: choice{Game: "labyrinth", Size: 1}, System: allPlayAll, Rounds: 2}, 2, "1A4 1B4 1C4 1D4 1E4"},
		"a knockout race by lot": {rules{choice: choice{Game: "duel", Size: 1}, System: knockout}, 3, "^1.3 2.2 3.1 4.0 4.0$"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := beginCup(t, 5, want.rules)
			equal(t, "rounds promised", c.now().Rounds, want.rounds)
			c.teacher.Fetch("GET /class/"+c.id+"/certificates", nil).Want(http.StatusConflict)
			equal(t, "rounds played", c.playOut(), want.rounds)
			if got := c.standings(); !regexp.MustCompile(want.standings).MatchString(got) {
				t.Errorf("the standings are %q, want %q", got, want.standings)
			}
			for client, certificates := range map[*webtest.Client]int{c.teacher: 5, c.players["B"]: 1} {
				page := client.Fetch("GET /class/"+c.id+"/certificates", nil).Want(http.StatusOK).Body
				equal(t, "certificates", strings.Count(page, `class="laureate"`), certificates)
			}
		})
	}
}

func TestRoachesMatchIsAGameOnEachSide(t *testing.T) {
	c := beginCup(t, 3, rules{choice: choice{Game: "roaches"}, System: knockout, Clock: 300})
	m := c.now().Matches[0]
	first, second := m.Players[0], m.Players[1]
	for _, tenant := range []string{first, second} {
		snap, err := c.node.Tables().Get(t.Context(), c.now().Matches[0].Table)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "the tenants and the clock", fmt.Sprint(snap.Seats[0].Name, snap.Clock), tenant+"300")
		c.play(c.players[tenant], game.Resign)
	}
	equal(t, "after a win each, the game", c.now().Matches[0].Game, 3)
	later := c.players[c.seenBy(c.teacher).Tables[2].Seats[1].Name]
	c.play(c.players[first], game.OfferDraw)
	c.play(c.players[second], game.OfferDraw)
	equal(t, "the ruling", c.now().Matches[0].Result.By, byOrder)
	equal(t, "the later seat", c.seenBy(later).Tournament.Status, "between")
}

func TestLateComersAndLeavers(t *testing.T) {
	c := beginCup(t, 3, rules{choice: duels, Rounds: 4})
	rested := c.now().Matches[1].Players[0]
	equal(t, "with a bye", fmt.Sprint(c.status(rested), c.line(rested).Values[0]), "bye1")

	c.players["D"] = c.join("D")
	equal(t, "late", fmt.Sprint(c.now().Late), "[D]")
	c.do("/seat", nil)
	c.do("/seat", nil)
	equal(t, "in place of the bye", fmt.Sprint(c.now().Matches[1].Players, c.status("D")), "["+rested+" D]playing")

	c.call(c.players["D"], "POST /withdraw", nil).Want(http.StatusNoContent)
	equal(t, "the leaver's match", fmt.Sprint(c.now().Matches[1].Result.Points), "[1 0]")
	c.playRound()
	c.nextRound()
	equal(t, "a leaver's table", c.seenBy(c.players["D"]).Table, "")
	c.playRound()

	c.do(c.pathOf("D", false)+"/return", nil)
	c.players["E"], c.players["F"] = c.join("E"), c.join("F")
	c.nextRound()
	equal(t, "back again, and new", c.status("D")+c.status("E")+c.status("F"), "playingplayingplaying")
}

func TestABotTakesThePlaceOfABye(t *testing.T) {
	c := beginCup(t, 3, rules{choice: duels, Bot: bot.Gentle})
	odd := c.now().Matches[1].Players[0]
	c.playRound()
	equal(t, "having lost to the bot", c.line(odd).Values[0], 0)
	equal(t, "lines", len(c.now().Standings.Lines), 3)
	c.nextRound()
	if c.now().Matches[1].Players[0] == odd {
		t.Errorf("%s has the bot again", odd)
	}
	c.players["D"] = c.join("D")
	c.do("/seat", nil)
	equal(t, "a lone late comer", c.status("D"), "playing")
}

func TestPlayersAreCalledToTheirTables(t *testing.T) {
	c := openCup(t, webtest.Options{}, 3)
	calls := make(chan string, 3)
	c.node.CallToRoundsWith(func(event, table, _ string) { calls <- event + table })
	c.do("/begin", rules{choice: duels})
	if len(calls) != 2 {
		t.Fatalf("%d are called, want the two who have no bye", len(calls))
	}
	equal(t, "the call", <-calls, c.id+c.now().Matches[0].Table)
}

func TestACorrectionIsSeenAndLeavesPairingsAlone(t *testing.T) {
	c := beginCup(t, 4, rules{choice: duels})
	c.playRound()
	pair := c.now().Matches[0].Players
	loser := slices.Max(pair)
	c.nextRound()
	paired := fmt.Sprint(c.now().Matches)

	overrule := correction{Round: 1, Match: 1, Best: []int{slices.Index(pair, loser) + 1}}
	c.call(c.players[loser], "POST /correct", overrule).WantProblem(http.StatusForbidden, "class.not-teacher")
	c.call(c.teacher, "POST /correct", correction{Round: 1, Match: 1, Best: []int{3}}).WantProblem(http.StatusUnprocessableEntity, "tournament.best")
	c.do("/correct", overrule)
	c.do("/correct", overrule)
	equal(t, "the next round", fmt.Sprint(c.now().Matches), paired)
	equal(t, "the line", fmt.Sprint(c.line(loser).Values[0], c.line(loser).Corrected), "1 true")
	equal(t, "corrections that a player sees", c.seenBy(c.players["A"]).Tournament.Corrected, 1)
	m := webtest.Decode[[]matchJSON](c.call(c.players["A"], "GET /rounds/1/matches", nil))[0]
	equal(t, "before and after", fmt.Sprint(m.Was.Points[overrule.Best[0]-1], m.Result.Points[overrule.Best[0]-1]), "0 1")
	equal(t, "marks in the file", strings.Count(c.call(c.teacher, "GET /standings/csv", nil).Body, ",Round 1\r\n"), 2)

	c.do("/correct", correction{Round: 2, Match: 1, Best: []int{1, 2}})
	equal(t, "a player whose game was decided for them", c.status(c.now().Matches[0].Players[0]), "played")
}

func TestAKnockoutIsCorrectedOnlyBeforeItGoesOn(t *testing.T) {
	c := beginCup(t, 4, rules{choice: duels, System: knockout})
	c.playRound()
	pair := c.now().Matches[0].Players
	c.call(c.teacher, "POST /correct", correction{Round: 1, Match: 1, Best: []int{1, 2}}).WantProblem(http.StatusUnprocessableEntity, "tournament.no-draw")
	c.do("/correct", correction{Round: 1, Match: 1, Best: []int{slices.Index(pair, slices.Max(pair)) + 1}})
	c.nextRound()
	equal(t, "the two", c.status(slices.Min(pair))+" "+c.status(slices.Max(pair)), "out playing")
	c.call(c.teacher, "POST /correct", correction{Round: 1, Match: 1}).WantProblem(http.StatusConflict, "tournament.played-on")
}

func TestTheFasterHalfOfARaceGoesOn(t *testing.T) {
	c := beginCup(t, 4, rules{choice: choice{Game: "labyrinth", Size: 1}, System: knockout})
	for _, m := range c.seenBy(c.players["A"]).Tournament.Matches {
		equal(t, "a table in the maze of all", m.Table, "")
		c.do("/correct", correction{Round: 1, Match: m.Number, Moves: map[string]int{"B": 20, "C": 9, "D": 21}[m.Players[0]]})
	}
	equal(t, "the standings", c.standings(), "1C1 2B1 3D0 4A0")
	c.nextRound()
	equal(t, "B and D", c.status("B")+" "+c.status("D"), "playing out")
}

func TestPlayersWhoDeleteThemselvesLeaveTheStandingsAlone(t *testing.T) {
	c := beginCup(t, 4, rules{choice: duels})
	c.playRound()
	gone := c.now().Matches[0].Players
	c.nextRound()
	c.playRound()
	c.nextRound()
	others := slices.DeleteFunc([]string{"A", "B", "C", "D"}, func(name string) bool { return slices.Contains(gone, name) })
	opponents := func() string { return fmt.Sprint(*c.line(others[0]).Card[1].Points, *c.line(others[1]).Card[1].Points) }
	before := opponents()
	for _, name := range gone {
		c.players[name].Call("DELETE /me", nil).Want(http.StatusNoContent)
	}
	equal(t, "the points against them", opponents(), before)
	equal(t, "the step, since their games are resigned", c.now().Step, stepFinish)
	equal(t, "lines without a name", strings.Count(c.standings(), table.Forgotten), 2)
	sum := 0.0
	for _, l := range c.now().Standings.Lines {
		sum += l.Values[0]
	}
	equal(t, "the points of six matches", sum, 6)
}

func TestAPlayerTakesTheirResultsAway(t *testing.T) {
	c := beginCup(t, 4, rules{choice: duels})
	c.playRound()
	body := c.players["A"].Call("GET /me/export", nil).Want(http.StatusOK).Body
	archive, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := fs.ReadFile(archive, "data/standings.jsonl")
	if want := `"name":"A","values":[1,0,0]`; strings.Count(string(rows), "\n") != 1 || !strings.Contains(string(rows), want) {
		t.Errorf("the export has %s (%v), want one row with %s", rows, err, want)
	}
}

func TestARoundThatIsEndedEarlyHasDraws(t *testing.T) {
	c := beginCup(t, 4, rules{choice: choice{Game: "roaches"}})
	c.do("/end", nil)
	equal(t, "the standings", c.standings(), "1A0.5 1B0.5 1C0.5 1D0.5")
	equal(t, "the ruling", c.now().Matches[0].Result.By, byStop)
}

func TestARestartInMidRoundLosesNothing(t *testing.T) {
	o := webtest.Options{Source: filepath.Join(t.TempDir(), "cup.db")}
	c := openCup(t, o, 4)
	c.do("/begin", rules{choice: choice{Game: "roaches"}, System: allPlayAll})
	matches := c.now().Matches
	// Nobody reads the tournament between the end of this game and the restart.
	c.play(c.players[slices.Max(matches[0].Players)], game.Resign)
	// The node falls after it has made the round's tables, and before it has noted them.
	rounds, err := c.node.DB.Rounds(t.Context(), c.id, 1)
	if err == nil {
		rounds[0].Seating = ""
		err = c.node.DB.SaveRound(t.Context(), c.id, rounds[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	c.node.Stop()

	c = c.on(startNode(t, o))
	after := c.now().Matches
	equal(t, "the first match", fmt.Sprint(after[0].Players, after[0].Game), fmt.Sprint(matches[0].Players, 2))
	equal(t, "the second match", fmt.Sprint(after[1]), fmt.Sprint(matches[1]))
	c.playOut()
	equal(t, "the standings", c.standings(), "1A3 2B2 3C1 4D0")
}

func TestTwoNodesPairARoundOnce(t *testing.T) {
	o := webtest.Options{Source: sqltest.Postgres(t)}
	c := openCup(t, o, 4)
	nodes := []cup{c, c.on(startNode(t, o))}
	race := func(route string, body any) (statuses []int) {
		statuses = make([]int, 4)
		var all sync.WaitGroup
		for i := range statuses {
			all.Go(func() { statuses[i] = c.call(nodes[i%2].teacher, route, body).Status })
		}
		all.Wait()
		return slices.Sorted(slices.Values(statuses))
	}
	tables := func(round int) int {
		made, err := c.node.Tables().Group(t.Context(), fmt.Sprintf("%s%s/%d", groupPrefix, c.id, round))
		if err != nil {
			t.Fatal(err)
		}
		return len(made)
	}
	equal(t, "beginning", fmt.Sprint(race("POST /begin", rules{choice: choice{Game: "roaches"}})), "[204 409 409 409]")
	c.play(c.players["D"], game.Resign)
	race("GET", nil)
	equal(t, "tables, with one second game", tables(1), 3)
	nodes[1].playRound()
	equal(t, "going on", fmt.Sprint(race("POST /next", object{"round": 2})), "[204 409 409 409]")
	equal(t, "tables of the second round", tables(2), 2)
	c.playRound()
	c.call(c.teacher, "POST /next", object{"round": 2}).WantProblem(http.StatusConflict, "tournament.stale")
}

func TestATournamentRefusesWhatItCannotDo(t *testing.T) {
	c := openCup(t, webtest.Options{}, 2)
	c.call(c.teacher, "POST /begin", rules{choice: duels}).WantProblem(http.StatusConflict, "tournament.few")
	c.join("C")
	for code, r := range map[string]rules{
		"system": {choice: duels, System: "ladder"},
		"size":   {choice: choice{Game: "roaches", Size: 1}},
		"clock":  {choice: duels, Clock: -1},
		"rounds": {choice: duels, Rounds: maxSwissRounds + 1},
		"maze":   {choice: choice{Game: "labyrinth", Maze: corridor}},
	} {
		c.call(c.teacher, "POST /begin", r).WantProblem(http.StatusUnprocessableEntity, "tournament."+code)
	}
	c.call(c.teacher, "POST /rounds", duels).WantProblem(http.StatusConflict, "tournament.only-class")
	for _, route := range []string{"GET /standings", "GET /standings/csv", "GET /rounds/1/matches", "POST /withdraw", "POST /return"} {
		c.call(c.node.Client(), route, nil).WantProblem(http.StatusForbidden, "class.outsider")
	}
	equal(t, "the step", c.now().Step, stepBegin)
}

func TestAClassHasTotals(t *testing.T) {
	f := openClass(t, webtest.Options{})
	anya, boris, vera := f.join("Anya"), f.join("Boris"), f.join("=Vera")
	for _, solvers := range [][]*webtest.Client{{anya}, {anya, vera}} {
		f.start(1)
		for _, pupil := range solvers {
			f.play(pupil, "go left", "go left")
		}
		f.do("/end", nil)
	}
	// The first round is made one that an earlier release stored.
	rounds, err := f.node.DB.Rounds(t.Context(), f.id, 2)
	if err == nil {
		rounds[1].Matches = ""
		err = f.node.DB.SaveRound(t.Context(), f.id, rounds[1])
	}
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "the file", f.call(boris, "GET /standings/csv?lang=ru", nil).Body, "\uFEFFМесто;Имя;Очки;Первых мест;Раунд 1;Раунд 2;Исправлено\r\n"+
		"1;Anya;3,5;2;2;1,5;\r\n2;'=Vera;2;1;0,5;1,5;\r\n3;Boris;0,5;0;0,5;0;\r\n")
}

//go:build unix

package systemtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// rating is a guest's after one game. Games is that game's number among their rated ones.
type rating struct {
	Counted               bool
	Points, Change, Games int
}

// as returns the reader with a guest's cookie.
func as(reader *webtest.Client, guest client) *webtest.Client {
	browser := *reader
	browser.Header = http.Header{"Cookie": {guest.cookie}}
	return &browser
}

func asJSON(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}

// checkRatings wants each rated game to count once for each of its people, as they were told. It counts those results.
func (c *crowd) checkRatings(reader *webtest.Client) (results int) {
	type career struct {
		guest client
		game  string
	}
	numbers := map[career][]int{}
	for _, players := range c.tables() {
		at := reader.Table(players[0].ID)
		rated := at.Rated && at.Unrated == ""
		for _, p := range players {
			stored := webtest.Decode[rating](as(reader, p.client).Call("GET /tables/"+p.ID+"/rating", nil).Want(http.StatusOK))
			if p.rating.Counted != rated || rated && stored != p.rating {
				c.t.Errorf("after a game that is rated: %t, a player was told %+v, and is now told %+v", rated, p.rating, stored)
			}
			if whose := (career{p.client, at.Game}); rated {
				numbers[whose], results = append(numbers[whose], stored.Games), results+1
			}
		}
	}
	for whose, counted := range numbers {
		now := webtest.Decode[map[string]rating](as(reader, whose.guest).Call("GET /me/ratings", nil).Want(http.StatusOK))[whose.game]
		if slices.Sort(counted); now.Games != len(counted) || len(slices.Compact(counted)) != now.Games {
			c.t.Errorf("a rating in %s counts %d games, but those that were played have the numbers %v", whose.game, now.Games, counted)
		}
	}
	return results
}

// check holds a stored tournament to what was told, its matches to their games, and its standings to its matches.
func (cup *tournament) check(t *testing.T, judge *webtest.Node, reader *webtest.Client) {
	organiser := as(reader, cup.organiser)
	if len(cup.rounds) != cup.promised {
		t.Errorf("%+v had %d rounds of %d", cup.rules, len(cup.rounds), cup.promised)
	}
	points := map[string]float64{}
	for i, told := range cup.rounds {
		matches := webtest.Decode[[]match](organiser.Call(fmt.Sprintf("GET %s/rounds/%d/matches", cup.path(), i+1), nil).Want(http.StatusOK))
		if !bearsOut(matches, told) || slices.ContainsFunc(matches, func(m match) bool { return m.Result == nil }) {
			t.Fatalf("round %d was told as %s, and is stored as %s", i+1, asJSON(told), asJSON(matches))
		}
		tables, err := judge.Tables().Group(t.Context(), fmt.Sprintf("class/%s/%d", cup.id, i+1))
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(tables, func(at table.Summary) bool { return cup.tables[at.ID] == nil }) {
			t.Fatalf("round %d has a table to which nobody was sent", i+1)
		}
		for _, m := range matches {
			cup.checkMatch(t, m, tables)
			for seat, won := range m.Result.Points {
				points[m.Players[seat]] += won
			}
		}
	}
	stored := organiser.Call("GET "+cup.path()+"/standings", nil).Want(http.StatusOK)
	if stored.Body != cup.podium {
		t.Errorf("the podium was\n%s\nand is stored as\n%s", cup.podium, stored.Body)
	}
	type line struct {
		Name   string
		Values []float64
	}
	lines := webtest.Decode[struct{ Lines []line }](stored).Lines
	miscounted := func(l line) bool { return cup.System != "knockout" && l.Values[0] != points[l.Name] }
	if len(lines) != entrants || slices.ContainsFunc(lines, miscounted) {
		t.Errorf("the standings are %v, where the matches give %v", lines, points)
	}
}

// checkMatch wants each player to have had just the games that the match needs, and to be credited with what they heard.
func (cup *tournament) checkMatch(t *testing.T, m match, tables []table.Summary) {
	wanted := cup.legs
	switch m.Result.By {
	case "bye":
		wanted = 0
	case "decider", "order":
		wanted++
	}
	for i, name := range m.Players {
		if _, person := cup.entrants[name]; !person {
			continue
		}
		played, won := 0, 0.0
		for _, at := range tables {
			for _, p := range cup.tables[at.ID] {
				if p.name == name {
					played, won = played+1, won+p.score()
				}
			}
		}
		if played != wanted || m.Result.Games != nil && m.Result.Games[i] != won {
			t.Errorf("%s won %v in %d games, for a match that is stored as %s", name, won, played, asJSON(m))
		}
	}
}

// score is what a game is worth in a match, by what the player heard.
func (p *player) score() float64 {
	resigned := false
	for _, move := range p.acknowledged {
		resigned = resigned || move.Action == game.Resign
	}
	switch {
	case p.result == game.Win(p.Seat).String():
		return 1
	case p.result == game.Draw.String() && !resigned:
		return 0.5
	default:
		return 0
	}
}

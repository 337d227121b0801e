package class

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// cup is a tournament whose players are A, B, C and so on. The lot is random, so its tests hold for any.
type cup struct {
	fixture
	players map[string]*webtest.Client
}

var duels = choice{Game: "duel", Preset: "quick"}

func openCup(t *testing.T, o webtest.Options, players int) cup {
	node := startNode(t, o)
	organiser := node.Guest("Organiser")
	created := organiser.Call("POST /classes", object{"title": "Cup", "tournament": true}).Want(http.StatusCreated)
	c := cup{fixture{t, node, organiser, webtest.Decode[classJSON](created).ID}, map[string]*webtest.Client{}}
	for name := range strings.SplitSeq("ABCDEFGH"[:players], "") {
		c.players[name] = c.join(name)
	}
	return c
}

func beginCup(t *testing.T, players int, r rules) cup {
	c := openCup(t, webtest.Options{}, players)
	c.do("/begin", r)
	return c
}

func (c cup) now() *tournamentJSON { return c.seenBy(c.teacher).Tournament }

func (c cup) status(name string) string { return c.seenBy(c.players[name]).Tournament.Status }

func (c cup) nextRound() {
	c.Helper()
	c.do("/next", object{"round": c.seenBy(c.teacher).Round.Number + 1})
}

// playRound has the player whose name comes first win every game, since the others give up.
func (c cup) playRound() {
	c.Helper()
	for now := c.now(); now.Step == stepPlay; now = c.now() {
		for _, m := range now.Matches {
			people := slices.DeleteFunc(slices.Sorted(slices.Values(m.Players)), func(name string) bool { return c.players[name] == nil })
			for _, name := range people[min(1, len(people)-1):] {
				if m.Result == nil {
					c.play(c.players[name], game.Resign)
				}
			}
		}
	}
}

func (c cup) playOut() (rounds int) {
	c.Helper()
	for c.playRound(); c.now().Step == stepNext; c.playRound() {
		c.nextRound()
	}
	c.do("/finish", nil)
	return c.now().Rounds
}

// standings has each line's place, name and first measure.
func (c cup) standings() string {
	var lines []string
	for _, l := range c.now().Standings.Lines {
		lines = append(lines, fmt.Sprint(l.Place, l.Name, l.Values[0]))
	}
	return strings.Join(lines, " ")
}

func (c cup) line(name string) lineJSON {
	lines := webtest.Decode[standingsJSON](c.call(c.teacher, "GET /standings", nil).Want(http.StatusOK)).Lines
	return lines[slices.IndexFunc(lines, func(l lineJSON) bool { return l.Name == name })]
}

// on returns the tournament as another node serves it.
func (c cup) on(node *webtest.Node) cup {
	there := cup{c.fixture, map[string]*webtest.Client{}}
	moved := func(client webtest.Client) *webtest.Client {
		client.Address = node.Address
		return &client
	}
	there.node, there.teacher = node, moved(*c.teacher)
	for name, client := range c.players {
		there.players[name] = moved(*client)
	}
	return there
}

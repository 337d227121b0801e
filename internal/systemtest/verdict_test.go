//go:build unix

package systemtest

import (
	"encoding/json"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// finish ends the games, and judges them by the database alone: the nodes are killed first.
func (c *crowd) finish() {
	c.t.Helper()
	c.leave()
	cut := c.cutSockets.Load()
	for _, n := range c.nodes {
		n.kill()
	}
	secrets := c.checkStored(c.nodes[0].source)
	for _, n := range c.nodes {
		checkLog(c.t, n.log(), secrets)
	}
	c.t.Logf("%d games, %d acknowledged moves, %d races, %d requests repeated, %d sockets cut",
		len(c.tables()), c.moves.Load(), c.races.Load(), c.retries.Load(), cut)
}

// checkStored holds a database to all that the clients were told. It returns what no log may show.
func (c *crowd) checkStored(source string) (secrets []string) {
	c.t.Helper()
	judge := webtest.Start(c.t, webtest.Options{Source: source, Features: app.Everything})
	defer judge.Stop()
	reader := judge.Client()
	secrets = []string{guestName}
	for _, players := range c.tables() {
		id := players[0].ID
		record := replay(c.t, reader, id)
		for _, p := range players {
			p.check(c.t, record)
			_, key, _ := strings.Cut(p.cookie, "=")
			secrets = append(secrets, p.Token, key)
		}
		secrets = append(append(secrets, id, reader.Table(id).Reveal.Seed), drawnRows(record)...)
	}
	cups, rounds := slices.Concat(c.tournaments...), 0
	for _, cup := range cups {
		cup.check(c.t, judge, reader)
		rounds += len(cup.rounds)
	}
	c.t.Logf("%d rated results, %d tournaments with %d rounds", c.checkRatings(reader), len(cups), rounds)
	return secrets
}

// replay referees a finished table's record afresh.
func replay(t *testing.T, reader *webtest.Client, id string) game.Record {
	t.Helper()
	text := reader.Call("GET /tables/"+id+"/record", nil).Want(http.StatusOK).Body
	_, match, err := games.All().Replay(strings.NewReader(text))
	if err != nil || match.Result() == game.Open {
		t.Fatalf("the record does not replay to its end: %v\n%s", err, text)
	}
	return match.Record()
}

func movesOf(record game.Record) (moves []server.MoveJSON) {
	dice := 0
	for _, l := range record.Lines {
		if !l.IsRoll() {
			moves = append(moves, server.MoveJSON{Seat: l.Seat, Action: l.Action, Reply: l.Reply, Dice: dice})
		}
		dice = l.Dice
	}
	return moves
}

func (p *player) check(t *testing.T, record game.Record) {
	t.Helper()
	if p.result != record.Result.String() {
		t.Errorf("seat %d heard the result %s, but the record has %v", p.Seat, p.result, record.Result)
	}
	stored := movesOf(record)
	if !slices.Equal(p.heard, stored) {
		t.Errorf("seat %d heard\n%v\nbut the record has\n%v", p.Seat, p.heard, stored)
	}
	own := 0
	for seq, move := range stored {
		if move.Dice = 0; move.Seat == p.Seat {
			own++
			if move != p.acknowledged[seq] {
				t.Errorf("move %d is stored as %v, but was acknowledged as %v", seq, move, p.acknowledged[seq])
			}
		}
	}
	if own != len(p.acknowledged) {
		t.Errorf("seat %d has %d moves stored, and %d acknowledged", p.Seat, own, len(p.acknowledged))
	}
}

// drawnRows returns the rows of a record's mazes.
func drawnRows(record game.Record) (rows []string) {
	for _, field := range record.Fields {
		if strings.Contains(field.Value, "\n") {
			rows = append(rows, strings.Split(field.Value, "\n")...)
		}
	}
	return slices.DeleteFunc(rows, func(row string) bool { return len(strings.TrimSpace(row)) < 8 })
}

// timings are all that tells most lines of a log apart. Without them a soak's log is short enough to search for each secret.
var timings = regexp.MustCompile(`"time":"[^"]*"|":[\d.]+`)

// checkLog wants every line to be JSON, and none to hold a secret.
func checkLog(t *testing.T, log string, secrets []string) {
	t.Helper()
	requests, distinct := 0, map[string]bool{}
	for line := range strings.Lines(log) {
		var entry struct{ Msg string }
		if err := json.Unmarshal([]byte(line), &entry); err != nil {
			t.Errorf("a line of the log is not JSON: %s", line)
		}
		if entry.Msg == "request" {
			requests++
		}
		distinct[timings.ReplaceAllString(line, "")] = true
	}
	log = strings.Join(slices.Collect(maps.Keys(distinct)), "")
	if requests == 0 {
		t.Error("the log has no requests, so it proves nothing")
	}
	for _, secret := range slices.Compact(slices.Sorted(slices.Values(secrets))) {
		if secret != "" && strings.Contains(log, secret) {
			t.Errorf("the log shows %q", secret)
		}
	}
}

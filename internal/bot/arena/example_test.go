package arena_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/games/position"
	"github.com/igroteka/igroteka/internal/gametest"
)

// example returns the command that runs one of the examples.
func example(t *testing.T, file string) string {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed, so the example bot cannot be run")
	}
	return `python3 "` + filepath.Join(gametest.Root(t), "examples", file) + `"`
}

func TestTheLabyrinthExampleFindsItsWayOut(t *testing.T) {
	c, _ := contest(t, "labyrinth", catalog.Settings{"size": "4x4", "pits": "2", "limit": "1000"})
	c.Deals, c.Solo, c.Terms.Timeout, c.Terms.Describe = 2, true, time.Minute, position.In(games.All())
	c.Entrants = []protocol.Entrant{{Command: example(t, "labyrinth_bot.py"), JSON: true}}
	if r := run(t, c); r.Bots[0].Wins != c.Games() {
		t.Errorf("%+v", r)
	}
}

func TestTheRoachesExamplePlaysEitherSide(t *testing.T) {
	c, records := contest(t, "roaches", catalog.Settings{"rules": "master", "limit": "60"})
	c.Deals, c.Terms.Timeout, c.Terms.Describe = 1, time.Minute, position.In(games.All())
	c.Entrants = []protocol.Entrant{{Command: example(t, "roaches_bot.py"), JSON: true}, {Level: bot.Gentle}}
	if r := run(t, c); len(r.Forfeits) > 0 || !strings.Contains(records[1].String(), " breed ") {
		t.Errorf("%+v, and as the roaches:\n%v", r, records[1])
	}
}

func TestThePythonBotPlays(t *testing.T) {
	// The wide maze has columns with two letters.
	for _, size := range []string{"6x6", "32x2"} {
		c, _ := contest(t, "duel", catalog.Settings{"size": size})
		c.Solo, c.Terms.Timeout = true, time.Minute
		c.Entrants = []protocol.Entrant{{Command: example(t, "duel_bot.py")}}
		if r := run(t, c); r.Bots[0].Wins != c.Games() {
			t.Errorf("%s: %+v", size, r)
		}
	}
}

func TestTheManualShowsThePythonBot(t *testing.T) {
	read := func(path string) string {
		data, err := os.ReadFile(filepath.Join(gametest.Root(t), path))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	if !strings.Contains(read("docs/bots/first-bot.md"), "```python\n"+read("examples/duel_bot.py")+"```") {
		t.Error("the listing in docs/bots/first-bot.md differs from examples/duel_bot.py")
	}
}

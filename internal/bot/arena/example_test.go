package arena_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/gametest"
)

func TestThePythonBotPlays(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed, so the example bot cannot be run")
	}
	// The wide maze has columns with two letters.
	for _, size := range []string{"6x6", "32x2"} {
		c, _ := contest(t, "duel", catalog.Settings{"size": size})
		c.Solo, c.Terms.Timeout = true, time.Minute
		c.Entrants = []protocol.Entrant{{Command: `python3 "` + filepath.Join(gametest.Root(t), "examples", "duel_bot.py") + `"`}}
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
	if !strings.Contains(read("docs/bots.md"), "```python\n"+read("examples/duel_bot.py")+"```") {
		t.Error("the listing in docs/bots.md differs from examples/duel_bot.py")
	}
}

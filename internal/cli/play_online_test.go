package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestTwoTerminalsMakeATableAndPlayAtIt(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	play := func(typed string, args ...string) string {
		var out strings.Builder
		a := &program{lang: i18n.English.With(games.All().Words()), games: games.All(), stdin: strings.NewReader(typed), stdout: &out, stderr: &out}
		if status := a.run(t.Context(), append([]string{"play"}, args...)); status != exitDone {
			t.Fatalf("exit status %d:\n%s", status, out.String())
		}
		return out.String()
	}
	maze := filepath.Join(t.TempDir(), "maze.txt")
	if err := os.WriteFile(maze, []byte("+---+---+\r\n| S   K |\r\n+   +   +\r\n|       |\r\n+---+---+\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	node := webtest.Start(t, webtest.Options{})
	invitation := play("", "--server", node.Address, "--name", "Ann Lee", "--game", "duel", "--set", "size=2x2", "--maze", maze)
	link := regexp.MustCompile(`(?m)^http\S+/t/\w+$`).FindString(invitation)
	if !strings.Contains(invitation, "--join "+link+` --name "Ann Lee"`) {
		t.Fatal(invitation)
	}
	play("yes\n", "--join", link, "--name", "Boris")
	play("pass\n", "--join", link, "--name", "Ann Lee")
	if told := play("right\n", "--join", link, "--name", "Boris"); !strings.Contains(told, "Ann Lee passes.") || !strings.Contains(told, "Boris reaches the treasure") {
		t.Error(told)
	}
}

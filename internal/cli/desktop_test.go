package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/games"
)

func TestClickServesAndKeepsAFailureOnScreen(t *testing.T) {
	t.Setenv("IGROTEKA_ADDR", "nowhere")
	var said strings.Builder
	keys := strings.NewReader("\n")
	a := &program{games: games.All(), stdin: keys, stdout: &said, stderr: &said}
	status := a.runClicked(t.Context(), nil)
	if status != exitBadCall || !strings.Contains(said.String(), "igroteka serve") || keys.Len() > 0 {
		t.Errorf("status %d, %d keys unread, after:\n%s", status, keys.Len(), &said)
	}

	keys.Reset("\n")
	if status := a.runClicked(t.Context(), []string{"version"}); status != exitDone || keys.Len() == 0 {
		t.Errorf("a shortcut with arguments: status %d, %d keys unread", status, keys.Len())
	}
}

func TestFinderIsToldFromTyping(t *testing.T) {
	const home, whole = "/Users/ann", "/Users/ann/Downloads/igroteka"
	for name, c := range map[string]struct {
		launch macLaunch
		want   bool
	}{
		"a double click":          {macLaunch{[]string{whole}, home, home, time.Second}, true},
		"typed by name":           {macLaunch{[]string{"igroteka"}, home, home, time.Second}, false},
		"dragged into a terminal": {macLaunch{[]string{whole}, home, home, time.Minute}, false},
		"run by go run":           {macLaunch{[]string{whole}, home + "/igroteka", home, time.Second}, false},
		"given a command":         {macLaunch{[]string{whole, "play"}, home, home, time.Second}, false},
	} {
		if got := c.launch.byFinder(); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

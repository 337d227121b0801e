package cli

import (
	"io"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// TestNothingReleasedIsLost holds the program to testdata/promises, which lists
// each release's commands, flags and routes. Adding to them breaks no promise.
func TestNothingReleasedIsLost(t *testing.T) {
	a := &program{games: games.All(), stdout: io.Discard, stderr: io.Discard}
	have := commandsAndFlags(a.rootCommand(new(bool)))
	wildcard := regexp.MustCompile(`\{\w+`)
	features, stop := withPush(withLobby(app.Everything), &url.URL{Scheme: "https", Host: "games.example"})
	defer stop()
	node := webtest.Start(t, webtest.Options{Features: features})
	routes := node.Pages()
	for _, route := range node.Routes() {
		routes = append(routes, strings.Replace(route, " ", " /api/v1", 1))
	}
	for _, route := range routes {
		have = append(have, wildcard.ReplaceAllString(route, "{x"))
	}
	for _, path := range gametest.Data(t, "promises/*.txt") {
		promised, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(promised)) {
			if line = strings.TrimSpace(line); !slices.Contains(have, line) {
				t.Errorf("%s promises %q, which is gone", filepath.Base(path), line)
			}
		}
	}
}

func commandsAndFlags(cmd *cobra.Command) []string {
	lines := []string{cmd.CommandPath()}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, cmd.CommandPath()+" --"+f.Name+" "+f.Value.Type())
		if f.Shorthand != "" {
			lines = append(lines, cmd.CommandPath()+" -"+f.Shorthand)
		}
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, commandsAndFlags(sub)...)
	}
	return lines
}

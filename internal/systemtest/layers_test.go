package systemtest

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// depguard sees one import at a time. This follows them all the way down.
func TestNothingForbiddenIsLinked(t *testing.T) {
	const (
		anyGame = `/igroteka/(labyrinth|duel|roaches|internal/games)\b`
		drivers = `^database/sql$|pgx|sqlite|goose`
	)
	for _, c := range []struct{ packages, system, forbidden string }{
		{"table store web/server web/site catalog present/... bot/...", "linux/amd64", anyGame + "|" + drivers},
		{"web/app games", "js/wasm", drivers + `|^os/exec$|^charm\.land|prometheus|webpush|certmagic|/web/lobby|/terminal/`},
	} {
		list := exec.CommandContext(t.Context(), "go", "list", "-deps")
		for name := range strings.FieldsSeq(c.packages) {
			list.Args = append(list.Args, "../"+name)
		}
		goos, goarch, _ := strings.Cut(c.system, "/")
		list.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch)
		linked, err := list.Output()
		if err != nil || len(linked) == 0 {
			t.Fatalf("go list %s: %v", c.packages, err)
		}
		if found := regexp.MustCompile("(?m)^.*("+c.forbidden+").*$").FindAll(linked, -1); found != nil {
			t.Errorf("%s link %s", c.packages, found)
		}
	}
}

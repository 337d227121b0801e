package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/igroteka/igroteka/internal/cli"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest/sticks"
	"github.com/igroteka/igroteka/internal/web/app"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"igroteka":             func() { os.Exit(cli.Main(games.All(), app.Everything)) },
		"igroteka-with-sticks": func() { os.Exit(cli.Main(append(games.All(), sticks.Game()), app.Everything)) },
	})
}

// TestScripts runs the real command through the scenarios in testdata/script.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("HOME", env.WorkDir)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a program and demands its exit status: exits 2 igroteka replay.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

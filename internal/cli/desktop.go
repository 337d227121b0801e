package cli

import (
	"bufio"
	"context"
	"fmt"
	"path"
	"time"
)

// runClicked is for a program that was started from its icon, in a window that may close with it.
func (a *program) runClicked(ctx context.Context, args []string) int {
	if len(args) == 0 {
		args = []string{"serve", "--open"}
	}
	status := a.run(ctx, args)
	if status != exitDone {
		fmt.Fprintln(a.stderr, a.lang.T("cli.press-enter"))
		bufio.NewScanner(a.stdin).Scan()
	}
	return status
}

// shellStartup is the longest that a new shell is thought to take before its first command.
const shellStartup = 5 * time.Second

// macLaunch is how the program was started on macOS.
type macLaunch struct {
	args      []string
	dir, home string
	// shellAge is how long the parent process had run by then.
	shellAge time.Duration
}

// byFinder tells a double click by its traces, as macOS gives no sign of one:
// Finder opens a new terminal in the home folder, and at once types the program's whole path.
func (l macLaunch) byFinder() bool {
	return len(l.args) == 1 && path.IsAbs(l.args[0]) && l.dir == l.home && l.shellAge < shellStartup
}

package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progressBar shows how many of the steps are done, if somebody is there to see it.
func (a *program) progressBar(steps int) (advance func(done int), erase func()) {
	screen, ok := a.stderr.(*os.File)
	if !ok || !term.IsTerminal(int(screen.Fd())) {
		return func(int) {}, func() {}
	}
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(screen), progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop the work.
	return func(done int) { _ = bar.Set(done) }, func() { _ = bar.Clear() }
}

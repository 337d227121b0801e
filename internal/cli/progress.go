package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"
)

// progressBar shows how many of the steps are done, if somebody is there to see it.
func (a *program) progressBar(steps int) (advance func(done int), erase func()) {
	if !isTerminal(a.stderr) {
		return func(int) {}, func() {}
	}
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(a.stderr), progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop the work.
	return func(done int) { _ = bar.Set(done) }, func() { _ = bar.Clear() }
}

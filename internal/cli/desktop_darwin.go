package cli

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

func startedByClick() bool {
	dir, dirErr := os.Getwd()
	self, selfErr := unix.SysctlKinfoProc("kern.proc.pid", os.Getpid())
	shell, shellErr := unix.SysctlKinfoProc("kern.proc.pid", os.Getppid())
	if errors.Join(dirErr, selfErr, shellErr) != nil || !isScreen(os.Stdin) || !isScreen(os.Stdout) {
		return false
	}
	shellAge := time.Duration(self.Proc.P_starttime.Nano() - shell.Proc.P_starttime.Nano())
	return macLaunch{args: os.Args, dir: dir, home: os.Getenv("HOME"), shellAge: shellAge}.byFinder()
}

func enableColours() bool { return true }

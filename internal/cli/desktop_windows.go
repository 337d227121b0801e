package cli

import (
	"github.com/inconshreveable/mousetrap"
	"golang.org/x/sys/windows"
)

func startedByClick() bool { return mousetrap.StartedByExplorer() }

// enableColours asks the console to obey escape codes, which the classic one would print as text.
func enableColours() bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Stdout, &mode) == nil &&
		windows.SetConsoleMode(windows.Stdout, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
